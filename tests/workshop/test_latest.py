import pytest
from msgspec.structs import replace

from mao.language.reader.latest import NO_LATEST, scraps_latest
from mao.model.records import AddedRule
from mao.table.chores import Desk
from mao.workshop.latest import NOT_TOLD
from mao.workshop.scenario import Scenario, position

KNOCK, BOW = "When you play a nine, knock.", "When you play a ten, bow."


def read_back(*rules):
    state = position(Scenario("mao", ["2H", "3H"], "5H")).state
    state = replace(state, rules=rules, sentences=(*state.sentences, *(one.text for one in rules)))
    return Desk.of(state, 0, seed=1).read_back("scrap the last rule")


def test_it_is_read_back_as_the_rule_that_it_repeals():
    back = read_back(AddedRule(KNOCK), AddedRule(BOW))
    assert back.reading == "This earlier rule no longer holds: when you play a ten, bow."
    assert back.reason is None


def test_a_hidden_rule_is_neither_quoted_nor_passed_over():
    backs = [read_back(AddedRule(KNOCK), AddedRule(text, 1, (1,))) for text in (KNOCK, BOW)]
    assert backs[0] == backs[1]
    assert (backs[0].reading, backs[0].reason) == (None, NOT_TOLD)


def test_there_must_be_a_last_rule():
    assert read_back().reason == NO_LATEST


@pytest.mark.parametrize(
    ("text", "is_meant"),
    [
        ("Get rid of the most recent rule!", True),
        ("new rule: the last rule is cancelled", True),
        ("tens cancel the last rule", False),
        ("scrap the last rule and sevens skip", False),
    ],
)
def test_it_must_be_all_that_is_said(text, is_meant):
    assert scraps_latest(text) == is_meant
