"""Being first, or last, to say or do something."""

from msgspec.structs import replace

from mao.engine.occasion import occasion_of
from mao.engine.penalties import follow
from mao.engine.step import Step
from mao.language import tree as t
from mao.language.laws import Fired, Laws
from mao.language.ruling import Ruling
from mao.language.words import Message, is_same_gesture
from mao.model.events import RacesChanged
from mao.model.records import Race


def terms_of(laws: Laws, race: Race) -> t.Race:
    terms = laws.outcomes(race.rule)[race.which]
    assert isinstance(terms, t.Race)
    return terms


def holds_up_win(laws: Laws, race: Race) -> bool:
    return not race.decided and t.BarWin() in terms_of(laws, race).then


def race_with_words(step: Step, seat: int, message: Message) -> None:
    """Words that are owed can race as well."""
    for at, race in enumerate(step.round.races):
        reaction = terms_of(step.laws, race).reaction
        if isinstance(reaction, t.Phrases) and (span := message.find(reaction.texts)):
            message.used.update(span)
            _enter(step, at, seat)


def race_with_gesture(step: Step, seat: int, name: str) -> bool:
    """Whether the gesture was in a race."""
    reactions = [terms_of(step.laws, race).reaction for race in step.round.races]
    entered = [
        at
        for at, one in enumerate(reactions)
        if isinstance(one, str) and is_same_gesture(one, name)
    ]
    for at in entered:
        _enter(step, at, seat)
    return bool(entered)


def _enter(step: Step, at: int, seat: int) -> None:
    races = list(step.round.races)
    race = races[at]
    if race.decided or seat in race.reacted:
        return
    reacted = (*race.reacted, seat)
    is_first = terms_of(step.laws, race).place == "first"
    decided = is_first or len(reacted) >= len(step.round.order) - 1
    race = races[at] = replace(race, reacted=reacted, decided=decided)
    step.emit(RacesChanged(tuple(races)))
    if decided:
        _award(step, race)


def close_races(step: Step) -> None:
    """Those that are due. A race that nobody ran has no first and no last."""
    due = [race for race in step.round.races if race.due <= step.clock]
    if due:
        step.emit(RacesChanged(tuple(race for race in step.round.races if race not in due)))
    for race in due:
        if race.reacted and not race.decided:
            _award(step, race)


def _award(step: Step, race: Race) -> None:
    terms = terms_of(step.laws, race)
    behind = [seat for seat in step.round.order if seat not in race.reacted]
    reactors = list(race.reacted) if terms.place == "first" else behind
    if terms.unless_you:
        reactors = [seat for seat in reactors if seat != race.seat]
    if reactors:
        fired = [Fired(race.rule, outcome) for outcome in terms.then]
        scene = step.scene(race.seat)
        occasion = occasion_of(step, race.seat, scene, race.deed, Ruling.of(fired, scene))
        occasion.reactors, occasion.pick = reactors, race.pick
        follow(occasion)
