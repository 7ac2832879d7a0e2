"""The cues that a learner can suspect, and finding the few that explain some evidence.

Occasions are numbered, and a set of them is an integer with those bits set.
"""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from mao.bots.sights import Occasion
from mao.language import tree as t
from mao.language.cardsets import COLOURS, EVENS, FACES, ODDS
from mao.language.meaning import cards_of, compile_test
from mao.model.cards import RANK, RANKS, SUIT, SUITS, Suit


class Cue(NamedTuple):
    trigger: t.Trigger
    condition: t.Condition | None = None


def _even_in_disguise(suit: Suit) -> Cue:
    kind = t.Cards((), (suit,))
    return Cue(t.Plays(t.Either((kind, t.Disguised(kind)))))


def _cues() -> Iterator[Cue]:
    """The likeliest first: that order settles ties."""
    ranks = [t.Cards((rank,)) for rank in RANKS]
    suits = [t.Cards((), (suit,)) for suit in SUITS]
    colours = [t.Cards((), pair) for pair in COLOURS.values()]
    groups = [t.Cards(FACES), *colours, t.Cards(EVENS), t.Cards(ODDS)]
    yield from (Cue(t.JumpsIn()), Cue(t.Draws()), Cue(t.IsPenalised()))
    yield from (Cue(t.Plays(), t.Compare(t.HandSize(), "=", left)) for left in (0, 1))
    yield from (Cue(t.Plays(kind)) for kind in (*ranks, *suits, *groups))
    yield from (_even_in_disguise(suit) for suit in SUITS)
    tests: list[t.Condition] = [t.Same("rank"), t.Different("suit"), t.Different("colour")]
    tests += [t.Compare(t.HandSize(), "=", left) for left in (2, 3, 4, 5)]
    tests += [t.Compare(t.Rise(), "=", 1), t.Compare(t.Rise(), "=", -1), t.Compare(t.Gap(), "=", 1)]
    tests += [t.Compare(t.Rise(), ">=", 1), t.Compare(t.Rise(), "<=", -1), t.Same("card")]
    tests += [t.Compare(t.InARow("suit"), "=", 3), t.Compare(t.InARow("suit"), ">=", 3)]
    tests += [t.Same("suit"), t.Same("colour"), t.Compare(t.Gap(), ">=", 2)]
    tests += [t.Beneath(kind) for kind in (*ranks, *suits, *groups)]
    yield from (Cue(t.Plays(), test) for test in tests)
    pairs = [(a, b) for a in colours for b in colours]
    pairs += [(kind, kind) for kind in (t.Cards(FACES), t.Cards(EVENS), t.Cards(ODDS))]
    pairs += [(colour, t.Cards(ranks)) for colour in colours for ranks in (EVENS, ODDS)]
    yield from (Cue(t.Plays(kind), t.Beneath(under)) for kind, under in pairs)
    yield from (Cue(t.Plays(t.Cards((r,), pair))) for r in RANKS for pair in COLOURS.values())
    yield from (Cue(t.Plays(t.Cards(FACES, pair))) for pair in COLOURS.values())
    yield from (Cue(t.Plays(t.Cards((rank,), (suit,)))) for rank in RANKS for suit in SUITS)
    yield from (Cue(t.Plays(), t.Compare(t.Total(), "=", total)) for total in range(7, 22))
    yield Cue(t.Plays())


CUES: Final = tuple(_cues())
EVERY: Final = range(len(CUES))
OF_PLAYS: Final = [at for at in EVERY if isinstance(CUES[at].trigger, t.Plays)]
_KINDS: Final = {
    at: cards_of(cue.trigger.kind)
    for at, cue in enumerate(CUES)
    if isinstance(cue.trigger, t.Plays)
}
OF_RANKS: Final = [
    at for at in OF_PLAYS if CUES[at] in [Cue(t.Plays(t.Cards((rank,)))) for rank in RANKS]
]
_TESTS: Final = [compile_test(cue.condition) for cue in CUES]
_BY_CARD: Final = {card: [at for at in OF_PLAYS if card in _KINDS[at]] for card in RANK}
_BY_TRIGGER: Final = {type(c.trigger): at for at, c in enumerate(CUES) if at not in _KINDS}


def cues_in(occasion: Occasion) -> list[int]:
    scene = occasion.scene
    if scene.card is None:
        return [at for trigger, at in _BY_TRIGGER.items() if trigger is occasion.trigger]
    held = [at for at in _BY_CARD[scene.card] if _TESTS[at](scene)]
    if scene.printed and scene.printed != scene.card and (suit := SUIT[scene.printed]):
        held.append(CUES.index(_even_in_disguise(suit)))
    return [_BY_TRIGGER[t.JumpsIn], *held] if occasion.jump else held


class Evidence:
    """The occasions for and against one thing being a rule."""

    def __init__(self) -> None:
        self.proved = self.hinted = self.doubted = self.against = 0

    def forget(self, oldest: int) -> None:
        self.proved >>= oldest
        self.hinted >>= oldest
        self.doubted >>= oldest
        self.against >>= oldest


class Finding(NamedTuple):
    cue: int
    is_sure: bool


PROVED, HINTED, DOUBTED, AGAINST = 4, 1, 2, 5
ENOUGH: Final = 2  # one penalty, or two hints
SURE: Final = 10
MOST_CUES: Final = 4


def explain(evidence: Evidence, held: Sequence[int], cues: Sequence[int]) -> list[Finding]:
    """Take the cue that best explains the evidence, then the best for what is left, and so on.

    `held` gives the occasions on which each cue held.
    """
    proved, hinted = evidence.proved, evidence.hinted & ~evidence.proved
    against, doubted = evidence.against & ~proved, evidence.doubted & ~proved
    findings: list[Finding] = []
    while len(findings) < MOST_CUES:
        best, best_score = None, ENOUGH - 1
        for cue in cues:
            if (on := held[cue]) & (proved | hinted):
                score = PROVED * (on & proved).bit_count() + HINTED * (on & hinted).bit_count()
                score -= AGAINST * (on & against).bit_count() + DOUBTED * (on & doubted).bit_count()
                if score > best_score:
                    best, best_score = cue, score
        if best is None:
            break
        on = held[best]
        is_sure = best_score >= SURE and bool(on & proved) and not on & (against | doubted)
        findings.append(Finding(best, is_sure))
        proved, hinted = proved & ~on, hinted & ~on
    return findings
