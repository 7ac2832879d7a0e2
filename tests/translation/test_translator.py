import re
from random import Random

import pytest
from msgspec.structs import replace

from mao.games.rulebook import rulebook, rulebook_of
from mao.games.saved import read_saved
from mao.games.setup import make_setup
from mao.model import actions as a
from mao.model.cards import RANK_NAMES
from mao.model.errors import MaoError
from mao.translation.catalogue import language_for
from mao.translation.translator import Translator
from mao.views.view import ClauseView
from tests.support.tables import Evening
from tests.translation.english import english_in


def dealt(game, hands, pile, *rules, **options):
    """Ben, in seat 1, is to play."""
    evening = Evening(game, **options)
    evening.add_rules(*rules)
    evening.act(0, a.Start())
    if evening.state.phase == "briefing":
        evening.act(0, a.Ready())
    evening.redeal(hands=hands, pile=pile)
    return evening


def refusal(evening, seat, action, language="de", suits="french"):
    translator = Translator(language, suits)
    translator.follow(evening.view(seat))
    with pytest.raises(MaoError) as refused:
        evening.act(seat, action)
    return translator.reason(str(refused.value))


def calls(evening):
    notices = Translator("de").notices(tuple(evening.screens[0].notices))
    return [notice.call for notice in notices if hasattr(notice, "call")]


def words_of(view):
    clauses = [text for one in view.clauses for text in (one.title, *one.notes, *one.rules)]
    return " ".join([view.about, *clauses])


def some_options(rng):
    numbers = {
        "hand_size": (1, 20),
        "mau_penalty": (1, 10),
        "rounds": (0, 1),
        "target_score": (0, 1),
    }
    options = {name: rng.randint(*limits) for name, limits in numbers.items()}
    for name, option in rulebook("maumau").offered.items():
        if option.kind == "switch":
            options[name] = rng.random() < 0.5
        elif option.choices:
            options[name] = rng.choice(option.choices).value
    return options | {"pack": 52}


def test_mau_mau_leaves_no_english_under_any_of_its_options():
    view, rng, seen = Evening("maumau").view(0), Random(1), set()
    for _ in range(120):
        setup = make_setup("maumau", some_options(rng))
        clauses = tuple(ClauseView(1, one.title, one.notes, one.rules) for one in setup.clauses)
        seen |= {text for one in clauses for text in (*one.notes, *one.rules)}
        for suits in ("french", "german"):
            german = words_of(Translator("de", suits).follow(replace(view, clauses=clauses)))
            assert english_in(german) == []
            assert not re.search("Bube|Dame" if suits == "german" else "Unter|Ober", german)
    # Each line of the rulebook came up, and each rank.
    for line in (line.text for section in rulebook("maumau").sections for line in section.lines):
        pattern = ".+".join(map(re.escape, re.split(r"\{.*?\}", line.removeprefix("> "))))
        assert any(re.fullmatch(pattern, text) for text in seen), line
    assert all(f" {rank}," in " ".join(seen) for rank in RANK_NAMES.values())


def test_careless_play_of_mau_mau_meets_no_english():
    rng, met = Random(2), set()
    for seed in range(6):
        options = some_options(rng) | {"referee": "guided", "hand_size": 3, "mau_calls": True}
        evening = Evening("maumau", seed=seed, **options)
        evening.act(0, a.Start())
        translator = Translator("de")
        for _ in range(80):
            seat = rng.randrange(2)
            round = translator.follow(evening.view(seat)).round
            met |= {round.debt.rule} if round.debt else set()
            card = rng.choice([*round.hand, "AS"])
            try:
                evening.act(seat, a.Draw() if rng.random() < 0.2 else a.Play(card))
            except MaoError as error:
                met.add(translator.reason(str(error)))
            evening.wait(3)
        met |= set(calls(evening))
    assert len(met) > 25 and "„Mau“ nicht gesagt" in met
    assert english_in(" ".join(met)) == []


@pytest.mark.parametrize(
    ("language", "suits", "reason"),
    [
        ("en", "french", "J♦ does not fit on J♠. A jack cannot be played on a jack."),
        (
            "en",
            "german",
            "The Unter of bells does not fit on the Unter of leaves."
            " An Unter cannot be played on an Unter.",
        ),
        (
            "de",
            "french",
            "Karo-Bube passt nicht auf Pik-Bube."
            " Ein Bube darf nicht auf einen Buben gelegt werden.",
        ),
        (
            "de",
            "german",
            "Schellen-Unter passt nicht auf Grün-Unter."
            " Ein Unter darf nicht auf einen Unter gelegt werden.",
        ),
    ],
)
def test_a_refusal_names_cards_as_the_player_sees_them(language, suits, reason):
    evening = dealt("maumau", ["8H 9H", "JD 9C"], "JS")
    assert refusal(evening, 1, a.Play("JD"), language, suits) == reason


