import random
import re
import tomllib
from concurrent.futures import ThreadPoolExecutor

import pytest

from mao.language import tree as t
from mao.language.errors import Unreadable
from mao.language.limits import walk
from mao.language.parser import parse
from mao.language.printer import write
from mao.language.reader import read
from mao.language.reader.machinery.matcher import grammar
from mao.model.actions import MAX_RULE
from tests.language.house_rules import HOUSE_RULES
from tests.language.wordings import HERE, lines, readings

WORDINGS = readings("wordings.txt")
CHATTY = readings("chatty.txt")
TYPED = readings("typed.txt")
BLIND = readings("blind.txt")
CASES = tomllib.loads((HERE.parent / "cases/everyday-rules.toml").read_text("utf-8"))["case"]
GUIDE = (HERE.parent.parent / "docs/rules.md").read_text("utf-8")


def reading(text):
    try:
        return write(read(text))
    except Unreadable:
        return None


def refusal(text, names=()):
    with pytest.raises(Unreadable) as caught:
        read(text, names)
    return caught.value


@pytest.mark.parametrize("table", [WORDINGS, CHATTY, BLIND], ids=["everyday", "chatty", "blind"])
def test_wordings_read_as_their_sentence(table):
    assert len(table) > 200
    assert [(text, reading(text)) for text, meant in table if reading(text) != meant] == []


def test_most_house_rules_are_understood_as_typed_and_no_other_is_taken():
    taken = {rule["typed"]: reading(rule["typed"]) for rule in HOUSE_RULES}
    assert {text: meant for text, meant in taken.items() if meant} == dict(TYPED)
    assert len(TYPED) > 0.65 * len(HOUSE_RULES)


def test_every_part_of_the_tree_has_a_casual_wording():
    reached = {
        type(part)
        for _, meant in CHATTY + TYPED + WORDINGS + readings("wider.txt")
        for part in walk(parse(meant))
    }
    parts = {part for part in t.Part.__subclasses__() if part.__module__ == t.__name__}
    assert parts - reached == {t.Honour}  # which has a test of its own


def test_a_reading_reads_as_itself():
    for text, sentence in CHATTY + TYPED:
        assert read(sentence) == read(text)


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
        ("kings say a nice thing", '"a nice thing".*quotation marks'),
        ("kings say catch me if you can", '"catch me if you can".*quotation marks'),
        ("say squeak on blue cards", 'understand "on blue cards".$'),
        ("say squeak when the moon is full", 'understand "when the moon is full".$'),
        ("say squeak on low cards", "which cards are low or high"),
        ("2s: draw 2", "more than one thing"),
        ("make a pair (like 4, K) and knock", "example does not agree"),
        ("after a king no talking", "how long"),
        ("Bob draws two cards on a king", 'cannot name a person: "Bob"'),
        ("twos make the next player draw 50 cards", "1 to 20 cards"),
        ("When you play a two, swap hands with everyone.", "one other player"),
        ("queens", "not what happens"),
        ("say hail", "not when"),
        ("kings say " + "x" * MAX_RULE, "too long"),
        ("on a 7 " * 57, "too tangled"),
        ("On your honour:", "after the colon"),
    ],
)
def test_a_refusal_says_why(text, reason):
    with pytest.raises(Unreadable, match=reason):
        read(text)


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("2s: draw 2", ["twos cost you two cards", "twos make the next player draw two"]),
        ("kings: paint", ["kings say paint"]),
        ("kings say a nice thing", ['kings say "a nice thing"']),
        ("7s skip, and 8s frobnicate the pile", ["7s skip"]),
        ("Purple monkeys dishwasher.", []),
        ("when someone plays a 3 you have to knock", ["3s: knock", "3s: everyone else knocks"]),
        ("say ha if anybody draws", ["say ha when you draw", "draw and the others say ha"]),
        ("if it's raining, kings skip", ["kings skip"]),
        ("kings skip, weather permitting, and reverse", ["kings skip and reverse"]),
        ("a 5 lets you swap hands with anyone", ["5s: swap hands with anyone"]),
        (
            "say uno on your last card",
            ["say uno at one card", 'When you play your last card, say "uno".'],
        ),
        ("say bye as you go out and run off", ["say bye as you go out"]),
        ("no diamonds, weather permitting", []),
        ("say eek on low cards", [f"{ranks}: say eek" for ranks in ("2-4", "2-5", "ace to 6")]),
        (
            'if it\'s high say "low cards"',
            [f'{ranks}: say "low cards"' for ranks in ("8-10", "10 to king", "10 to ace")],
        ),
        ("I have to knock on hearts", ["knock on hearts"]),
        ("when I draw I say oh my", ['say "oh my" when you draw']),
        ("Bob draws two cards on a king, sadly for him", []),
        ("tschau at one card", ["say tschau at one card"]),
        ("say hi on kings and tschau on queens", ["kings say hi, queens say tschau"]),
    ],
)
def test_a_refusal_offers_what_may_have_been_meant(text, offered):
    assert sorted(refusal(text).readings) == sorted(map(reading, offered))


@pytest.mark.parametrize(
    "text",
    [
        "sam draws two on a king",
        "on a king, point at Sam",
        "jakc skips",
        "On your honour: Sam must stand",
    ],
)
def test_a_rule_cannot_single_out_somebody_at_the_table(text):
    assert "cannot name a person" in str(refusal(text, ["Sam", "Jakc"]))


def test_a_name_is_no_bar_to_a_card_or_to_words():
    assert read('jacks say "hi Sam"', ["Jack", "Sam"]) == read('jacks say "hi Sam"')


def test_threads_do_not_disturb_each_other():
    texts = [f"ok, {text}" for text, _ in TYPED[:40]]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(reading, texts)) == [meant for _, meant in TYPED[:40]]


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


def test_a_text_that_uses_up_the_search_is_still_refused_in_words():
    chat = "kings: the next player bows to you, ok so my rule is, and it's not a hard one, "
    text = (chat + "any time you lay a nine you just say cloud. ") * 4
    assert re.search("too tangled|did not understand", str(refusal(text[:MAX_RULE])))


def test_any_text_gives_a_rule_or_one_clear_error():
    rng = random.Random(7)
    noise = [*sorted(grammar.vocabulary), *"\"'“(),.:?=♥²\x00\u200d😀", "9" * 30]
    understood = 0
    for _ in range(400):
        words, more = (rng.choice(rng.choice([WORDINGS, CHATTY, TYPED]))[0].split() for _ in "ab")
        cut = rng.randint(0, len(words))
        words[cut : cut + rng.randint(0, 2)] = rng.choice(
            [more[rng.randint(0, len(more)) :], rng.choices(noise, k=rng.choice([1, 2, 40]))]
        )
        if sentence := reading(" ".join(words)):
            understood += 1
            assert parse(sentence) == read(" ".join(words))
    assert understood > 10


@pytest.mark.parametrize(
    ("text", "names_the_author"),
    [
        ("I can play on anything", True),
        ("everyone except me draws on a king", True),
        ("kings skip if it is my turn", True),
        ("My rule is that queens wibble sideways", False),
        ("my nan says kings wibble", False),
        ("I hate sevens so they wibble", False),
        ("on a 7 say I can do it in French", False),
        ("if the top card is an ace whoever wibbles it says excuse me", False),
    ],
)
def test_the_author_is_a_named_person_only_as_a_player(text, names_the_author):
    assert ("name a person" in str(refusal(text))) == names_the_author
