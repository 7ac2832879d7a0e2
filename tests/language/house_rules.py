"""House rules from real tables, as house_rules.toml describes them."""

import tomllib
from collections import Counter
from pathlib import Path

from mao.language import tree as t
from mao.language.limits import walk
from mao.language.parser import parse

_FILE = Path(__file__).with_suffix(".toml")
HOUSE_RULES = tomllib.loads(_FILE.read_text(encoding="utf-8"))["rule"]
WRITABLE = [rule for rule in HOUSE_RULES if "text" in rule]
UNWRITABLE = [rule for rule in HOUSE_RULES if "needs" in rule]


def _constructs(rule):
    """Its sorts of part. A hand's size is a count of its cards, spelt apart only for short."""
    parts = list(walk(parse(rule["text"])))
    sorts = {t.Holding if part == t.HandSize() else type(part) for part in parts}
    return sorts | {"the pile" for part in parts if isinstance(part, t.PickUp) and part.from_pile}


_USES = Counter(sort for rule in WRITABLE for sort in _constructs(rule))
EXACT = [rule for rule in WRITABLE if "note" not in rule]
# These take no liberty, and use nothing that serves them alone.
STRICT = [rule for rule in EXACT if all(_USES[sort] > 1 for sort in _constructs(rule))]
