"""The commands that a player types. Those of `mao scenario` are among them."""

import re
from collections.abc import Awaitable, Callable, Sequence
from inspect import isawaitable
from itertools import takewhile
from typing import Final, NamedTuple, get_args

from mao.model import actions as a
from mao.model.cards import find_card
from mao.model.errors import Malformed, Refused
from mao.server import wire
from mao.terminal import pages, readouts
from mao.terminal.lines import Line, Toned, line, toned
from mao.terminal.phrasebook import POINT_OF_ORDER, bare
from mao.terminal.prompts import to_approve
from mao.terminal.seat import Quit, Seat
from mao.terminal.story import story
from mao.views.view import View
from mao.workshop.commands import parse_command

Outcome = a.Action | list[Line]
# It is handed what follows the command's own words.
Handler = Callable[[Seat, str], Outcome | Awaitable[Outcome]]

REACTIONS: Final[dict[str, a.Emoji]] = dict(
    zip(("like", "laugh", "gasp", "think", "cry", "clap"), get_args(a.Emoji), strict=True)
)
LEVELS: Final[tuple[a.Level, ...]] = get_args(a.Level)
_ALIASES: Final = {
    "?": "help",
    "p": "play",
    "d": "draw",
    "s": "say",
    "h": "hand",
    "q": "quit",
    "exit": "quit",
    "pass": "draw",
    "pick up": "touch",
    "decline": "give none",
    "play again": "again",
    "score": "scores",
    "end of point of order": "end point of order",
}


class Command(NamedTuple):
    usage: str
    help: str
    handler: Handler

    @property
    def words(self) -> list[str]:
        return list(takewhile(lambda word: word.isalpha() and word.islower(), self.usage.split()))


class Typed(NamedTuple):
    topic: str
    command: Command
    rest: str


def is_command(text: str) -> bool:
    """Where letters are speech: after a slash, or if it is plainly a play that lacks its slash."""
    verb, *rest = text.lower().split() or [""]
    return verb.startswith("/") or (verb in ("play", "give") and _begins_with_card(rest))


def _begins_with_card(words: Sequence[str]) -> bool:
    return any(find_card(" ".join(words[:length])) for length in range(1, 5))


def read(text: str) -> Typed:
    """A card by itself is a play. What is no command is never spoken."""
    words = text.strip().lstrip("/").split()
    for alias, meant in _ALIASES.items():
        if _begins(words, alias.split()):
            words = meant.split() + words[len(alias.split()) :]
            break
    known = [Typed(topic, one, "") for topic, group in TOPICS.items() for one in group]
    known = [typed for typed in known if _begins(words, typed.command.words)]
    if not known:
        if _begins_with_card(words):
            return read(f"play {' '.join(words)}")
        raise Malformed(f"“{' '.join(words)[:60]}” is not a command. Try help, or say WORDS.")
    topic, command, _ = max(known, key=lambda typed: len(typed.command.words))
    rest, wanted = words[len(command.words) :], command.usage.split()[len(command.words) :]
    if bool(rest) != bool(wanted) and not (wanted and wanted[0].startswith("[")):
        raise Malformed(f"That goes: {command.usage}")
    return Typed(topic, command, " ".join(rest))


def _begins(words: Sequence[str], start: list[str]) -> bool:
    return [word.lower().rstrip(".!") for word in words[: len(start)]] == start


async def obey(seat: Seat, typed: Typed, seen: a.Moment | None) -> list[Line]:
    """Gives what there is to read. The result of an action comes as news."""
    outcome = typed.command.handler(seat, typed.rest)
    outcome = await outcome if isawaitable(outcome) else outcome
    if isinstance(outcome, list):
        return outcome
    await seat.act(outcome, seen)
    return []


def _move(verb: str) -> Handler:
    return lambda seat, rest: parse_command(f"{verb} {rest}", seat.names)


def _just(action: a.Action) -> Handler:
    return lambda *_: action


def _shows(page: Callable[[View], list[Line]]) -> Handler:
    return lambda seat, _: page(seat.view)


def _one_of(text: str, choices: Sequence[str]) -> int:
    """Which is meant, by its number or by how it begins."""
    if text.isdecimal() and text in map(str, range(1, len(choices) + 1)):
        return int(text) - 1
    found = [at for at, choice in enumerate(choices) if bare(choice).startswith(bare(text))]
    whole = [at for at in found if bare(choices[at]) == bare(text)]
    if len(whole or found) != 1:
        raise Malformed(f"Choose one of: {'; '.join(choices)}." if choices else "There is none.")
    return (whole or found)[0]


def _numbered(choices: Sequence[object]) -> list[Line]:
    return [line(f"{number}. {choice}") for number, choice in enumerate(choices, 1)]


def _react(_: Seat, rest: str) -> a.Action:
    same = [emoji for emoji in REACTIONS.values() if emoji == rest]
    return a.React(same[0] if same else list(REACTIONS.values())[_one_of(rest, list(REACTIONS))])


