"""A table's procedure, and the rules that it starts with. A rulebook sets both."""

from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from mao.model.actions import OptionValue

Referee = Literal["guided", "auto", "players"]
Phase = Literal["lobby", "rules", "briefing", "round", "between", "over"]
Difficulty = Literal["easy", "medium", "hard"]  # of a made-up rule
# What a clause of procedure looks like at the table. docs/rulebooks.md says what each means.
Sign = Literal[
    "deal", "draw", "bad card", "out of turn", "dead challenge", "no declaration",
    "point of order", "call", "honour call", "false call", "delay",
]  # fmt: skip
Seconds = Annotated[float, Meta(ge=0, le=3600)]

# Raised when a stored canonical sentence would read differently.
LANGUAGE_VERSION: Final = 1


class Settings(Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    """Stored in full with each table, so that a changed default never changes an old game."""

    referee: Referee = "auto"
    min_players: Annotated[int, Meta(ge=2, le=10)] = 2
    max_players: Annotated[int, Meta(ge=2, le=10)] = 10

    pack: Literal[32, 52] = 52
    packs: Annotated[int, Meta(ge=1, le=8)] = 1
    fresh_packs: bool = False  # add one when stock and pile run out
    hand_size: Annotated[int, Meta(ge=1, le=20)] = 7
    opening_card_acts: bool = False
    dealer_picks_up: bool = False
    next_dealer: Literal["left", "winner", "same"] = "left"
    lone_dealer_is_bot: bool = False

    play_after_draw: bool = False
    must_play: bool = False
    reverse_skips: bool = False
    reciting_fails: bool = False
    point_of_order: Literal["none", "plain", "stated"] = "none"

    grace_seconds: Annotated[float, Meta(ge=1, le=120)] = 8
    call_seconds: Annotated[float, Meta(ge=1, le=120)] = 10
    turn_seconds: Seconds = 0
    bot_seconds: Annotated[float, Meta(ge=0, le=10)] = 1.6
    turn_marker: bool = True  # without it, people must keep track of the turn and the direction

    points: tuple[int, ...] = ()  # for each rank from ace to king; none in a game without scores
    rounds: Annotated[int, Meta(ge=0, le=1000)] = 0
    target_score: Annotated[int, Meta(ge=0, le=100_000)] = 0

    open_rules: bool = False  # everybody is told the rulebook's secret clauses
    rules_are_fixed: bool = False  # no added rule may repeal one of the rulebook's
    opening_rules: bool = False
    winner_adds_rule: bool = False
    # The dealer makes up so many rules before the first round, and one more before each other.
    dealer_invents: Annotated[int, Meta(ge=0, le=5)] = 0
    secret_rules: bool = False
    dealer_knows: bool = True  # the dealer is told the rulebook's secret clauses
    dealer_approves: bool = False  # and, if the dealer knows, approves and is told added rules
    announce_new_rules: bool = False

    bad_card_call: str = "Bad card"
    out_of_turn_call: str = "Playing out of turn"
    delay_call: str = "Delay of game"
    false_call: str = "False penalty"
    honour_calls: tuple[str, ...] = ("Bad etiquette", "Discussing rules")


class Clause(Struct, frozen=True):
    """One numbered rule of a rulebook."""

    title: str
    notes: tuple[str, ...]  # for people
    rules: tuple[str, ...]  # canonical sentences
    secret: bool = False
    signs: tuple[Sign, ...] = ()  # how it shows at the table, where it has no sentence to say so


class Setup(Struct, frozen=True):
    """A rulebook with its options filled in: all that it takes to play without the file."""

    game: str
    title: str
    about: str
    chosen: dict[str, OptionValue]  # what the host asked for
    options: dict[str, OptionValue]  # every option that the lobby offers, as it stands
    spoilers: tuple[str, ...]  # the options that give a secret clause away
    settings: Settings
    clauses: tuple[Clause, ...]
    source: str | None = None  # the text of a game that is not one of ours
    language: int = LANGUAGE_VERSION

    @property
    def sentences(self) -> tuple[str, ...]:
        return tuple(rule for clause in self.clauses for rule in clause.rules)
