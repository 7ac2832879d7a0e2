"""The expert's search: what it finds, what it imagines, and how it is handed over."""

import os
import pickle
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from mao.bots.search.playout import Playouts
from mao.bots.search.reading import explains
from mao.bots.traits import BIT, traits_of
from mao.language.laws import laws_of
from mao.model import events as e
from tests.bots.company import STEPS, Position, bot_table

ROOT = Path(__file__).parents[2]
GLASS = "Any card is held face up if you hold exactly one card."
CHOICE = "9C 8H 8C 10C 2H"  # on the nine of hearts, the rules of thumb go to clubs


def first_move(table):
    move = table.wait(1.3)[0][1]
    return getattr(move, "card", "draw")


@pytest.mark.parametrize(
    ("game", "hands", "rules", "steps", "thumb", "found"),
    [
        ("mao", [CHOICE, "KC"], [GLASS], [], "9C", {"8H", "2H"}),
        ("mao", [CHOICE, "KC"], [], ["play KC"], "9C", {"8H", "2H"}),  # it came back as a foul
        ("mao", [CHOICE, "KH"], [GLASS], [], "9C", {"9C"}),
        ("maumau", ["JC 8D 10C QD", "KC QC 9C 8C 7C"], [], [], "JC", {"draw"}),
    ],
)
def test_it_finds_what_the_rules_of_thumb_miss(game, hands, rules, steps, thumb, found):
    def choice(kind):
        table = Position(game, hands, "9H", 0, kind, rules=rules)
        for step in steps:
            table.take(1, step)
        return first_move(table)

    assert choice("regular") == thumb
    assert choice("expert") in found


def test_it_never_draws_by_choice_where_that_is_an_offence():
    hands, options = ["JC 8D 10C QD", "KC QC 9C 8C 7C"], {"must_play": True, "referee": "auto"}
    assert first_move(Position("maumau", hands, "9H", 0, "expert", options=options)) == "JC"


class Watched:
    """A table of bots at which each thought of the first is seen beside the real state."""

    def __init__(self, *arguments, **options):
        self.table = table = bot_table(*arguments, **options)
        self.seen, take = [], table.bots[0].take_thought

        def take_thought():
            if thought := take():
                self.seen.append((thought, table.state.round))
            return thought

        table.bots[0].take_thought = take_thought

    def thoughts(self, rounds):
        for dealer in range(rounds):
            assert isinstance(list(self.table.play_round(dealer % 2))[-1], e.Won)
        return self.seen


def can_be_matched(cards, sets):
    """Whether each set can have a card of its own."""
    owner = {}

    def place(one, tried):
        for at, card in enumerate(cards):
            if card in sets[one] and at not in tried:
                tried.add(at)
                if at not in owner or place(owner[at], tried):
                    owner[at] = one
                    return True
        return False

    return all(place(one, set()) for one in range(len(sets)))


MOVING = [
    "When you play a queen, swap hands with the next player.",
    "When you play a nine, give one card to the next player.",
    "When you play a ten, the next player must draw three cards.",
]


@pytest.mark.parametrize(
    ("game", "rules", "options"),
    [("maumau", [], {"hand_size": 9}), ("maumau", MOVING, {}), ("mauii", MOVING, {})],
)
def test_the_real_deal_is_always_one_that_it_could_imagine(game, rules, options):
    """Nobody here holds a card back, so even what it takes to be likely must be true."""
    kinds, clues = ("expert", "regular", "regular"), 0
    for thought, real in Watched(game, options, kinds, rules=rules).thoughts(4):
        hands, stock = thought.unseen.deal(Random(0))
        assert {seat: len(hand) for seat, hand in hands.items()} == {
            seat: len(real.hands[seat]) for seat in (1, 2)
        }
        assert Counter([*hands[1], *hands[2], *stock]) == Counter(
            real.hands[1] + real.hands[2] + real.stock
        )
        for seat in hands:
            sets = [
                {card for card, bit in BIT.items() if bit & clue.likely}
                for holder, clue, count in thought.unseen.clues
                for _ in range(count * (holder == seat))
            ]
            assert can_be_matched(real.hands[seat], sets)
            clues += len(sets)
        imagined = thought.sketch.state().round
        assert (imagined.pile, imagined.hands[0]) == (real.pile, real.hands[0])
        assert (imagined.debt and imagined.debt.cards) == (real.debt and real.debt.cards)
    assert clues > 20


def imagined_hands(table, seat):
    unseen = table.bot.take_thought().unseen
    return [unseen.deal(Random(seed))[0][seat] for seed in range(100)]


def test_whoever_drew_is_seldom_dealt_more_than_the_new_card_that_fits():
    table = Position("maumau", ["KC QC QS 8S", "8H 9D 10H 8D"], "9H", 1, "expert")
    table.take(0, "draw")
    hands = imagined_hands(table, 0)
    fitting = [sum(card[0] in "9J" or card[-1] == "H" for card in hand) for hand in hands]
    assert 85 <= sum(count <= 1 for count in fitting) < 100


def traits_in(thought):
    return traits_of(laws_of(thought.sketch.state().sentences), thought.layout)


