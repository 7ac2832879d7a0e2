"""Which parts of a view, a notice or an option are the table's words, and which are people's."""

import dataclasses
from functools import lru_cache
from typing import Final, TypeVar

from msgspec.structs import replace

from mao.games.options import PROCEDURE, Choice, Option
from mao.games.rulebook import GAMES
from mao.model.actions import Accuse, Action
from mao.translation.catalogue import ENGLISH, Suits
from mao.translation.wording import Wording
from mao.views.notebook import Notebook
from mao.views.notices import HonourNotice, Notice, PenaltyNotice
from mao.views.replay import Frame
from mao.views.view import ClauseView, Reveal, RoundView, View
from mao.workshop.gallery import Exhibit

WITH_GERMAN_SUITS: Final = ("maumau",)
# In the other games people write and guess at rules, which the table reads in English.
WITH_RULES_TRANSLATED: Final = ("maumau", "eights")

A = TypeVar("A", bound=Action)


class Translator:
    """For one player. It knows of their table only what `follow` has shown it."""

    def __init__(self, language: str = ENGLISH, suits: Suits = "french", game: str = "") -> None:
        self._suits = suits
        self.is_needed = not Wording(language, suits).is_plain  # at some table or other
        self._wording = Wording(language)
        self._honour_calls: tuple[str, ...] = ()
        self._sit_at(game, ())

    def _sit_at(self, game: str, clauses: tuple[ClauseView, ...]) -> None:
        self._sits_at, self._is_ours = (game, clauses), game in GAMES
        told = clauses if game in WITH_RULES_TRANSLATED else ()
        self._wording = dataclasses.replace(
            self._wording,
            suits=self._suits if game in WITH_GERMAN_SUITS else "french",
            sentences=frozenset(rule for clause in told for rule in clause.rules),
        )

    def follow(self, view: View) -> View:
        """Take note of the player's latest view, and translate it."""
        if view.clauses is not self._sits_at[1] or view.game != self._sits_at[0]:
            self._sit_at(view.game, view.clauses)
        self._honour_calls = view.honour_calls
        if self._wording.is_plain:
            return view
        return replace(
            view,
            about=self.prose(view.about),
            clauses=self._clauses(view.clauses),
            reveal=view.reveal and self._reveal(view.reveal),
            round=view.round and self._round(view.round),
            honour_calls=tuple(map(self._call, view.honour_calls)),
        )

    def notices(self, notices: tuple[Notice, ...]) -> tuple[Notice, ...]:
        return notices if self._wording.is_plain else tuple(map(self._notice, notices))

    def notebook(self, book: Notebook) -> Notebook:
        progress = book.progress
        return replace(
            book,
            evidence=tuple(replace(e, penalty=self._notice(e.penalty)) for e in book.evidence),
            progress=progress and replace(progress, cracked=self._clauses(progress.cracked)),
        )

    def frame(self, frame: Frame) -> Frame:
        return replace(frame, notices=self.notices(frame.notices), round=self._round(frame.round))

    def reason(self, reason: str) -> str:
        return self._wording.of("refusals", reason)

    def prose(self, text: str) -> str:
        """What a rulebook says. A group's own says it as they wrote it."""
        return self._wording.of("games", text) if self._is_ours else text

    def option(self, option: Option) -> Option:
        def ours(text: str) -> str:
            return self._wording.of("games", text)

        def choice(one: Choice) -> Choice:
            is_a_preset = option.name == "preset" and one.value is not None
            return Choice(one.value, self.prose(one.label) if is_a_preset else ours(one.label))

        is_the_tables = option.name in PROCEDURE or option.name == "preset"
        return replace(
            option,
            label=ours(option.label) if is_the_tables else self.prose(option.label),
            help=ours(option.help),
            choices=tuple(map(choice, option.choices)),
        )

    def exhibit(self, exhibit: Exhibit) -> Exhibit:
        title, topic = (
            self._wording.of("gallery", text) for text in (exhibit.title, exhibit.topic)
        )
        return replace(exhibit, title=title, topic=topic)

    def meant(self, action: A) -> A:
        """An honour call is made in the words that the player was shown."""
        if not isinstance(action, Accuse) or action.call in self._honour_calls:
            return action
        english = {self._call(call): call for call in self._honour_calls}
        return replace(action, call=english.get(action.call, action.call))

    def _clauses(self, clauses: tuple[ClauseView, ...]) -> tuple[ClauseView, ...]:
        return _clauses(self._wording, clauses) if self._is_ours else clauses

    def _reveal(self, reveal: Reveal) -> Reveal:
        clauses = (replace(one, clause=self._clauses((one.clause,))[0]) for one in reveal.clauses)
        return replace(reveal, clauses=tuple(clauses))

    def _round(self, round: RoundView) -> RoundView:
        debt, accusation = round.debt, round.accusation
        return replace(
            round,
            debt=debt and replace(debt, rule=self._wording.of("rules", debt.rule)),
            accusation=accusation and replace(accusation, call=self._call(accusation.call)),
        )

    def _notice(self, notice: Notice) -> Notice:
        if isinstance(notice, PenaltyNotice):
            return replace(notice, call=self._call(notice.call, notice.gesture))
        if isinstance(notice, HonourNotice):
            return replace(notice, call=self._call(notice.call))
        return notice

    def _call(self, call: str, gesture: str | None = None) -> str:
        # "Failure to bow" is the table's only if a bow was missed: an author may word a call so.
        if gesture is not None and self._wording.language != ENGLISH:
            call = call.replace(f"Failure to {gesture}", f'Failure to do "{gesture}"', 1)
        return self._wording.of("calls", call)


@lru_cache(maxsize=256)
def _clauses(wording: Wording, clauses: tuple[ClauseView, ...]) -> tuple[ClauseView, ...]:
    return tuple(
        ClauseView(
            clause.number,
            wording.of("games", clause.title),
            tuple(wording.of("games", note) for note in clause.notes),
            tuple(wording.of("rules", rule) for rule in clause.rules),
        )
        for clause in clauses
    )
