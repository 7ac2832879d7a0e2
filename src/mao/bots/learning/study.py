"""A learner's lessons, and what they share."""

from typing import Final

from mao.bots.knowledge import Knowledge
from mao.bots.learning.cases import Case, Casebook
from mao.bots.learning.lessons import Lesson, Outlook, Sort
from mao.bots.picture import Picture
from mao.model.cards import Card

MOST_LESSONS: Final = 100

Key = tuple[object, ...]


class Study:
    def __init__(self, knowledge: Knowledge, table: Picture) -> None:
        self.knowledge, self.table = knowledge, table
        self.book = Casebook()
        self.lessons: dict[Key, Lesson] = {}
        self.outlook = Outlook()
        self.wait = 0  # how long after an offence its penalty can come
        self.is_hushed = False  # it has seen that talk is penalised
        self.debts: dict[Card, set[int]] = {}  # how many cards were drawn for each
        self.has_changed = False  # since it last told `knowledge`

    @property
    def clock(self) -> int:
        return self.table.clock

    def overlooks(self, case: Case, seat: int) -> bool:
        """A slow learner takes in only a third of what happens to other players."""
        return self.outlook.is_slow and seat != self.outlook.me and case.number % 3 > 0

    def lesson(self, key: Key, sort: Sort) -> Lesson:
        lessons = self.lessons
        if key not in lessons:
            if len(lessons) >= MOST_LESSONS:
                self.drop(min(lessons, key=lambda old: _standing(lessons[old])))
            lessons[key] = Lesson(sort, self.book)
        return lessons[key]

    def drop(self, key: Key) -> None:
        self.has_changed |= bool(self.lessons.pop(key).findings)

    def pool(self, name: object, case: Case) -> None:
        """A rule of this sort would have shown by now."""
        self.book.pools[name] |= self.book.bit(case)
        for lesson in self.lessons.values():
            if lesson.findings and lesson.sort.pool == name:
                lesson.check(case)

    def reconsider(self) -> None:
        for lesson in self.lessons.values():
            if lesson.is_stale:
                self.has_changed |= lesson.reconsider(self.outlook)

    def forget(self, oldest: int) -> None:
        self.book.forget(oldest)
        for key, lesson in list(self.lessons.items()):
            lesson.forget(oldest)
            if lesson.last_seen < self.book.first and (self.outlook.is_slow or not lesson.findings):
                self.drop(key)


def _standing(lesson: Lesson) -> tuple[bool, bool, int]:
    return bool(lesson.findings), lesson.is_named, lesson.last_seen
