"""The options that a lobby offers."""

from typing import Final, Literal

from msgspec import Struct

from mao.model.actions import OptionValue


class Choice(Struct, frozen=True):
    value: OptionValue
    label: str


class Option(Struct, frozen=True):
    name: str
    label: str
    kind: Literal["switch", "choice", "number"]
    choices: tuple[Choice, ...] = ()
    help: str = ""
    up_front: bool = False  # asked in the lobby itself, not behind "more options"
    spoiler: bool = False  # its label gives a secret rule away


# The options that the host may still change once a match has begun.
CLOCK: Final = ("turn_seconds", "grace_seconds", "call_seconds", "bot_seconds")


def _choice(name: str, label: str, choices: dict[OptionValue, str], help: str = "") -> Option:
    return Option(name, label, "choice", tuple(Choice(*pair) for pair in choices.items()), help)


# The settings that a rulebook can offer. Their limits are those of `Settings`, so a value that
# is not among the choices, such as a clock of 20 seconds, is still taken.
PROCEDURE: Final = {
    option.name: option
    for option in (
        _choice(
            "referee",
            "Who gives the penalties?",
            {"auto": "The table", "players": "The players", "guided": "Guided: all rules shown"},
            "When the players do, an offence costs nothing unless somebody calls it.",
        ),
        _choice(
            "turn_seconds",
            "Time for a turn",
            {30: "30 seconds", 10: "10 seconds", 5: "5 seconds", 0: "No clock"},
            "Five is traditional, and hard to meet when typing.",
        ),
        _choice(
            "bot_seconds",
            "The bots' pace",
            {2.8: "Slow", 1.6: "Steady", 0.8: "Quick", 0: "Instant"},
        ),
        _choice("next_dealer", "Who deals next?", {"winner": "The winner", "left": "To the left"}),
        _choice("pack", "Pack", {32: "32 cards", 52: "52 cards"}),
        _choice("packs", "Packs", {1: "One", 2: "Two"}),
        Option(
            "dealer_knows",
            "The dealer learns every rule",
            "switch",
            help="Each new dealer is shown all the secret rules, and approves new ones.",
        ),
        Option(
            "turn_marker",
            "Show whose turn it is",
            "switch",
            help="Without it, you keep track of the turn. A point of order still shows it.",
        ),
        Option("open_rules", "Show everyone the game's own rules", "switch"),
        Option("secret_rules", "Added rules are secret", "switch"),
        Option("winner_adds_rule", "The winner of a round adds a rule", "switch"),
        Option("play_after_draw", "A card just drawn may be played", "switch"),
        Option("must_play", "No drawing while a card fits", "switch"),
        Option("opening_card_acts", "The card turned up has its effect", "switch"),
        Option("reverse_skips", "Between two players, a reverse skips", "switch"),
        Option("hand_size", "Cards dealt to each player", "number"),
        Option("rounds", "Rounds in a match", "number", help="With 0, play until the host stops."),
        Option("target_score", "Play to this score", "number", help="With 0, count rounds."),
        Option("grace_seconds", "Seconds to say what a card calls for", "number"),
        Option("call_seconds", "Seconds to call an offence", "number"),
    )
}
