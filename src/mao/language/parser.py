"""Canonical text to a tree. Strict: casual wording belongs to the reader."""

from __future__ import annotations

from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, cast

from lark import Lark, Transformer, UnexpectedInput, v_args
from msgspec.structs import replace

from mao.language import tree as t
from mao.language.cardsets import COLOURS, EVENS, FACES, ODDS, PRIMES
from mao.language.errors import Unparsed, Unreadable
from mao.language.normal import normalise
from mao.language.vocabulary import GESTURES, NUMBERS, PLAYERS, SIGNS, THINGS
from mao.model.cards import RANK_NAMES, RANKS, Suit, parse_suit

_LONGEST = 5000
_RANKS = {name: rank for rank, name in RANK_NAMES.items()}
_WHO = {name: who for who, name in PLAYERS.items()}
_SIGNS: dict[str, Any] = {name: sign for sign, name in SIGNS.items()}
_FLIPPED: dict[str, Any] = {"exactly": "=", "at least": "<=", "at most": ">="}
_HAPPENINGS: dict[str, t.Trigger] = {
    "draw a card": t.Draws(),
    "jump in": t.JumpsIn(),
    "are skipped": t.IsSkipped(),
    "get a penalty": t.IsPenalised(),
    "fail to win": t.FailsToWin(),
}
_Event = tuple[t.Trigger, t.Condition | None]
_Outcomes = tuple[t.Outcome, ...]


@lru_cache(maxsize=4096)
def parse(text: str) -> t.Rule:
    """The rule that a canonical sentence states, in normal form."""
    if len(text) > _LONGEST:
        raise Unparsed("That is too long for one rule.")
    try:
        rule = _parser().parse(text[:1].lower() + text[1:])
    except UnexpectedInput as error:
        ended = getattr(getattr(error, "token", None), "type", "") == "$END"
        rest = "" if ended else text[error.pos_in_stream or 0 :][:40]
        problem = f'cannot go on with "{rest}"' if rest else "stops too soon"
        raise Unparsed(f"This rule {problem}.") from None
    try:
        return normalise(cast(t.Rule, rule))
    except RecursionError:
        raise Unreadable("That rule is too tangled.") from None


@cache
def _parser() -> Lark:
    grammar = files("mao.language").joinpath("grammar.lark").read_text(encoding="utf-8")
    terminals = {"!player": _WHO, "SIGN": _SIGNS, "GESTURE": GESTURES, "THING": THINGS}
    for name, words in terminals.items():
        grammar += f"{name}: " + " | ".join(f'"{word}"' for word in words) + "\n"
    grammar += f"NUMBER: /({'|'.join(NUMBERS)}|[0-9]{{1,3}})\\b/\n"
    return Lark(grammar, parser="lalr", transformer=_Build())


def _suits(colour: str | None, suit: str | None = None) -> tuple[Suit, ...]:
    if suit and colour:
        raise Unreadable("Give a card's colour or its suit, not both.")
    return (parse_suit(suit),) if suit else COLOURS.get(colour or "", ())


def _makes(value: object) -> Any:
    return lambda _self: value


def _fit(verdict: Any) -> Any:
    return lambda _self, kind, condition, penalty: t.Fit(verdict, kind, condition, penalty)


def _builds(part: Any) -> Any:
    return lambda _self, *children: part(*children)


