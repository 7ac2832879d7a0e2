"""Laying a card."""

from typing import Final, get_args

from mao.engine.duties import charge_under, owe
from mao.engine.effects import pass_turn, take_effect
from mao.engine.guards import check_may_move, note_move, touch_too_soon
from mao.engine.happenings import bar_win, happen
from mao.engine.memory import age, remember
from mao.engine.occasion import Occasion, occasion_of
from mao.engine.penalties import offend, offend_under, penalise, refuse_if_guided
from mao.engine.speech import judge_with_move, voice
from mao.engine.step import Step, milliseconds, scene_at, top_of
from mao.engine.stock import fill_empty_hands
from mao.language import tree as t
from mao.language.challenges import fits_on, jump_rule, verdict
from mao.language.laws import laws_of
from mao.language.ruling import Fired, Ruling
from mao.language.scene import Scene
from mao.language.words import Message
from mao.model.actions import Play
from mao.model.cards import PACKS, PLAIN, SUITS, Laid, card_sign
from mao.model.deeds import Deed
from mao.model.errors import Malformed, Refused
from mao.model.events import GoingOutChanged, Offended, Played, Returned
from mao.model.records import Charge, GoingOut, Offence

_PUT_BY: Final = frozenset({*get_args(t.Effect), t.DoubleScore})


def play(step: Step, seat: int, action: Play) -> None:
    round, laws, card = step.round, step.laws, action.card
    _check_well_formed(step, seat, action)
    check_may_move(step, action.seen)
    if card not in round.hands[seat]:
        raise Refused(f"You do not hold {card_sign(card)}.")
    if round.hands_off:
        touch_too_soon(step, seat)
        return

    scene = scene_at(round, seat, laws.acts_as(card, action.declare), card, action.words)
    jump = _jump_in(step, seat, scene) if laws.has_jumps else None
    is_turn = jump is None or jump.takes_turn
    # A twin that is not a turn lies just as the card beneath it did.
    is_echo = jump is not None and not is_turn and jump.condition is None
    if is_echo:
        scene.card = round.pile[-1].acts_as

    foul = None if jump else _foul(step, seat, scene)
    if foul is not None and step.settings.referee == "auto":
        step.emit(Returned(seat, card, scene.hand + 1, action.declare, action.suit))
        penalise(step, seat, foul)
        return
    note_move(step, seat, is_turn)
    if foul is not None:
        step.emit(Offended(Offence(round.serial + 1, seat, foul, until=None)))

    laid = round.pile[-1] if is_echo else _lay(step, scene, action)
    step.emit(Played(seat, laid, scene.hand, action.pick))
    is_spoken = action.words or action.gestures
    if is_spoken:
        voice(step, seat, action.words, action.gestures)
    if round.notes:
        age(step, cards=1)
    ruling = laws.ruling(t.Plays, scene)
    if jump is not None or round.debt is not None:
        ruling = _amended(step, scene, ruling, jump)
    if ruling.is_idle and not (round.skips_waiting or round.debt) and scene.hand and is_turn:
        pass_turn(step, seat)
    else:
        occasion = occasion_of(step, seat, scene, _deed(scene), ruling, is_turn and scene.hand > 0)
        occasion.pick, occasion.is_turn = action.pick, is_turn
        _carry_out(occasion)
    if not is_echo and (ruling.needs_pick is not None or card in laws.wild_cards):
        _offend_for_missing_choices(step, scene, action, ruling)
    if is_spoken:
        judge_with_move(step, seat, scene, action.gestures)


def _deed(scene: Scene) -> Deed:
    return Deed("play", scene.seat, scene.printed, scene.words, top_of(scene.pile), scene.hand)


def _amended(step: Step, scene: Scene, ruling: Ruling, jump: t.JumpIn | None) -> Ruling:
    """For a card that jumps in, or that sends a challenge back."""
    laws, debt, fired = step.laws, step.round.debt, ruling.fired
    if jump is not None:
        if not jump.takes_turn:
            fired = [one for one in fired if not isinstance(one.outcome, t.Effect)]
        fired = sorted(fired + laws.fire(t.JumpsIn, scene), key=lambda one: one.rule)
        return Ruling.of(fired, scene)
    if debt is not None and scene.card not in debt.answers:
        parry = laws.parry_for(scene)
        if parry is not None and parry[1].result == "returns":
            return Ruling.of([*fired, Fired(parry[0], t.Reverse())], scene)
    return ruling


def _check_well_formed(step: Step, seat: int, action: Play) -> None:
    if action.card not in PLAIN:
        raise Malformed(f"{action.card!r} is not a card.")
    if action.declare is not None and action.declare not in PACKS[step.settings.pack]:
        raise Malformed(f"{action.declare!r} is not a card of this pack.")
    if action.suit is not None and action.suit not in SUITS:
        raise Malformed(f"{action.suit!r} is not a suit.")
    if action.pick is not None and (action.pick == seat or action.pick not in step.round.order):
        raise Refused("Pick another player who is in this round.")


