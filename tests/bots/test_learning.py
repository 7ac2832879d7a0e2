from itertools import islice
from random import Random

import pytest

from benchmarks import learning as benchmark
from mao.bots.bot import Bot
from mao.bots.learning import learner
from mao.engine.step import Step
from mao.language.parser import parse
from mao.language.printer import write
from mao.model import actions as a
from mao.model import events as e
from mao.model.records import AddedRule
from mao.views.noticing import notices_of
from mao.views.seeing import view_of
from mao.workshop.arena import PACE
from tests.bots.company import Position, bot_table, penalties

HEARTS = 'When you play a heart, say "love".'


def beliefs(bot, laws="laws"):
    knowledge = bot._knowledge
    return [write(rule) for rule in getattr(knowledge, laws).rules[len(knowledge.told.rules) :]]


def table_with(*rules, referee="auto", kind="regular", seed=1):
    """Seat 0 has to learn them, seat 1 never will, and seat 2 knows them."""
    kinds = (kind, "random", "regular")
    return bot_table("mao", {"referee": referee}, kinds, rules=rules, known_by=(2,), seed=seed)


def comes_to_believe(table, sentences, rounds=8):
    wanted = {write(parse(text)) for text in sentences}
    for number in range(rounds):
        for event in table.play_round(number % 3):
            if isinstance(event, e.TurnPassed) and set(beliefs(table.bots[0])) == wanted:
                return True
    return False


@pytest.mark.parametrize(
    "rules",
    [
        [HEARTS, "When you play a face card, knock.", 'When you draw a card, say "ouch".'],
        ['When you play a club, the next player must say "up, up, and away" twice.'],
        ['When you play a black card on a face card, say "night".'],
        ["When you play a spade, say the name of the card.", "When you get a penalty, bow."],
        ['When you play a red card, say the number of cards in your hand, then "socks".'],
        ['When you play a heart, say a word starting with "b", with no repeats.'],
        [
            'When you play a spade, say "hip" as often as the number of cards of the same suit'
            ' in a row, then "hooray".'
        ],
        [
            "When you play a club, reverse the direction.",
            "When you play a heart, skip the next player.",
            "When you play a face card, the previous player must draw one card.",
        ],
        ["When you play a five, take another turn."],
        ["When you play a face card, everyone must pass their hand to the left."],
        ["When you play a nine, the next player must play a nine or draw three cards."],
        ["A red card cannot be played on an even card."],
        ["Any card can be played on a face card."],
        ["When you play a diamond, take a penalty."],
        [
            "When you play a face card, there is a race to clap, and if somebody is last or"
            " misses it, that player must draw one card."
        ],
    ],
    ids=lambda rules: rules[0][:60],
)
def test_it_works_out_the_very_rules(rules):
    assert comes_to_believe(table_with(*rules), rules)


def test_a_penalty_in_its_authors_words_does_not_hide_the_duty():
    assert comes_to_believe(table_with(f'{HEARTS} Penalty: "Heartless".'), [HEARTS])


def test_a_rule_added_later_is_not_belied_by_what_went_before():
    old, new = (f"When you play a {suit}, skip the next player." for suit in ("club", "heart"))
    table = table_with(old)
    assert comes_to_believe(table, [old])
    state = table.state.copy()
    state.phase = "lobby"
    step = Step(state, table.now, Random(0))
    step.emit(e.RuleAdded(AddedRule(new, known_by=(2,))))
    table.show((step.events, step.state))
    both = "When you play a heart or a club, skip the next player."
    assert comes_to_believe(table, [both])


def test_where_players_call_it_learns_and_then_calls_too():
    kinds = ("regular", "random", "random", "regular")
    table = bot_table("mao", {"referee": "players"}, kinds, rules=[HEARTS], known_by=(3,))
    events = [event for number in range(3) for event in table.play_round(number)]
    given = [event for event in events if isinstance(event, e.Penalised)]
    assert beliefs(table.bots[0], "sure") == [HEARTS]
    assert any(event.caller == 0 for event in given)
    assert "Bad call" not in penalties(events, 0)


def test_a_banned_word_is_learnt_and_called():
    rules = ['Nobody may say "card".']
    hands = ["5H 2C 3C", "6H KD QC", "5S 2D 3D"]
    table = Position(
        "mauii",
        hands,
        "9H",
        1,
        hidden=True,
        rules=rules,
        options={"referee": "players"},
        pace=10**5,
    )
    table.take(0, a.Say("nice card"))
    assert table.wait(3) == []
    table.take(2, a.Call(0))
    table.wait(3)
    table.take(2, a.Say("what a day"))
    table.take(0, a.Say("another card"))
    assert [action.accused for _, action in table.wait(3)] == [0]


