import re
from pathlib import Path

import pytest

from mao.language.errors import Unparsed, Unreadable
from mao.language.limits import walk
from mao.language.parser import parse
from mao.language.printer import write
from tests.language.house_rules import EXACT, HOUSE_RULES, STRICT, UNWRITABLE, WRITABLE
from tests.language.trees import PARTS

DOCS = Path(__file__).parents[2] / "docs"
GUIDE = (DOCS / "rules.md").read_text("utf-8")
REFERENCE, LIMITS, MISSING = re.split(
    r"^## (?:Limits|What cannot be written)$", (DOCS / "language.md").read_text("utf-8"), flags=re.M
)


def examples(page):
    return re.findall(r"\| `(.+)` \|$", page, re.MULTILINE)


def test_the_examples_are_canonical():
    in_guide = "".join(re.findall(r"```rule\n(.*?)```", GUIDE, re.DOTALL)).splitlines()
    assert in_guide
    for text in in_guide + examples(REFERENCE):
        assert write(parse(text)) == text


def test_the_reference_shows_every_part():
    assert {type(part) for text in examples(REFERENCE) for part in walk(parse(text))} == PARTS


@pytest.mark.parametrize("text", examples(LIMITS))
def test_a_limit_refuses_its_example(text):
    with pytest.raises(Unreadable) as refusal:
        parse(text)
    assert not isinstance(refusal.value, Unparsed)


def test_the_figure_and_the_list_are_those_of_the_house_rules():
    share = len(STRICT) / len(HOUSE_RULES)
    assert f"{len(STRICT)} of {len(HOUSE_RULES)} house rules ({share:.0%})" in MISSING
    assert f"are {len(EXACT) - len(STRICT)} more that use a part" in MISSING
    assert f"and {len(WRITABLE) - len(EXACT)} that take a liberty" in MISSING
    rows = re.findall(r"^\| (.+) \| ([a-z].+) \|$", MISSING, re.MULTILINE)
    listed = {name: need.lower() for need, names in rows for name in names.split(", ")}
    assert listed == {rule["id"]: rule["needs"] for rule in UNWRITABLE}
