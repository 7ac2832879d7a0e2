from random import Random

import pytest
from msgspec.structs import replace

from mao.games.setup import make_setup
from mao.language import tree as t
from mao.language.laws import laws_of
from mao.language.parser import parse
from mao.language.printer import write
from mao.language.words import Message
from mao.workshop.invention import invent, suggest
from mao.workshop.invention.phrases import PHRASES
from mao.workshop.vetting import vet


@pytest.mark.parametrize(("game", "count"), [("maumau", 12), ("mauii", 8), ("mao", 30)])
def test_each_rule_passes_vetting_on_top_of_the_last(game, count):
    setup, rng, in_force = make_setup(game), Random(3), []
    for _ in range(count):
        rule = invent(setup, in_force, 3, rng)
        assert parse(write(rule)) == rule
        assert vet(rule, setup, in_force, [*setup.sentences, *in_force], 3) is None
        in_force.append(write(rule))
    phrases = laws_of(tuple(in_force)).phrases
    assert len(set(phrases)) == len(phrases) > 0


def test_rules_vary_in_trigger_and_consequence():
    rules = [suggest(make_setup("mao"), [], Random(seed)) for seed in range(60)]
    whens = [rule for rule in rules if isinstance(rule, t.When)]
    assert len(set(rules)) > 55
    assert len({(rule.trigger, rule.condition) for rule in whens}) > 20
    assert len({type(rule.then[0]) for rule in whens}) >= 5


def test_the_same_seed_gives_the_same_rule():
    setup = make_setup("mao")
    assert invent(setup, [], 4, Random(5)) == invent(setup, [], 4, Random(5))


def test_phrases_do_not_run_out():
    in_force = [f'When you play a two, say "{phrase}".' for phrase in PHRASES]
    for seed in range(5):
        for phrases in laws_of(
            (write(invent(make_setup("mao"), in_force, 4, Random(seed))),)
        ).phrases:
            assert Message(phrases[0]).find(PHRASES) is None


def test_a_suggestion_owes_nothing_to_rules_that_its_author_was_not_told():
    plain, other = make_setup("mauii"), make_setup("mauii", {"sevens_add_up": True})
    bare = replace(plain, clauses=())
    for seed in range(10):
        assert len({suggest(setup, [], Random(seed)) for setup in (plain, other, bare)}) == 1
