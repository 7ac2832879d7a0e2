import pytest

from mao.language.parser import parse
from mao.language.printer import write
from tests.language.house_rules import HOUSE_RULES, STRICT, UNWRITABLE, WRITABLE
from tests.support.cases import assert_outcome, play_out

each_rule = pytest.mark.parametrize("rule", WRITABLE, ids=lambda rule: rule["id"])


def with_and_without(rule, position):
    table = {"game": rule.get("game", "mao"), "options": rule.get("options", {})}
    table |= {key: value for key, value in position.items() if key != "expect"}
    earlier = rule.get("after", [])
    results = [play_out(**table, rules=rules) for rules in ([*earlier, rule["text"]], earlier)]
    for result in results:
        result["penalties"] = [call.removesuffix(". New rule") for call in result["penalties"]]
    return results


def test_three_in_four_can_be_written_exactly_from_parts_that_others_use_too():
    assert len(WRITABLE) + len(UNWRITABLE) == len({rule["id"] for rule in HOUSE_RULES})
    assert len(STRICT) >= 0.75 * len(HOUSE_RULES)


def test_the_texts_are_canonical():
    texts = [rule[key] for rule in HOUSE_RULES for key in ("text", "near") if key in rule]
    assert [write(parse(text)) for text in texts] == texts


@each_rule
def test_it_changes_the_game_where_it_applies(rule):
    assert rule["applies"]
    for position in rule["applies"]:
        ruled, plain = with_and_without(rule, position)
        assert_outcome(ruled, position["expect"])
        assert ruled != plain


@each_rule
def test_it_changes_nothing_elsewhere(rule):
    assert rule["does_not"]
    for position in rule["does_not"]:
        ruled, plain = with_and_without(rule, position)
        assert_outcome(ruled, position["expect"])
        assert ruled == plain
