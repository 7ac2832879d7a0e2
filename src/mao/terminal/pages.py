"""What there is to read: rules, scores, a rule read back, the notebook, the reveal."""

from collections.abc import Iterable, Mapping
from typing import Final

from mao.games.options import Option
from mao.model.actions import OptionValue
from mao.model.cards import Card
from mao.server import wire
from mao.terminal import readouts
from mao.terminal.lines import (
    Face,
    Line,
    Tone,
    Toned,
    faces,
    in_order,
    line,
    listed,
    named,
    some,
    toned,
    who,
    whose,
    with_cards,
)
from mao.terminal.prompts import to_approve
from mao.terminal.story import tell_champions, tell_penalty, tell_win
from mao.views.notebook import Notebook
from mao.views.view import ClauseView, View, WaitView

_REFEREES: Final = {
    "guided": "Cards that fit are marked, and a wrong move is refused.",
    "auto": "Any move can be made, and the table gives the penalties.",
    "players": "An offence costs nothing unless somebody calls it.",
}
_STAGES: Final = {
    "writing": "writing",
    "approving": "handed in",
    "done": "ready",
    "skipped": "no rule",
}
_VERDICTS: Final[dict[str | None, tuple[str, Tone]]] = {
    "right": ("Cracked: ", "good"),
    "wrong": ("Wrong: ", "alarm"),
    "known": ("You knew that: ", "muted"),
    None: ("", "muted"),
}


def _section(title: str, lines: Iterable[Line]) -> list[Line]:
    body = list(lines)
    return [toned(title, "heading"), *body, ()] if body else []


def interlude(view: View, offered: Iterable[Option]) -> list[Line]:
    """What lies on the table while no round is played."""
    if view.phase == "round":
        return []
    if view.phase == "lobby":
        asked = options(view, [option for option in offered if option.up_front])
        players = _section("Players", readouts.players(view))
        return [line(view.about), (), *players, *_section("Options", asked), *_procedure(view)]
    if view.phase == "over":
        # The game's own secrets are shown only to those who ask, since they spoil every match.
        spoilers = [line("The game’s own secret rules are open now, and listed with the rules.")]
        spoilers *= bool(view.reveal and view.reveal.clauses)
        champions = tell_champions(view, view.champions)
        return [champions, (), *scores(view), *_revealed_rules(view), *spoilers]
    if view.you is not None and WaitView("briefing", view.you) in view.waits:
        return rules(view)
    primer = _own_rules(view) if view.round is None else []
    return _rules_on_their_way(view) + primer


def _rules_on_their_way(view: View) -> list[Line]:
    lines: list[Line] = []
    for one in to_approve(view)[:1]:
        lines += _section(f"{view.seats[one.author].name} proposes", [line(one.text or "")])
    for one in view.proposals:
        if one.author == view.you and one.stage == "writing" and one.text:
            remark = [line(f"“{one.remark}”")] * bool(one.remark)
            lines += _section("Your rule was sent back", [line(one.text), *remark])
    if view.results:
        lines += [tell_win(view, view.results[-1].winner), (), *scores(view)]
    if view.phase == "rules" and len(view.proposals) > 1:
        stages = (
            line(named(view, one.author), f": {_STAGES[one.stage]}") for one in view.proposals
        )
        lines += _section("Everybody brings a rule", stages)
    return lines + _section("Added rules", _added_rules(view))


def scores(view: View) -> list[Line]:
    is_scored = view.procedure.scored
    last = view.results[-1].points if view.results else {}
    lines = []
    for seat in sorted(readouts.seated(view), key=lambda s: -(s.score if is_scored else s.wins)):
        change = f" ({last[seat.seat]:+} last round)" if seat.seat in last else ""
        left = faces(in_order(view.last_hands.get(seat.seat, ())))
        total = f": {readouts.standing(view, seat)}"
        lines.append(line(named(view, seat.seat), total, Toned(change, "muted")))
        lines += [line("  ", Toned("left with ", "muted"), left)] * bool(left)
    if target := view.procedure.target_score:
        lines.append(toned(f"The match runs to {target} points.", "muted"))
    return _section("Scores", lines)


def score_sheet(view: View) -> list[Line]:
    def row(number: int, winner: int, points: Mapping[int, int], doubled: bool) -> Line:
        each = listed((line(named(view, seat), f" {n:+}") for seat, n in points.items()), ", ")
        won = line(f"Round {number}: ", who(view, winner), " won", ", doubled" * doubled)
        return line(won, ". " * bool(each), each)

    rounds = (row(one.number, one.winner, one.points, one.doubled) for one in view.results)
    return scores(view) + _section("Rounds", rounds)


def rules(view: View) -> list[Line]:
    if view.reveal is None:
        return _section("Added rules", _added_rules(view)) + _own_rules(view)
    lines = _revealed_rules(view)
    for one in view.reveal.clauses:
        lines += _clause(one.clause, _record(view, one.caught, one.cracked_by))
    shown = [one.clause for one in view.reveal.clauses]
    return lines + [part for one in view.clauses if one not in shown for part in _clause(one)]


