"""Words that the printer writes and the parser reads. Stored rules use them: only add."""

from typing import Final

from mao.language.tree import Who

_NUMBERS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
fifteen sixteen seventeen eighteen nineteen twenty"""
NUMBERS: Final = tuple(_NUMBERS.split())

PLAYERS: Final[dict[Who, str]] = {
    "you": "you",
    "next": "the next player",
    "previous": "the previous player",
    "left": "the player on your left",
    "right": "the player on your right",
    "everyone": "everyone",
    "others": "everyone else",
    "dealer": "the dealer",
    "chosen": "a player of your choice",
}

SIGNS: Final = {"=": "exactly", ">=": "at least", "<=": "at most"}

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
