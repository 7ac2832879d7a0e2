"""A player who sees the whole state and does everything right."""

from collections import Counter

from mao.engine.fitting import playable, scene_of_play
from mao.language import tree as t
from mao.language.challenges import verdict
from mao.language.laws import laws_of
from mao.language.seating import needs_pick
from mao.model import actions as a
from mao.model.cards import PACKS
from mao.views.waits import waits


def careful_move(state, rng):
    """(seat, action) for whatever the table needs next, or None if it only needs time."""
    if state.phase == "round":
        for duty in state.round.duties:
            if duty.seat in state.people:
                return duty.seat, _meet(duty, rng)
        for gift in () if state.round.hands_off else state.round.gifts:
            if gift.card is None and gift.giver in state.people:
                return _give(state.round, gift)
    for wait in waits(state):
        if not state.players[wait.seat].bot:
            return wait.seat, _end_wait(state, wait)
    if state.phase != "round" or waits(state) or state.round.going_out or state.round.gifts:
        return None
    seat = state.round.turn
    return (seat, _turn(state, seat, rng)) if seat in state.people else None


def _meet(duty, rng):
    if duty.gesture:
        return a.Gesture(duty.gesture)
    made_up = duty.letters + "".join(rng.choices("bcdfg", k=6)) + duty.letters
    return a.Say(duty.phrases[0] if duty.phrases else made_up)


def _give(round, gift):
    promised = Counter(other.card for other in round.gifts if other.giver == gift.giver)
    spare = list(Counter(round.hands[gift.giver]) - promised)
    return (gift.giver, a.Give(spare[0], round.neighbour(gift.giver, 1))) if spare else None


def _end_wait(state, wait):
    match wait.kind:
        case "write":
            return a.SkipRule()
        case "approve":
            waiting = (p for p in state.proposals if p.stage == "approving")
            return a.Approve(next(p.author for p in waiting if p.approver == wait.seat))
        case "pick_up":
            return a.Touch()
        case "point_of_order":
            return a.Resume(state.round.turn, state.round.direction)
        case "plead":
            return a.Plead(guilty=False)
        case "judge":
            return a.Judge(guilty=True)
    return a.Ready()


def _turn(state, seat, rng):
    round, laws, pack = state.round, laws_of(state.sentences), state.setup.settings.pack
    cards = playable(laws, round, seat, pack)
    if not cards:
        return a.Draw()
    card = rng.choice(cards)
    for declared in rng.sample(PACKS[pack], pack) if laws.is_wild(card) else [None]:
        scene = scene_of_play(round, seat, card, laws.acts_as(card, declared))
        if verdict(laws, round.debt, scene)[0]:
            wants_pick = needs_pick(laws.fire(t.Plays, scene)) is not None
            return a.Play(card, declared, pick=round.neighbour(seat, 1) if wants_pick else None)
    return a.Play(card, words=", ".join(words.texts[0] for words in laws.optional_words(scene)))


def play_until(evening, done, most=6000):
    """Everybody who is a person plays carefully. Returns how many steps it took."""
    for steps in range(most):
        if done():
            return steps
        move = careful_move(evening.state, evening.rng)
        if move is None:
            position = len(evening.entries)
            evening.wait(400, until=lambda: len(evening.entries) > position)  # noqa: B023
            assert len(evening.entries) > position, "the table is stuck"
        else:
            evening.act(*move)
    raise AssertionError(f"still not done after {most} steps")


def finish_round(evening):
    won = evening.state.rounds_won
    play_until(evening, lambda: evening.state.rounds_won > won)
    return evening.state.results[-1].winner


def start_round(evening):
    if evening.state.phase == "lobby":
        evening.act(evening.state.host, a.Start())
    play_until(evening, lambda: evening.state.phase == "round" and evening.state.round.started)
