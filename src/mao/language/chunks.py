"""Pieces of canonical text that mean something to a player, commonest first.

The grammar decides where each may go. This file only orders them, and joins small words.
"""

from typing import Final

from mao.model.cards import RANK_NAMES, SUIT_NAMES

_RANKS = [f"{'an' if name[0] in 'ae' else 'a'} {name}" for name in RANK_NAMES.values()]
_SUITS = [f"a {name[:-1]}" for name in SUIT_NAMES.values()]

_CHUNKS = f"""
. | , | and play goes on from them. | and it is not a turn. | , adding up | and | must
penalty: | otherwise,
when you play | when you draw a card | when you get a penalty | when you are skipped
when your turn starts | when your hand changes size | when you say | when you knock
nobody may | anyone may lay the twin of the top card at any time | on your honour:
nobody has to | this earlier rule no longer holds: | each pack has | every penalty is
can be played | cannot be played | can only be played | counts as
say | knock | skip the next player | reverse the direction | take another turn | draw
the next player must | everyone must | everyone else must | you may name a suit
swap hands with | take a penalty | miss a turn | give | discard | score | lose | play
everyone must pass their hand to the left | everyone must pass their hand to the right
slap the pile | clap | bow | wave | salute | touch your nose | do the gesture
the previous player must | a player of your choice must | the dealer must | that player must
whoever holds the fewest cards must | whoever holds the most cards must
you must | there is a race to | you need not | do not
the direction is reversed | the next player is skipped | the next turn goes to
whoever goes next must move | you cannot win with this card | a win scores double
the effects of earlier rules do not happen
{" | ".join(_RANKS + _SUITS)}
a red card | a black card | a face card | an even card | an odd card | a card | any card
your last card | down to | the | a red | a black | a card from | a prime card | a joker
on | or | on any card | on a card of the same rank | on a card of the same suit
on a card of a different suit | on a card of a different colour | as your last card | if
or draw | or miss a turn | twice
the name of the card | the suit of the card | the value of the card
the name of the previous card | the sum of the top two cards | the number of cards in your hand
the previous card is | the card is | it is higher than the previous card
it is lower than the previous card | it is exactly one higher than the previous card
it has the same rank as the previous card | it has the same suit as the previous card
it has the same colour as the previous card | the top two cards add up to
it makes at least three of the same suit in a row | it makes a straight of at least three
you are left with | you say | the spell | the counter | either
the same rank | the same suit | the same colour | a different rank | a different suit
a different colour | talk | ask a question | talking is allowed
a player's name | a number | more than three words at once
"""
CHUNKS: Final = tuple(chunk for line in _CHUNKS.strip().splitlines() for chunk in line.split(" | "))

# For pieces that would say too little as they stand.
LABELS: Final = {
    ".": "full stop",
    ",": "then…",
    "the": "the … of …",
    "a red": "a red …",
    "a black": "a black …",
    '""': "your own words…",
}
# Offered only as part of something longer.
TOO_SMALL: Final = frozenset(("a", "an", "any", "it", "when you", "the next", "(", "face card"))

# Ready phrases, by the words that they follow.
PHRASES: Final = {
    "the spell": ("storm", "truce", "night"),
    "the counter": ("tally", "heat"),
    "do the gesture": ("tip your hat", "moonwalk"),
    "example of": ("an animal", "a city", "a pudding"),
    "starting with": ("b", "m", "s"),
    "containing": ("z", "oo"),
    "ending with": ("ing", "y"),
    "honour:": ("no elbows on the table", "no pointing", "no first names"),
    "": ("thank you", "hooray", "ouch", "good evening", "banana", "after you"),
}
CALLS: Final = ("Shame", "Poor form", "Pay attention")
PATTERNS: Final = ("A-B-A", "A-A-B", "A-B-B", "A-B-A-B", "A-A-B-B", "A-B-B-A", "A-B-C")

# Ways to bring any draft to an end: at each step, the first piece that can come next. A piece is
# offered only if one of these then makes a rule that the limits accept.
_COMMON = """it is your turn | the number of players | the previous card | the next player | must
| exactly | two | cards | is | a card | red | cards | played this round"""
ENDINGS: Final = tuple(
    tuple(" ".join(piece.split()) for piece in f"{first} | {_COMMON}".split("| "))
    for first in (
        ". | , | ) | knock | can be played | the two of clubs | to the next player",
        ". | , | ) | draw two cards | can be played | a red card",
        "on a spade | . | , | ) | play a two or draw two cards | nine of clubs | king",
    )
)
OPENERS: Final = frozenset(
    ("and", "or", "nor", "on", "if", "(", "that is not", "that is neither", "divided by", "minus")
)
