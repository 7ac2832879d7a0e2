"""Words that the printer writes and the parser reads. Stored rules use them: only add."""

import re
from typing import Final

from mao.language import tree as t
from mao.language.cardnames import write_kind

_NUMBERS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
fifteen sixteen seventeen eighteen nineteen twenty"""
NUMBERS: Final = tuple(_NUMBERS.split())

PLAYERS: Final[dict[t.Who, str]] = {
    "you": "you",
    "next": "the next player",
    "previous": "the previous player",
    "left": "the player on your left",
    "right": "the player on your right",
    "everyone": "everyone",
    "others": "everyone else",
    "dealer": "the dealer",
    "chosen": "a player of your choice",
    "in_turn": "the player whose turn it was",
    "reactor": "that player",
    "fewest": "whoever holds the fewest cards",
    "most": "whoever holds the most cards",
    "opposite": "the player opposite you",
}
SEATS: Final = {
    "on": "seats after you",
    "back": "seats before you",
    "left": "seats to your left",
    "right": "seats to your right",
}
# Whom cards are given to, when the giver is somebody other than "you".
RECEIVERS: Final[dict[t.Who, str]] = {
    "next": "the player after them",
    "previous": "the player before them",
    "left": "the player on their left",
    "right": "the player on their right",
    "chosen": "a player of their choice",
    **{to: PLAYERS[to] for to in ("you", "fewest", "most")},
}
# Which cards they are, where the giver does not simply choose.
GIFTS: Final = {
    "if they like": "(or none)",
    "random": "at random",
    "highest": "(the highest held)",
    "lowest": "(the lowest held)",
}
OR_FEWER: Final = "(or fewer)"  # in place of "(or none)": each of several cards can be declined

SIGNS: Final = {
    "=": "exactly",
    ">=": "at least",
    "<=": "at most",
    ">": "more than",
    "<": "less than",
}
OPERATORS: Final = {"+": "plus", "-": "minus", "*": "multiplied by"}
STRAIGHTS: Final = {"either": "straight", "up": "rising straight", "down": "falling straight"}
MEASURES: Final[dict[t.Quantity, str]] = {
    t.HandSize(): "the number of cards in your hand",
    t.Rise(): "the rise from the previous card",
    t.Gap(): "the gap from the previous card",
    t.InARow("rank"): "the number of cards of the same rank in a row",
    t.InARow("suit"): "the number of cards of the same suit in a row",
    t.InARow("colour"): "the number of cards of the same colour in a row",
    t.InARow("card"): "the number of twins in a row",
    t.Straight(): "the length of the straight",
    t.Straight("up"): "the length of the rising straight",
    t.Straight("down"): "the length of the falling straight",
    t.Players(): "the number of players",
    t.NameLength(): "the number of letters in your name",
    t.Laps(): "the number of finished laps",
    t.Owing(): "the number of phrases that other rules ask of you",
}

HAPPENINGS: Final[dict[t.Trigger, str]] = {
    t.Draws(): "when you draw a card",
    t.IsPenalised(): "when you get a penalty",
    t.IsSkipped(): "when you are skipped",
    t.JumpsIn(): "when you jump in",
    t.HandChanges(): "when your hand changes size",
    t.TurnStarts(): "when your turn starts",
    t.RoundStarts(): "when you deal a new round",
    t.RunsOut(): "when you run the stock out",
    t.FailsToWin(): "when you fail to win",
}
FACTS: Final[dict[t.Condition, str]] = {
    t.Going(True): "play is going clockwise",
    t.Going(False): "play is going anticlockwise",
    t.InTurn(): "it is your turn",
    t.Not(t.InTurn()): "it is not your turn",
    t.Challenged(): "you are facing a play-or-pay challenge",
    t.Not(t.Challenged()): "you are not facing a play-or-pay challenge",
    t.InPointOfOrder(): "a point of order is open",
    t.Not(t.InPointOfOrder()): "no point of order is open",
    t.Newest(): "it is the newest card in your hand",
    t.Not(t.Newest()): "it is not the newest card in your hand",
    t.AfterDraw(): "your last move was a draw",
    t.Not(t.AfterDraw()): "your last move was not a draw",
    t.AfterDraw(own=False): "the last move was a draw",
    t.Not(t.AfterDraw(own=False)): "the last move was not a draw",
}
SAID: Final = {"inside": "with it", "start": "at the start", "end": "at the end"}
ORDER: Final[dict[t.Condition, str]] = {
    t.InPointOfOrder(): "inside a point of order",
    t.Not(t.InPointOfOrder()): "outside a point of order",
}
PATTERNS: Final = {
    "rank": "the ranks of the top cards make the pattern",
    "suit": "the suits of the top cards make the pattern",
    "colour": "the colours of the top cards make the pattern",
    "card": "the top cards make the pattern",
}

# What a player can be told to do, where there is nothing to fill in.
DEEDS: Final[dict[t.Outcome, str]] = {
    t.Skip(): "skip the next player",
    t.Reverse(): "reverse the direction",
    t.GoAgain(): "take another turn",
    t.TakePenalty(): "take a penalty",
    t.MissTurn("you"): "miss a turn",
    t.DrawUntil(): "keep drawing until a card in hand fits",
    t.Redraw(): "get a whole new hand",
    t.PassHands("left"): "pass their hand to the left",
    t.PassHands("right"): "pass their hand to the right",
    t.PassHands("chosen"): "pass their hand one seat towards a player of your choice",
}
# A waiver cancels every effect of its sort, so one of each sort stands for them all.
WAIVERS: Final[dict[t.Effect | t.All, str]] = {
    t.All("effects"): "the effects of earlier rules do not happen",
    t.All("duties"): "the words and gestures of earlier rules are not owed",
    t.All("words"): "the words of earlier rules are not owed",
    t.NameSuit(): "you may not name a suit",
    t.Head(True): "play is not sent a set way",
    t.TurnTo("you"): "the next turn does not go to a set player",
    t.Hurry(1): "nobody has to hurry",
    t.DrawUntil(): "nobody has to keep drawing",
    t.MissTurn("you"): "nobody has to miss a later turn",
    t.Give(): "nobody has to give cards away",
    t.Redraw(): "nobody gets a new hand",
    t.Score("you", 1): "nobody scores or loses points",
    t.EndRound(): "the round does not end early",
    t.Race("knock", "first", ()): "there is no race",
}
STATEMENTS: Final[dict[t.Outcome, str]] = {
    t.Skip(): "the next player is skipped",
    t.Reverse(): "the direction is reversed",
    t.NameSuit(): "you may name a suit",
    t.Head(True): "play goes clockwise from now on",
    t.Head(False): "play goes anticlockwise from now on",
    t.Mimic(): "it also sets off whatever the previous card would",
    t.BarWin(): "you cannot win with this card",
    t.DoubleScore(): "a win scores double",
    t.EndRound("you"): "the round ends and you win it",
    **{t.Waive(waived): text for waived, text in WAIVERS.items()},
}
# By the place in a race, and whether "you" are left out.
PLACES: Final = {
    ("first", False): ", and if somebody is first,",
    ("first", True): ", and if somebody other than you is first,",
    ("last", False): ", and if somebody is last or misses it,",
    ("last", True): ", and if somebody other than you is last or misses it,",
}
PARRIES: Final = {
    "blocks": "to block any play-or-pay challenge.",
    "passes": "to pass on any play-or-pay challenge.",
    "returns": "to send back any play-or-pay challenge, reversing the direction.",
}
TURNS: Final = {True: "and play goes on from them.", False: "and it is not a turn."}
OWN_CARD: Final = "until the next player moves, whoever laid the top card may lay"
WORDS_WITH: Final = {
    "start": "a word starting with",
    "inside": "a word containing",
    "end": "a word ending with",
}
WORDS_OF: Final = {
    "name": "a player's name",
    "number": "a number",
    "card": "a rank or a suit",
    "swear": "a swear word",
    "phrase": "a rule's phrase that is not owed",
}
FIRST: Final = ", before any other phrase"
EACH_BENEATH: Final = "once for each card of the same rank directly beneath"

# How a sentence can start. A penalty's words and an honour rule may hold quotes, and so end at the
# first quote and full stop that come before another sentence.
OPENERS: Final = (
    r"(?:When you|When your|A|An|Any|The|Anyone may|Until the|Nobody|Talking|Asking|Saying"
    r"|On your|Each pack|Every penalty|This earlier) "
)

# A gesture made of these is written bare. Any other is quoted, so that stray words never parse.
_GESTURES = """applaud bang blink bow cheer clap click cough cross curtsy dab dance drum flex frown
giggle growl grin hit hop hum kneel knock laugh nod pat point pout raise rap rub salute scratch
shake shrug sigh sing slap smack smile snap sneeze snore spin stamp stand stomp stretch tap thump
touch twirl wave whistle wiggle wink yawn"""
GESTURES: Final = tuple(_GESTURES.split())
THINGS: Final = (
    *("up", "the table", "the pile", "the deck", "your nose", "your head", "your hand"),
    *("your hands", "your fingers", "your ear", "your chin", "your arms", "your feet"),
)


def their(gesture: str) -> str:
    """As it is asked of somebody other than "you"."""
    return re.sub(r"\byour\b", "their", gesture)


def write_number(number: int) -> str:
    if number < 0:
        return f"minus {write_number(-number)}"
    return NUMBERS[number] if number < len(NUMBERS) else str(number)


def write_who(who: t.Who) -> str:
    if isinstance(who, t.Along):
        return f"the player {write_number(who.seats)} {SEATS[who.way]}"
    if isinstance(who, t.LastToPlay):
        return f"whoever last played {write_kind(who.kind)}"
    return PLAYERS[who]
