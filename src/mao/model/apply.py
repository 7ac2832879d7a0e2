"""Folding events into a state. This holds no rule: it only writes down what an event says."""

from collections.abc import Callable, Iterable
from copy import copy
from typing import Any, Final, TypeVar

from msgspec.structs import replace

from mao.model import events as e
from mao.model.cards import PLAIN, Card
from mao.model.records import Hand
from mao.model.settings import Setup
from mao.model.state import Foul, Round, State

RESULTS_KEPT: Final = 100  # so that a long match costs no more than a short one

T = TypeVar("T")
_ROUND_BEGAN: Final = e.PhaseBegan("round")


def new_state(setup: Setup) -> State:
    return State(setup, setup.sentences)


def fold(events: Iterable[e.Event]) -> State:
    rest = iter(events)
    first = next(rest, None)
    if not isinstance(first, e.Configured):
        raise ValueError("a table's events begin with its settings")
    state = new_state(first.setup)
    for event in rest:
        apply(state, event)
    return state


def apply(state: State, event: e.Event) -> None:
    APPLIERS[type(event)](state, state.round, event)


APPLIERS: Final[dict[type, Callable[[State, Any, Any], None]]] = {}
# Only these give a state another round, setup or list of sentences.
RESHAPING: Final = frozenset({e.Configured, e.ClockChanged, e.RuleAdded, e.Dealt, e.ScoresCleared})
Applier = TypeVar("Applier", bound=Callable[[State, Any, Any], None])


def _on(*kinds: type) -> Callable[[Applier], Applier]:
    def register(function: Applier) -> Applier:
        APPLIERS.update(dict.fromkeys(kinds, function))
        return function

    return register


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = [*items]
    changed[index] = item
    return tuple(changed)


def _change_player(state: State, seat: int, **changes: object) -> None:
    state.players = _with(state.players, seat, replace(state.players[seat], **changes))


def _lose(round: Round, seat: int, card: Card) -> None:
    hands = [*round.hands]
    hand = [*hands[seat]]
    hand.remove(card)
    hands[seat] = tuple(hand)
    round.hands = tuple(hands)


def _gain(round: Round, seat: int, cards: Hand) -> None:
    hands = [*round.hands]
    hands[seat] += cards
    round.hands = tuple(hands)


def _clear_open_business(round: Round) -> None:
    round.duties = round.missed = round.offences = round.fouls = round.calls = ()
    round.going_out = round.accusation = round.debt = round.turn_ends = round.has_drawn = None
    round.point_of_order = round.hurry = None
    round.gifts = round.races = ()


# The table


@_on(e.Configured)
def _configured(state: State, _: object, event: e.Configured) -> None:
    state.setup = event.setup
    state.sentences = event.setup.sentences + tuple(rule.text for rule in state.rules)


@_on(e.ClockChanged)
def _clock_changed(state: State, _: object, event: e.ClockChanged) -> None:
    setup = state.setup
    state.setup = replace(
        setup,
        chosen=setup.chosen | event.options,
        options=setup.options | event.options,
        settings=replace(setup.settings, **event.options),
    )


@_on(e.LockChanged)
def _lock_changed(state: State, _: object, event: e.LockChanged) -> None:
    state.locked = event.locked


@_on(e.HandedBack)
def _handed_back(state: State, _: object, event: e.HandedBack) -> None:
    _change_player(state, event.seat, token_hash=event.token_hash)


@_on(e.Joined)
def _joined(state: State, _: object, event: e.Joined) -> None:
    state.players += (event.player,)


@_on(e.Left)
def _left(state: State, _: object, event: e.Left) -> None:
    _change_player(state, event.seat, left=True, stood_in=True)
    state.awaited -= {event.seat}


@_on(e.HostChanged)
def _host_changed(state: State, _: object, event: e.HostChanged) -> None:
    state.host = event.seat


@_on(e.DealerChanged)
def _dealer_changed(state: State, _: object, event: e.DealerChanged) -> None:
    state.dealer = event.seat


@_on(e.StandInChanged)
def _stand_in_changed(state: State, _: object, event: e.StandInChanged) -> None:
    _change_player(state, event.seat, stood_in=event.stood_in)


@_on(e.LevelChanged)
def _level_changed(state: State, _: object, event: e.LevelChanged) -> None:
    _change_player(state, event.seat, level=event.level)


@_on(e.PuzzleSet)
def _puzzle_set(state: State, _: object, event: e.PuzzleSet) -> None:
    state.puzzle = event.code


