"""Whether a rule is one already."""

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.laws import Laws
from mao.language.meaning import waives
from mao.workshop.parts import kind_played, outcomes_in, printed_as


def repeated(rule: t.Rule, laws: Laws) -> int | None:
    """The sentence in force that says what its first does, if all of its sentences have one."""
    found = [_said_before(sentence, laws) for sentence in t.sentences_in(rule)]
    return None if None in found else found[0]


def _said_before(sentence: t.Sentence, laws: Laws) -> int | None:
    """It does not count if a later one may have undone it."""
    gist = _gist(sentence)
    for index, old in reversed(laws.in_force.items()):
        if _gist(old) == gist:
            return index
        if _may_undo(old, sentence):
            break
    return None


def _gist(sentence: t.Sentence) -> str:
    """A repeated duty or effect applies once, under the older penalty. Case is not spoken."""
    if isinstance(sentence, t.When):
        sentence = replace(sentence, penalty=t.Penalty())
    return repr(sentence).casefold()


def _may_undo(later: t.Sentence, rule: t.Sentence) -> bool:
    match later, rule:
        case t.When() | t.Excuse(), t.When() | t.Excuse():
            return _cancels(later, rule) or _cancels(rule, later)
        case t.Fit(), t.Fit():
            agree = {later.verdict, rule.verdict} in ({"can"}, {"cannot"}, {"only"})
            return not agree and _share_cards(later, rule)
        case (t.Ban(), t.Allow()) | (t.Allow(), t.Ban()):
            return True
        case (t.JumpIn(), t.JumpIn()) | (t.Parry(), t.Parry()) | (t.CountsAs(), t.CountsAs()):
            return _share_cards(later, rule)
        case (t.SayToDraw(), t.SayToDraw()) | (t.Jokers(), t.Jokers()) | (t.Fines(), t.Fines()):
            return True
    return False


def _share_cards(one: t.Sentence, other: t.Sentence) -> bool:
    these, those = (printed_as(kind_played(rule) or t.Cards()) for rule in (one, other))
    return not these.isdisjoint(those)


def _cancels(one: t.When | t.Excuse, other: t.Sentence) -> bool:
    waived = [o.outcome for o in outcomes_in([one]) if isinstance(o, t.Waive)]
    waived += [one.duty] if isinstance(one, t.Excuse) else []
    return any(waives(what, outcome) for what in waived for outcome in outcomes_in([other]))
