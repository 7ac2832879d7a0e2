"""Words and gestures for made-up rules: fun to say, quick to type, and like none in force."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import Final

from mao.language import tree as t
from mao.language.words import Message, is_same_gesture
from mao.workshop.dice import Dice
from mao.workshop.parts import every, outcomes_in


def _listed(text: str) -> tuple[str, ...]:
    return tuple(phrase.strip() for phrase in text.split(","))


PHRASES: Final = _listed("""
ahoy, aloha, bananas, bingo, bless you, boing, bonk, boop, bravo, by jove, cheerio, cheese, crikey,
cuckoo, ding dong, egad, eureka, good grief, hiya, hot potato, howdy, huzzah, kaboom, kapow,
land ho, mamma mia, meow, moo, more tea, noodles, oink, ooh la la, peekaboo, pickles, pip pip,
quack, ribbit, shazam, splat, splendid, tally ho, toodles, voila, waffles, whoosh, wibble, woof,
yeehaw, yikes, yoink, zap, zoom
""")
# These are a nudge towards the cue, and make a rule easy to remember once it is found.
THEMED: Final = {
    "S": _listed("dig it, dig deep"),
    "H": _listed("smooch, be mine, darling"),
    "D": _listed("bling, shiny, so fancy"),
    "C": _listed("disco, boogie, party on"),
    "royal": _listed("my liege, all hail, so posh, your grace"),
    "small": _listed("tiny, peanuts, eek"),
    "big": _listed("whopper, jumbo, timber"),
    "draw": _listed("ouch, oh dear, oopsie, woe is me, nom nom"),
    "twin": _listed("snap, ditto, jinx, deja vu"),
    "change": _listed("plot twist, presto, all change"),
    "close": _listed("uh oh, tick tock, watch out"),
    "run": _listed("combo, encore, on a roll, choo choo"),
    "step": _listed("tiptoe, baby step, so close"),
    "leap": _listed("geronimo, wheee, big leap"),
    "up": _listed("lift off, upsy daisy"),
    "down": _listed("dive, look out"),
}
# Said once for each card of a run. Nothing comes before or after, so that a guess is easy to word.
GROWING: Final = _listed("ho, ha, la, na, beep, yum, blah, tut")
# Each of these has a button at the table.
GESTURES: Final = _listed("knock, clap, wave, salute, bow, nod")

_MOODS: Final = _listed("brave, fancy, grumpy, jolly, mighty, royal, sleepy, sneaky, soggy")
_BEASTS: Final = _listed("goose, llama, moose, newt, otter, panda, squid, walrus, wombat")


class Vocabulary:
    """What is still free, at a table with these rules."""

    def __init__(self, rules: Sequence[t.Sentence]) -> None:
        rules = tuple(rules)
        used = [text for phrases in every(t.Phrases, rules) for text in phrases.texts]
        used += [rule.words or "" for rule in rules if isinstance(rule, t.JumpIn | t.SayToDraw)]
        used += [text for one in every(t.Growing, rules) for text in (one.extra, one.end)]
        used += [one.then for one in every(t.NumberOf, rules)]
        self._used = list(filter(None, used))
        self._heard = Message(". ".join(self._used))
        asked = [getattr(o, "gesture", getattr(o, "reaction", None)) for o in outcomes_in(rules)]
        asked += [one.gesture for one in every(t.Does, rules)]
        self.gestures = [
            new
            for new in GESTURES
            if not any(isinstance(old, str) and is_same_gesture(new, old) for old in asked)
        ]

    def is_free(self, phrase: str) -> bool:
        """Whether it could not be taken for a phrase in force, typos allowed."""
        return not (self._heard.find((phrase,)) or Message(phrase).find(self._used))

    def phrase(self, dice: Dice, theme: str = "") -> str:
        def candidates() -> Iterator[str]:
            yield from dice.shuffled(THEMED.get(theme, ()))
            yield from dice.shuffled(PHRASES)
            yield from dice.shuffled(f"{mood} {beast}" for mood in _MOODS for beast in _BEASTS)

        numbered = (text for number in count(2) if (text := f"room {number}") not in self._used)
        return next(filter(self.is_free, candidates()), None) or next(numbered)
