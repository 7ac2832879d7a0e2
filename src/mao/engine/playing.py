"""Laying a card."""

from collections.abc import Sequence

from msgspec.structs import replace

from mao.engine.duties import Company, charge_under, owe
from mao.engine.effects import direction_after, pass_turn, take_effect
from mao.engine.fitting import scene_of_play, verdict
from mao.engine.guards import check_may_move, note_move, touch_too_soon
from mao.engine.penalties import offend, offend_under, penalise, refuse_if_guided
from mao.engine.speech import judge_with_move, voice
from mao.engine.step import Step, milliseconds
from mao.language import tree as t
from mao.language.laws import Fired, Laws, laws_of
from mao.language.meaning import Scene
from mao.language.words import Message
from mao.model.actions import Play
from mao.model.cards import PACKS, RANK, SUITS, Laid, card_sign
from mao.model.deeds import Deed
from mao.model.errors import Malformed, Refused
from mao.model.events import GoingOutChanged, Offended, Played, Returned
from mao.model.records import Charge, GoingOut, Offence


def play(step: Step, seat: int, action: Play) -> None:
    _check_well_formed(step, seat, action)
    check_may_move(step, action.seen)
    round, laws, card = step.round, step.laws, action.card
    if card not in round.hands[seat]:
        raise Refused(f"You do not hold {card_sign(card)}.")
    if round.hands_off:
        touch_too_soon(step, seat)
        return

    jump = _jump_in(step, seat, action)
    is_turn = jump is None or jump.takes_turn
    # A twin that is not a turn lies just as the card beneath it did.
    acts_as = laws.acts_as(card, action.declare) if is_turn else round.pile[-1].acts_as
    scene = scene_of_play(round, seat, card, acts_as)
    deed = Deed("play", seat, card, action.words, step.beneath(), scene.hand)

    foul = None if jump else _foul(step, seat, scene, deed)
    if foul is not None and step.referee == "auto":
        step.emit(Returned(seat, card, scene.hand + 1, action.declare, action.suit))
        penalise(step, seat, foul)
        return
    note_move(step, seat, is_turn)
    if foul is not None:
        step.emit(Offended(Offence(round.serial + 1, seat, foul, until=None)))

    laid = _lay(step, scene, action) if is_turn else round.pile[-1]
    step.emit(Played(seat, laid, scene.hand, action.pick))
    voice(step, seat, action.words, action.gestures)
    fired = fired_by(laws, scene, jump is not None)
    if not fired and scene.hand and is_turn and not round.skips_waiting:
        pass_turn(step, seat)
    else:
        _carry_out(
            step, fired, scene, deed, GoingOut(seat, round.pile, bool(jump), is_turn, action.pick)
        )
    if is_turn:
        _offend_for_missing_choices(step, seat, action, fired, deed)
    judge_with_move(step, seat, action.words, action.gestures, with_card=True)


def fired_by(laws: Laws, scene: Scene, jump: bool) -> list[Fired]:
    fired = laws.fire(t.Plays, scene)
    return sorted(fired + laws.fire(t.JumpsIn, scene), key=lambda one: one.rule) if jump else fired


def needs_pick(fired: Sequence[Fired]) -> int | None:
    """The rule, if any, that speaks of a chosen player."""
    return next((rule for rule, what in fired if getattr(what, "who", None) == "chosen"), None)


def _check_well_formed(step: Step, seat: int, action: Play) -> None:
    if action.card not in RANK:
        raise Malformed(f"{action.card!r} is not a card.")
    if action.declare is not None and action.declare not in PACKS[step.state.setup.settings.pack]:
        raise Malformed(f"{action.declare!r} is not a card of this pack.")
    if action.suit is not None and action.suit not in SUITS:
        raise Malformed(f"{action.suit!r} is not a suit.")
    if action.pick is not None and (action.pick == seat or action.pick not in step.round.order):
        raise Refused("Pick another player who is in this round.")


def _jump_in(step: Step, seat: int, action: Play) -> t.JumpIn | None:
    """The rule that lets this card be laid as the top card's twin, if it is laid so."""
    round, found = step.round, step.laws.jump_in
    if found is None or action.card != round.pile[-1].card:
        return None
    rule = found[1]
    if seat != round.turn:
        return rule
    # In turn, only the words set it apart from an ordinary play.
    if rule.takes_turn or rule.words is None:
        return None
    return rule if Message(action.words).find((rule.words,)) else None


def _foul(step: Step, seat: int, scene: Scene, deed: Deed) -> Charge | None:
    state, round, settings = step.state, step.round, step.state.setup.settings
    if seat != round.turn:
        refuse_if_guided(step, f"It is {state.players[round.turn].name}'s turn.")
        return Charge(settings.out_of_turn_call, deed)
    if round.has_drawn not in (None, scene.printed):
        refuse_if_guided(step, "After a draw, only the card just drawn may be played.")
        return Charge(settings.bad_card_call, deed)
    fits, rule = verdict(step.laws, round, scene)
    if fits:
        return None
    assert scene.card is not None
    top = card_sign(round.pile[-1].follows_as)
    why = "" if rule is None else f" {state.sentences[rule]}"
    refuse_if_guided(step, f"{card_sign(scene.card)} does not fit on {top}.{why}")
    # A rule gets the blame only for a card that would have fitted without it.
    if rule is not None and (round.debt or laws_of(state.sentences[:rule]).verdict(scene)[0]):
        return charge_under(step, rule, settings.bad_card_call, deed)
    return Charge(settings.bad_card_call, deed)


def _lay(step: Step, scene: Scene, action: Play) -> Laid:
    declared, named = action.declare, action.suit
    if step.referee == "guided":
        # Where every rule is open, the table shows only what has force.
        declared = declared if step.laws.is_wild(action.card) else None
        named = named if named and step.laws.names_suit(scene) else None
    return step.laws.lay(scene, declared, named)


def _carry_out(step: Step, fired: list[Fired], scene: Scene, deed: Deed, move: GoingOut) -> None:
    seat, settings = move.seat, step.state.setup.settings
    has_effects = move.is_turn and scene.hand > 0
    direction = direction_after(step, fired) if has_effects else step.round.direction
    owe(step, fired, Company(step, seat, direction, move.pick, move.is_turn), scene, deed)
    if has_effects:
        take_effect(step, seat, fired, deed, move.pick)
    elif scene.hand == 0:
        if step.referee == "players":
            wait = step.just_after(settings.grace_seconds) + milliseconds(settings.call_seconds)
            move = replace(move, stands=wait + 1)
        step.emit(GoingOutChanged(move))
    offend_under(step, seat, fired, deed)


def _offend_for_missing_choices(
    step: Step, seat: int, action: Play, fired: list[Fired], deed: Deed
) -> None:
    """A declaration or a pick cannot follow the card, so it is missed at once."""
    if action.declare is None and step.laws.is_wild(action.card):
        offend(step, seat, Charge("Failure to declare the card", deed), spoils_win=not deed.left)
    if action.pick is None and deed.left and (rule := needs_pick(fired)) is not None:
        offend(step, seat, charge_under(step, rule, "Failure to pick a player", deed))
