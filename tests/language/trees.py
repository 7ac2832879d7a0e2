"""A Hypothesis strategy for rules in normal form."""

from typing import get_args

from hypothesis import strategies as st

from mao.language import tree as t
from mao.language.errors import Unreadable
from mao.language.normal import normalise
from mao.language.printer import write
from mao.model.cards import RANKS, SUITS

PARTS = {part for part in t.Part.__subclasses__() if part.__module__ == t.__name__}


def some(items, least=1, most=3):
    return st.lists(items, min_size=least, max_size=most).map(tuple)


def one_of(*values):
    return st.sampled_from(values)


def opaque(items):
    """Hypothesis spells out nested strategies, which here would take megabytes."""
    return st.just(None).flatmap(lambda _: items)


def maybe(items):
    return st.none() | items


cards = st.builds(t.Cards, some(one_of(*RANKS), 0, 4), some(one_of(*SUITS), 0))
named = cards | one_of(t.Joker(), t.Cards())
printed = st.one_of(
    named,
    st.builds(t.Either, some(named)),
    st.builds(t.Except, named, st.builds(t.Either, some(named, 1, 2))),
)
kinds = printed | st.builds(t.Either, some(named | st.builds(t.Disguised, cards)))
features, flags = one_of(*get_args(t.Feature)), st.booleans()
counts, seconds = st.integers(1, 9), st.integers(1, 60)
texts = one_of(
    "hail", "That's it!", "a, and b", "say or", "über 9", "x. Penalty: y", "(:a", ". A b"
)
calls = texts | one_of('Saying "it" twice', '"a". Penalty: "b"', 'no "x". When you do, "y".')
along = st.builds(t.Along, counts, one_of("on", "back", "left", "right"))
last_to_play = st.builds(t.LastToPlay, printed)
placed = along | last_to_play | one_of("next", "right", "dealer", "fewest", "most", "opposite")
phrases = st.builds(t.Phrases, some(texts))
word_with = st.builds(t.WordWith, one_of("q", "Ing"), one_of("start", "inside", "end"))
choices = phrases | word_with | st.builds(t.Something, texts)
word_of = st.builds(t.WordOf, one_of("name", "number", "card", "swear", "phrase"))
speech = (
    phrases | word_with | one_of(t.Talk(), t.Question()) | word_of | st.builds(t.Longer, counts)
)
gestures = one_of("knock", "slap the pile", "take a bow", "stand up", "snap")
signs = one_of("=", ">=", "<=", ">", "<")


class Parts:
    """What a sentence can hold, which depends on whether a card is played in it."""

    def __init__(self, played):
        def with_card(*strategies):
            return st.one_of(*strategies) if played else st.nothing()

        depths = st.integers(0 if played else 1, 5)
        measures = st.one_of(
            st.builds(t.Value, depths),
            st.builds(t.Total, st.integers(2, 5)),
            st.builds(t.InARow, features),
            st.builds(t.Straight, one_of("up", "down", "either")),
            st.builds(t.SoFar, printed, flags, flags),
            st.builds(t.Holding, printed),
            st.builds(t.Counter, texts),
            one_of(t.HandSize(), t.Players(), t.Laps(), t.Owing(), t.NameLength()),
            st.builds(t.HeldBy, placed),
            st.builds(t.Unbroken, printed),
            with_card(one_of(t.Rise(), t.Gap())),
        )
        quantities = measures
        for _ in range(2):
            terms = quantities | st.integers(-2, 30)
            sums = st.builds(t.Sum, terms, one_of("+", "-", "*", "/", "%", "apart"), terms)
            quantities = opaque(measures | sums)
        amounts = flags.flatmap(lambda is_worked: quantities if is_worked else counts)
        tests = st.one_of(
            st.builds(t.Beneath, kinds, depths),
            st.builds(t.Compare, quantities, signs, st.integers(0, 25)),
            st.builds(t.Compare, quantities, signs, quantities | st.integers(-3, 3)),
            st.builds(t.Pattern, features, st.text("ABX", min_size=2, max_size=6)),
            st.builds(t.During, texts),
            st.builds(t.AfterDraw, flags),
            st.builds(t.YouAre, last_to_play | one_of("dealer", "fewest", "most")),
            one_of(t.Going(True), t.Going(False), t.InPointOfOrder(), t.InTurn(), t.Challenged()),
            with_card(
                st.builds(t.Same, features, st.integers(1, 3)),
                st.builds(t.Different, features, st.integers(1, 3)),
                st.builds(t.Compare, st.just(t.Rise()), signs, st.integers(-3, 3)),
                st.builds(t.SameAs, features, maybe(texts)),
                st.builds(t.Said, phrases),
                st.builds(t.SameAsOwn, features),
                st.just(t.Newest()),
            ),
        )
        self.conditions = st.recursive(
            tests,
            lambda inner: st.one_of(
                st.builds(t.Not, inner),
                st.builds(t.AllOf, some(inner)),
                st.builds(t.AnyOf, some(inner)),
            ),
            max_leaves=4,
        )
        self.conditions = opaque(self.conditions)
        spare = texts | st.just("")
        words = st.one_of(
            choices,
            st.builds(t.Fresh, choices),
            st.builds(t.NameOf, features, depths),
            st.builds(t.PlayerName, placed | one_of("you", "others")),
            st.builds(t.NumberOf, quantities, spare),
            st.builds(t.Growing, spare, texts, spare, maybe(quantities)),
        )
        barred = {"reactor"} if played else {"reactor", "chosen"}
        who = (
            along
            | last_to_play
            | one_of(*(role for role in get_args(t.Role) if role not in barred))
        )
        self.duties = st.one_of(
            st.builds(t.MustSay, words, who, amounts, maybe(seconds)),
            st.builds(t.MustSay, phrases, who, first=st.just(True)),
            st.builds(t.MustDo, gestures, who, amounts, maybe(seconds)),
        )

        def table_effects(who):
            receivers = one_of(
                "next", "previous", "left", "right", "chosen", "you", "most", "stock"
            )
            which = one_of("chosen", "if they like", "random", "highest", "lowest")
            return st.one_of(
                st.builds(t.PickUp, who, amounts, flags),
                st.builds(t.DrawUntil, who, maybe(printed), st.none()),
                st.builds(t.DrawUntil, who, st.none(), counts),
                st.builds(t.EndRound, who),
                st.builds(t.Redraw, who),
                st.builds(t.MissTurn, who, counts),
                st.builds(t.SwapHands, who, one_of("you", "you", "most")),
                st.builds(t.Give, who, receivers, counts, which),
                st.builds(t.Score, who, amounts | st.integers(-30, -1)),
                one_of(t.PassHands("left"), t.PassHands("right"), t.EndRound()),
                with_card(st.just(t.PassHands("chosen"))),
            )

        racers = who | st.just("reactor")
        bar_win = with_card(st.just(t.BarWin()))
        prizes = table_effects(racers) | st.builds(t.TakePenalty, racers) | bar_win
        race = st.builds(t.Race, phrases | gestures, one_of("first", "last"), some(prizes), flags)
        self.turn_effects = st.one_of(
            one_of(t.Reverse(), t.GoAgain(), t.Head(True), t.Head(False)),
            st.builds(t.Skip, amounts),
            st.builds(t.TurnTo, who),
            st.builds(t.Hurry, seconds),
            st.builds(t.Challenge, kinds, st.integers(0, 20), flags),
            with_card(st.just(t.NameSuit())),
        )
        waivable = self.duties | table_effects(who) | race
        self.outcomes = st.one_of(
            waivable,
            st.builds(t.Waive, waivable | st.builds(t.All, one_of("effects", "duties", "words"))),
            st.builds(t.TakePenalty, who),
            st.builds(t.Begin, texts, st.integers(0, 9), one_of("cards", "laps"), maybe(who)),
            st.builds(t.End, texts, maybe(who)),
            st.builds(t.Count, texts, amounts | st.integers(-30, -1), maybe(who)),
            bar_win,
            with_card(st.just(t.DoubleScore())),
        )
        self.penalties = st.just(t.Penalty()) | st.builds(t.Penalty, maybe(calls), amounts, flags)

    def when(self, triggers, has_turn):
        turn = self.turn_effects | st.builds(t.Waive, self.turn_effects)
        outcomes = opaque(self.outcomes | turn if has_turn else self.outcomes)
        plain = maybe(self.conditions), st.just(()), self.penalties
        return st.builds(t.When, triggers, some(outcomes), *plain) | st.builds(
            t.When, triggers, some(outcomes, 0), self.conditions, some(outcomes)
        )