def _phrases(seat: Seat, _: str) -> list[Line]:
    return _numbered(seat.phrasebook.at_hand(seat.view)) or [line("You have heard none yet.")]


def _repeat(seat: Seat, rest: str) -> a.Action:
    phrases = seat.phrasebook.at_hand(seat.view)
    phrase = phrases[_one_of(rest, [one.text for one in phrases])]
    return a.Gesture(phrase.text) if phrase.is_gesture else a.Say(phrase.text)


def _accuse(seat: Seat, rest: str) -> a.Action:
    name, _, call = f"{rest} ".partition(" of ")
    calls = seat.view.honour_calls
    if not calls:
        raise Refused("There are no honour calls at this table.")
    return a.Accuse(seat.find(name.strip()), calls[_one_of(call.strip(), calls)])


def _history(seat: Seat, rest: str) -> list[Line]:
    lines = story(seat.session.history, seat.view)
    return lines if rest.lower() == "all" else lines[-_number(rest or "15") :]


def _number(text: str) -> int:
    if not re.fullmatch(r"[1-9][0-9]{0,5}", text):
        raise Malformed(f"“{text}” is not a number from 1 up.")
    return int(text)


def _to_choose(choices: Sequence[str]) -> list[Line]:
    asked = line("Did you mean one of these? Type choose NUMBER.")
    return [asked, *_numbered(choices)] if choices else []


def _read_back(seat: Seat, back: wire.Reading) -> list[Line]:
    seat.reading, seat.guesses = back, ()
    lines = pages.reading(back) + _to_choose(back.choices)
    if back.reading and not back.reason and not back.choices:
        lines.append(line("If that is what you mean, type hand in."))
    return lines


async def _rule(seat: Seat, rest: str) -> list[Line]:
    return _read_back(seat, await seat.read(rest, thorough=True))


async def _choose(seat: Seat, rest: str) -> list[Line]:
    if seat.guesses:
        return await guess(seat, seat.guesses[_one_of(rest, seat.guesses)])
    choices = seat.reading.choices if seat.reading else ()
    return await _rule(seat, choices[_one_of(rest, choices)])


async def _suggest(seat: Seat, _: str) -> list[Line]:
    return _read_back(seat, await seat.session.ask(wire.Suggest, wire.Reading))


async def _hand_in(seat: Seat, _: str) -> list[Line]:
    if seat.reading is None or seat.reading.reading is None:
        raise Refused("First have a rule read back, with: rule YOUR WORDS")
    await seat.act(a.Propose(seat.reading.reading))
    seat.reading = None
    return []


def author_before(seat: Seat) -> int:
    if not (waiting := to_approve(seat.view)):
        raise Refused("No rule is waiting for you.")
    return waiting[0].author


async def _notebook(seat: Seat, _: str) -> list[Line]:
    return pages.notebook(await seat.notebook(), seat.view)


async def _note(seat: Seat, rest: str) -> list[Line]:
    await seat.act(a.WriteNotes(f"{(await seat.notebook()).notes}\n{rest}".strip()))
    return [line("Noted.")]


async def guess(seat: Seat, text: str) -> list[Line]:
    back = await seat.read(text, as_guess=True)
    seat.guesses = tuple(back.choices)
    if back.reading is None:
        return pages.reading(back) + _to_choose(back.choices)
    await seat.act(a.MakeGuess(back.reading))
    book = await seat.notebook()
    made = [at for at, one in enumerate(book.guesses) if one.text == back.reading]
    return [part for at in made for part in pages.guess(book, at)] + pages.progress(book)


async def _strike(seat: Seat, rest: str) -> list[Line]:
    texts = [one.text for one in (await seat.notebook()).guesses]
    await seat.act(a.StrikeGuess(texts[_one_of(rest, texts)]))
    return [line("Struck out.")]


async def _set(seat: Seat, rest: str) -> list[Line]:
    name, _, value = rest.replace("=", " ", 1).partition(" ")
    await seat.act(a.Configure({name.lower(): value.strip()}))
    return pages.options(seat.view, [one for one in seat.game.options if one.name == name.lower()])


def _level(seat: Seat, rest: str) -> a.Action:
    name, _, level = rest.rpartition(" ")
    return a.SetLevel(seat.find(name), LEVELS[_one_of(level, LEVELS)])


def _invite(seat: Seat, _: str) -> list[Line]:
    return [line(seat.link or "Nobody can join this table. To play with friends, run mao.")]


async def _leave(seat: Seat, _: str) -> list[Line]:
    await seat.leave()
    raise Quit


def _quit(*_: object) -> list[Line]:
    raise Quit


def help_on(topic: str = "") -> list[Line]:
    lines: list[Line] = []
    for title, group in TOPICS.items():
        asked = [one for one in group if topic.lower() in ("", title.lower(), one.words[0])]
        lines += [toned(title, "heading")] * bool(asked)
        lines += [line("  ", Toned(one.usage, "key"), f": {one.help}") for one in asked]
    return lines or help_on()


