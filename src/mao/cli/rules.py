"""`mao rule` and `mao rules`."""

import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec

from mao.games.pasted import decode
from mao.games.rulebook import GAMES
from mao.games.saved import spelt
from mao.games.setup import make_setup
from mao.language.errors import Unreadable
from mao.language.parser import parse
from mao.language.printer import write
from mao.language.reader import read
from mao.model.cards import card_sign
from mao.model.errors import Malformed
from mao.model.settings import Clause, Setup
from mao.workshop.examples import examples
from mao.workshop.gallery import choices_after
from mao.workshop.loading import PLAYERS, Loaded, load
from mao.workshop.vetting import vet, warnings


class Verdict(msgspec.Struct):
    understood: bool
    reading: str | None
    accepted: bool
    reason: str | None
    warnings: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()


def try_rules(texts: Iterable[str], game: str, as_json: bool, simulate: bool) -> bool:
    """Print what becomes of each rule. True if all of them were accepted."""
    setup, all_accepted = make_setup(game), True
    for text in texts:
        verdict = _verdict(text, setup, simulate)
        lines = [msgspec.json.encode(verdict).decode()] if as_json else _in_words(verdict, setup)
        print("\n".join(lines), flush=True)
        all_accepted &= verdict.accepted
    return all_accepted


def _verdict(text: str, setup: Setup, simulate: bool) -> Verdict:
    try:
        rule = read(text)
    except Unreadable as error:
        return Verdict(False, None, False, str(error), choices=choices_after(error, text))
    reason = vet(rule, setup, (), setup.sentences, PLAYERS, simulate)
    doubts = () if reason else warnings(rule, setup, (), setup.sentences, PLAYERS, simulate)
    return Verdict(True, write(rule), reason is None, reason, doubts)


def _in_words(verdict: Verdict, setup: Setup) -> Iterator[str]:
    if verdict.reading is None:
        yield f"Not understood. {verdict.reason}"
        yield from (f"  Perhaps: {choice}" for choice in verdict.choices)
        return
    yield verdict.reading
    for cards, applies, outcome in examples(parse(verdict.reading), setup.settings.pack):
        yield f"  {'yes' if applies else 'no':3}  {' '.join(map(card_sign, cards)):12}  {outcome}"
    yield f"Refused. {verdict.reason}" if verdict.reason else f"Accepted for {setup.title}."
    yield from verdict.warnings


def load_file(path: Path) -> Loaded:
    try:
        return load(decode(path.read_bytes()))
    except OSError as error:
        raise Malformed(f"Cannot read {path}: {error.strerror}.") from None


def print_rulebook(game: str) -> None:
    is_file = game not in GAMES and (Path(game).exists() or Path(game).suffix != "")
    setup, added = load_file(Path(game)) if is_file else Loaded(make_setup(game), ())
    print(f"{setup.title}\n{setup.about}")
    for name, value in setup.chosen.items():
        print(f"{name} = {spelt(value)}")
    ours = [Clause("Added rules", (), added)] if added else []
    for number, clause in enumerate((*setup.clauses, *ours), 1):
        print(f"\n{number}. {clause.title}")
        for line in clause.rules + clause.notes:
            print(textwrap.fill(line, 100, initial_indent="   ", subsequent_indent="   "))