@pytest.mark.parametrize(
    ("play", "suit", "other"), [("play JS suit C", "C", "D"), ("play JS suit D", "D", "C")]
)
def test_whoever_wished_for_a_suit_is_mostly_dealt_it(play, suit, other):
    table = Position("maumau", [f"JS K{suit}", "8C 9C 8D 9D"], "9H", 1, "expert")
    table.take(0, play)
    thought = table.bot.take_thought()
    playouts = Playouts(traits_in(thought), 1, {}, STEPS)
    cards = [thought.deal(playouts, Random(seed))[0][0][0] for seed in range(200)]
    suits = Counter(card[-1] for card in cards if card[0] != "J")  # a jack explains any wish
    assert suits[suit] > 5 * suits[other] > 0


@pytest.mark.parametrize(
    ("step", "read"), [("play 8H", ["AH", "8H"]), ("draw", []), ("play QH", []), ("play 10H", [])]
)
def test_plays_are_read_only_until_the_hand_changes_in_another_way(step, read):
    rules = [MOVING[0], "When you play a ten, draw two cards."]
    hands = ["AH 8H QH 10H 8S KH", "7H JC 9C"]
    table = Position("maumau", hands, "9H", 1, "expert", rules=rules)
    table.take(0, "play AH")
    table.take(0, step)
    assert [choice.card for choice in table.bot.take_thought().unseen.choices.get(0, ())] == read


def test_the_real_hand_nearly_always_explains_the_plays_of_a_regular():
    real_hands, guesses = [], []
    for thought, real in Watched("maumau", kinds=("expert", "regular")).thoughts(8):
        if choices := thought.unseen.choices.get(1):
            guess = thought.unseen.deal(Random(len(guesses)))[0][1]
            real_hands.append(explains(traits_in(thought), real.hands[1], choices))
            guesses.append(explains(traits_in(thought), guess, choices))
    assert sum(guesses) < 0.8 * len(guesses) < 0.9 * len(guesses) < sum(real_hands)


def test_a_hand_that_was_taken_from_it_is_dealt_as_it_was():
    table = Position("mao", ["QH 2H 3H 4D", "5C 6C 7S"], "9H", 1, "expert", rules=MOVING[:1])
    table.take(0, "play QH")
    assert {tuple(sorted(hand)) for hand in imagined_hands(table, 0)} == {("5C", "6C", "7S")}


def glass_table():
    return Position("mao", [CHOICE, "KC"], "9H", 0, "expert", rules=[GLASS], stock="3C 4D")


def test_a_thought_is_handed_over_once_and_is_small_and_its_own():
    table = glass_table()
    thought = table.bot.take_thought()
    assert table.bot.take_thought() is None
    sent = pickle.dumps(thought)
    result = pickle.loads(pickle.dumps(pickle.loads(sent)()))
    assert len(sent) < 10_000
    assert (result, pickle.dumps(thought)) == (thought(), sent)
    assert result.steps < STEPS / 2  # the choice is clear
    table.bot.conclude(result)
    assert first_move(table) != "9C"


def test_with_no_result_it_plays_by_thumb_at_the_same_time():
    waiting = glass_table()
    waiting.bot.take_thought()
    waiting.bot.conclude(None)
    [(at, play)], [(searched_at, _)] = waiting.wait(1.3), glass_table().wait(1.3)
    assert (at, play.card) == (searched_at, "9C")


def test_a_result_for_an_earlier_position_is_ignored():
    table = glass_table()
    late = table.bot.take_thought()()
    table.take(0, "say hello")  # the penalty changes its hand
    assert table.bot.take_thought() is not None
    table.bot.conclude(late)
    assert first_move(table) == "9C"


@pytest.mark.parametrize(
    ("kind", "hand"), [("regular", CHOICE), ("expert", "2C 3C"), ("expert", "8H")]
)
def test_there_is_no_thought_without_a_choice(kind, hand):
    assert Position("mao", [hand, "KC"], "9H", 0, kind).bot.take_thought() is None


def test_a_thought_holds_nothing_that_the_seat_may_not_know():
    def thought(other, stock, secret):
        hands = [CHOICE, other]
        table = Position("mao", hands, "9H", 0, "expert", rules=[secret], stock=stock, hidden=True)
        return table.bot.take_thought()

    one = thought("2C 3C", "AS AD", "When you play a three, knock.")
    assert one is not None
    assert one == thought("KH QH", "6C 6D", "When you play a four, skip the next player.")


def test_a_seed_repeats_whatever_the_hash_seed():
    script = """
from tests.bots.company import bot_table
table = bot_table("mauii", {"hand_size": 4}, ("expert", "expert"), steps=60)
print(list(table.play_round(0)))
"""
    games = {
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed}, cwd=ROOT
        )
        for seed in "12"
    }
    assert len(games) == 1
    assert b"Won(" in games.pop()


def test_a_hand_of_endless_choices_stays_within_the_steps():
    rules = [
        "A red card can stand for any card that fits.",
        "When you play a red card, play again.",
    ]
    hands = [" ".join(rank + suit for rank in "23456789" for suit in "HDS")] * 2
    thought = Position("mao", hands, "KH", 0, "expert", rules=rules).bot.take_thought()
    assert STEPS <= thought().steps < 2 * STEPS