card, no_card = Parts(played=True), Parts(played=False)
case, setting = maybe(card.conditions), maybe(no_card.conditions)
said = st.builds(t.Said, phrases, one_of("start", "inside", "end"))
passing = st.tuples(st.builds(t.TurnTo, placed))
happenings = st.one_of(
    one_of(t.IsSkipped(), t.IsPenalised(), t.FailsToWin(), t.HandChanges(), t.TurnStarts()),
    st.just(t.RunsOut()),
    st.builds(t.Says, speech),
    st.builds(t.Does, gestures),
)
laws = st.one_of(
    card.when(st.builds(t.Plays, kinds), has_turn=True),
    card.when(one_of(t.Plays(), t.JumpsIn()), has_turn=True),
    no_card.when(one_of(t.Draws(), t.RoundStarts()), has_turn=True),
    no_card.when(happenings, has_turn=False),
    st.builds(t.Fit, one_of("can", "cannot", "only", "exactly"), kinds, case, card.penalties),
    st.builds(t.Wild, kinds),
    st.builds(t.JumpIn, maybe(texts), flags, kinds, case | st.just(t.AllOf(())), flags),
    st.builds(t.Parry, kinds, one_of("blocks", "passes", "returns"), case),
    st.builds(t.CountsAs, printed, maybe(one_of(*RANKS)), maybe(one_of(*SUITS))),
    st.builds(t.SeeThrough, kinds),
    st.builds(t.Jokers, st.integers(0, 4)),
    st.builds(t.Ban, speech, setting, no_card.penalties),
    st.builds(t.Allow, speech, setting),
    st.builds(t.Ban, speech, said | st.builds(t.Not, said)),
    st.builds(t.When, st.builds(t.Says, speech) | st.builds(t.Does, gestures), passing, setting),
    st.builds(t.FaceUp, printed, setting),
    st.builds(
        t.When, st.builds(t.Plays, kinds), st.tuples(st.builds(t.Mimic, maybe(counts))), case
    ),
    st.builds(t.Fines, st.integers(0, 5), flags, setting),
    st.builds(t.Excuse, card.duties),
    st.builds(t.SayToDraw, texts),
    st.builds(t.Honour, calls, no_card.penalties),
)
sentences = opaque(laws) | st.builds(t.Repeal, opaque(laws))


def in_normal_form(rule):
    try:
        write(rule)
    except Unreadable:
        return None
    return normalise(rule)


rules = (
    (sentences | st.builds(t.Several, some(sentences, 2, 3)))
    .map(in_normal_form)
    .filter(lambda rule: rule is not None)
)
