"""Building a seat's view, field by field, from what that seat may know. None is an onlooker."""

from collections.abc import Collection
from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from mao.engine.dealing import first_dealer
from mao.engine.fitting import playable, scene_of_play
from mao.engine.guards import moment
from mao.engine.honour import honour_calls
from mao.engine.step import scene_at
from mao.engine.telling import (
    can_reveal,
    keeps_rules_secret,
    known_laws,
    knows_rule,
    knows_secret_clauses,
    tells_dealer,
)
from mao.engine.winning import is_scored
from mao.games.options import CLOCK
from mao.games.puzzles import difficulty_of
from mao.language import tree as t
from mao.language.challenges import jump_rule
from mao.language.laws import Laws, laws_of
from mao.language.printer import write
from mao.language.scene import Scene
from mao.language.seating import needs_pick
from mao.model.actions import Moment
from mao.model.cards import Card, Laid
from mao.model.records import Debt, Proposal
from mao.model.settings import Clause, Settings
from mao.model.state import Round, State
from mao.views import view as v
from mao.views.at_hand import phrases_at_hand
from mao.views.waits import waits

PILE_SHOWN: Final = 8
_NOBODY: Final = frozenset[int]()
_CALM: Final = v.RoundView(
    order=(), turn=0, direction=1, moment=Moment(0, 0, 0), pile=(), pile_size=0, stock=0, hand=None,
    started=False, turn_ends=None, has_drawn=False, drawn=None, debt=None, fits=None, asks={},
    gifts=(), gifts_due=None, going_out=None, win_stands=None, point_of_order=None, accusation=None,
)  # fmt: skip


def view_of(state: State, seat: int | None, away: Collection[int] = ()) -> v.View:
    """`away` are the people who are not connected."""
    return Viewpoints(state, away).of(seat)


class Viewpoints:
    """The views of one state. What is in plain sight is built once, and each seat adds its own.

    Given those of an `earlier` state, it keeps what a move leaves alone.
    """

    def __init__(
        self, state: State, away: Collection[int] = (), earlier: "Viewpoints | None" = None
    ) -> None:
        self.state = state
        self._settled = replace(state, round=None, awaited=_NOBODY, piles=0, turns=0, orders=0)
        self._away, self._waits = away, waits(state)
        self._standing: dict[int | None, tuple[v.View, Laws]] = {}
        self._seats: tuple[v.SeatView, ...]
        self._laws: Laws
        round = state.round
        if earlier is not None and earlier._settled == self._settled and earlier._away == away:
            self._standing, self._laws = earlier._standing, earlier._laws
            self._seats = _with_counts(earlier._seats, round)
        else:
            self._laws = laws_of(state.sentences)
            self._seats = _with_counts(_seats(state, away), round)
        self._round = None if round is None else _round_in_plain_sight(state, round, self._laws)

    def of(self, seat: int | None) -> v.View:
        if seat not in self._standing:
            laws = known_laws(self.state, seat)
            self._standing[seat] = _standing(self.state, seat, laws), laws
        view, laws = self._standing[seat]
        round = self._round and _with_own_part(self._round, self.state, seat, laws)
        return replace(view, seats=self._seats, round=round, waits=self._waits)


def _standing(state: State, seat: int | None, laws: Laws) -> v.View:
    """The view but for its seats, its round and its waits."""
    setup, knows_secrets = state.setup, knows_secret_clauses(state, seat)
    # The host set the options, so they are no secret from the host.
    hidden = () if knows_secrets or seat == state.host else setup.spoilers
    dealer = first_dealer(state) if state.phase == "lobby" or state.dealer is None else state.dealer
    options = {name: value for name, value in setup.options.items() if name not in hidden}
    first_result = state.rounds_finished - len(state.results) + 1
    return v.View(
        game=setup.game,
        title=setup.title,
        about=setup.about,
        you=seat,
        host=state.host,
        locked=state.locked,
        dealer=dealer,
        phase=state.phase,
        procedure=_procedure(setup.settings, tells_dealer(setup), is_scored(state)),
        options=options,
        adjustable=tuple(name for name in options if state.phase == "lobby" or name in CLOCK),
        seats=(),
        round_number=state.round_number,
        round=None,
        results=tuple(
            v.ResultView(number, result.winner, result.points, result.doubled)
            for number, result in enumerate(state.results, first_result)
        ),
        rounds_won=state.rounds_won,
        last_hands=_last_hands(state),
        champions=state.champions,
        waits=(),
        proposals=tuple(_proposal(proposal, seat) for proposal in state.proposals),
        clauses=_clauses(setup.clauses, knows_secrets),
        rules=tuple(
            v.RuleView(rule.author, rule.text if knows_rule(seat, rule) else None)
            for rule in state.rules
        ),
        phrases=phrases_at_hand(laws),
        gestures=tuple(dict.fromkeys(laws.gestures)),
        draw_words=laws.draw_words,
        honour_calls=() if seat is None else honour_calls(state, seat),
        puzzle=v.PuzzleView(state.puzzle, difficulty_of(state.puzzle)) if state.puzzle else None,
        can_reveal=can_reveal(state),
    )


