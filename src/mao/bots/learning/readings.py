"""What a rule may ask for, given what it asked for once: "seven" may be the rank, or a sum."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.cardsets import COLOURS, FACES
from mao.language.meaning import measure, phrases_for
from mao.language.scene import Scene
from mao.language.words import NUMBER_WORDS, words_of
from mao.model.cards import PACKS, RANK, RANK_NAMES, SUIT, SUIT_NAMES, card_name

Words = tuple[str, ...]

_RUNS: Final = (t.InARow("rank"), t.InARow("suit"), t.InARow("colour"))
_AMOUNTS: Final[tuple[tuple[float, t.Quantity], ...]] = (
    *((2, t.Value()), (1.5, t.HandSize()), (1.5, t.Total()), (3, t.Gap()), (3.5, t.Value(1))),
    *((3, run) for run in _RUNS),
    *((3.5, t.Sum(run, "-", 1)) for run in _RUNS),
    *((3, t.SoFar()), (5, t.Total(3)), (5, t.Rise()), (5, t.HeldBy("next")), (6, t.Players())),
    *((5, t.SoFar(summed=True)), (6, t.SoFar(own=True)), (6, t.HeldBy("previous"))),
    *((6, t.Sum(t.Value(), "*", by)) for by in (2, 3, 10, 100, t.Value(1))),
    *((7, t.Sum(t.Value(), "+", 1)), (7, t.Sum(t.HandSize(), "+", 1))),
    *((8, t.Sum(t.Value(), "apart", rank)) for rank in RANK_NAMES),
)
_NAMES: Final[dict[Words, str]] = {
    **{words_of(card_name(card)): "card" for card in PACKS[52]},
    **{(name,): "number" for name in RANK_NAMES.values()},
    **{(name[:cut],): "suit" for name in SUIT_NAMES.values() for cut in (None, -1)},
    **{(name,): "colour" for name in COLOURS},
}
_NAMED: Final[tuple[tuple[float, t.Words], ...]] = (
    *(
        (2.0 * depth, t.NameOf(of, depth))
        for of in ("card", "rank", "suit", "colour")
        for depth in (0, 1)
    ),
    *((1, t.PlayerName(who)) for who in ("you", "next", "previous", "left", "right", "dealer")),
    *((3, t.PlayerName(who)) for who in ("fewest", "most")),
)
# For words that fit a pattern to be asked for just as they are.
BY_ROTE: Final = 4.0


class Growth(NamedTuple):
    start: Words
    extra: Words
    end: Words

    def count_in(self, words: Words) -> int | None:
        count = (len(words) - len(self.start) - len(self.end)) // len(self.extra)
        return count if words == self.start + self.extra * count + self.end else None


def growth_between(one: Words, other: Words) -> Growth | None:
    """How the longer comes of the shorter, if it only has a word or two put in, over and over."""
    short, long = sorted((one, other), key=len)
    for at in range(len(short), -1, -1) if len(short) < len(long) else ():
        for size in (1, 2):
            start, extra, end = short[:at], long[at : at + size], short[at:]
            if extra and Growth(start, extra, end).count_in(long):
                while start[-size:] == extra:
                    start = start[:-size]
                while end[:size] == extra:
                    end = end[size:]
                return Growth(start, extra, end)
    return None


def sort_of(words: Words, scene: Scene) -> tuple[object, ...]:
    """Equal for words that one rule may well have asked for."""
    if words in _NAMES:
        return _NAMES[words], ()
    if any(words == words_of(name) for name in scene.names):
        return "player", ()
    if _after_number(words) != words:
        return "number", _after_number(words)
    return "phrase", words


def _after_number(words: Words) -> Words:
    while words and (words[0] in NUMBER_WORDS or words[0] == "minus"):
        words = words[1:]
    return words


def _amounts(scene: Scene) -> Iterator[tuple[float, t.Quantity]]:
    yield from _AMOUNTS
    if scene.card and (suit := SUIT[scene.card]):
        colour = next(pair for pair in COLOURS.values() if suit in pair)
        kinds = t.Cards((RANK[scene.card],)), t.Cards((), (suit,)), t.Cards((), colour)
        for kind in (*kinds, t.Cards(FACES)):
            yield from ((3, t.SoFar(kind)), (4.5, t.SoFar(kind, summed=True)))


def _counts(count: t.Amount, scene: Scene) -> Iterator[tuple[float, t.Amount]]:
    yield 0, count
    if count != 1:
        yield from (
            (3 + cost, one) for cost, one in _amounts(scene) if measure(one, scene) == count
        )


def _wordings(text: str, scene: Scene, growth: Growth | None) -> Iterator[tuple[float, t.Words]]:
    words = words_of(text)
    sort = sort_of(words, scene)[0]
    worked_out: list[tuple[float, t.Words]] = [] if sort == "phrase" else list(_NAMED)
    if sort == "number":
        then = " ".join(_after_number(words))
        worked_out += [(cost, t.NumberOf(one, then)) for cost, one in _amounts(scene)]
    if growth and growth.count_in(words):
        start, extra, end = map(" ".join, growth)
        worked_out += [(0.5, t.Growing(start, extra, end))]
        worked_out += [(cost, t.Growing(start, extra, end, one)) for cost, one in _amounts(scene)]
    fitting = [
        (cost, one)
        for cost, one in worked_out
        if words in map(words_of, phrases_for(one, scene)[:1])
    ]
    yield BY_ROTE * bool(fitting), t.Phrases((text,))
    yield from fitting


def readings_of(
    seen: t.Outcome, scene: Scene, growth: Growth | None
) -> Iterator[tuple[float, t.Outcome]]:
    """The outcomes that would have come to this in this scene, each with its cost."""
    match seen:
        case t.MustSay(t.Phrases((text,)), times=times):
            yield from (
                (cost, replace(seen, words=w)) for cost, w in _wordings(text, scene, growth)
            )
            yield from ((c, replace(seen, times=one)) for c, one in _counts(times, scene) if c)
        case t.MustDo(times=times):
            yield from ((cost, replace(seen, times=one)) for cost, one in _counts(times, scene))
        case t.PickUp(cards=cards):
            yield from ((cost, replace(seen, cards=one)) for cost, one in _counts(cards, scene))
        case t.Skip(players):
            yield from ((cost, t.Skip(one)) for cost, one in _counts(players, scene))
        case t.Give(to="chosen"):
            yield 1, seen
        case _:
            yield 0, seen


def comes_to(reading: t.Outcome, seen: t.Outcome, scene: Scene) -> bool:
    match reading, seen:
        case t.MustSay(words, times=times), t.MustSay(t.Phrases((text,))):
            said = words_of(text) in map(words_of, phrases_for(words, scene))
            return said and measure(times, scene) == seen.times
        case t.MustDo(times=times), t.MustDo():
            return measure(times, scene) == seen.times
        case t.PickUp(cards=cards), t.PickUp():
            return measure(cards, scene) == seen.cards and reading.from_pile == seen.from_pile
        case t.Skip(players), t.Skip():
            return measure(players, scene) == seen.players
    return reading == seen
