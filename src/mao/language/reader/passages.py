"""A text of several sentences. Each must stand alone, or say plainly how it leans on the last.

A text is taken as one sentence if it can be. Otherwise it is parted in as few places as will do.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.cardsets import PACK
from mao.language.errors import Unreadable
from mao.language.limits import MAX_SENTENCES, walk
from mao.language.normal import normalise
from mao.language.reader import pieces as p
from mao.language.reader.assembly import assemble
from mao.language.reader.closings import closed
from mao.language.reader.matcher import Search, Tangled, grammar
from mao.language.reader.pieces import Misfit, both, every, parts_of
from mao.language.reader.retelling import guesses, retellings, with_topic
from mao.language.reader.sentence import Cut, cuts
from mao.language.reader.sets import kind_of, members
from mao.language.reader.tokens import Token

_ABOUT_HALF = 24  # the even cards

grammar.table(
    "parting",
    {
        "(. | ?) [<pauses>] [so | and | also | plus | oh and]": "stop",
        "(, | -) [<pauses>] [so] | [<pauses>] (and | while | whereas | plus) | so": "and",
        "[<pauses>] (but | however | except)": "but",
    },
)


class _Sentence(NamedTuple):
    pieces: tuple[p.Piece, ...]
    rule: t.Rule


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
            if not self.reason:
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
        self, search: Search, start: int, before: tuple[_Sentence, ...], joint: str, most: int
    ) -> Iterator[t.Rule]:
        """The readings of the whole text, given the sentences before this place."""
        for end, found in _by_end(search, start).items():
            last = end == len(search.tokens)
            if (last and not before) or (not last and len(before) + 1 == most):
                continue
            leans = any("it" in search.senses[at] for at in range(start, end))
            for sentence in self._best(found, before[-1] if before else None, joint, leans=leans):
                for sentences in _joined(before, sentence, joint, search is not self.search):
                    if rule := _whole(sentences):
                        if last:
                            yield rule
                            continue
                        if search is self.search and end >= search.parted:
                            self.opening = [*(self.opening if end == search.parted else ()), rule]
                            search.parted = end
                        yield from self._after(search, end, sentences, most)

    def _after(
        self, search: Search, end: int, before: tuple[_Sentence, ...], most: int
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
        before: _Sentence | None,
        joint: str,
        leans: bool = False,
        remember: bool = False,
    ) -> list[_Sentence]:
        """The readings of the cheapest cuts that have any."""
        for _, tied in groupby(sorted(found, key=lambda cut: cut.cost), lambda cut: cut.cost):
            sentences: dict[t.Rule, _Sentence] = {}
            for cut in tied:
                self.search.spend(40)
                try:
                    linked = _completed(cut.pieces, before, joint, leans)
                    pieces = tuple(piece for _, piece in linked)
                    lifts = any(o.mood in ("does not", "need not") for o in every(pieces, p.Order))
                    if before is None and p.Aside("instead") in pieces and not lifts:
                        raise Unreadable(
                            'Say what that is instead of, as in "instead of skipping".'
                        )
                    for rule in map(normalise, assemble(linked)):
                        sentences[rule] = _Sentence(pieces, rule)
                except Misfit:
                    continue
                except Unreadable as error:
                    self.reason = self.reason or (str(error) if remember else None)
            if sentences:
                return list(sentences.values())
        return []


def _is_example(search: Search, at: int) -> bool:
    return any(isinstance(f.value, p.Example) and f.value.gives for f in search.find("piece", at))


def _by_end(search: Search, start: int) -> dict[int, list[Cut]]:
    if start not in search.sentences:
        ends: dict[int, list[Cut]] = {}
        for cut in cuts(search, start):
            ends.setdefault(cut.end, []).append(cut)
        search.sentences[start] = ends
    return search.sentences[start]


def _whole(sentences: tuple[_Sentence, ...]) -> t.Rule | None:
    try:
        return normalise(p.together(*_exhaustive([sentence.rule for sentence in sentences])))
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


def _completed(
    linked: tuple[p.Linked, ...], before: _Sentence | None, joint: str, leans: bool
) -> tuple[p.Linked, ...]:
    """A later sentence, with what it takes from the one before."""
    if before is None:
        return linked
    earlier, pieces = list(before.pieces), [piece for _, piece in linked]
    if any(isinstance(order.deed, t.MustSay) for order in every(earlier, p.Order)):
        linked = tuple((link, _voiced(piece)) for link, piece in linked)
    linked = tuple((link, _in_series(piece, pieces, earlier, joint)) for link, piece in linked)
    cues, old = every((piece for _, piece in linked), p.Cue), every(earlier, p.Cue)
    triggers = [cue for cue in old if cue.trigger]
    provisos = [cue for cue in old if not cue.trigger and not cue.lead.startswith("except")]
    orders = every(pieces, p.Order)
    # After "if the top card is even", the "it" of "if it is odd" is the top card too.
    if leans and not triggers and any(p.depths(cue.test) == {1} for cue in provisos):
        return tuple((link, _of_top_card(piece)) for link, piece in linked)
    if cues and orders and not any(cue.trigger for cue in cues) and triggers:
        added = any(piece in (p.Aside("also"), p.Aside("instead")) for piece in pieces)
        if provisos or (leans and (added or joint == "but")):
            return (("", triggers[0]), ("pause", linked[0][1]), *linked[1:])
        if leans or joint != "stop":
            raise Misfit
    elif joint != "stop" and provisos and provisos[0] is earlier[0] and len(old) > 1:
        raise Misfit  # an opening condition may govern both
    return linked


def _in_series(piece: p.Piece, new: list[p.Piece], old: list[p.Piece], joint: str) -> p.Piece:
    """Fills in "three of a kind, two knocks; four, three" from the sentence before."""
    orders, cues = every(old, p.Order), every(old, p.Cue)
    if len(orders) != 1 or len(cues) != 1:
        return piece
    deed = orders[0].deed
    match piece, deed, cues[0].test:
        case p.Order(p.Again(number), ""), t.MustDo() | t.MustSay(), _:
            return replace(orders[0], deed=replace(deed, times=number))
        case p.Order(p.Again(number), ""), p.Draw(), _:
            return replace(orders[0], deed=p.Draw(number))
        case p.Cue(test=t.Beneath(t.Cards((rank,), ()), 0)), _, t.Compare(_, _, length) as run:
            sorts = {type(order.deed) for order in every(new, p.Order)}
            if length in (rank - 1, rank + 1) and sorts & {type(deed), p.Again, p.Echo}:
                if joint == "stop":
                    raise Misfit
                return replace(cues[0], test=replace(run, number=rank))
    return piece


def _of_top_card(piece: p.Piece) -> p.Piece:
    match piece:
        case p.Cue(None, t.Beneath(kind, 0)):
            return replace(piece, test=t.Beneath(kind))
    return piece


def _voiced(piece: p.Piece) -> p.Piece:
    if isinstance(piece, p.Order) and isinstance(piece.deed, p.Echo):
        return replace(piece, deed=piece.deed.voiced())
    return piece


def _joined(
    before: tuple[_Sentence, ...], new: _Sentence, joint: str, borrowed: bool
) -> Iterator[tuple[_Sentence, ...]]:
    if not before:
        yield (new,)
        return
    old = before[-1]
    if not _stands_apart(old, new, joint, borrowed):
        return
    first, second = old.rule, new.rule
    instead = p.Aside("instead") in new.pieces
    if not (isinstance(first, t.When) and isinstance(second, t.When)):
        if not instead:
            yield (*before, new)
        return
    alike = {type(o) for o in first.then} & {type(o) for o in second.then}
    special = _is_special_case(second, first) and first != second
    if p.Aside("also") in new.pieces or not (special or instead):
        yield (*before, new)
    elif special and not first.otherwise:
        # "Hearts say love, the queen says no": is that as well, or instead?
        # The same deed with another number can only be instead.
        instead = instead or _unnumbered(first) == _unnumbered(second)
        if not (instead or (alike and joint == "but") or _is_longer_run(second, first)):
            yield (*before, new)
        if instead or alike or joint == "but":
            spared = both(*(part for part in _tests(second) if part not in _tests(first)))
            assert spared is not None
            rule = replace(first, condition=both(first.condition, t.Not(spared)))
            match first.condition, second.condition:
                case t.Same(), t.Compare(t.InARow() as run, ">=", 3):
                    rule = replace(first, condition=t.Compare(run, "=", 2))
                case t.Compare(_, ">=", int(cards)) as test, t.Compare(_, ">=", more) if (
                    more == cards + 1
                ):
                    rule = replace(first, condition=replace(test, sign="="))
            yield (*before[:-1], old._replace(rule=rule), new)


def _stands_apart(old: _Sentence, new: _Sentence, joint: str, borrowed: bool) -> bool:
    """Whether it is plain that nothing in either sentence reaches into the other."""
    cued = bool(every(list(old.pieces), p.Cue))
    if borrowed and isinstance(old.rule, t.When) and isinstance(new.rule, t.When):
        return False
    if any(isinstance(one.rule, t.When) and not every(one.pieces, p.Cue) for one in (old, new)):
        return False
    # "Put a heart on a spade and ..." is an occasion, not a limit on what may be played.
    opener = old.pieces[0]
    bare = isinstance(opener, p.Order) and isinstance(opener.deed, p.MustPlay) and not opener.mood
    if bare and isinstance(new.rule, t.When):
        return False
    # "... and the one picking up says ouch" speaks of the draw that the first card forces.
    if joint != "stop" and getattr(new.rule, "trigger", None) == t.Draws() and _is_victim(old, new):
        return False
    tail = new.pieces[-1]
    if joint != "stop" and not borrowed and len(new.pieces) > 2:
        shared = isinstance(tail, t.Penalty | p.Amendment | p.Spell) or (
            isinstance(tail, p.Cue) and not tail.trigger
        )
        if shared and not any(type(piece) is type(tail) for piece in old.pieces[1:]):
            return False
    if not cued or every(list(new.pieces), p.Cue):
        return True
    # After "on a king, ...", a bare ban may be meant for that moment only.
    match new.rule:
        case t.Ban() | t.Allow() | t.Excuse() | t.JumpIn(kind=t.Cards((), ())):
            return False
        case t.Fit(verdict, kind, None):
            return verdict == "can" and kind != t.Cards()
        case t.Fit(_, kind, test):
            return bool(p.depths(test)) or kind != t.Cards() or isinstance(test, t.AnyOf)
    return True


def _is_victim(old: _Sentence, new: _Sentence) -> bool:
    forces = any(isinstance(part, t.PickUp | t.Challenge) for part in walk(old.rule))
    return forces or any(cue.definite for cue in every(new.pieces, p.Cue))


def _unnumbered(rule: t.When) -> list[object]:
    return [
        replace(o, times=1) if isinstance(o, t.Duty) else (type(o), getattr(o, "who", None))
        for o in rule.then
    ]


def _tests(rule: t.When) -> list[t.Condition]:
    kind = getattr(rule.trigger, "kind", t.Cards())
    return [*([p.this(kind)] if kind != t.Cards() else []), *parts_of(rule.condition)]


def _is_special_case(rule: t.When, of: t.When) -> bool:
    if not (isinstance(rule.trigger, t.Plays) and isinstance(of.trigger, t.Plays)):
        return rule.trigger == of.trigger and set(_tests(of)) < set(_tests(rule))
    narrower = members(rule.trigger.kind) <= members(of.trigger.kind)
    follows = set(parts_of(of.condition)) <= set(parts_of(rule.condition))
    return narrower and (follows or _is_longer_run(rule, of)) and _tests(rule) != _tests(of)


def _is_longer_run(rule: t.When, than: t.When) -> bool:
    match rule.condition, than.condition:
        case t.Compare(t.InARow(feature), ">="), t.Same(other, 1):
            return feature == other
        case t.Compare(quantity, ">=", int(more)), t.Compare(other, ">=", int(fewer)):
            return quantity == other and more > fewer
    return False


def _exhaustive(rules: list[t.Rule]) -> list[t.Rule]:
    """Limits that say what goes on every card leave no room for the usual matching."""
    limits = [
        (members(rule.kind), members(rule.condition.kind))
        for rule in rules
        if isinstance(rule, t.Fit)
        and rule.verdict == "cannot"
        and isinstance(rule.condition, t.Beneath)
        and len(members(rule.kind)) >= _ABOUT_HALF
    ]
    if len(limits) < max(2, len(rules)) or sorted(c for _, on in limits for c in on) != sorted(
        PACK
    ):
        return rules
    cases = (
        t.AllOf((p.this(kind_of(PACK - barred)), t.Beneath(kind_of(on)))) for barred, on in limits
    )
    return [t.Fit("exactly", t.Cards(), t.AnyOf(tuple(cases)))]