C = Command
TOPICS: Final[dict[str, tuple[Command, ...]]] = {
    "Moves": (
        C(
            "play CARD [as CARD] [suit SUIT] [pick NAME] [do GESTURE] [say WORDS]",
            "lay a card, such as 7h or seven of hearts; the word play can be left out",
            _move("play"),
        ),
        C("draw [do GESTURE] [say WORDS]", "take a card", _move("draw")),
        C("touch", "pick up your cards", _move("touch")),
        C("give CARD [to NAME]", "hand a card over when asked to; or give none", _move("give")),
    ),
    "Talk": (
        C("say WORDS", "speak", _move("say")),
        C("do GESTURE", "knock, say", _move("do")),
        C("react FEELING", f"{', '.join(REACTIONS)}; always free", _react),
        C("phrases", "list those that you were told or have heard", _phrases),
        C("repeat NUMBER", "say or do one of them", _repeat),
        C("point of order", "stop play", _just(a.Say(POINT_OF_ORDER))),
        C("end point of order", "let it go on", _just(a.Say(f"end {POINT_OF_ORDER}"))),
        C(
            "resume NAME DIRECTION",
            "end it by stating whose turn it is, and clockwise or counterclockwise",
            _move("resume"),
        ),
        C("call NAME", "call a penalty, where the players give them", _move("call")),
        C("accuse NAME [of CALL]", "call an offence that people must judge", _accuse),
    ),
    "Answers": (
        C("ready", "go on, or take your hand back from a bot", _just(a.Ready())),
        C("accept", "own up when accused", _just(a.Plead(True))),
        C("dispute", "deny it", _just(a.Plead(False))),
        C("guilty", "settle a dispute", _just(a.Judge(True))),
        C("not guilty", "settle it the other way", _just(a.Judge(False))),
    ),
    "Looking": (
        C("hand", "your cards", _shows(readouts.hand)),
        C("top", "the top card", _shows(readouts.top)),
        C("pile", "the last cards, and the stock", _shows(readouts.pile)),
        C("turn", "whose it is, and the direction", _shows(readouts.turn)),
        C("players", "who is here, with how many cards", _shows(readouts.players)),
        C("rules", "those that you know", _shows(pages.rules)),
        C("scores", "the score sheet", _shows(pages.score_sheet)),
        C("history [NUMBER]", "the last lines of the story, or all", _history),
        C(
            "options",
            "how this table is set",
            lambda seat, _: pages.options(seat.view, seat.game.options, with_names=True),
        ),
    ),
    "Writing": (
        C("rule YOUR WORDS", "have a rule read back", _rule),
        C("choose NUMBER", "take one of the readings offered", _choose),
        C("suggest", "have a made-up rule read out", _suggest),
        C("hand in", "hand in what was read back", _hand_in),
        C("take", "hand in a made-up rule", _just(a.TakeRule())),
        C("skip", "add no rule", _just(a.SkipRule())),
        C("approve", "pass the rule before you", lambda seat, _: a.Approve(author_before(seat))),
        C(
            "send back REMARK",
            "return it",
            lambda seat, rest: a.SendBack(author_before(seat), rest),
        ),
    ),
    "Notebook": (
        C("notebook", "your guesses and notes, and every penalty", _notebook),
        C("note TEXT", "add to your notes", _note),
        C("guess YOUR WORDS", "write down a rule; it is judged if you play alone", guess),
        C("strike NUMBER", "strike out a guess", _strike),
    ),
    "Hosting": (
        C("start", "start the match", _just(a.Start())),
        C("set OPTION VALUE", "change one of the options", _set),
        C(
            "add bot [LEVEL]",
            "easy, normal or hard",
            lambda _, rest: a.AddBot(LEVELS[_one_of(rest or "normal", LEVELS)]),
        ),
        C("level NAME LEVEL", "change how well a bot plays", _level),
        C("dealer NAME", "choose who deals", lambda seat, rest: a.ChooseDealer(seat.find(rest))),
        C("remove NAME", "take somebody’s seat away", lambda seat, rest: a.Remove(seat.find(rest))),
        C("lock", "let nobody else sit down", _just(a.Lock(True))),
        C("unlock", "let them again", _just(a.Lock(False))),
        C("hand back NUMBER", "give a seat back", lambda _, n: a.HandBack(_number(n), True)),
        C("refuse NUMBER", "or do not", lambda _, n: a.HandBack(_number(n), False)),
        C("move on", "stop waiting for somebody", _just(a.MoveOn())),
        C("stop", "end the match, and reveal the rules", _just(a.Stop())),
        C("stop secretly", "end it, and keep them secret", _just(a.Stop(keep_secrets=True))),
        C("again", "play another match", _just(a.PlayAgain())),
    ),
    "Others": (
        C("invite", "this table’s link", _invite),
        C("help [TOPIC]", "all of these, or some", lambda _, rest: help_on(rest)),
        C("leave", "give up your seat for good", _leave),
        C("quit", "stop for now, and keep your seat", _quit),
    ),
}