def _own_rules(view: View) -> list[Line]:
    own = [part for clause in view.clauses for part in _clause(clause)]
    more = [line("Any rule that is not shown here, you find out by playing.")]
    hidden = more * (view.procedure.referee != "guided")
    return [line(view.about), *hidden, (), *own, *_procedure(view)]


def _clause(clause: ClauseView, *more: Line) -> list[Line]:
    return _section(clause.title, [*map(line, clause.rules + clause.notes), *more])


def _added_rules(view: View) -> list[Line]:
    return [
        line(_author(view, rule.author), rule.text or Toned("secret", "muted"))
        for rule in view.rules
    ]


def _author(view: View, author: int | None) -> Line:
    return line("A house" if author is None else whose(view, author), " rule: ")


def _procedure(view: View) -> list[Line]:
    table = view.procedure
    clock = f"A turn may take {some(table.turn_seconds, 'second')}."
    grace = f"Words that a rule asks for may follow within {some(table.grace_seconds, 'second')}."
    facts = [_REFEREES[table.referee], grace, *[clock] * bool(table.turn_seconds)]
    return _section("This table", map(line, facts))


def value_of(option: Option, value: OptionValue) -> str:
    if option.kind == "switch":
        return "on" if value else "off"
    labels = (choice.label for choice in option.choices if choice.value == value)
    return next(labels, f"{value:g}" if isinstance(value, float) else str(value))


def options(view: View, offered: Iterable[Option], with_names: bool = False) -> list[Line]:
    def setting(option: Option) -> Line:
        values = "|".join(str(choice.value).lower() for choice in option.choices)
        usage = f" (set {option.name} {values or ('on|off' if option.kind == 'switch' else 'N')})"
        shown = Toned(value_of(option, view.options[option.name]), "said")
        can_set = with_names and view.you == view.host and option.name in view.adjustable
        return line(option.label.removesuffix("?"), ": ", shown, Toned(usage * can_set, "muted"))

    return [setting(option) for option in offered if option.name in view.options]


def _revealed_rules(view: View) -> list[Line]:
    lines = []
    for rule in view.reveal.rules if view.reveal else ():
        lines.append(line(_author(view, rule.author), rule.text))
        lines.append(_record(view, rule.caught, rule.cracked_by))
    return _section("The rules, revealed", lines)


def _record(view: View, caught: Mapping[int, int], cracked_by: tuple[int, ...]) -> Line:
    times = {1: "once", 2: "twice"}
    victims = (line(who(view, seat), " ", times.get(n, f"{n} times")) for seat, n in caught.items())
    crackers = listed(who(view, seat) for seat in cracked_by)
    cracked = line(" Cracked by ", crackers, ".") if crackers else ()
    return line("  It caught ", listed(victims) or "nobody", ".", cracked)


def _position(cards: Iterable[Card], text: str) -> Line:
    told = with_cards(text)
    position = list(map(Face, cards))
    shown = () if set(position) <= set(told) else listed(position, ", then ")
    return line("  ", shown, ": " * bool(shown), told)


def reading(back: wire.Reading) -> list[Line]:
    lines = _section("The table reads it as", [line(back.reading)] if back.reading else [])
    lines += [toned(back.reason, "alarm")] if back.reason else []
    lines += [line(Toned("Mind: ", "key"), warning) for warning in back.warnings]
    return lines + _section("Examples", (_position(one.cards, one.text) for one in back.examples))


def progress(book: Notebook) -> list[Line]:
    lines = []
    if book.judged and book.hidden + book.cracked:
        wrong = f"{book.wrong_guesses} wrong guess{'es' * (book.wrong_guesses != 1)}"
        total = some(book.hidden + book.cracked, "secret rule")
        lines.append(line(f"You have cracked {book.cracked} of {total}, with {wrong}."))
    if own := book.progress:
        met = f"you have met {own.met} and cracked {len(own.cracked)}"
        lines.append(line(f"Of the game’s own {own.total} secret rules {met}."))
    return lines


def guess(book: Notebook, at: int) -> list[Line]:
    one = book.guesses[at]
    counter = [_position(one.counter.cards, one.counter.text)] if one.counter else []
    return [line(f"{at + 1}. ", Toned(*_VERDICTS[one.verdict]), one.text), *counter]


def notebook(book: Notebook, view: View) -> list[Line]:
    told = (tell_penalty(one.penalty, view, with_hand=True) for one in reversed(book.evidence))
    evidence = [part for penalty in told for part in penalty]
    cracked = book.progress.cracked if book.progress else ()
    return [
        *_section("So far", progress(book)),
        *_section("Guesses", (part for at in range(len(book.guesses)) for part in guess(book, at))),
        *(part for clause in cracked for part in _clause(clause)),
        *_section("Notes", map(line, book.notes.splitlines())),
        *_section("Evidence, newest first", evidence or [line("No penalty has been given yet.")]),
    ]