@_on(e.PhaseBegan)
def _phase_began(state: State, _: object, event: e.PhaseBegan) -> None:
    state.phase = event.phase
    state.awaited = frozenset(event.awaited)
    state.proposals = ()


@_on(e.Readied)
def _readied(state: State, _: object, event: e.Readied) -> None:
    state.awaited -= {event.seat}


@_on(e.MatchEnded)
def _match_ended(state: State, round: Round | None, event: e.MatchEnded) -> None:
    _phase_began(state, round, e.PhaseBegan("over"))
    state.champions = event.champions
    if round is not None:
        _clear_open_business(round)


@_on(e.ScoresCleared)
def _scores_cleared(state: State, _: object, event: e.ScoresCleared) -> None:
    state.players = tuple([replace(player, score=0, wins=0) for player in state.players])
    state.results = state.champions = ()
    state.rounds_finished = 0
    state.round, state.round_number, state.revealed = None, 0, False


# New rules


@_on(e.RulesInvited)
def _rules_invited(state: State, _: object, event: e.RulesInvited) -> None:
    state.phase = "rules"
    state.proposals = event.proposals


@_on(e.ProposalChanged)
def _proposal_changed(state: State, _: object, event: e.ProposalChanged) -> None:
    new = event.proposal
    state.proposals = tuple(new if old.author == new.author else old for old in state.proposals)


@_on(e.RuleAdded)
def _rule_added(state: State, _: object, event: e.RuleAdded) -> None:
    state.rules += (event.rule,)
    state.sentences += (event.rule.text,)


@_on(e.RulesDeclared)
def _rules_declared(state: State, _: object, event: e.RulesDeclared) -> None:
    state.rules = tuple(replace(rule, known_by=None) for rule in state.rules)


@_on(e.Told)
def _told(state: State, _: object, event: e.Told) -> None:
    _change_player(state, event.seat, told=True)
    _tell(state, event.seat, event.rules)


@_on(e.Guessed)
def _guessed(state: State, _: object, event: e.Guessed) -> None:
    _tell(state, event.seat, event.guess.rules)


@_on(e.Met)
def _met(state: State, _: object, event: e.Met) -> None:
    state.met = state.met.union(event.clauses)


@_on(e.Revealed)
def _revealed(state: State, round: object, event: e.Revealed) -> None:
    _rules_declared(state, round, e.RulesDeclared())
    state.revealed = True


def _tell(state: State, seat: int, rules: Iterable[int]) -> None:
    for index in rules:
        rule = state.rules[index]
        known_by = None if rule.known_by is None else (*rule.known_by, seat)
        state.rules = _with(state.rules, index, replace(rule, known_by=known_by))


# Cards


@_on(e.Dealt)
def _dealt(state: State, round: object, event: e.Dealt) -> None:
    _phase_began(state, round, _ROUND_BEGAN)
    pile = tuple(map(PLAIN.__getitem__, event.pile))
    state.round = Round(
        event.order, event.hands, event.stock, pile, event.packs, event.lead, event.lead
    )
    state.round.jokers, state.round.played = event.jokers, event.pile
    state.round.dealer, state.round.names = event.dealer, tuple([p.name for p in state.players])
    state.round_number = event.round_number
    state.dealer = event.dealer
    state.piles += 1


@_on(e.Relaid)
def _relaid(state: State, round: Round, event: e.Relaid) -> None:
    round.pile = event.pile
    round.played = tuple(laid.acts_as for laid in event.pile)


@_on(e.Began)
def _began(state: State, round: Round, event: e.Began) -> None:
    round.started = True
    state.orders += 1
    round.peeked = frozenset()


@_on(e.Touched)
def _touched(state: State, round: Round, event: e.Touched) -> None:
    if event.looked:
        round.peeked |= {event.seat}


@_on(e.Played)
def _played(state: State, round: Round, event: e.Played) -> None:
    seat, laid = event.seat, event.laid
    acts_as = laid.acts_as
    _lose(round, seat, laid.card)
    round.played += (acts_as,)
    round.moves += ((seat, acts_as),)
    round.laid_top = seat
    round.pile += (laid,)
    state.piles += 1


@_on(e.Returned, e.Said, e.Gestured, e.Reacted, e.Noted, e.GuessStruck, e.Received)
def _only_chronicled(state: State, round: object, event: object) -> None:
    pass


@_on(e.Drew)
def _drew(state: State, round: Round, event: e.Drew) -> None:
    round.stock = round.stock[len(event.cards) :]
    _gain(round, event.seat, event.cards)
    if not event.forced:
        round.laid_top = None
        round.moves += ((event.seat, None),)


