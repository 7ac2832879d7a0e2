"""Rules for the workshop's tests to work on, and a short way to vet one."""

import tomllib
from pathlib import Path

from hypothesis import HealthCheck, Phase, settings

from mao.games.setup import make_setup
from mao.language.parser import parse
from mao.workshop.gallery import gallery
from mao.workshop.vetting import vet
from tests.language.house_rules import WRITABLE

_CASES = Path(__file__).parents[1] / "cases/everyday-rules.toml"
CASES = tomllib.loads(_CASES.read_text("utf-8"))
EVERYDAY = [(case.get("game", CASES["game"]), case["wordings"][0]) for case in CASES["case"]]
REAL = [rule["text"] for rule in WRITABLE] + [exhibit.text for exhibit in gallery()]

JOKERS = "Each pack has two jokers from the next deal."
TWOS = "When you play a two, the next player must play a two or draw two cards."
STORM = 'When you play a king, the spell "storm" begins, lasting three cards.'
RUMBLE = 'When you play a card and the spell "storm" is on, say "rumble".'
PARRY = "A king can be played on any card to block any play-or-pay challenge."


def sampled(count):
    """No shrinking: with trees this big it takes minutes."""
    return settings(
        max_examples=count,
        deadline=None,
        derandomize=True,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )


def reason(text, game="mao", known=(), hidden=(), told=True, players=4, options=None, **more):
    setup = make_setup(game, options)
    book = [rule for c in setup.clauses if told or not c.secret for rule in c.rules]
    rule = parse(text) if isinstance(text, str) else text
    return vet(rule, setup, [*known, *hidden], [*book, *known], players, **more)