@v_args(inline=True)
class _Build(Transformer[Any, t.Rule]):
    """One method for each name in the grammar."""

    can, cannot, only, exactly = map(_fit, ("can", "cannot", "only", "exactly"))
    wild, ban, allow, excuse = map(_builds, (t.Wild, t.Ban, t.Allow, t.Excuse))
    say_to_draw, disguised, negated = map(_builds, (t.SayToDraw, t.Disguised, t.Not))
    on_kind, number_of, skip = map(_builds, (t.Beneath, t.NumberOf, t.Skip))
    plain_penalty, talk, question = map(_makes, (t.Penalty(), t.Talk(), t.Question()))
    in_order, out_of_order = map(_makes, (t.InPointOfOrder(), t.Not(t.InPointOfOrder())))
    name_suit, name_no_suit = map(_makes, (t.NameSuit(), t.Waive(t.NameSuit())))
    double_score, take_penalty = map(_makes, (t.DoubleScore(), t.TakePenalty()))
    reverse, go_again, on_twin = map(_makes, (t.Reverse(), t.GoAgain(), t.Same("card")))
    rise, gap, hand_size = (_makes(t.NumberOf(q())) for q in (t.Rise, t.Gap, t.HandSize))
    this_card, previous_card, no_cards, twice = map(_makes, (0, 1, 0, 2))
    first = earlier_card = player = _builds(lambda child: child)
    statements = _builds(lambda *outcomes: outcomes)

    def when(
        self, event: _Event, then: _Outcomes, otherwise: _Outcomes | None, penalty: t.Penalty
    ) -> t.When:
        return t.When(event[0], then, event[1], otherwise or (), penalty)

    def jump_in(self, words: str | None, turn: str) -> t.JumpIn:
        return t.JumpIn(words, "goes on" in turn)

    def honour(self, text: str, penalty: t.Penalty) -> t.Honour:
        return t.Honour(text[1:-1], penalty)

    def worded_penalty(self, call: str) -> t.Penalty:
        return t.Penalty(call[1:-1])

    def sized_penalty(self, cards: int, call: str | None) -> t.Penalty:
        return t.Penalty(call and call[1:-1], cards)

    def filling_penalty(self, cards: int, call: str | None) -> t.Penalty:
        return t.Penalty(call and call[1:-1], cards, fills_hand=True)

    def plays(self, kind: t.Kind, *conditions: t.Condition | None) -> _Event:
        return t.Plays(kind), self.all_of(*conditions)

    def plays_down(self, *conditions: t.Condition | None) -> _Event:
        return t.Plays(), self.all_of(*conditions)

    def happens(self, happening: str, condition: t.Condition | None) -> _Event:
        return _HAPPENINGS[happening], condition

    def left_with(self, cards: int = 0) -> t.Compare:
        return t.Compare(t.HandSize(), "=", cards)

    def all_of(self, *conditions: t.Condition | None) -> t.Condition | None:
        given = tuple(c for c in conditions if c is not None)
        return t.AllOf(given) if given else None

    def any_of(self, *conditions: t.Condition) -> t.AnyOf:
        return t.AnyOf(conditions)

    def same_as(self, feature: str) -> t.Same:
        return t.Same(cast(t.Feature, str(feature)))

    def different_from(self, feature: str) -> t.Different:
        return t.Different(cast(t.Feature, str(feature)))

    def either(self, *kinds: t.Kind) -> t.Kind:
        return t.Either(kinds)

    def but(self, kind: t.Kind, *buts: t.Kind) -> t.Kind:
        return t.Except(kind, t.Either(buts))

    def one_card(self, rank: str, suit: str) -> t.Cards:
        return t.Cards((_RANKS[rank],), _suits(None, suit))

    def of_rank(self, colour: str | None, rank: str) -> t.Cards:
        return t.Cards((_RANKS[rank],), _suits(colour))

    def face_card(self, colour: str | None, suit: str | None) -> t.Cards:
        return t.Cards(FACES, _suits(colour, suit))

    def some_cards(
        self, colour: str | None, series: str | None, noun: str, low: str | None, high: str | None
    ) -> t.Cards:
        ranks = {"even": EVENS, "odd": ODDS, "prime": PRIMES}.get(series or "", RANKS)
        if low and high:
            ranks = tuple(rank for rank in ranks if _RANKS[low] <= rank <= _RANKS[high])
        if not ranks:
            raise Unreadable(f"No card is from {low} to {high}: an ace counts 1 and a king 13.")
        return t.Cards(ranks, _suits(colour, None if noun == "card" else noun + "s"))

    def card_is(self, depth: int, kind: t.Kind) -> t.Beneath:
        return t.Beneath(kind, depth)

    def card_is_not(self, depth: int, kind: t.Kind) -> t.Not:
        return t.Not(t.Beneath(kind, depth))

    def counts(self, depth: int, sign: str, number: int) -> t.Compare:
        return t.Compare(t.Value(depth), _SIGNS[sign], number)

    def has(self, likeness: t.Same | t.Different, depth: int) -> t.Condition:
        return replace(likeness, depth=depth)

    def has_not(self, likeness: t.Same | t.Different, depth: int) -> t.Not:
        return t.Not(replace(likeness, depth=depth))

    def twin_of(self, depth: int) -> t.Same:
        return t.Same("card", depth)

    def differs(self, depth: int) -> t.Different:
        return t.Different("card", depth)

    def steps(self, sign: str, number: int, step: str) -> t.Compare:
        if step == "lower than":
            return t.Compare(t.Rise(), _FLIPPED[sign], -number)
        return t.Compare(t.Rise() if step == "higher than" else t.Gap(), _SIGNS[sign], number)

    def plain_step(self, no: str | None, step: str) -> t.Compare:
        return self.steps("at most", 0, step) if no else self.steps("at least", 1, step)

    def makes(self, sign: str, number: int, row: t.InARow) -> t.Compare:
        return t.Compare(row, _SIGNS[sign], number)

    def adds_up_to(self, cards: int, sign: str, number: int) -> t.Compare:
        return t.Compare(t.Total(cards), _SIGNS[sign], number)

    def holds(self, sign: str, cards: int) -> t.Compare:
        return t.Compare(t.HandSize(), _SIGNS[sign], cards)

    def going(self, way: str) -> t.Going:
        return t.Going(way == "clockwise")

    def under_top(self, cards: int) -> int:
        return cards + 1

    def in_a_row(self, feature: str = "card") -> t.InARow:
        return t.InARow(cast(t.Feature, str(feature)))

    def outcomes(self, first: t.Outcome, rest: _Outcomes | None) -> _Outcomes:
        return (first, *(rest or ()))

    def order_to_you(self, deed: t.Outcome) -> t.Outcome:
        return self.must("you", deed)

    def waive(self, deed: t.Outcome) -> t.Waive:
        if isinstance(deed, t.Duty):
            raise Unreadable('A rule cannot forbid that. To lift a duty, write "you need not".')
        return self.need_not("you", deed)

    def must(self, player: str, deed: t.Outcome) -> t.Outcome:
        who = _WHO[player]
        if isinstance(deed, t.MustSay | t.MustDo | t.PickUp):
            return replace(deed, who=who)
        if who != {t.Challenge: "next", t.PassHands: "everyone"}.get(type(deed), "you"):
            raise Unreadable(f"The table cannot ask that of {player}.")
        return deed

    def need_not(self, player: str, deed: t.Outcome) -> t.Waive:
        return t.Waive(cast(t.Duty, self.must(player, deed)))

    def pick_up(self, cards: int) -> t.PickUp:
        return t.PickUp("you", cards)

    def challenge(self, answer: t.Kind, cards: int, adding: str | None) -> t.Challenge:
        return t.Challenge(answer, cards, adding is not None)

    def swap_hands(self, player: str) -> t.SwapHands:
        return t.SwapHands(cast(Any, _WHO[player]))

    def pass_hands(self, side: str) -> t.PassHands:
        return t.PassHands("left" if side == "left" else "right")

    def must_say(self, words: t.Words, times: int | None) -> t.MustSay:
        return t.MustSay(words, times=1 if times is None else times)

    def must_do(self, gesture: str, times: int | None) -> t.MustDo:
        return t.MustDo(gesture, times=1 if times is None else times)

    def gesture(self, *words: str | None) -> str:
        return " ".join(filter(None, words))

    def name_of(self, part: str, depth: int) -> t.NameOf:
        return t.NameOf(cast(t.Feature, "card" if part == "name" else str(part)), depth)

    def value_of(self, depth: int) -> t.NumberOf:
        return t.NumberOf(t.Value(depth))

    def sum_of(self, cards: int) -> t.NumberOf:
        return t.NumberOf(t.Total(cards))

    def growing(self, start: str, extra: str, end: str | None) -> t.Growing:
        return t.Growing(start, extra, end or "")

    def growing_first(self, extra: str, end: str | None) -> t.Growing:
        return t.Growing("", extra, end or "")

    def phrases(self, *texts: str) -> t.Phrases:
        return t.Phrases(texts)

    def phrase(self, quoted: str) -> str:
        return quoted[1:-1]

    def number(self, word: str) -> int:
        return int(word) if word.isdigit() else NUMBERS.index(word)
