"""A Hypothesis strategy for rules in normal form."""

from typing import get_args

from hypothesis import strategies as st

from mao.language import tree as t
from mao.language.errors import Unreadable
from mao.language.normal import normalise
from mao.model.cards import RANKS, SUITS


def some(items, least=1, most=3):
    return st.lists(items, min_size=least, max_size=most).map(tuple)


def one_of(*values):
    return st.sampled_from(values)


cards = st.builds(t.Cards, some(one_of(*RANKS), 0, 4), some(one_of(*SUITS), 0))
kinds = st.one_of(
    cards,
    st.builds(t.Either, some(cards | st.builds(t.Disguised, cards))),
    st.builds(t.Except, cards, cards),
)
features, who = one_of(*get_args(t.Feature)), one_of(*get_args(t.Who))
depths, counts = st.integers(0, 5), st.integers(1, 9)
texts = one_of("hail", "That's it!", "a, and b", "say or", "über 9", "x. Penalty: y", "(:a")
calls = texts | one_of('Saying "it" twice', '"a". Penalty: "b"')
quantities = st.one_of(
    st.builds(t.Value, depths),
    st.builds(t.Total, st.integers(2, 5)),
    st.builds(t.InARow, features),
    one_of(t.Rise(), t.Gap(), t.HandSize()),
)
signs = one_of("=", ">=", "<=")
conditions = st.recursive(
    st.one_of(
        st.builds(t.Beneath, kinds, depths),
        st.builds(t.Same, features, st.integers(1, 3)),
        st.builds(t.Different, features, st.integers(1, 3)),
        st.builds(t.Compare, quantities, signs, st.integers(0, 25)),
        st.builds(t.Compare, st.just(t.Rise()), signs, st.integers(-3, 3)),
        one_of(t.Going(True), t.Going(False), t.InPointOfOrder()),
    ),
    lambda inner: st.one_of(
        st.builds(t.Not, inner), st.builds(t.AllOf, some(inner)), st.builds(t.AnyOf, some(inner))
    ),
    max_leaves=4,
)
phrases = st.builds(t.Phrases, some(texts))
words = st.one_of(
    phrases,
    st.builds(t.NameOf, features, depths),
    st.builds(t.NumberOf, quantities),
    st.builds(t.Growing, texts | st.just(""), texts, texts | st.just("")),
)
gestures = one_of("knock", "slap the pile", "take a bow", "stand up", "snap")
duties = st.builds(t.MustSay, words, who, counts) | st.builds(t.MustDo, gestures, who, counts)
effects = st.one_of(
    one_of(t.Reverse(), t.GoAgain(), t.NameSuit(), t.PassHands("left"), t.PassHands("right")),
    st.builds(t.Skip, counts),
    st.builds(t.PickUp, who, counts),
    st.builds(t.Challenge, kinds, st.integers(0, 20), st.booleans()),
    st.builds(t.SwapHands, one_of("next", "previous", "left", "right", "dealer", "chosen")),
)
outcomes = st.one_of(
    duties, effects, st.builds(t.Waive, duties | effects), one_of(t.TakePenalty(), t.DoubleScore())
)
penalties = st.builds(t.Penalty, st.none() | calls, counts, st.booleans())
plays = st.builds(t.Plays, kinds) | one_of(t.Plays(), t.JumpsIn())
happenings = one_of(t.Draws(), t.IsSkipped(), t.IsPenalised(), t.FailsToWin())
speech = phrases | one_of(t.Talk(), t.Question())
maybe = st.none() | conditions


def in_normal_form(rule):
    try:
        return normalise(rule)
    except Unreadable:
        return None


rules = (
    st.one_of(
        st.builds(t.When, plays, some(outcomes), maybe, st.just(()), penalties),
        st.builds(t.When, plays, some(outcomes, 0), conditions, some(outcomes)),
        st.builds(t.When, happenings, some(duties, 1, 1), maybe),
        st.builds(t.Fit, one_of("can", "cannot", "only", "exactly"), kinds, maybe, penalties),
        st.builds(t.Wild, kinds),
        st.builds(t.JumpIn, st.none() | texts, st.booleans()),
        st.builds(t.Ban, speech, maybe, penalties),
        st.builds(t.Allow, speech, maybe),
        st.builds(t.Excuse, duties),
        st.builds(t.SayToDraw, texts),
        st.builds(t.Honour, calls, penalties),
    )
    .map(in_normal_form)
    .filter(lambda rule: rule is not None)
)