@_on(e.TookFromPile)
def _took_from_pile(state: State, round: Round, event: e.TookFromPile) -> None:
    round.pile = round.pile[: -len(event.cards) - 1] + round.pile[-1:]
    _gain(round, event.seat, event.cards)


@_on(e.GiftsChanged)
def _gifts_changed(state: State, round: Round, event: e.GiftsChanged) -> None:
    round.gifts, round.gifts_due = event.gifts, event.due


@_on(e.Given)
def _given(state: State, round: Round, event: e.Given) -> None:
    gift = event.gift
    assert gift.card is not None and gift.to is not None
    _lose(round, gift.giver, gift.card)
    _gain(round, gift.to, (gift.card,))


@_on(e.Discarded)
def _discarded(state: State, round: Round, event: e.Discarded) -> None:
    _lose(round, event.seat, event.card)
    round.stock += (event.card,)


@_on(e.MayPlayDrawn)
def _may_play_drawn(state: State, round: Round, event: e.MayPlayDrawn) -> None:
    round.has_drawn = event.card
    state.turns += 1


@_on(e.Restocked)
def _restocked(state: State, round: Round, event: e.Restocked) -> None:
    round.stock = event.stock
    round.pile = round.pile[-1:]
    round.packs += event.fresh_packs


@_on(e.HandsMoved)
def _hands_moved(state: State, round: Round, event: e.HandsMoved) -> None:
    giver = {to: source for source, to in event.moves}
    round.hands = tuple(round.hands[giver.get(seat, seat)] for seat in range(len(round.hands)))


@_on(e.TurnPassed)
def _turn_passed(state: State, round: Round, event: e.TurnPassed) -> None:
    round.turn = event.seat
    round.turn_ends = event.ends
    round.debt = event.debt
    round.turns_passed = event.turns_passed
    round.direction, round.skips_waiting = event.direction, event.skips_waiting
    round.has_drawn = round.hurry = None
    round.delays, round.turn_extended = 0, False
    state.turns += 1


@_on(e.TurnTaken)
def _turn_taken(state: State, round: Round, event: e.TurnTaken) -> None:
    round.ordered -= {event.seat}
    round.accused -= {event.seat}


@_on(e.ClockSet)
def _clock_set(state: State, round: Round, event: e.ClockSet) -> None:
    round.turn_ends = event.ends
    round.delays, round.turn_extended = event.delays, False
    round.hurry = None


@_on(e.GoingOutChanged)
def _going_out_changed(state: State, round: Round, event: e.GoingOutChanged) -> None:
    round.going_out = event.going_out


@_on(e.HurryChanged)
def _hurry_changed(state: State, round: Round, event: e.HurryChanged) -> None:
    round.hurry = event.hurry


@_on(e.MissesChanged)
def _misses_changed(state: State, round: Round, event: e.MissesChanged) -> None:
    round.misses = event.misses


@_on(e.Remembered)
def _remembered(state: State, round: Round, event: e.Remembered) -> None:
    round.notes = event.notes


@_on(e.Scored)
def _scored(state: State, _: object, event: e.Scored) -> None:
    _change_player(state, event.seat, score=state.players[event.seat].score + event.points)


@_on(e.CutShort)
def _cut_short(state: State, round: Round, event: e.CutShort) -> None:
    round.is_cut_short, round.cut_for = True, event.winner


@_on(e.Won)
def _won(state: State, round: Round, event: e.Won) -> None:
    result = event.result
    players = list(state.players)
    for seat, points in result.points.items():
        players[seat] = replace(players[seat], score=players[seat].score + points)
    players[result.winner] = replace(players[result.winner], wins=players[result.winner].wins + 1)
    state.players = tuple(players)
    state.results = (*state.results, result)[-RESULTS_KEPT:]
    state.rounds_finished += 1
    state.rounds_won += 1
    state.phase = "between"
    _clear_open_business(round)


# Words and duties


@_on(e.Owed)
def _owed(state: State, round: Round, event: e.Owed) -> None:
    round.duties += (event.duty,)
    round.serial = event.duty.id


@_on(e.DutyLeft)
def _duty_left(state: State, round: Round, event: e.DutyLeft) -> None:
    duties = round.duties
    if duties and duties[0].id == event.id and not event.times:
        round.duties = duties[1:]  # as a rule, the oldest goes first
        return
    for at, duty in enumerate(duties):
        if duty.id == event.id:
            left = (replace(duty, times=event.times),) if event.times else ()
            round.duties = duties[:at] + left + duties[at + 1 :]
            return