@lru_cache(maxsize=256)
def _procedure(settings: Settings, dealer_is_told: bool, scored: bool) -> v.Procedure:
    return v.Procedure(
        referee=settings.referee,
        pack=settings.pack,
        min_players=settings.min_players,
        max_players=settings.max_players,
        must_play=settings.must_play,
        grace_seconds=settings.grace_seconds,
        call_seconds=settings.call_seconds,
        turn_seconds=settings.turn_seconds,
        turn_marker=settings.turn_marker or settings.referee == "guided",
        point_of_order=settings.point_of_order,
        scored=scored,
        rounds=0 if settings.target_score else settings.rounds,
        target_score=settings.target_score,
        rules_are_fixed=settings.rules_are_fixed,
        secret_rules=keeps_rules_secret(settings),
        dealer_is_told=dealer_is_told,
    )


def clause_view(index: int, clause: Clause) -> v.ClauseView:
    return v.ClauseView(index + 1, clause.title, clause.notes, clause.rules)


@lru_cache(maxsize=256)
def _clauses(clauses: tuple[Clause, ...], knows_secrets: bool) -> tuple[v.ClauseView, ...]:
    return tuple(
        clause_view(index, clause)
        for index, clause in enumerate(clauses)
        if knows_secrets or not clause.secret
    )


def _seats(state: State, away: Collection[int]) -> tuple[v.SeatView, ...]:
    return tuple(
        v.SeatView(
            seat=seat,
            name=player.name,
            bot=player.bot,
            left=player.left,
            connected=not player.left and seat not in away,
            stood_in=player.stood_in,
            cards=None,
            score=player.score,
            wins=player.wins,
            level=player.level if player.bot else None,
        )
        for seat, player in enumerate(state.players)
    )


def _with_counts(seats: tuple[v.SeatView, ...], round: Round | None) -> tuple[v.SeatView, ...]:
    for seat, one in enumerate(seats):
        cards = len(round.hands[seat]) if round is not None and seat in round.order else None
        if cards != one.cards:
            seats = (*seats[:seat], replace(one, cards=cards), *seats[seat + 1 :])
    return seats


def _last_hands(state: State) -> dict[int, tuple[Card, ...]]:
    round = state.round
    is_won = state.phase != "round" and state.rounds_finished == state.round_number
    if round is None or not is_won or not state.setup.settings.points:
        return {}
    return {seat: round.hands[seat] for seat in round.order}


def _proposal(proposal: Proposal, seat: int | None) -> v.ProposalView:
    may_read = seat is not None and seat in (proposal.author, proposal.approver)
    return v.ProposalView(
        author=proposal.author,
        card=proposal.card,
        stage=proposal.stage,
        approver=proposal.approver,
        text=proposal.text if may_read else None,
        remark=proposal.remark if seat == proposal.author else None,
    )


def _round_in_plain_sight(state: State, round: Round, laws: Laws) -> v.RoundView:
    out, accusation = round.going_out, round.accusation
    plain = replace(
        _CALM,
        order=round.order,
        turn=round.turn,
        direction=round.direction,
        moment=moment(state),
        pile=tuple(map(_pile_card, round.pile[-PILE_SHOWN:])),
        pile_size=len(round.pile),
        stock=len(round.stock),
        started=round.started,
        turn_ends=None if out or round.gifts else _on_table_clock(round, round.turn_ends),
        has_drawn=round.has_drawn is not None,
        asks={},
        point_of_order=round.point_of_order,
        face_up=_face_up(state, round, laws) if laws.shows_cards else {},
    )
    if round.gifts:
        due = _on_table_clock(round, round.gifts_due)
        plain = replace(plain, gifts=_gifts(round, None), gifts_due=due)
    if out is not None:
        plain = replace(plain, going_out=out.seat, win_stands=_on_table_clock(round, out.stands))
    if accusation is not None:
        call, judge = accusation.charge.call, accusation.judge
        made = v.AccusationView(accusation.accuser, accusation.accused, call, judge)
        plain = replace(plain, accusation=made)
    return plain


