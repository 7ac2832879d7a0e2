"""Learning words and gestures: from what is said and done, and the penalties for what is not."""

import re
from collections import Counter, deque
from dataclasses import dataclass, field
from typing import Final

from mao.bots.learning.cases import Case
from mao.bots.learning.lessons import ANY_CUE, ANYBODY, Lesson, Sort, Weight
from mao.bots.learning.readings import Words, growth_between, sort_of
from mao.bots.learning.study import Study
from mao.bots.sights import Occasion
from mao.language import tree as t
from mao.language.words import Message, is_same_gesture, repeated_gesture, words_of
from mao.model.records import Duty
from mao.views import notices as n

DUTY: Final = Sort("duty", ANY_CUE, ANYBODY, needs_call=True)
LONGEST: Final = 12  # words in a phrase that it will pick up by ear
LATE_WORDS: Final = 15_000  # a phrase that was just missed may still be said

_TIMES: Final = re.compile(r"(?: (twice)| (\d+) times)?( first)?(?:\.? New rule)?$")
_OWN_WORDS: Final = re.compile(
    r"Failure to (?:say a (?P<new>new )?word "
    r'(?P<place>starting with|with|ending in) "(?P<letters>.+)"'
    r"|name (?P<sort>.+?)(?P<fresh> not named before)?)"
)

Found = tuple[Lesson, Case, t.Outcome]


@dataclass(slots=True, eq=False)
class Heard:
    """A message, or some gestures."""

    seat: int
    at: int
    cases: list[Case]  # what it may have been for, the likeliest first
    words: str = ""
    gestures: tuple[str, ...] = ()
    told: list[Duty] = field(default_factory=list)  # what it was owed for, by the rules told
    is_policed: bool = False  # words that are not owed would have been penalised
    scolded: bool = False
    found: list[Found] = field(default_factory=list)


