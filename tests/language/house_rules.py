"""House rules from real tables, as house_rules.toml describes them."""

import tomllib
from pathlib import Path

_FILE = Path(__file__).with_suffix(".toml")
HOUSE_RULES = tomllib.loads(_FILE.read_text(encoding="utf-8"))["rule"]
WRITABLE = [rule for rule in HOUSE_RULES if "text" in rule]
UNWRITABLE = [rule for rule in HOUSE_RULES if "needs" in rule]
