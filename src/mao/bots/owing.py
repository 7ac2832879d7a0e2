"""Who owes which words and gestures, and who is in which race, by the rules that a bot has."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Final

from msgspec.structs import replace

from mao.bots.pacing import Pace
from mao.bots.picture import Picture
from mao.bots.sights import Occasion, SaidWith, Sight, SpareWords, Undone
from mao.language import asking
from mao.language import tree as t
from mao.language.bans import call_for, permit
from mao.language.laws import Fired
from mao.language.scene import Scene
from mao.language.words import Message, is_same_gesture, repeated_gesture
from mao.model.records import Duty
from mao.views import notices as n

LATE_WORDS: Final = 20_000  # how long a duty is kept in mind once it is due
POINT_OF_ORDER: Final = ("point of order",)


@dataclass(slots=True, eq=False)
class Owed:
    occasion: Occasion
    rule: int
    duty: Duty  # its `times` are those still to come


@dataclass(slots=True, eq=False)
class Running:
    occasion: Occasion
    rule: int
    terms: t.Race
    due: int
    reacted: list[int] = field(default_factory=list)
    decided: bool = False


class Ledger:
    def __init__(self, table: Picture, pace: Pace) -> None:
        self.table, self.pace = table, pace
        self.owed: list[Owed] = []  # oldest first; met and missed ones too, for a while
        self.races: list[Running] = []
        self.used: asking.Used = {}
        self.has_heard_all = True  # every fresh word that has been used at this table
        self._used_before: dict[int, asking.Used] = {}  # by the serial of a play

    def open(self, seat: int) -> list[Owed]:
        clock = self.table.clock
        return [o for o in self.owed if o.duty.seat == seat and o.duty.times and clock < o.duty.due]

    def clear(self) -> None:
        self.owed, self.races, self._used_before = [], [], {}

    def follow(self, sights: Iterable[Sight]) -> Iterator[Sight]:
        """These sights, each followed by what its words and gestures set off."""
        for sight in sights:
            match sight:
                case Occasion(taken_back=False):
                    self._note(sight)
                case Undone(foul):
                    self._undo(foul)
                case n.DealNotice() | n.WinNotice() | n.MatchNotice():
                    self.clear()
                    self.has_heard_all &= self.table.knowledge.is_complete
            yield sight
            match sight:
                case SaidWith(seat, scene, gestures):
                    yield from self.follow(self._gestures(seat, gestures, scene))
                    yield from self.follow(self._words(seat, scene.words, scene))
                case n.SpeechNotice(seat, kind, text) if self._binds(seat):
                    if kind == "gesture":
                        yield from self.follow(self._gestures(seat, (text,)))
                    elif kind == "words":
                        yield from self.follow(self._words(seat, text))

    def fall_due(self) -> Iterator[Sight]:
        """A race that nobody ran has no first and no last."""
        clock = self.table.clock
        if self.owed:
            self.owed = [owed for owed in self.owed if clock < owed.duty.due + LATE_WORDS]
        for race in [race for race in self.races if race.due <= clock]:
            self.races.remove(race)
            if race.reacted and not race.decided:
                yield from self._award(race)

    def _binds(self, seat: int) -> bool:
        return self.table.started and seat in self.table.order

    def _note(self, occasion: Occasion) -> None:
        laws, grace = self.table.knowledge.laws, self.pace.grace
        self._used_before[occasion.serial] = self.used
        if not occasion.fired(laws):
            return
        for duty, rule in occasion.duties(laws, grace, self.used).items():
            self.owed.append(Owed(occasion, rule, replace(duty, occasion=occasion.serial)))
            if asking.starts_afresh(duty, self.used):
                self.used = {**self.used, rule: ()}
        for rule, effect in occasion.effects(laws):
            if isinstance(effect, t.Race):
                self.races.append(Running(occasion, rule, effect, occasion.at + grace + 1))

    def _undo(self, foul: Occasion) -> None:
        for owed in self.owed:
            if lapses(owed.occasion, foul):
                owed.duty = replace(owed.duty, times=0)
        self.races = [race for race in self.races if race.occasion.serial < foul.serial]
        self.used = self._used_before.get(foul.serial, self.used)

    # Hearing, in the order in which the table does

    def _duties(self, seat: int) -> list[Duty]:
        return [owed.duty for owed in self.open(seat)]

    def _meet(self, met: Iterable[asking.Met]) -> None:
        for duty, said in met:
            for owed in self.owed:
                if owed.duty is duty:
                    owed.duty = replace(duty, times=duty.times - len(said))
            if (rule := duty.fresh_for) is not None and self.has_heard_all:
                self.used = {**self.used, rule: (*self.used.get(rule, ()), *map(asking.gist, said))}

    def _gestures(
        self, seat: int, names: Iterable[str], move: Scene | None = None
    ) -> Iterator[Sight]:
        for name in [one for whole in names for one in repeated_gesture(whole)]:
            met = asking.find_gesture(self._duties(seat), name)
            self._meet(met)
            reactions = [(race, race.terms.reaction) for race in self.races]
            races = [
                r for r, one in reactions if isinstance(one, str) and is_same_gesture(one, name)
            ]
            yield from self._enter(seat, races)
            if not (met or races):
                meant = [
                    one
                    for one in self.table.knowledge.cues(t.Does)
                    if is_same_gesture(one.gesture, name)
                ]
                yield from self._set_off(seat, meant, "", move is not None)

    def _words(self, seat: int, words: str, move: Scene | None = None) -> Iterator[Sight]:
        if not words:
            return
        message, laws = Message(words), self.table.knowledge.laws
        met = asking.find_owed(self._duties(seat), message)
        if move is not None:
            free = [optional.texts for optional in laws.optional_words(move)]
            free += [(laws.draw_words,)] if laws.draw_words and move.card is None else []
            for phrases in free:
                message.used.update(message.find(phrases) or ())
        for late in self.owed:
            if late.duty.seat == seat and late.duty.times and late.duty.due <= self.table.clock:
                message.take(late.duty.phrases)
        for race in self.races:
            reaction = race.terms.reaction
            if isinstance(reaction, t.Phrases) and (span := message.find(reaction.texts)):
                message.used.update(span)
                yield from self._enter(seat, [race])
        if message.find(POINT_OF_ORDER, message.used) is None:
            met += asking.find_own_words(self._duties(seat), message, self.used)
            self._meet(met)
            yield from self._follow_up_words(seat, message, move)
        else:
            self._meet(met)
        yield SpareWords(seat, message)

    def _follow_up_words(self, seat: int, message: Message, move: Scene | None) -> Iterator[Sight]:
        knowledge = self.table.knowledge
        cues, lore = knowledge.cues(t.Says), knowledge.laws.lore(self.table.scene(seat))
        meant = [one for one in cues if call_for(one.speech, message, lore)]
        in_turn = move is not None and move.in_turn
        yield from self._set_off(seat, meant, message.text, move is not None, in_turn)
        for one in meant:
            if isinstance(one.speech, t.Phrases):
                permit(one.speech, message)
        if meant:
            self._meet(asking.find_owed(self._duties(seat), message))

    def _set_off(
        self,
        seat: int,
        meant: Sequence[t.Trigger],
        words: str,
        with_move: bool,
        in_turn: bool = False,
    ) -> Iterator[Sight]:
        if meant:
            occasion = self.table.occasion(type(meant[0]), seat, words)
            occasion.meant = tuple(meant)
            occasion.scene.in_turn |= in_turn
            occasion.scene.is_aside = with_move or self.table.is_held_up
            yield self.table.hear(occasion)

    def _enter(self, seat: int, races: Iterable[Running]) -> Iterator[Sight]:
        for race in races:
            if not race.decided and seat not in race.reacted:
                race.reacted.append(seat)
                everyone = len(self.table.order)
                race.decided = race.terms.place == "first" or len(race.reacted) >= everyone - 1
                if race.decided:
                    yield from self._award(race)

    def _award(self, race: Running) -> Iterator[Sight]:
        terms, seating = race.terms, race.occasion.seating
        behind = [seat for seat in seating.order if seat not in race.reacted]
        placed = race.reacted if terms.place == "first" else behind
        if reactors := [seat for seat in placed if not (terms.unless_you and seat == seating.you)]:
            given = [Fired(race.rule, outcome) for outcome in terms.then]
            yield self.table.carry_out(given, seating._replace(reactors=reactors, is_turn=True))


def lapses(occasion: Occasion, foul: Occasion) -> bool:
    """Whether what it brought goes when the foul is undone."""
    stands = occasion.trigger in (t.IsPenalised, t.Says, t.Does)
    return not stands and occasion.serial >= foul.serial