class Hearing:
    def __init__(self, study: Study) -> None:
        self.study, self.book, self.knowledge = study, study.book, study.knowledge
        self.side_duties: deque[Duty] = deque(maxlen=40)  # told, and under other triggers
        self._waiting: list[Heard] = []  # until any penalty for them has come
        self._past: deque[Heard] = deque(maxlen=60)
        self._phrases: dict[Words, str] = {}  # as penalties have spelt them
        self._missed: dict[tuple[int, Words], int] = {}  # when

    def hear(
        self, seat: int, cases: list[Case], words: str, gestures: tuple[str, ...] = ()
    ) -> None:
        if not cases or (self.knowledge.looks_at_hands and seat != self.study.outlook.me):
            return  # a rule that it was told may have asked for anything, on account of that hand
        study, told = self.study, self.knowledge.told
        duties = [duty for case in cases for duty in case.occasion.duties(told)]
        duties += [duty for duty in self.side_duties if study.clock <= duty.due + LATE_WORDS]
        heard = Heard(seat, study.clock, cases, words, gestures)
        heard.told = [duty for duty in duties if duty.seat == seat]
        heard.is_policed = bool(words) and study.outlook.is_strict and self._bans_talk(seat)
        self._waiting.append(heard)

    def _bans_talk(self, seat: int) -> bool:
        scene = self.study.table.scene(seat)
        return bool(self.knowledge.told.bans_broken(Message("hmm"), scene)) or self.study.is_hushed

    def scold(self, seat: int, words: str) -> None:
        for heard in reversed(self._waiting):
            if (heard.seat, heard.words.strip()) == (seat, words.strip()):
                heard.scolded = True
                return

    def take_in(self, until: int | None = None) -> None:
        """What was heard up to this time can earn no more penalties."""
        while self._waiting and (until is None or self._waiting[0].at <= until):
            heard = self._waiting.pop(0)
            self._gestures(heard)
            if heard.words and "?" not in heard.words:
                self._words(heard)
            self._past.append(heard)

    # What was said and done

    def _gestures(self, heard: Heard) -> None:
        names = Counter(one for name in heard.gestures for one in repeated_gesture(name))
        for name, times in names.items():
            if not any(is_same_gesture(duty.gesture or "", name) for duty in heard.told):
                lesson = self._gesture_lesson(name)
                case = self._place(heard, lesson)
                self._note(heard, lesson, case, "hinted", t.MustDo(name, times=times))

    def _gesture_lesson(self, name: str) -> Lesson:
        known = [key[1] for key in self.study.lessons if key[0] == "gesture"]
        name = next((old for old in map(str, known) if is_same_gesture(old, name)), name)
        return self.study.lesson(("gesture", name), DUTY)

    def _words(self, heard: Heard) -> None:
        pieces = self._pieces(heard)
        if not pieces:
            return
        for lesson in [one for key, one in self.study.lessons.items() if key[0] == "own words"]:
            if not heard.scolded:
                for case in heard.cases:
                    lesson.excused[heard.seat] |= self.book.bit(case)
        found: list[Found] = []
        for words, times in pieces.items():
            if heard.at > self._missed.get((heard.seat, words), -LATE_WORDS - 1) + LATE_WORDS:
                lesson = self._phrase_lesson(words, heard.cases[0].occasion, is_named=False)
                text = self._phrases.get(words, " ".join(words))
                seen = t.MustSay(t.Phrases((text,)), times=times)
                found.append((lesson, self._place(heard, lesson), seen))
            elif not heard.scolded:
                lesson = self._phrase_lesson(words, heard.cases[0].occasion, is_named=False)
                seen = t.MustSay(t.Phrases((" ".join(words),)), times=times)
                self._note(heard, lesson, self._place(heard, lesson), "met", seen)
        culprit = _weakest(found, heard.seat) if heard.scolded and found else None
        for one in found:
            weight: Weight = "proved" if heard.is_policed else "hinted"
            if heard.scolded:
                weight = "denied" if len(pieces) == 1 else "doubted" if one is culprit else "met"
            self._note(heard, one[0], one[1], weight, one[2])

    def _pieces(self, heard: Heard) -> Counter[Words]:
        """The phrases in a message that no rule that it was told accounts for."""
        message, told, move = Message(heard.words), self.knowledge.told, heard.cases[0].occasion
        if message.find(("point of order",)) or any(duty.place for duty in heard.told):
            return Counter()
        known = [duty.phrases for duty in heard.told if duty.phrases]
        known += [words.texts for words in told.optional_words(move.scene)]
        known += [(told.draw_words,)] if told.draw_words else []
        known += [
            cue.speech.texts
            for cue in self.knowledge.cues(t.Says)
            if isinstance(cue.speech, t.Phrases)
        ]
        for phrases in sorted(known, key=lambda phrases: -len(phrases[0])):
            while message.take(phrases):
                pass
        pieces: Counter[Words] = Counter()
        if not message.has_spare_words:
            return pieces
        longest_first = sorted(self._phrases, key=len, reverse=True)
        for words in longest_first:
            # One with a comma in it would otherwise be taken for two.
            while len(Message(self._phrases[words]).spare_spans()) > 1 and message.take(
                (self._phrases[words],)
            ):
                pieces[words] += 1
        for span in message.spare_spans():
            clause = message.words[span.start : span.stop]
            if clause in self._phrases or self._is_of_a_pattern(clause, move):
                pieces[clause] += 1
                continue
            rest = Message(" ".join(clause))
            for words in longest_first:
                while rest.take((self._phrases[words],)):
                    pieces[words] += 1
            spans = (one for one in rest.spare_spans() if len(one) <= LONGEST)
            pieces.update(rest.words[one.start : one.stop] for one in spans)
        return pieces

    def _is_of_a_pattern(self, words: Words, move: Occasion) -> bool:
        return sort_of(words, move.scene)[0] != "phrase" or any(
            one.growth and one.growth.count_in(words) for one in self.study.lessons.values()
        )

    def _phrase_lesson(self, words: Words, move: Occasion, is_named: bool) -> Lesson:
        key, lessons = sort_of(words, move.scene), self.study.lessons
        for old, lesson in lessons.items() if key[0] == "phrase" and key not in lessons else ():
            if old[0] != "phrase" or not isinstance(other := old[1], tuple):
                continue
            if lesson.growth and lesson.growth.count_in(words) is not None:
                return lesson
            growth = None if lesson.growth else growth_between(words, other)
            # By ear, two phrases with no comma between them sound like one that has grown.
            if growth and ((is_named and lesson.is_named) or (growth.start and growth.end)):
                lesson.grow(growth)
                return lesson
        return self.study.lesson(key, DUTY)

    def _place(self, heard: Heard, lesson: Lesson) -> Case:
        """The case that it foresaw this for, or else the likeliest."""
        seat, first = heard.seat, heard.cases[0]
        foreseen = (case for case in heard.cases if lesson.foresees(case, seat))
        return next((case for case in foreseen if not lesson.sighted(case, seat)), first)

    def _note(
        self, heard: Heard, lesson: Lesson, case: Case, weight: Weight, seen: t.Outcome
    ) -> None:
        seat, study = heard.seat, self.study
        is_own_guess = weight == "hinted" and seat == study.outlook.me
        if is_own_guess or (weight != "denied" and study.overlooks(case, seat)):
            weight = "met"
        is_with_move = case.occasion.seat == seat and case.occasion.at == heard.at
        if not (is_with_move and lesson.foresees(case, seat)) and weight != "denied":
            for other in heard.cases:
                # Their own earlier move would have had its words with it.
                if other is not case and not (is_with_move and other.occasion.seat == seat):
                    lesson.excused[seat] |= self.book.bit(other)
        lesson.note(case, seat, weight, seen)
        heard.found.append((lesson, case, seen))

    # What was not

    def missed(self, notice: n.PenaltyNotice, case: Case) -> bool:
        """Learn from a penalty that says what was missed. False if it does not."""
        ending = _TIMES.search(notice.call)
        assert ending is not None
        times, seat = int(ending[2] or (2 if ending[1] else 1)), notice.seat
        own_words = _own_words(notice.call[: ending.start()])
        if not (notice.phrase or notice.gesture or own_words):
            return False
        self.take_in(None if self.study.outlook.is_strict else self.study.clock - self.study.wait)
        if self._was_told(case.occasion, notice):
            return True
        seen: t.Outcome
        if notice.gesture:
            lesson, seen = (
                self._gesture_lesson(notice.gesture),
                t.MustDo(notice.gesture, times=times),
            )
        elif notice.phrase:
            lesson = self._named_phrase(notice.phrase, case)
            seen = t.MustSay(t.Phrases((notice.phrase,)), times=times, first=bool(ending[3]))
            self._missed[seat, words_of(notice.phrase)] = self.study.clock
            self._blame_recital(lesson, case, seat)
        else:
            assert own_words is not None
            lesson, seen = self._own_words_lesson(own_words), t.MustSay(own_words, times=times)
        weight: Weight = "met" if self.study.overlooks(case, seat) else "proved"
        lesson.note(case, seat, weight, seen, is_named=weight == "proved")
        return True

    def unexplained(self, case: Case, seat: int) -> None:
        """A penalty in its author's own words: whatever they did was not it, or not all."""
        self.book.unnamed[seat] |= self.book.bit(case)
        for lesson in self.study.lessons.values():
            if lesson.sort is DUTY and not lesson.is_named:
                done = lesson.sighted(case, seat)
                for seen in done:
                    lesson.note(case, seat, "denied", seen)
                lesson.is_stale |= not lesson.foresees(case, seat)

    def _was_told(self, occasion: Occasion, notice: n.PenaltyNotice) -> bool:
        if self.knowledge.looks_at_hands and occasion.seat != self.study.outlook.me:
            return True
        return any(
            duty.seat == notice.seat
            and (
                (notice.phrase or notice.gesture) in (*duty.phrases, duty.gesture or "")
                or notice.call.startswith(duty.charge.call)
            )
            for duty in (*occasion.duties(self.knowledge.told), *self.side_duties)
        )

    def _named_phrase(self, text: str, case: Case) -> Lesson:
        words, lessons = words_of(text), self.study.lessons
        lesson = self._phrase_lesson(words, case.occasion, is_named=True)
        if words in self._phrases or sort_of(words, case.occasion.scene)[0] in ("card", "player"):
            return lesson
        self._phrases[words] = text
        # What it took for phrases may have been bits of this one, or had this one in them.
        for key, other in list(lessons.items()):
            if other is not lesson and not other.is_named and key[0] in ("phrase", "number"):
                bit = " ".join(key[1]) if isinstance(key[1], tuple) else ""
                if bit and (Message(text).find((bit,)) or Message(bit).find((text,))):
                    self.study.drop(key)
        for heard in self._past:
            is_news = all(one is not lesson for one, _, _ in heard.found) and not heard.scolded
            if is_news and heard.words and (times := self._pieces(heard)[words]):
                weight: Weight = "proved" if heard.is_policed else "hinted"
                seen = t.MustSay(t.Phrases((text,)), times=times)
                self._note(heard, lesson, heard.cases[0], weight, seen)
        return lesson

    def _own_words_lesson(self, words: t.Words) -> Lesson:
        is_new = ("own words", words) not in self.study.lessons
        lesson = self.study.lesson(("own words", words), DUTY)
        for heard in self._past if is_new else ():
            for case in heard.cases if heard.words and heard.found and not heard.scolded else ():
                lesson.excused[heard.seat] |= self.book.bit(case)
        return lesson

    def _blame_recital(self, lesson: Lesson, case: Case, seat: int) -> None:
        """They did say it, so it was spoilt by another phrase that the card did not call for."""
        for heard in self._past:
            found = [one for one in heard.found if one[1] is case and isinstance(one[2], t.MustSay)]
            others = [one for one in found if one[0] is not lesson]
            if heard.seat == seat and not heard.is_policed and 0 < len(others) < len(found):
                culprit, _, seen = _weakest(others, seat)
                culprit.note(case, seat, "denied" if len(others) == 1 else "doubted", seen)

    def tidy(self) -> None:
        """Between rounds."""
        self._missed.clear()
        self.side_duties.clear()
        while len(self._phrases) > 200:
            del self._phrases[next(iter(self._phrases))]

    def give_way(self) -> None:
        """Words of a player's own choosing are no set phrase."""
        lessons = self.study.lessons
        chosen = 0
        for key, lesson in lessons.items():
            chosen |= lesson.explained() if key[0] == "own words" else 0
        for key, lesson in lessons.items() if chosen else ():
            if key[0] == "phrase":
                lesson.withdraw(0 if lesson.is_named else chosen)


def _weakest(found: list[Found], seat: int) -> Found:
    """Of several phrases that were together at fault, this one gets the blame."""
    return min(
        found,
        key=lambda one: max((f.support for f in one[0].foresees(one[1], seat)), default=0),
    )


def _own_words(call: str) -> t.Words | None:
    asked = _OWN_WORDS.fullmatch(call)
    if asked is None:
        return None
    words: t.WordWith | t.Something
    if asked["sort"]:
        words = t.Something(asked["sort"])
    elif asked["place"] == "with":
        words = t.WordWith(asked["letters"], "inside")
    else:
        words = t.WordWith(asked["letters"], "end" if asked["place"] == "ending in" else "start")
    return t.Fresh(words) if asked["new"] or asked["fresh"] else words