def _on_table_clock(round: Round, time: int | None) -> int | None:
    return time + round.stopped_for if time is not None and round.point_of_order is None else None


@lru_cache(maxsize=1024)
def _pile_card(laid: Laid) -> v.PileCard:
    return v.PileCard(laid.card, laid.declared, laid.named)


def _with_own_part(plain: v.RoundView, state: State, seat: int | None, laws: Laws) -> v.RoundView:
    round = state.round
    assert round is not None
    debt = round.debt and _debt(state, round.debt, laws)
    if seat is None or seat not in round.order:
        return replace(plain, debt=debt)
    hand = round.hands[seat] if not round.hands_off or seat in round.peeked else None
    is_guided = state.setup.settings.referee == "guided"
    if not (seat == round.turn or debt or round.gifts or laws.has_jumps):
        return replace(plain, hand=hand, fits=() if is_guided else None)
    fits = _fits(state, round, seat, laws) if is_guided else None
    return replace(
        plain,
        hand=hand,
        drawn=round.has_drawn if seat == round.turn else None,
        debt=debt,
        fits=fits,
        asks=_asks(round, seat, fits, laws) if fits else plain.asks,
        gifts=plain.gifts and _gifts(round, seat),
    )


def _gifts(round: Round, seat: int | None) -> tuple[v.GiftView, ...]:
    return tuple(
        v.GiftView(
            one.giver, one.to, bool(one.card), one.card if one.giver == seat else None, one.optional
        )
        for one in round.gifts
    )


def _face_up(state: State, round: Round, laws: Laws) -> dict[int, tuple[Card, ...]]:
    """Under hidden rules too: that is their effect. A seat with none to show is left out."""
    if round.hands_off or state.phase != "round":
        return {}
    shown = {seat: laws.face_up(scene_at(round, seat, None, None)) for seat in round.order}
    return {seat: cards for seat, cards in shown.items() if cards}


def _debt(state: State, debt: Debt, laws: Laws) -> v.DebtView | None:
    text = _text_if_told(laws_of(state.sentences).rules[debt.rule], laws)
    return None if text is None else v.DebtView(debt.cards, text)


@lru_cache(maxsize=256)
def _text_if_told(rule: t.Sentence, laws: Laws) -> str | None:
    return write(rule) if rule in laws.rules else None


def _fits(state: State, round: Round, seat: int, laws: Laws) -> tuple[Card, ...]:
    if state.phase != "round" or round.hands_off or round.going_out or round.gifts:
        return ()
    if seat == round.turn:
        return tuple(dict.fromkeys(playable(laws, round, seat, state.setup.settings.pack)))
    cards = dict.fromkeys(round.hands[seat] if laws.has_jumps else ())
    return tuple(
        card for card in cards if jump_rule(laws, round.debt, _scene(round, seat, card, laws))
    )


def _scene(round: Round, seat: int, card: Card, laws: Laws) -> Scene:
    return scene_of_play(round, seat, card, laws.acts_as(card, None))


@lru_cache(maxsize=4096)
def _never_asks(laws: Laws, card: Card) -> bool:
    fired = laws.outcomes_for(t.Plays, card)
    if fired is None or needs_pick(fired) is not None:
        return False
    return not any(isinstance(outcome, t.NameSuit) for _, outcome in fired)


def _asks(
    round: Round, seat: int, fits: tuple[Card, ...], laws: Laws
) -> dict[Card, tuple[v.Ask, ...]]:
    asks = {}
    for card in fits if seat == round.turn else ():
        if _never_asks(laws, card):
            continue
        scene = _scene(round, seat, card, laws)
        wanted: dict[v.Ask, bool] = {
            "declare": laws.is_wild(card),
            "suit": scene.hand > 0 and laws.names_suit(scene),
            "pick": needs_pick(laws.fire(t.Plays, scene)) is not None,
        }
        if any(wanted.values()):
            asks[card] = tuple(ask for ask, is_wanted in wanted.items() if is_wanted)
    return asks
