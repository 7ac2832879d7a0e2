"""The one position that best shows a player where their guess and the table part ways."""

from collections import Counter
from collections.abc import Callable
from itertools import islice
from typing import Final, NamedTuple

from msgspec.structs import replace

from mao.language import tree as t
from mao.model.records import CounterExample
from mao.workshop.guessing.circumstances import Circumstances, circumstances
from mao.workshop.guessing.claims import Claim, Claims, leans_on_others, widened
from mao.workshop.guessing.conduct import FITS, Fact, Facts
from mao.workshop.guessing.hearing import Hearing
from mao.workshop.guessing.positions import REMARKS, said_for
from mao.workshop.guessing.saying import in_words
from mao.workshop.guessing.walking import Position
from mao.workshop.parts import every

NO_DIFFERENCE: Final = "Your rule would never make a difference at this table."
_SHORTLIST: Final = 4
_ENOUGH: Final = 120  # cases of one sort, to choose from
_TURN_SORTS: Final = ("reverse", "turn", "miss", "challenge", "pick up")
_STANDING_SORTS: Final = ("jokers", "honour")


class _Case(NamedTuple):
    at: int  # among the hearing's positions
    claim: Claim


class Refutation:
    def __init__(self, hearing: Hearing) -> None:
        self._hearing, self._claims = hearing, Claims(hearing, hearing.guess)
        self._true: list[_Case] = []
        self._false: list[_Case] = []
        self._claimed: dict[int, list[Claim]] = {}
        # A secret's own words must not be put into the player's mouth.
        typed = {"", *REMARKS, *said_for(list(hearing.guess))}
        typed |= {part.gesture for part in every(t.Does, hearing.guess)}
        for at, position in enumerate(hearing.positions):
            deed = position.scene.words if position.act is t.Says else position.gesture
            if deed in typed:
                self._claimed[at] = claims = self._claims.at(position)
                for claim in claims:
                    is_true = claim.is_true(hearing.facts(at))
                    (self._true if is_true else self._false).append(_Case(at, claim))

    def says_nothing(self) -> bool:
        return not (self._true or self._false)

    def is_old_news(self) -> bool:
        """Whether all that it says follows from the rules that the player knows."""
        told, positions = self._hearing.told, self._hearing.positions
        cases = self._true + self._false
        return bool(cases) and all(claim.is_true(told.at(positions[at])) for at, claim in cases)

    def counter_example(self) -> CounterExample:
        wide, missed = self._false, self._missed()
        # Where two rules meet, their sum can hide that the guess had one of them right.
        plain = [case for case in wide if not self._is_tangled(case)]
        if missed and len(missed) > len(plain):
            return self._too_narrow(missed)
        if wide:
            return self._too_wide(plain or wide)
        told, positions = self._hearing.told, self._hearing.positions
        if news := [c for c in self._true if not c.claim.is_true(told.at(positions[c.at]))]:
            shown, _ = self._best(news, self._is_agreed)
            return _example(shown, "your rule holds", ". But it is only a part of the table's rule")
        return self._unplayable() or self._meddling() or CounterExample((), NO_DIFFERENCE)

    def _too_wide(self, cases: list[_Case]) -> CounterExample:
        def holds(position: Position, claim: Claim) -> bool:
            facts = self._hearing.table.at(position)
            return claim in self._claims.at(position) and not claim.is_true(facts)

        shown, (at, claim) = self._best(cases, holds)
        if not claim.holds:
            is_bar = claim.fact.sort in ("fits", "jumps", "ban")
            retort = "The table does not" if is_bar else "The table does"
        elif _has_kin(claim.fact, self._hearing.facts(at)):
            retort = "The table does not do quite that"
        else:
            retort = "The table does not"
        return _example(shown, f"your rule {self._words(at, claim)}", f". {retort}")

    def _too_narrow(self, cases: list[_Case]) -> CounterExample:
        def holds(position: Position, claim: Claim) -> bool:
            is_claimed = any(one.fact == claim.fact for one in self._claims.at(position))
            return claim.is_true(self._hearing.table.at(position)) and not is_claimed

        shown, (at, claim) = self._best(cases, holds)
        return _example(shown, f"the table {self._words(at, claim)}", " too")

    def _unplayable(self) -> CounterExample | None:
        """The guess speaks only of cards that a secret rule keeps off the pile."""
        hearing = self._hearing
        cases = [
            _Case(at, claim)
            for at, position in enumerate(hearing.positions)
            if not position.is_legal and FITS in hearing.told.at(position)
            for claim in self._claims.at(replace(position, is_legal=True))
        ]
        if not cases:
            return None

        def holds(position: Position, claim: Claim) -> bool:
            is_claimed = claim in self._claims.at(replace(position, is_legal=True))
            return is_claimed and not position.is_legal

        shown, (at, claim) = self._best(cases, holds)
        return _example(shown, f"your rule {self._words(at, claim)}", ". The table bars this card")

    def _meddling(self) -> CounterExample | None:
        """The guess makes an exception to a secret rule, whose terms must go unsaid."""
        hearing = self._hearing
        trial = hearing.swapped((), hearing.guess)

        def differs(position: Position, claim: Claim | None = None) -> bool:
            return trial.at(position).keys() != hearing.table.at(position).keys()

        found = (at for at in self._claimed if differs(hearing.positions[at]))
        cases = [_Case(at, Claim(Fact("effect"), False, None)) for at in islice(found, _ENOUGH)]
        if not cases:
            return None
        shown, _ = self._best(cases, differs)
        return _example(shown, "your rule makes an exception", ". The table does not")

    def _is_agreed(self, position: Position, claim: Claim) -> bool:
        return claim in self._claims.at(position) and claim.is_true(
            self._hearing.table.at(position)
        )

    def _words(self, at: int, claim: Claim) -> str:
        return in_words(claim, self._hearing.positions[at].scene)

    def _nearest(self) -> int | None:
        """The secret that is most often behind what the guess has right."""
        hearing = self._hearing
        step = max(1, len(self._true) // _ENOUGH)
        behind = Counter(
            secret
            for at, claim in self._true[::step]
            for secret in hearing.secrets
            if not claim.is_true(hearing.without({secret}).at(hearing.positions[at]))
        )
        return max(behind, key=behind.__getitem__, default=None)

    def _missed(self) -> list[_Case]:
        """Where that secret does what the guess asks for elsewhere, and the guess is silent."""
        hearing, nearest = self._hearing, self._nearest()
        if nearest is None:
            return []
        rest, found = hearing.without({nearest}), []
        # A secret that only asks for more is not at work where nothing is asked.
        is_additive = not any(
            leans_on_others(one) or isinstance(one, t.Fit) for one in hearing.sentences(nearest)
        )
        wishes = [Claims(hearing, (sentence,)) for sentence in widened(hearing.guess)]
        for at, claimed in self._claimed.items():
            position, facts = hearing.positions[at], hearing.facts(at)
            if len(facts) <= (FITS in facts) and is_additive:
                continue
            otherwise = rest.at(position)
            if otherwise.keys() == facts.keys():
                continue
            for wish in wishes:
                claims = wish.at(position)
                if all(claim.is_true(facts) for claim in claims):
                    found += [
                        _Case(at, claim)
                        for claim in claims
                        if not claim.is_true(otherwise)
                        and all(o.fact != claim.fact for o in claimed)
                    ]
            if len(found) > max(len(self._false), _ENOUGH):
                break
        return found

    def _is_tangled(self, case: _Case) -> bool:
        """Whether the table does something else here that changes who is who, or adds up."""
        hearing, (at, claim) = self._hearing, case
        if claim.fact.sort not in _TURN_SORTS and not claim.fact.seat:
            return False
        fired = hearing.laws.fire(hearing.positions[at].act, hearing.positions[at].scene)
        return any(isinstance(outcome, t.Effect) for _, outcome in fired)

    def _best(
        self, cases: list[_Case], holds: Callable[[Position, Claim], bool]
    ) -> tuple[Circumstances, _Case]:
        """Of the most ordinary positions, the one that takes least telling."""
        hearing = self._hearing

        def oddness(case: _Case) -> tuple[object, ...]:
            position, facts = hearing.positions[case.at], hearing.facts(case.at)
            scene, is_odd = position.scene, _is_odd(position) or case.claim.fact.sort == "manner"
            is_clear = case.claim.fact in facts or not _has_kin(case.claim.fact, facts)
            remark = REMARKS.index(scene.words) if scene.words in REMARKS else 0
            return is_odd, not is_clear, not scene.hand, remark, len(facts)

        def shown(case: _Case) -> Circumstances:
            position, sort = hearing.positions[case.at], case.claim.fact.sort
            if sort in _STANDING_SORTS:
                return Circumstances((), [])
            is_about_fit = sort in ("fits", "jumps") or not position.is_legal
            return circumstances(hearing, position, lambda p: holds(p, case.claim), is_about_fit)

        # Where the round's past matters, the earliest case has the least of it.
        ranked = [(oddness(case), len(hearing.positions[case.at].scene.moves)) for case in cases]
        plainest = sorted(range(len(cases)), key=lambda at: ranked[at][0])[:_SHORTLIST]
        earliest = min(range(len(cases)), key=lambda at: (ranked[at][0][:2], ranked[at][1]))
        shortlist = [cases[at] for at in dict.fromkeys((*plainest, earliest))]
        return min(((shown(case), case) for case in shortlist), key=lambda pair: pair[0].size)


def _is_odd(position: Position) -> bool:
    scene = position.scene
    if position.act is t.JumpsIn or scene.in_point_of_order or not scene.pile:
        return True
    return any((position.declared, position.debt, scene.pile[-1].named, scene.pile[-1].declared))


def _has_kin(fact: Fact, facts: Facts) -> bool:
    """Whether the table does nearly this, so that a plain denial would mislead."""
    match fact.sort:
        case "say" | "do":
            ours = str(fact.what)
            theirs = (str(other.what) for other in facts if other.sort == fact.sort)
            return any(ours in other or other in ours for other in theirs)
        case "pick up" | "challenge":
            return any(other.sort in ("pick up", "challenge") for other in facts)
        case "effect":
            return any(o.sort == "effect" and _name(o) == _name(fact) for o in facts)
        case "manner":
            return any(other.sort in ("say", "do") for other in facts)
    return any(other.sort == fact.sort for other in facts) and fact.sort != "honour"


def _name(effect: Fact) -> object:
    return effect.what[0] if isinstance(effect.what, tuple) else effect.what


def _example(shown: Circumstances, saying: str, ending: str) -> CounterExample:
    lead = "".join(f"{detail}, " for detail in shown.details)
    verb, that, clause = (
        saying.partition(" that ") if "says that " in saying[:20] else (saying, "", "")
    )
    text = f"{lead}{verb}{' here' * bool(shown.cards)}{that}{clause}{ending}."
    return CounterExample(shown.cards, text[0].upper() + text[1:])