def test_german_suits_are_for_mau_mau_alone():
    evening = dealt("eights", ["8H 9H", "QD 9C"], "JS")
    assert (
        refusal(evening, 1, a.Play("QD"), "de", "german") == "Karo-Dame passt nicht auf Pik-Bube."
    )


def test_an_added_rule_stays_as_written_even_if_it_reads_like_one_of_the_games():
    ban = "A king cannot be played on a king."
    debt = "When you play a nine, the next player must play a nine or miss a turn."
    evening = dealt("maumau", ["8H 9H", "KD 9S 8C"], "KS", ban, debt)
    assert refusal(evening, 1, a.Play("KD")) == f"Karo-König passt nicht auf Pik-König. {ban}"
    evening.act(1, a.Play("9S"))
    view = Translator("de").follow(evening.view(0))
    assert [rule.text for rule in view.rules] == [ban, debt] and view.round.debt.rule == debt


@pytest.mark.parametrize("name", ["jack", "Bube", "J♠", "{name}", r"\1", "a's turn. It is b"])
def test_a_name_stays_as_it_is(name):
    translator = Translator("de", "german", "maumau")
    assert translator.reason(f"It is {name}'s turn.") == f"{name} ist dran."


@pytest.mark.parametrize(
    ("rule", "call"),
    [
        ('say "Bad card"', "„Bad card“ nicht gesagt"),
        ('say "hop" twice', "„hop“ nicht gesagt (zweimal verlangt)"),
        ("knock", "Nicht geklopft"),
        ("knock three times", "Nicht geklopft (3-mal verlangt)"),
        ("wink", "Geste „wink“ vergessen"),
        ("name an animal", "Nicht genannt: an animal"),
        ('knock. Penalty: "Failure to be loud twice"', "Failure to be loud twice"),
        ('knock. Penalty: "Slow"', "Slow"),
    ],
)
def test_the_tables_calls_are_translated_and_an_authors_are_not(rule, call):
    evening = dealt("mauii", ["8H 9H", "5H 9C 9D"], "4H", f"When you play a five, {rule}.")
    evening.act(1, a.Play("5H"))
    evening.wait(9)
    assert calls(evening) == [call]


def test_a_call_under_a_new_rule_says_so():
    evening = dealt("mauii", ["8H 9H", "5H 9C 9D"], "4H")
    evening.act(1, a.Play("9C"))
    (penalty,) = (one for one in evening.screens[0].notices if hasattr(one, "call"))
    given = [f"{call}. New rule" for call in ("Bad card", "Failure to name a fish", "Too loud")]
    german = Translator("de").notices(tuple(replace(penalty, call=call) for call in given))
    assert [one.call for one in german] == [
        "Falsche Karte. Neue Regel",
        "Nicht genannt: a fish. Neue Regel",
        "Too loud. Neue Regel",
    ]


def test_in_mauii_the_rules_and_their_words_stay_english_and_secret():
    evening = dealt("mauii", ["8H 9H", "5H 9C"], "4H")
    english, german = evening.view(0), Translator("de").follow(evening.view(0))
    assert [one.rules for one in german.clauses] == [one.rules for one in english.clauses]
    assert german.phrases == english.phrases and german.clauses[3].title == "Siebenen"
    newcomer = Translator("de").follow(evening.view(1))
    assert replace(newcomer, about="", honour_calls=()) == replace(
        evening.view(1), about="", honour_calls=()
    )


def test_a_groups_own_game_keeps_its_words_and_gets_the_tables_translated():
    book = read_saved(
        "Title: Wish\nAbout: Slow\nOption: high = ace | rank | Reverse\nOffer: hand_size\n"
        "Preset: fast | Quick | high = king\n"
        "Rule: The deal\n> Or draw a card.\nAny card can be played on any card."
    ).book
    setup = make_setup(book)
    clauses = tuple(ClauseView(1, one.title, one.notes, one.rules) for one in setup.clauses)
    view = replace(Evening("mao").view(0), game=setup.game, about=setup.about, clauses=clauses)
    translator = Translator("de")
    assert words_of(translator.follow(view)) == words_of(view)
    high, hand_size, preset = map(translator.option, rulebook_of(setup).offered.values())
    assert (high.label, high.choices[1].label) == ("Reverse", "Ass")
    assert hand_size.label == "Karten pro Spieler"
    assert [choice.label for choice in preset.choices] == ["Einfach", "Quick"]


@pytest.mark.parametrize(
    ("wanted", "language"),
    [
        ("de", "de"),
        ("DE-at", "de"),
        ("fr-CH, fr;q=0.9, en;q=0.7, de;q=0.8", "de"),
        ("en-GB,de", "en"),
        ("de;q=0", "en"),
        ("de;q=many,,;*", "en"),
        ("../de", "en"),
        (None, "en"),
    ],
)
def test_the_language_is_the_best_that_we_have(wanted, language):
    assert language_for(wanted) == language
