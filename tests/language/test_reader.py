import random
import re
import tomllib

import pytest

from mao.language import tree as t
from mao.language.errors import Unreadable
from mao.language.parser import parse
from mao.language.printer import write
from mao.language.reader import read
from mao.language.reader.matcher import grammar
from mao.model.actions import MAX_RULE
from tests.language.wordings import HERE, lines, readings

WORDINGS = readings("wordings.txt")
CASES = tomllib.loads((HERE.parent / "cases/everyday-rules.toml").read_text("utf-8"))["case"]
GUIDE = (HERE.parent.parent / "docs/rules.md").read_text("utf-8")


def reading(text):
    try:
        return write(read(text))
    except Unreadable:
        return None


def test_wordings_read_as_their_sentence():
    assert len(WORDINGS) > 800
    assert [(text, reading(text)) for text, meant in WORDINGS if reading(text) != meant] == []


def test_nothing_is_half_understood():
    assert [(text, reading(text)) for text in lines("refused.txt") if reading(text)] == []


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_wordings_of_a_case_are_one_rule(case):
    assert len({read(text) for text in case["wordings"]}) == 1


def test_the_guide_tells_the_truth():
    understood = re.findall(r"^\| `(.+)` \| `(.+)` \|$", GUIDE, re.MULTILINE)
    refused = re.findall(r"^\| `([^`]+)` \| [^`]", GUIDE, re.MULTILINE)
    assert len(understood) > 20 and len(refused) > 3
    assert [(text, reading(text)) for text, _ in understood] == understood
    assert [text for text in refused if reading(text)] == []


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "Type a rule"),
        ("Purple monkeys dishwasher.", '"Purple monkeys dishwasher"'),
        ("on a seven, frobnicate the pile", '"frobnicate the pile"'),
        ("kings say a dog breed", '"a dog breed".*quotation marks'),
        ("2s: draw 2", "Either: .*two, draw two cards. Or: .*next player must draw two"),
        ("Bob draws two cards on a king", 'cannot name a person: "Bob"'),
        ("twos make the next player draw 50 cards", "1 to 20 cards"),
        ("When you play a two, swap hands with everyone.", "one other player"),
        ("queens", "not what happens"),
        ("say hail", "not when"),
        ("no going out on a joker", "no jokers"),
        ("kings say " + "x" * MAX_RULE, "too long"),
        ("on a 7 " * 57, "too tangled"),
        ("On your honour:", "after the colon"),
    ],
)
def test_a_refusal_says_why(text, reason):
    with pytest.raises(Unreadable, match=reason):
        read(text)


@pytest.mark.parametrize(
    ("text", "promise"),
    [
        ("On your honour: no elbows on the table", "no elbows on the table"),
        ("honor rule: “sit up straight”", "sit up straight"),
        ('On your honour: say "jenga" if it lands askew', 'say "jenga" if it lands askew'),
        ("On your honour: " + "x" * MAX_RULE, "x" * MAX_RULE),
    ],
)
def test_any_text_can_be_an_honour_rule(text, promise):
    assert read(text) == t.Honour(promise)
    assert read(write(t.Honour(promise))) == t.Honour(promise)


def test_the_words_to_say_are_never_mended():
    assert reading("quens say Hial teh Qeen") == 'When you play a queen, say "Hial teh Qeen".'


def test_a_second_order_belongs_to_the_player_last_named():
    rule = read('When you play a two, the next player must say "ow" and knock.')
    assert [duty.who for duty in rule.then] == ["next", "next"]


def test_a_read_back_can_be_retyped_loosely():
    sentence = 'When you play a card and it is no lower than the previous card, say "up".'
    assert reading(sentence.lower().replace('"up".', "“up”")) == sentence


def test_any_text_gives_a_rule_or_one_clear_error():
    rng = random.Random(7)
    noise = [*sorted(grammar.vocabulary), *"\"'“(),.:?=♥²\x00\u200d😀", "9" * 30]
    understood = 0
    for _ in range(300):
        words, more = (rng.choice(WORDINGS)[0].split() for _ in range(2))
        cut = rng.randint(0, len(words))
        words[cut : cut + rng.randint(0, 2)] = rng.choice(
            [more[rng.randint(0, len(more)) :], rng.choices(noise, k=rng.choice([1, 2, 40]))]
        )
        if sentence := reading(" ".join(words)):
            understood += 1
            assert parse(sentence) == read(" ".join(words))
    assert understood > 10