def test_a_slow_learner_needs_more_evidence():
    def heard_before_it_joins_in(kind):
        hands = ["2H 3H 4H 5H 6H 7H 8H 9H", "KC KC QC", "2H 3H 4H 5H 6H 7H 8H 9H"]
        scenario = {"rules": [HEARTS, "When you play a card, take another turn."]}
        table = Position("mao", hands, "AH", 1, kind, hidden=True, **scenario)
        for count, rank in enumerate(range(2, 9), 1):
            table.take(0, f"play {rank}H say love")
            if any("love" in text for text in beliefs(table.bot)):
                return count
        return 8

    assert heard_before_it_joins_in("regular") < heard_before_it_joins_in("novice")


def test_it_catches_up_from_a_history():
    rules = [HEARTS, "When you play a club, reverse the direction."]
    table = table_with(*rules)
    events = [event for number in range(2) for event in table.play_round(number)]
    bot = Bot("regular", Random(0), PACE)
    history = notices_of(events, 0, table.state.setup.settings)
    bot.observe(view_of(table.state, 0), history, table.now, catching_up=True)
    assert sorted(beliefs(bot)) == sorted(rules)


def test_it_forgets_old_cases_and_keeps_the_rule(monkeypatch):
    monkeypatch.setitem(learner.MEMORY, False, 90)
    table = table_with(HEARTS)
    counts = [len(penalties(table.play_round(number % 3), 0)) for number in range(5)]
    book = table.bots[0]._learner._book
    assert book.first > 0
    assert max(book.held).bit_length() <= 90
    assert sum(counts[2:]) == 0


@pytest.mark.parametrize("game", ["mao", "mauii"])
@pytest.mark.parametrize("referee", ["auto", "players"])
def test_it_learns_in_spite_of_a_careless_player(game, referee):
    kinds = ("regular", "careless", "random", "regular")
    table = bot_table(game, {"referee": referee}, kinds, [3], [HEARTS], known_by=(3,))
    for number in range(2):
        list(islice(table.play_round(number), 350))
    assert HEARTS in beliefs(table.bots[0])


def test_the_benchmark_in_small():
    sets = benchmark.generated(3)
    tally = sum(benchmark.measure(sets, 1), benchmark.Tally())
    assert benchmark.total(tally, "penalties", benchmark.RANDOM) >= 10
    assert benchmark.ratio(tally) <= 0.2
    wins = {who: benchmark.total(tally, "wins", who, range(1, 5)) for who in benchmark.SEATINGS[0]}
    assert wins[benchmark.LEARNER] > max(wins[benchmark.RANDOM], wins[benchmark.UNLEARNING])


def test_bots_find_out_about_mao_when_nobody_was_told():
    table = bot_table("mao", kinds=("regular",) * 3, told=[])
    events = list(table.play_round(dealer=2))
    assert 'Failure to say "Mao"' in penalties(events)
    assert isinstance(events[-1], e.Won)


def test_newcomers_to_mauii_pick_up_its_rules():
    table = bot_table("mauii", kinds=("regular",) * 4, told=[3])
    counts = [len(penalties(table.play_round(dealer=3))) for _ in range(6)]
    assert sum(counts[:3]) >= 5
    assert sum(counts[3:]) <= 2


def test_one_live_seven_is_enough():
    hands = ["7H 7D 2C 3C", "4H 5H 4D 5D KC"]
    table = Position("mauii", hands, "9H", 1, told=False, stock="QS QC QS")
    table.take(0, "play 7H")
    assert [type(action) for _, action in table.wait(4)] == [a.Play, a.Play, a.Draw]
    table.take(0, "play 7D")
    assert [type(action) for _, action in table.wait(4)] == [a.Draw]


def test_a_twin_jumped_in_unpunished_teaches_that():
    def jumps(steps):
        hands = ["5H 2C 3C", "6H KD QC QD", "5H 2D 3D", "6H JC JD"]
        table = Position("mauii", hands, "9H", 3, told=False)
        for seat, step in [(0, "play 5H"), *steps]:
            table.take(seat, step)
        table.wait(10)
        table.take(1, "play 6H")
        return [action.card for _, action in table.wait(3)]

    assert jumps([]) == []
    assert jumps([(2, "play 5H say same card")]) == ["6H"]