def _jump_in(step: Step, seat: int, scene: Scene) -> t.JumpIn | None:
    """The rule that lets this card be laid out of turn, if it is laid so."""
    rule = jump_rule(step.laws, step.round.debt, scene)
    if rule is None or seat != step.round.turn:
        return rule
    # In turn, only the words set it apart from an ordinary play.
    if rule.takes_turn or rule.words is None:
        return None
    return rule if Message(scene.words).find((rule.words,)) else None


def _foul(step: Step, seat: int, scene: Scene) -> Charge | None:
    round, laws, settings = step.round, step.laws, step.settings
    if seat != round.turn:
        refuse_if_guided(step, f"It is {step.state.players[round.turn].name}'s turn.")
        return Charge(settings.out_of_turn_call, _deed(scene))
    if round.has_drawn is not None and round.has_drawn != scene.printed:
        refuse_if_guided(step, "After a draw, only the card just drawn may be played.")
        return Charge(settings.bad_card_call, _deed(scene))
    card = scene.printed
    is_itself = card is not None and card not in laws.wild_cards
    if laws.fits_by_top and is_itself and fits_on(laws, card, round.pile[-1], round.debt):
        return None
    fits, rule = verdict(laws, round.debt, scene)
    if fits:
        return None
    assert scene.card is not None
    top = card_sign(round.pile[-1].follows_as)
    why = "" if rule is None else f" {step.sentence(rule)}"
    refuse_if_guided(step, f"{card_sign(scene.card)} does not fit on {top}.{why}")
    # A rule gets the blame only for a card that would have fitted without it.
    if rule is not None:
        earlier = laws_of(step.state.sentences[: step.laws.source[rule]])
        if round.debt or earlier.verdict(scene)[0]:
            return charge_under(step, rule, settings.bad_card_call, _deed(scene), scene)
    return Charge(settings.bad_card_call, _deed(scene))


def _lay(step: Step, scene: Scene, action: Play) -> Laid:
    laid = step.laws.lay(scene, action.declare, action.suit)
    if step.settings.referee != "guided" or laid is PLAIN[action.card]:
        return laid
    # Where every rule is open, the table shows just what has force.
    card, acts_as, follows_as = laid.card, laid.acts_as, laid.follows_as
    if action.suit is not None and step.laws.names_suit(scene):
        return Laid(card, acts_as, follows_as, acts_as if acts_as != card else None, action.suit)
    shown = follows_as if follows_as != card and follows_as in PLAIN else None
    return Laid(card, acts_as, follows_as, shown)


def _carry_out(occasion: Occasion) -> None:
    ruling = occasion.ruling
    if ruling.asks:
        owe(occasion)
    if ruling.remembers:
        remember(occasion)
    if occasion.scene.hand == 0:
        _go_out(occasion)
    elif occasion.is_turn:
        take_effect(occasion)
    else:
        happen(occasion)
    if ruling.offends:
        offend_under(occasion)


def _go_out(occasion: Occasion) -> None:
    """The card's effects are put by, in case it fails to win."""
    step, settings = occasion.step, occasion.step.settings
    stands = None
    if step.settings.referee == "players":
        stands = step.just_after(settings.grace_seconds) + milliseconds(settings.call_seconds) + 1
    at_once, put_by = [], []
    for fired in occasion.ruling.fired:
        outcomes = step.laws.outcomes(fired.rule)
        if step.laws.despite_win(fired):
            at_once.append(fired)
        elif type(fired.outcome) in _PUT_BY and fired.outcome in outcomes:
            put_by.append((fired.rule, outcomes.index(fired.outcome)))
    seat, pile = occasion.seat, step.round.pile
    out = GoingOut(seat, pile, tuple(put_by), occasion.is_turn, occasion.pick, stands)
    step.emit(GoingOutChanged(out))
    bar_win(occasion)
    if at_once:
        happen(occasion.with_only(at_once))
    else:
        fill_empty_hands(step)


def _offend_for_missing_choices(step: Step, scene: Scene, action: Play, ruling: Ruling) -> None:
    """A declaration or a pick cannot follow the card, so it is missed at once."""
    seat, left = scene.seat, scene.hand
    if action.declare is None and step.laws.is_wild(action.card):
        offend(step, seat, Charge("Failure to declare the card", _deed(scene)), spoils_win=not left)
    if action.pick is None and left and (rule := ruling.needs_pick) is not None:
        offend(step, seat, charge_under(step, rule, "Failure to pick a player", _deed(scene)))
