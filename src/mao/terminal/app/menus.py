"""The choices that lead up to an action, for those who would rather not type a command."""

import string
from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import Any, Final, TypeVar

from textual.app import App

from mao.games.options import Option
from mao.model import actions as a
from mao.model.cards import CARD, PACKS, RANK, RANK_NAMES, SUIT_NAMES, SUIT_SIGNS, SUITS, Card, Suit
from mao.model.errors import Refused
from mao.terminal import commands, pages, readouts
from mao.terminal.app.aim import Aim, Extras
from mao.terminal.app.editor import Editor
from mao.terminal.app.sheets import Notes, Picker, Question, Reader, Sheet
from mao.terminal.app.widgets import Button
from mao.terminal.lines import Line, line, named, way
from mao.terminal.phrasebook import Phrase
from mao.terminal.prompts import round_of
from mao.terminal.seat import Seat
from mao.views.notices import DrawNotice, PlayNotice
from mao.views.view import Ask, SeatView

T = TypeVar("T")

_EXTRAS: Final[dict[Ask, str]] = {
    "suit": "Name a suit",
    "declare": "Declare a card",
    "pick": "Pick a player",
}


class BackedOut(Exception):
    """A sheet was closed with no answer."""


class Menus:
    def __init__(self, app: App[Any], seat: Seat, aim: Aim) -> None:
        self._app, self._seat, self._aim = app, seat, aim
        self._drafts = {False: "", True: ""}  # of a rule, and of a guess

    async def _ask(self, sheet: Sheet[T]) -> T:
        if (answer := await self._app.push_screen_wait(sheet)) is None:
            raise BackedOut
        return answer

    async def _pick(self, title: str, choices: Iterable[tuple[str | Line, T]], start: int = 0) -> T:
        return await self._ask(Picker(title, [(line(label), one) for label, one in choices], start))

    async def _confirm(self, question: str, yes: str) -> None:
        await self._pick(question, [("No", None), (yes, True)])

    async def player(self, title: str, but_you: bool = True, start: int | None = None) -> int:
        view = self._seat.view
        round = round_of(view)
        there = round.order if round else [one.seat for one in readouts.seated(view)]
        seats = [seat for seat in there if not (but_you and seat == view.you)]
        choices = [(line(named(view, seat)), seat) for seat in seats]
        return await self._pick(title, choices, seats.index(start) if start in seats else 0)

    # With a card

    async def _suit(self, title: str) -> Suit:
        return await self._pick(
            title, ((f"{SUIT_NAMES[suit].title()} {SUIT_SIGNS[suit]}", suit) for suit in SUITS)
        )

    async def _card(self, title: str) -> Card:
        ranks = sorted({RANK[card] for card in PACKS[self._seat.view.procedure.pack]})
        rank = await self._pick(title, ((RANK_NAMES[rank].title(), rank) for rank in ranks))
        return CARD[rank, await self._suit(f"The {RANK_NAMES[rank]} of")]

    async def supply(self, ask: Ask, extras: Extras) -> None:
        if ask == "suit":
            extras.suit = await self._suit(_EXTRAS[ask])
        elif ask == "declare":
            extras.declare = await self._card(_EXTRAS[ask])
        else:
            extras.pick = await self.player(_EXTRAS[ask])

    async def extras(self) -> Phrase | None:
        """The same for every card, so that it gives no rule away. Gives words to go with it."""
        more = [("Add words or a gesture", "phrase"), ("Take all of it off", "nothing")]
        asks = ((label, ask) for ask, label in _EXTRAS.items())
        choice: str = await self._pick("With your next card", [*asks, *more])
        if choice == "phrase":
            return await self._ask_phrase([])
        if choice == "nothing":
            self._aim.extras = Extras()
        for ask in _EXTRAS:
            if ask == choice:
                await self.supply(ask, self._aim.extras)
        return None

    async def phrase(self) -> Phrase | None:
        """A reaction is sent at once."""
        faces = [(f"React: {name} {emoji}", emoji) for name, emoji in commands.REACTIONS.items()]
        return await self._ask_phrase(faces)

    async def _ask_phrase(self, reactions: Sequence[tuple[str, a.Emoji]]) -> Phrase | None:
        phrases = self._seat.phrasebook.everything(self._seat.view)
        choices: list[tuple[str, Phrase | a.React]] = [
            (one.text + " (gesture)" * one.is_gesture, one) for one in phrases
        ]
        first_talk = max(at for at, one in enumerate(phrases) if one.is_gesture) + 1
        choices[first_talk:first_talk] = [
            ("Another gesture…", Phrase("", is_gesture=True)),
            *((label, a.React(emoji)) for label, emoji in reactions),
        ]
        choice = await self._pick("Words and gestures", choices)
        if isinstance(choice, a.React):
            await self._seat.act(choice)
            return None
        text = choice.text or await self._ask(Question("Which gesture?", a.MAX_GESTURE))
        return choice._replace(text=text) if text else None

    # Calls

    async def call(self, accused: int | None = None) -> None:
        view, seen = self._seat.view, self._aim.seen()
        calls: list[tuple[str, str]] = [(f"Accuse of: {call}", call) for call in view.honour_calls]
        if view.procedure.referee == "players":
            calls.insert(0, ("Call a penalty (yours, if they did no wrong)", ""))
        if not calls or not round_of(view):
            raise Refused("There is nothing to call just now.")
        if accused is None:
            moves = (
                n for n in self._seat.session.history if isinstance(n, PlayNotice | DrawNotice)
            )
            movers = [move.seat for move in moves if move.seat != view.you]
            accused = await self.player("Call out whom?", start=movers[-1] if movers else None)
        call = await self._pick(f"Call out {view.seats[accused].name}", calls)
        await self._seat.act(a.Accuse(accused, call) if call else a.Call(accused), seen)

    async def resume(self) -> None:
        turn = await self.player("Whose turn is it?", but_you=False)
        ways: list[tuple[str, a.Direction]] = [(way(1).title(), 1), (way(-1).title(), -1)]
        await self._seat.act(a.Resume(turn, await self._pick("Which way does play go?", ways)))

    # Rules

    async def write(self, text: str = "", is_guess: bool = False) -> None:
        """What was typed is still there the next time."""
        view = self._seat.view
        sent_back = [p.text for p in view.proposals if p.author == view.you and not is_guess]
        text = text or self._drafts[is_guess] or next(filter(None, sent_back), "")
        editor = Editor(self._seat, text, is_guess)
        is_done = await self._app.push_screen_wait(editor)
        self._drafts[is_guess] = "" if is_done else editor.text

    async def send_back(self) -> None:
        author = commands.author_before(self._seat)
        remark = await self._ask(Question("What should change?", a.MAX_SPEECH))
        await self._seat.act(a.SendBack(author, remark))

    async def notebook(self) -> None:
        while True:
            book = await self._seat.notebook()
            buttons = [Button("guess a rule", "g", "G"), Button("notes", "n", "N")]
            buttons += [Button("strike a guess", "s", "S")] * bool(book.guesses)
            key = await self._ask(
                Reader("Notebook", pages.notebook(book, self._seat.view), *buttons)
            )
            if key == "g":
                await self.write(is_guess=True)
            elif key == "n":
                await self._seat.act(a.WriteNotes(await self._ask(Notes(book.notes))))
            else:
                text = await self._pick(
                    "Strike out", ((one.text, one.text) for one in book.guesses)
                )
                await self._seat.act(a.StrikeGuess(text))

    # The host

    async def dealer(self) -> None:
        dealer = await self.player("Who deals?", but_you=False, start=self._seat.view.dealer)
        await self._seat.act(a.ChooseDealer(dealer))

    async def options(self) -> None:
        at = 0
        while True:
            view = self._seat.view
            offered = [one for one in self._seat.game.options if one.name in view.adjustable]
            lines = pages.options(view, offered)
            at = await self._pick("Options", ((one, n) for n, one in enumerate(lines)), at)
            option = offered[at]
            try:
                value = await self._value(option, view.options[option.name])
            except BackedOut:
                continue
            await self._seat.act(a.Configure({option.name: value}))

    async def _value(self, option: Option, now: a.OptionValue) -> a.OptionValue:
        if option.kind == "switch":
            return not now
        if option.kind == "number":
            return await self._ask(Question(option.label, 10, f"Now {now}. {option.help}")) or now
        values = [choice.value for choice in option.choices]
        labels = ((choice.label, at) for at, choice in enumerate(option.choices))
        return values[
            await self._pick(option.label, labels, values.index(now) if now in values else 0)
        ]

    async def players(self) -> None:
        view = self._seat.view
        others = zip(readouts.players(view), readouts.seated(view), strict=True)
        choices: list[tuple[str | Line, SeatView | a.Action]] = [
            *((facts, one) for facts, one in others if one.seat != view.you and not one.left),
            *((f"Add a bot: {level}", a.AddBot(level)) for level in commands.LEVELS),
            ("Unlock the table" if view.locked else "Lock the table", a.Lock(not view.locked)),
        ]
        choice = await self._pick("Players", choices)
        if isinstance(choice, SeatView):
            deeds: list[tuple[str, a.Action]] = [
                (f"Play at {level}", a.SetLevel(choice.seat, level))
                for level in commands.LEVELS * choice.bot
            ]
            name, choice = (
                choice.name,
                await self._pick(choice.name, [*deeds, ("Remove", a.Remove(choice.seat))]),
            )
            if isinstance(choice, a.Remove):
                await self._confirm(f"Remove {name}?", "Yes, take their seat away")
        await self._seat.act(choice)

    async def stop(self) -> None:
        stops = {"Yes, end it for everybody": a.Stop()}
        if self._seat.view.can_reveal:
            stops = {"End it, and reveal the rules": a.Stop()}
            stops["End it, and keep the rules secret"] = a.Stop(keep_secrets=True)
        if stop := await self._pick("End the match?", [("No", None), *stops.items()]):
            await self._seat.act(stop)

    async def main(self) -> str:
        """Gives a command, or the name of a sheet."""
        view = self._seat.view
        is_host, is_seated = view.you == view.host, view.you is not None
        is_on = view.phase not in ("lobby", "over")
        entries = (
            ("Keys and commands", "F1", "help", True),
            ("Rules", "^R", "rules", True),
            ("Notebook", "^N", "notebook", is_seated),
            ("History", "^L", "history all", True),
            ("Scores", "^S", "scores", True),
            ("Sort the hand the other way", "^T", "sort", is_seated),
            ("Options", "", "set OPTION VALUE" if is_host else "options", True),
            ("Players and bots", "", "(players)" if is_host else "players", True),
            ("Invitation", "", "invite", self._seat.link is not None),
            ("Move on: stop waiting", "", "move on", is_host and bool(view.waits)),
            ("End the match", "", "(stop)", is_host and is_on),
            ("Leave the table for good", "", "(leave)", is_seated),
            ("Quit, and come back later", "^Q", "quit", True),
        )
        shown = [(line(text.ljust(30), key), do) for text, key, do, is_shown in entries if is_shown]
        choice = await self._pick("Menu", shown)
        if choice == "(leave)":
            await self._confirm("Leave the table?", "Yes, give up my seat")
            return "leave"
        return choice

    def sheet_for(self, command: str) -> Callable[[], Awaitable[None]] | None:
        """For a command that still has blanks in it, or that is no more than its first words."""
        sheets: dict[str, Callable[[], Awaitable[None]]] = {
            "rule YOUR WORDS": self.write,
            "guess YOUR WORDS": lambda: self.write(is_guess=True),
            "send back REMARK": self.send_back,
            "resume NAME DIRECTION": self.resume,
            "dealer NAME": self.dealer,
            "set OPTION VALUE": self.options,
            "call NAME": self.call,
            "notebook": self.notebook,
            "(players)": self.players,
            "(stop)": self.stop,
        }
        bare = {usage.rstrip(string.ascii_uppercase + " "): one for usage, one in sheets.items()}
        return sheets.get(command) or (bare.get(command.lower()) if command else None)
