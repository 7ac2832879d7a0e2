from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from msgspec.structs import replace

from mao.bots.bot import Bot
from mao.games.setup import make_setup
from mao.language import tree as t
from mao.language.errors import Unreadable
from mao.language.laws import laws_of
from mao.language.parser import parse
from mao.language.printer import write
from mao.language.reader import read
from mao.language.words import Message
from mao.model.events import Owed
from mao.model.records import AddedRule
from mao.workshop.arena import BotTable, seated
from mao.workshop.invention import invent, suggest
from mao.workshop.invention.fitness import Fitness
from mao.workshop.invention.phrases import PHRASES, THEMED
from mao.workshop.outlook import Outlook
from mao.workshop.parts import moves_cards
from mao.workshop.vetting import vet

CRACK = make_setup("crack")


@pytest.mark.parametrize(("game", "count"), [("maumau", 8), ("mauii", 6), ("mao", 22)])
def test_each_rule_passes_vetting_on_top_of_the_last(game, count):
    setup, rng, in_force = make_setup(game), Random(3), []
    for _ in range(count):
        rule = invent(setup, in_force, 3, rng)
        assert parse(write(rule)) == rule
        assert vet(rule, setup, in_force, [*setup.sentences, *in_force], 3) is None
        in_force.append(write(rule))
    phrases = laws_of(tuple(in_force)).phrases
    assert len(set(phrases)) == len(phrases) > 0


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_rules_vary_in_trigger_and_consequence(difficulty):
    rules = [invent(CRACK, [], 3, Random(seed), difficulty) for seed in range(16)]
    whens = [rule for rule in rules if isinstance(rule, t.When)]
    assert len(set(rules)) >= 15
    assert len({(rule.trigger, rule.condition) for rule in whens}) >= 9
    assert len({type(rule.then[0]) for rule in whens}) >= 3
    assert any(rule.condition for rule in rules) == (difficulty != "easy")


def test_a_seed_gives_the_same_rules_in_every_version():
    """Friends share solo codes. If this fails, every code that is out there has changed."""
    added, rng = [], Random("for a friend")
    for difficulty in ("easy", "medium", "hard", "hard"):
        added.append(write(invent(CRACK, added, 3, rng, difficulty)))
    assert added == [
        "When you play a face card, take another turn.",
        'When you play a card on a face card, say "pip pip".',
        "When you play a card and it is at least seven away from the previous card, salute.",
        'When you play down to five cards, the next player must say "voila".',
    ]


def test_duties_fall_due_twice_a_round_in_the_engine():
    added, rng, rounds = [], Random(2), 25
    for _ in range(4):
        added.append(write(invent(CRACK, added, 3, rng, "hard")))
    bots = [Bot("random", Random(seat), 0) for seat in range(3)]
    table = BotTable(seated(CRACK, 3, range(3), list(map(AddedRule, added))), bots, rng)
    events = [event for number in range(rounds) for event in table.play_round(number % 3)]
    owed = Counter(event.duty.charge.rule for event in events if isinstance(event, Owed))
    duties = [at for at, text in enumerate(added) if not moves_cards(parse(text))]
    assert len(duties) >= 2
    assert min(owed[at] for at in duties) >= 2 * rounds


def test_a_reverse_between_two_players_would_not_show():
    hearts = t.When(t.Plays(t.Cards((), ("H",))), (t.Reverse(),))
    assert [Fitness(Outlook(CRACK, ()), n).looks_right(hearts) for n in (2, 3)] == [False, True]


def test_there_is_a_rule_even_for_hands_of_one():
    setup = make_setup("mao", {"hand_size": 1})
    assert vet(invent(setup, [], 2, Random(0), "hard"), setup, [], setup.sentences, 2) is None


def test_every_phrase_can_be_guessed_without_quotation_marks():
    for phrase in (*PHRASES, *(one for some in THEMED.values() for one in some)):
        meant = f'When you play a two, say "{phrase}".'
        assert write(read(f"say {phrase} on twos")) == meant
        with suppress(Unreadable):  # but never as a gesture, which would be a wrong guess
            assert write(read(f"{phrase} on twos")) == meant


def test_phrases_do_not_run_out():
    in_force = [f'When you play a two, say "{phrase}".' for phrase in PHRASES]
    for seed in range(3):
        for phrases in laws_of(
            (write(invent(make_setup("mao"), in_force, 4, Random(seed))),)
        ).phrases:
            assert Message(phrases[0]).find(PHRASES) is None


def test_a_suggestion_owes_nothing_to_rules_that_its_author_was_not_told():
    plain, other = make_setup("mauii"), make_setup("mauii", {"sevens_add_up": True})
    bare = replace(plain, clauses=())
    for seed in range(4):
        assert len({suggest(setup, [], Random(seed)) for setup in (plain, other, bare)}) == 1