@_on(e.MissedChanged)
def _missed_changed(state: State, round: Round, event: e.MissedChanged) -> None:
    round.missed = event.missed


@_on(e.WordsUsed)
def _words_used(state: State, _: object, event: e.WordsUsed) -> None:
    state.used_words = state.used_words | {event.rule: event.words}


@_on(e.RacesChanged)
def _races_changed(state: State, round: Round, event: e.RacesChanged) -> None:
    round.races = event.races


@_on(e.OrderBegan)
def _order_began(state: State, round: Round, event: e.OrderBegan) -> None:
    round.point_of_order = event.seat
    round.stopped_at = event.at
    round.ordered |= {event.seat}
    state.orders += 1


@_on(e.OrderEnded)
def _order_ended(state: State, round: Round, event: e.OrderEnded) -> None:
    round.point_of_order = None
    round.stopped_for = event.stopped_for
    round.peeked = frozenset()
    state.orders += 1


# Penalties and calls


@_on(e.Penalised)
def _penalised(state: State, round: Round, event: e.Penalised) -> None:
    round.stock = round.stock[len(event.cards) :]
    _gain(round, event.seat, event.cards)
    if round.fouls:
        given = (event.seat, event.cards)
        round.fouls = tuple(replace(one, penalties=(*one.penalties, given)) for one in round.fouls)
    if (index := event.charge.rule) is not None and not state.rules[index].caught:
        state.rules = _with(state.rules, index, replace(state.rules[index], caught=True))


@_on(e.Offended)
def _offended(state: State, round: Round, event: e.Offended) -> None:
    offence = event.offence
    if offence.until is None:
        before = copy(round)
        before.fouls = ()
        scores = tuple(player.score for player in state.players)
        round.fouls += (Foul(offence.id, before, scores, state.used_words),)
    round.offences += (offence,)
    round.serial = max(round.serial, offence.id)


@_on(e.OffencesClosed)
def _offences_closed(state: State, round: Round, event: e.OffencesClosed) -> None:
    round.offences = tuple(offence for offence in round.offences if offence.id not in event.ids)
    round.fouls = tuple(foul for foul in round.fouls if foul.offence not in event.ids)


@_on(e.GraceBegan)
def _grace_began(state: State, round: Round, event: e.GraceBegan) -> None:
    round.grace_ends = round.grace_ends | {event.seat: event.ends}
    round.grace_extended -= {event.seat}


@_on(e.Extended)
def _extended(state: State, round: Round, event: e.Extended) -> None:
    round.duties = tuple(
        replace(duty, due=event.duties[duty.id], extended=True) if duty.id in event.duties else duty
        for duty in round.duties
    )
    round.calls = tuple(replace(one, due=event.calls.get(one.id, one.due)) for one in round.calls)
    if event.turn_ends is not None:
        round.turn_ends, round.turn_extended = event.turn_ends, True
    if event.grace_ends is not None:
        round.grace_ends = round.grace_ends | {event.seat: event.grace_ends}
        round.grace_extended |= {event.seat}


@_on(e.Called)
def _called(state: State, round: Round, event: e.Called) -> None:
    round.calls += (event.call,)
    round.serial = event.call.id


@_on(e.CallJudged)
def _call_judged(state: State, round: Round, event: e.CallJudged) -> None:
    round.calls = tuple(call for call in round.calls if call.id != event.call.id)
    if event.upheld_at is not None:
        round.upheld_at = round.upheld_at | {event.call.accused: event.upheld_at}


@_on(e.Undone)
def _undone(state: State, round: Round, event: e.Undone) -> None:
    round.hands, round.pile, round.stock = event.hands, event.pile, event.stock
    plays = [at for at, (_, card) in enumerate(round.moves) if card]
    if undone := len(round.played) - len(event.played):
        round.moves = round.moves[: plays[-undone]]
    round.played, round.laid_top = event.played, event.laid_top
    round.going_out, round.gifts, round.is_cut_short = None, (), False
    state.piles += 1


@_on(e.Accused)
def _accused(state: State, round: Round, event: e.Accused) -> None:
    accusation = round.accusation = event.accusation
    if accusation.judge is None:
        round.accused |= {accusation.accuser}
    if accusation.charge.call not in state.heard_calls:
        state.heard_calls += (accusation.charge.call,)


@_on(e.AccusationClosed)
def _accusation_closed(state: State, round: Round, event: e.AccusationClosed) -> None:
    round.accusation = None
