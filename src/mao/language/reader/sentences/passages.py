"""A text of several sentences. Each must stand alone, or say plainly how it leans on the last.

A text is taken as one sentence if it can be. Otherwise it is parted in as few places as will do.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby

from mao.language import tree as t
from mao.language.errors import Unreadable
from mao.language.limits import MAX_SENTENCES, walk
from mao.language.normal import normalise
from mao.language.reader.asides.closings import closed
from mao.language.reader.machinery import pieces as p
from mao.language.reader.machinery.matcher import Search, Tangled, grammar
from mao.language.reader.machinery.pieces import Misfit, every
from mao.language.reader.machinery.tokens import Token
from mao.language.reader.sentences.assembly import assemble
from mao.language.reader.sentences.joints import Sentence, completed, exhaustive, joined
from mao.language.reader.sentences.retelling import compulsory, guesses, retellings, with_topic
from mao.language.reader.sentences.sentence import Cut, cuts

grammar.table(
    "parting",
    {
        "(. | ?) [<pauses>] [so | and | also | plus | oh and]": "stop",
        "(, | -) [<pauses>] [so] | [<pauses>] (and | while | whereas | plus) | so": "and",
        "[<pauses>] (but | however | except)": "but",
    },
)


class Passage:
    """The readings of one text, and what can be told to its author if there are none."""

    def __init__(self, search: Search) -> None:
        self.search = search
        self.reason: str | None = None
        self.opening: list[t.Rule] = []  # the readings of as much as was understood

    def readings(self) -> list[t.Rule]:
        if rules := self._as_typed():
            return rules
        with suppress(Tangled):
            if rules := self._retold(retellings(self.search)):
                return rules
            if self.reason == p.NO_CHOICE:
                self.opening = self._retold(compulsory(self.search))
            elif not self.reason:
                self.opening = self._retold(guesses(self.search)) or self.opening
        return []

    def _retold(self, tellings: Iterator[list[Token]]) -> list[t.Rule]:
        """The readings of the first telling that has any."""
        readings = (Passage(self.search.of(tokens))._as_typed() for tokens in tellings if tokens)
        return next(filter(None, readings), [])

    def _as_typed(self) -> list[t.Rule]:
        ends = _by_end(self.search, 0)
        length = len(self.search.tokens)
        whole = self._best(ends.get(length, []), None, "", remember=True)
        rules = [rule for _, rule in whole]
        for most in range(2, MAX_SENTENCES + 1):
            if rules or len(ends) < 1 + (length in ends):
                break
            rules = list(self._rest(self.search, 0, (), "", most))
        return list(dict.fromkeys(rules))

    def _rest(
        self, search: Search, start: int, before: tuple[Sentence, ...], joint: str, most: int
    ) -> Iterator[t.Rule]:
        """The readings of the whole text, given the sentences before this place."""
        for end, found in _by_end(search, start).items():
            last = end == len(search.tokens)
            if (last and not before) or (not last and len(before) + 1 == most):
                continue
            if all(x.word.isdigit() or x.word == "," for x in search.tokens[start:end]):
                continue  # "3, 7, 9" is a list
            leans = any("it" in search.senses[at] for at in range(start, end))
            for sentence in self._best(found, before[-1] if before else None, joint, leans=leans):
                if before and _is_victim(before[-1], sentence, search, start, joint):
                    continue
                for sentences in joined(before, sentence, joint, search is not self.search):
                    if rule := _whole(sentences):
                        if last:
                            yield rule
                            continue
                        if search is self.search and end >= search.parted:
                            self.opening = [*(self.opening if end == search.parted else ()), rule]
                            search.parted = end
                        yield from self._after(search, end, sentences, most)

    def _after(
        self, search: Search, end: int, before: tuple[Sentence, ...], most: int
    ) -> Iterator[t.Rule]:
        for start, joint, _ in search.find("parting", end):
            # 'So a four is "eight"' shows the rule at work. It is not one more rule.
            if "so" in search.senses[start - 1] and _is_example(search, start - 1):
                continue
            rules = list(self._rest(search, start, before, joint, most))
            for amended in closed(search, start, [sentence.rule for sentence in before]):
                rules.append(normalise(p.together(*amended)))
            if not rules and len(before) == 1:
                for filled in _with_topic(search, start, before[0].rule):
                    rules += self._rest(filled, 0, before, joint, most)
            yield from rules

    def _best(
        self,
        found: list[Cut],
        before: Sentence | None,
        joint: str,
        leans: bool = False,
        remember: bool = False,
    ) -> list[Sentence]:
        """The readings of the cheapest cuts that have any."""
        for _, tied in groupby(sorted(found, key=lambda cut: cut.cost), lambda cut: cut.cost):
            sentences: dict[t.Rule, Sentence] = {}
            for cut in tied:
                self.search.spend(40)
                try:
                    linked = completed(cut.pieces, before, joint, leans)
                    pieces = tuple(piece for _, piece in linked)
                    lifts = any(o.mood in ("does not", "need not") for o in every(pieces, p.Order))
                    if before is None and p.Aside("instead") in pieces and not lifts:
                        raise Unreadable(
                            'Say what that is instead of, as in "instead of skipping".'
                        )
                    for rule in map(normalise, assemble(linked)):
                        sentences[rule] = Sentence(pieces, rule)
                except Misfit:
                    continue
                except Unreadable as error:
                    self.reason = self.reason or (str(error) if remember else None)
            if sentences:
                return list(sentences.values())
        return []


def _is_victim(old: Sentence, new: Sentence, search: Search, start: int, joint: str) -> bool:
    """ "... and the one picking up says ouch" speaks of a draw that the first card forces."""
    forces = any(isinstance(part, t.PickUp | t.Challenge) for part in walk(old.rule))
    draws = getattr(new.rule, "trigger", None) == t.Draws()
    if joint == "stop":
        return draws and forces and getattr(new.rule, "condition", None) is None
    return draws and (forces or any(search.find("the_player", at) for at in (start, start + 1)))


def _is_example(search: Search, at: int) -> bool:
    return any(isinstance(f.value, p.Example) and f.value.gives for f in search.find("piece", at))


def _by_end(search: Search, start: int) -> dict[int, list[Cut]]:
    if start not in search.sentences:
        ends: dict[int, list[Cut]] = {}
        for cut in cuts(search, start):
            ends.setdefault(cut.end, []).append(cut)
        search.sentences[start] = ends
    return search.sentences[start]


def _whole(sentences: tuple[Sentence, ...]) -> t.Rule | None:
    try:
        return normalise(p.together(*exhaustive([sentence.rule for sentence in sentences])))
    except Unreadable:
        return None


def _with_topic(search: Search, start: int, first: t.Rule) -> Iterator[Search]:
    """The rest of the text, with the cards that its first sentence is about in place of "they"."""
    kind = p.topic_of(first)
    spans = [
        (at, f.end) for at in range(start) for f in search.find("some_kind", at) if f.value == kind
    ]
    if not spans:
        return
    topic, rest = search.tokens[slice(*spans[0])], search.tokens[start:]
    yield from map(search.of, ([*topic, *rest], *with_topic(topic, rest)))
