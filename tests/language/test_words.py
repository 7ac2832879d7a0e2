import pytest

from mao.language.questions import is_question
from mao.language.words import Message, is_same_gesture, number_name


@pytest.mark.parametrize(
    ("phrase", "said"),
    [
        ("that's the badger", "THATS the badger!"),
        ("that's the badger", "that’s the bagder"),
        ("last card", "lastcard"),
        ("queen of spades", "Q♠"),
        ("nine of diamonds", "9 of diamnods"),
        ("twenty one", "21"),
        ("101", "one hundred and one"),
        ("first place", "1st place"),
        ("spade", "it is a spaed"),
        ("have a very nice day", "hav a vrey nice day"),
        ("grüß gott", "GRÜSS GOTT"),
        ("नमस्ते", "नमस्ते"),
    ],
)
def test_what_makes_no_difference(phrase, said):
    assert Message(said).find([phrase])


@pytest.mark.parametrize(
    ("phrase", "said"),
    [
        ("Mao", "Mau"),
        ("I can do it today", "I cant do it today"),
        ("last card", "lost cart"),
        ("nine of diamonds", "five of diamonds"),
        ("forty percent", "fifty percent"),
        ("hail to the mighty and glorious ten", "hail to the mighty and glorious"),
        (
            "all hail the mighty and glorious queen of clubs",
            "all hail the mighty and glorious queen of spades",
        ),
        ("have a very very very nice and lovely day", "have a very very nice and lovely day"),
        (
            "have a very very nice and most lovely day",
            "have a very very very nice and most lovely day",
        ),
        ("card", "cardigan"),
    ],
)
def test_what_does(phrase, said):
    assert Message(said).find([phrase]) is None


@pytest.mark.parametrize(
    "text",
    [
        "?",
        "really?",
        "whose turn is it",
        "what's the rule",
        "is it my turn",
        "can I play this",
        "do you have a seven",
        "why",
        "nice one. how many cards do you have",
        "so who goes next",
        "what did I do",
        "does that skip me",
        "do eights skip",
        "what suit is it",
        "did Anna play",
        "was Ben skipped",
        "is Anna next",
        "which way are we going",
    ],
)
def test_questions(text):
    assert is_question(Message(text))


@pytest.mark.parametrize(
    "text",
    [
        "what a hand",
        "do it",
        "how nice",
        "have a nice day",
        "I know whose turn it is",
        "when you play an eight it skips",
        "will do",
        "did it",
        "did that already",
        "does not matter",
        "doesnt matter to me",
        "which is fine",
        "what goes around comes around",
        "what cards",
        "will just play",
        "can't believe it",
        "don't you dare",
        "may the best player win",
        "what you played was mean",
        "which is why I drew",
    ],
)
def test_statements(text):
    assert not is_question(Message(text))


def test_numbers_have_names():
    assert [number_name(n) for n in (-3, 13, 40, 121)] == [
        "minus three",
        "thirteen",
        "forty",
        "one hundred twenty one",
    ]


def test_gestures_match_by_their_first_words():
    assert is_same_gesture("knock on the table", "Knock")
    assert not is_same_gesture("touch your nose", "touch my ear")
    assert not is_same_gesture("knock", "!")
