"""Building a seat's view, field by field, from what that seat may know. None is an onlooker."""

from collections.abc import Collection
from functools import lru_cache
from typing import Final

from mao.engine.dealing import first_dealer
from mao.engine.fitting import playable, scene_of_play
from mao.engine.guards import moment
from mao.engine.honour import honour_calls
from mao.engine.step import scene_at
from mao.engine.telling import (
    keeps_rules_secret,
    known_laws,
    knows_rule,
    knows_secret_clauses,
    tells_dealer,
)
from mao.engine.winning import is_scored
from mao.games.options import CLOCK
from mao.language import tree as t
from mao.language.challenges import jump_rule
from mao.language.laws import Laws, laws_of
from mao.language.printer import write
from mao.language.scene import Scene
from mao.language.seating import needs_pick
from mao.model.cards import Card
from mao.model.records import Proposal
from mao.model.settings import Clause, Settings
from mao.model.state import Round, State
from mao.views import view as v
from mao.views.at_hand import phrases_at_hand
from mao.views.waits import waits

PILE_SHOWN: Final = 8


def view_of(state: State, seat: int | None, away: Collection[int] = ()) -> v.View:
    """`away` are the people who are not connected."""
    setup, laws = state.setup, known_laws(state, seat)
    knows_secrets = knows_secret_clauses(state, seat)
    # The host set the options, so they are no secret from the host.
    hidden = () if knows_secrets or seat == state.host else setup.spoilers
    dealer = first_dealer(state) if state.phase == "lobby" or state.dealer is None else state.dealer
    options = {name: value for name, value in setup.options.items() if name not in hidden}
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
        seats=_seats(state, away),
        round_number=state.round_number,
        round=None if state.round is None else _round(state, state.round, seat, laws),
        results=tuple(v.ResultView(r.winner, r.points, r.doubled) for r in state.results),
        rounds_won=state.rounds_won,
        last_hands=_last_hands(state),
        champions=state.champions,
        waits=waits(state),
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


@lru_cache(maxsize=256)
def _clauses(clauses: tuple[Clause, ...], knows_secrets: bool) -> tuple[v.ClauseView, ...]:
    return tuple(
        v.ClauseView(number, clause.title, clause.notes, clause.rules)
        for number, clause in enumerate(clauses, 1)
        if knows_secrets or not clause.secret
    )


def _seats(state: State, away: Collection[int]) -> tuple[v.SeatView, ...]:
    round = state.round
    return tuple(
        v.SeatView(
            seat=seat,
            name=player.name,
            bot=player.bot,
            left=player.left,
            connected=not player.left and seat not in away,
            stood_in=player.stood_in,
            cards=len(round.hands[seat]) if round is not None and seat in round.order else None,
            score=player.score,
            wins=player.wins,
        )
        for seat, player in enumerate(state.players)
    )


def _last_hands(state: State) -> dict[int, tuple[Card, ...]]:
    round = state.round
    is_won = state.phase != "round" and len(state.results) == state.round_number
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


def _round(state: State, round: Round, seat: int | None, laws: Laws) -> v.RoundView:
    out, accusation = round.going_out, round.accusation
    is_running = round.point_of_order is None
    hand, fits = None, None
    if seat is not None and seat in round.order:
        hand = round.hands[seat] if not round.hands_off or seat in round.peeked else None
        if state.setup.settings.referee == "guided":
            fits = _fits(state, round, seat, laws)

    def on_table_clock(time: int | None) -> int | None:
        return time + round.stopped_for if time is not None and is_running else None

    return v.RoundView(
        order=round.order,
        turn=round.turn,
        direction=round.direction,
        moment=moment(state),
        pile=tuple(v.PileCard(c.card, c.declared, c.named) for c in round.pile[-PILE_SHOWN:]),
        pile_size=len(round.pile),
        stock=len(round.stock),
        hand=hand,
        started=round.started,
        turn_ends=None if out or round.gifts else on_table_clock(round.turn_ends),
        has_drawn=round.has_drawn is not None,
        drawn=round.has_drawn if seat == round.turn else None,
        debt=_debt(state, round, laws),
        fits=fits,
        asks={} if seat is None else _asks(round, seat, fits or (), laws),
        gifts=tuple(
            v.GiftView(
                gift.giver,
                gift.to,
                bool(gift.card),
                gift.card if gift.giver == seat else None,
                gift.optional,
            )
            for gift in round.gifts
        ),
        gifts_due=on_table_clock(round.gifts_due) if round.gifts else None,
        face_up=_face_up(state, round),
        going_out=None if out is None else out.seat,
        win_stands=None if out is None else on_table_clock(out.stands),
        point_of_order=round.point_of_order,
        accusation=None
        if accusation is None
        else v.AccusationView(
            accusation.accuser, accusation.accused, accusation.charge.call, accusation.judge
        ),
    )


def _face_up(state: State, round: Round) -> dict[int, tuple[Card, ...]]:
    """Under hidden rules too: that is their effect. A seat with none to show is left out."""
    laws = laws_of(state.sentences)
    if not laws.shows_cards or round.hands_off or state.phase != "round":
        return {}
    shown = {seat: laws.face_up(scene_at(round, seat, None, None)) for seat in round.order}
    return {seat: cards for seat, cards in shown.items() if cards}


def _debt(state: State, round: Round, laws: Laws) -> v.DebtView | None:
    if round.debt is None:
        return None
    rule = laws_of(state.sentences).rules[round.debt.rule]
    return v.DebtView(round.debt.cards, write(rule)) if rule in laws.rules else None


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


def _asks(
    round: Round, seat: int, fits: tuple[Card, ...], laws: Laws
) -> dict[Card, tuple[v.Ask, ...]]:
    asks = {}
    for card in fits if seat == round.turn else ():
        scene = _scene(round, seat, card, laws)
        wanted: dict[v.Ask, bool] = {
            "declare": laws.is_wild(card),
            "suit": scene.hand > 0 and laws.names_suit(scene),
            "pick": needs_pick(laws.fire(t.Plays, scene)) is not None,
        }
        if any(wanted.values()):
            asks[card] = tuple(ask for ask, is_wanted in wanted.items() if is_wanted)
    return asks
