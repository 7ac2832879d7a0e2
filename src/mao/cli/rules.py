"""`mao rule` and `mao rules`."""

import textwrap
from collections.abc import Iterable

import msgspec

from mao.games.rulebook import rulebook
from mao.games.setup import make_setup
from mao.language.printer import write
from mao.language.reader import read
from mao.model.cards import card_sign
from mao.model.errors import Malformed
from mao.workshop.examples import examples
from mao.workshop.vetting import vet

PLAYERS = 4  # the size of table that a rule is vetted for


class Verdict(msgspec.Struct):
    understood: bool
    reading: str | None
    accepted: bool
    reason: str | None


def try_rules(texts: Iterable[str], game: str, as_json: bool, simulate: bool) -> bool:
    """Print what becomes of each rule. True if all of them were accepted."""
    setup = make_setup(game)
    all_accepted = True
    for text in texts:
        try:
            rule = read(text)
        except Malformed as error:
            verdict, lines = Verdict(False, None, False, str(error)), [f"Not understood. {error}"]
        else:
            reason = vet(rule, setup, (), setup.sentences, PLAYERS, simulate)
            verdict, lines = Verdict(True, write(rule), reason is None, reason), [write(rule)]
            for cards, applies, outcome in examples(rule, setup.settings.pack):
                pile = " ".join(map(card_sign, cards))
                lines.append(f"  {'yes' if applies else 'no':3}  {pile:12}  {outcome}")
            lines.append(f"Refused. {reason}" if reason else f"Accepted for {setup.title}.")
        print(msgspec.json.encode(verdict).decode() if as_json else "\n".join(lines), flush=True)
        all_accepted &= verdict.accepted
    return all_accepted


def print_rulebook(game: str) -> None:
    setup = make_setup(game)
    print(f"{setup.title}\n{rulebook(game).about}")
    for number, clause in enumerate(setup.clauses, 1):
        print(f"\n{number}. {clause.title}")
        for line in clause.rules + clause.notes:
            print(textwrap.fill(line, 100, initial_indent="   ", subsequent_indent="   "))
