"""The parts of the tree that the names in the grammar stand for."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from mao.language import tree as t
from mao.language.cardsets import FACES
from mao.language.errors import Unreadable
from mao.language.vocabulary import RECEIVERS, write_who
from mao.model.cards import RANK_NAMES, RANKS, Suit

_FLIPPED = {"=": "=", ">=": "<=", "<=": ">=", ">": "<", "<": ">"}
_SUBJECTS: dict[type, t.Who] = {t.Challenge: "next", t.PassHands: "everyone"}
_FOR_ANYBODY = (
    t.MustSay,
    t.MustDo,
    t.TakePenalty,
    t.PickUp,
    t.DrawUntil,
    t.MissTurn,
    t.Score,
    t.Redraw,
    t.Give,
)

_Event = tuple[t.Trigger, t.Condition | None]
_Other = int | t.SameAs | t.SameAsOwn
_Outcomes = tuple[t.Outcome, ...]
_Suits = tuple[Suit, ...]


class _Gift(NamedTuple):
    """A gift whose giver is yet to come. "Your left" and "their left" suit different givers."""

    give: t.Give
    is_yours: bool


def _suits(colour: _Suits | None, suit: Suit | None = None) -> _Suits:
    if suit and colour:
        raise Unreadable("Give a card's colour or its suit, not both.")
    return (suit,) if suit else colour or ()


def _less(amount: t.Amount) -> t.Amount:
    return -amount if isinstance(amount, int) else t.Sum(0, "-", amount)


def _makes(value: object) -> Any:
    return lambda _self: value


def _builds(part: Any, *first: object, **fields: object) -> Any:
    return lambda _self, *children: part(*first, *children, **fields)


def _denies(part: Any) -> Any:
    return lambda _self, *children: t.Not(part(*children))


class Builder:
    """One method for each name in the grammar."""

    first = _builds(lambda child: child)
    several = _builds(lambda *children: children)
    start = _builds(lambda *sentences: t.Several(sentences))

    # Sentences

    can, cannot, only, exactly = (_builds(t.Fit, v) for v in ("can", "cannot", "only", "exactly"))
    wild, ban, allow, excuse = map(_builds, (t.Wild, t.Ban, t.Allow, t.Excuse))
    say_to_draw, honour, repeal = map(_builds, (t.SayToDraw, t.Honour, t.Repeal))
    see_through, jokers, face_up = map(_builds, (t.SeeThrough, t.Jokers, t.FaceUp))
    plain_penalty, worded_penalty = _makes(t.Penalty()), _builds(t.Penalty)
    as_card = several

    def when(
        self, event: _Event, then: _Outcomes, otherwise: _Outcomes | None, penalty: t.Penalty
    ) -> t.When:
        return t.When(event[0], then, event[1], otherwise or (), penalty)

    def fines(self, cards: int, condition: t.Condition | None) -> t.Fines:
        return t.Fines(cards, False, condition)

    def fines_times(self, times: int, condition: t.Condition | None) -> t.Fines:
        return t.Fines(times, True, condition)

    def parry(self, kind: t.Kind, condition: t.Condition | None, result: Any) -> t.Parry:
        return t.Parry(kind, result, condition)

    def counts_as(self, kind: t.Kind, stand_in: tuple[int | None, Suit | None]) -> t.CountsAs:
        return t.CountsAs(kind, *stand_in)

    def as_rank(self, rank: int) -> tuple[int, None]:
        return rank, None

    def as_suit(self, suit: Suit) -> tuple[None, Suit]:
        return None, suit

    def jump_in(self, jump: t.JumpIn, words: str | None, takes_turn: bool) -> t.JumpIn:
        return replace(jump, words=words, takes_turn=takes_turn)

    def any_twin(self, kind: t.Kind | None) -> t.JumpIn:
        return t.JumpIn(kind=kind or t.Cards())

    def any_jump(self, kind: t.Kind, condition: t.Condition | None) -> t.JumpIn:
        return t.JumpIn(kind=kind, condition=condition or t.AllOf(()))

    def own_twin(self, kind: t.Kind | None) -> t.JumpIn:
        return replace(self.any_twin(kind), follows_own=True)

    def own_jump(self, kind: t.Kind, condition: t.Condition | None) -> t.JumpIn:
        return replace(self.any_jump(kind, condition), follows_own=True)

    def sized_penalty(self, cards: t.Amount, call: str | None) -> t.Penalty:
        return t.Penalty(call, cards)

    def filling_penalty(self, cards: t.Amount, call: str | None) -> t.Penalty:
        return t.Penalty(call, cards, fills_hand=True)

    # What sets a rule off

    happens = several
    on_kind, on_twin = _builds(t.Beneath), _makes(t.Same("card"))
    same_as, different_from = map(_builds, (t.Same, t.Different))

    def plays(self, kind: t.Kind, *conditions: t.Condition | None) -> _Event:
        return t.Plays(kind), self.all_of(*conditions)

    def plays_down(self, *conditions: t.Condition | None) -> _Event:
        return t.Plays(), self.all_of(*conditions)

    def says(self, speech: t.Speech, condition: t.Condition | None) -> _Event:
        return t.Says(speech), condition

    def does(self, gesture: str, condition: t.Condition | None) -> _Event:
        return t.Does(gesture), condition

    def left_with(self, cards: int = 0) -> t.Compare:
        return t.Compare(t.HandSize(), "=", cards)

    # Kinds of card

    disguised, joker = map(_builds, (t.Disguised, t.Joker))

    def either(self, *kinds: t.Kind) -> t.Kind:
        return t.Either(kinds)

    def but(self, kind: t.Kind, *buts: t.Kind) -> t.Kind:
        return t.Except(kind, t.Either(buts))

    def one_card(self, rank: int, suit: Suit) -> t.Cards:
        return t.Cards((rank,), (suit,))

    def of_rank(self, colour: _Suits | None, rank: int) -> t.Cards:
        return t.Cards((rank,), _suits(colour))

    def face_card(self, colour: _Suits | None, suit: Suit | None) -> t.Cards:
        return t.Cards(FACES, _suits(colour, suit))

    def card_range(
        self,
        colour: _Suits | None,
        series: tuple[int, ...] | None,
        suit: Suit | None,
        span: tuple[int, int] | None,
    ) -> t.Cards:
        ranks = series or ()
        if span:
            ranks = tuple(rank for rank in series or RANKS if span[0] <= rank <= span[1])
            if not ranks:
                low, high = map(RANK_NAMES.get, span)
                raise Unreadable(f"No card is from {low} to {high}: an ace counts 1 and a king 13.")
        return t.Cards(ranks, _suits(colour, suit))

    # Numbers

    sum, value, total, so_far = map(_builds, (t.Sum, t.Value, t.Total, t.SoFar))
    holding, counter, minus = map(_builds, (t.Holding, t.Counter, _less))
    summed = _builds(t.SoFar, summed=True)
    own_so_far, own_summed = _builds(t.SoFar, own=True), _builds(t.SoFar, summed=True, own=True)
    unbroken, held_by = map(_builds, (t.Unbroken, t.HeldBy))

    def quotient(self, left: t.Amount, right: t.Amount) -> t.Sum:
        return t.Sum(left, "/", right)

    def remainder(self, left: t.Amount, right: t.Amount) -> t.Sum:
        return t.Sum(left, "%", right)

    def difference(self, left: t.Amount, right: t.Amount) -> t.Sum:
        return t.Sum(left, "apart", right)

    def in_a_row(self, feature: t.Feature = "card") -> t.InARow:
        return t.InARow(feature)

    # Conditions

    negated, compare, pattern = map(_builds, (t.Not, t.Compare, t.Pattern))
    said, during, you_are = map(_builds, (t.Said, t.During, t.YouAre))
    not_said, not_during, you_are_not = map(_denies, (t.Said, t.During, t.YouAre))
    holds, differs = _builds(t.Compare, t.HandSize()), _builds(t.Different, "card")
    remembered, own_card = _builds(t.SameAs, "card"), _makes(t.SameAsOwn("card"))

    def all_of(self, *conditions: t.Condition | None) -> t.Condition | None:
        given = tuple(c for c in conditions if c is not None)
        return t.AllOf(given) if given else None

    def any_of(self, *conditions: t.Condition) -> t.AnyOf:
        return t.AnyOf(conditions)

    def card_is(self, depth: int, kind: t.Kind) -> t.Beneath:
        return t.Beneath(kind, depth)

    def card_is_not(self, depth: int, kind: t.Kind) -> t.Not:
        return t.Not(t.Beneath(kind, depth))

    def counts(self, depth: int, sign: Any, number: int) -> t.Compare:
        return t.Compare(t.Value(depth), sign, number)

    def has(self, likeness: t.Same | t.Different, other: _Other) -> t.Condition:
        if isinstance(other, int):
            return replace(likeness, depth=other)
        same = replace(other, feature=likeness.feature)
        return same if isinstance(likeness, t.Same) else t.Not(same)

    def has_not(self, likeness: t.Same | t.Different, other: _Other) -> t.Not:
        return t.Not(self.has(likeness, other))

    def twin_of(self, other: _Other) -> t.Condition:
        return self.has(t.Same("card"), other)

    def steps(self, sign: Any, number: int, step: str) -> t.Compare:
        if step == "lower than":
            sign, number = _FLIPPED[sign], -number
        return t.Compare(t.Gap() if step == "away from" else t.Rise(), sign, number)

    def plain_step(self, step: str) -> t.Compare:
        return self.steps(">=", 1, step)

    def no_step(self, step: str) -> t.Compare:
        return self.steps("<=", 0, step)

    def makes(self, sign: Any, number: int, row: t.InARow) -> t.Compare:
        return t.Compare(row, sign, number)

    def adds_up_to(self, cards: int, sign: Any, number: int) -> t.Compare:
        return t.Compare(t.Total(cards), sign, number)

    def under_top(self, cards: int) -> int:
        return cards + 1

    # Duties and effects

    skip, turn_to, hurry, end, count = map(_builds, (t.Skip, t.TurnTo, t.Hurry, t.End, t.Count))
    along, last_to_play = map(_builds, (t.Along, t.LastToPlay))
    swap_hands, end_round, mimic = map(_builds, (t.SwapHands, t.EndRound, t.Mimic))
    draw_up_to = _builds(t.DrawUntil, "you", None)
    pick_up, pick_from_pile = _builds(t.PickUp, "you"), _builds(t.PickUp, "you", from_pile=True)
    draw_until, miss_turns, score = (_builds(p, "you") for p in (t.DrawUntil, t.MissTurn, t.Score))
    no_cards, twice = _makes(0), _makes(2)

    def outcomes(self, first: t.Outcome, rest: _Outcomes | None) -> _Outcomes:
        return (first, *(rest or ()))

    def order_to_you(self, deed: t.Outcome | _Gift) -> Any:
        return self.must("you", deed)

    def waive(self, deed: t.Outcome | _Gift) -> t.Waive:
        if isinstance(deed, t.Duty):
            raise Unreadable('A rule cannot forbid that. To lift a duty, write "you need not".')
        return self.need_not("you", deed)

    def must(self, who: t.Who, deed: t.Outcome | _Gift) -> Any:
        if isinstance(deed, _Gift):
            assert deed.give.to != "stock"
            yours, theirs = write_who(deed.give.to), RECEIVERS[deed.give.to]
            if deed.is_yours != (who == "you") and yours != theirs:
                meant = yours if who == "you" else theirs
                raise Unreadable(f'Here cards can be given "to {meant}".')
            return replace(deed.give, who=who)
        if isinstance(deed, _FOR_ANYBODY):
            return replace(deed, who=who)
        if isinstance(deed, t.SwapHands):
            return replace(deed, by=who)
        if who != _SUBJECTS.get(type(deed), "you"):
            raise Unreadable(f"The table cannot ask that of {write_who(who)}.")
        return deed

    def need_not(self, who: t.Who, deed: t.Outcome | _Gift) -> t.Waive:
        return t.Waive(self.must(who, deed))

    def challenge(self, answer: t.Kind, cards: int, adding: bool | None) -> t.Challenge:
        return t.Challenge(answer, cards, bool(adding))

    def give(self, cards: int, which: Any, receiver: tuple[Any, bool]) -> _Gift:
        return _Gift(t.Give("you", receiver[0], cards, which or "chosen"), receiver[1])

    def discard(self, cards: int, which: Any) -> t.Give:
        return t.Give("you", "stock", cards, which or "chosen")

    def lose(self, points: t.Amount) -> t.Score:
        return t.Score("you", _less(points))

    def count_down(self, counter: str, by: t.Amount, who: t.Who | None) -> t.Count:
        return t.Count(counter, _less(by), who)

    def race(self, reaction: t.Phrases | str, place: tuple[Any, bool], then: _Outcomes) -> t.Race:
        return t.Race(reaction, place[0], then, place[1])

    def begin(self, state: str, who: t.Who | None, lasting: tuple[int, Any] | None) -> t.Begin:
        if lasting is None:
            return t.Begin(state, who=who)
        if not lasting[0]:
            raise Unreadable("A spell must last at least one card or lap.")
        return t.Begin(state, *lasting, who)

    def must_say(
        self, words: t.Words, times: t.Amount | None, seconds: int | None, first: bool | None
    ) -> t.MustSay:
        return t.MustSay(words, "you", 1 if times is None else times, seconds, bool(first))

    def must_do(self, gesture: str, times: t.Amount | None, seconds: int | None) -> t.MustDo:
        return t.MustDo(gesture, "you", 1 if times is None else times, seconds)

    def gesture(self, *words: str | None) -> str:
        return " ".join(filter(None, words))

    # Words

    fresh, name_of, something = map(_builds, (t.Fresh, t.NameOf, t.Something))
    talk, question, no_count = map(_makes, (t.Talk(), t.Question(), None))
    own_name = _makes(t.PlayerName("you"))
    word_of, longer = map(_builds, (t.WordOf, t.Longer))

    def player_name(self, feature: t.Feature, who: t.Who) -> t.PlayerName:
        if feature != "card":
            raise Unreadable(f"A player has a name, but no {feature}.")
        return t.PlayerName(who)

    def number_of(self, quantity: t.Quantity, then: str | None = None) -> t.NumberOf:
        return t.NumberOf(quantity, then or "")

    def growing(
        self, start: str, extra: str, count: t.Quantity | None, end: str | None
    ) -> t.Growing:
        return t.Growing(start, extra, end or "", count)

    def growing_first(self, extra: str, count: t.Quantity | None, end: str | None) -> t.Growing:
        return self.growing("", extra, count, end)

    def word_with(self, place: Any, letters: str) -> t.WordWith:
        return t.WordWith(letters, place)

    def phrases(self, *texts: str) -> t.Phrases:
        return t.Phrases(texts)
