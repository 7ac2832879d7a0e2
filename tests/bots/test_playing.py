from random import Random

import pytest

from mao.bots.bot import KINDS, Bot
from mao.model import actions as a
from mao.model import events as e
from mao.views.noticing import notices_of
from mao.views.seeing import view_of
from mao.workshop.arena import LONGEST_ROUND, PACE, BotTable
from tests.bots.company import Position, bot_table, penalties

TABLES = [(g, r) for g in ("maumau", "mauii", "mao") for r in ("guided", "auto", "players")]
HOUSE_RULES = (
    'When you play a king, everyone must say "long live the king".',
    'When you play a nine, the next player must say "thank you" twice.',
    "When you play a heart, say the name of the card.",
    "When you play a red ten, knock and skip the next player.",
    'When you are skipped, say "rats".',
    'When you draw a card and you hold at least six cards, say "heavy".',
    "When you play a queen on a card of the same rank, swap hands with a player of your choice.",
    "A face card cannot be played on a king.",
)


@pytest.mark.parametrize(("game", "referee"), TABLES)
def test_rounds_end_when_only_the_dealer_was_told_the_rules(game, referee):
    table = bot_table(game, {"referee": referee}, ("regular", "expert", "regular"), told=[2])
    events = [event for _ in range(3) for event in table.play_round(dealer=2)]
    assert sum(isinstance(event, e.Won) for event in events) == 3


@pytest.mark.parametrize(("game", "referee"), TABLES)
def test_bots_that_know_every_rule_are_never_penalised_or_refused(game, referee):
    options = {"referee": referee, "turn_seconds": 5, "play_after_draw": referee != "auto"}
    table = bot_table(game, options, rules=HOUSE_RULES)
    events = [event for dealer in range(2) for event in table.play_round(dealer)]
    assert sum(isinstance(event, e.Won) for event in events) == 2
    assert any(isinstance(event, e.Owed) for event in events)
    assert (penalties(events), table.refusals) == ([], 0)


@pytest.mark.parametrize("kind", KINDS)
def test_choices_do_not_depend_on_hidden_cards_or_rules(kind):
    def moves(others, stock, secret):
        hands = ["5H 9C 9D JS 2H KD", *others]
        table = Position("mauii", hands, "9H", 0, kind, rules=[secret], stock=stock, hidden=True)
        return table.wait(3)

    first = moves(["2C 3C", "4D 4S"], "AS AD", "When you play a three, knock.")
    assert len(first) == 1
    assert first == moves(
        ["KH QH", "7H 7D"], "6C 6D", "When you play a four, skip the next player."
    )


def test_it_declares_a_wild_card_and_says_what_goes_with_it():
    table = Position("mauii", ["JS 4C", "2C 3C 5C"], "9H", 0)
    [(_, play)] = table.wait(3)
    assert (play.card, play.words) == ("JS", "spade, last card")
    assert play.declare == "9C"


def test_it_passes_with_a_draw():
    [(_, draw)] = Position("mao", ["2C 3C", "4D 4S"], "9H", 0).wait(3)
    assert (type(draw), draw.words) == (a.Draw, "pass")


def test_it_jumps_in_with_the_twin_after_a_pause():
    table = Position("mauii", ["5H 2C 3C", "4D 4S", "5H KC KD"], "9H", 2)
    table.take(0, "play 5H")
    [(at, play)] = table.wait(3)
    assert (play.card, play.words) == ("5H", "same card")
    assert at >= 500


@pytest.mark.parametrize("kind", ["regular", "expert"])
def test_it_ends_its_turn_after_laying_the_card_that_it_drew_as_a_twin(kind):
    hands, options = ["2C 3C", "4D 4S", "KC KD"], {"play_after_draw": True}
    table = Position("mauii", hands, "5H", 0, kind, stock="5H 9S 9C", options=options)
    table.take(0, "draw")
    table.take(0, "play 5H say same card")
    assert (table.state.round.turn, table.state.round.has_drawn) == (0, "5H")
    assert [type(action) for _, action in table.wait(3)] == [a.Draw]


def test_it_meets_a_duty_that_somebody_else_laid_on_it():
    rule = 'When you play a five, everyone must say "hi" and everyone else must knock.'
    table = Position("mao", ["5H 2C", "4D 4S", "KC KD"], "9H", 2, rules=[rule])
    table.take(0, "play 5H say hi")
    assert {type(action) for _, action in table.wait(12)} == {a.Say, a.Gesture}
    assert penalties(table.events, 2) == []


def test_its_pace_does_not_show_that_a_duty_is_open():
    def moves_at(*rules):
        table = Position("mao", ["5H 2C", "4H 4S 3C"], "9H", 1, rules=list(rules))
        table.take(0, "play 5H")
        return [at for at, action in table.wait(5) if isinstance(action, a.Play)]

    assert len(moves_at()) == 1
    assert moves_at() == moves_at('When you play a five, everyone must say "hi".')


def covers_at(game, hands, **scenario):
    """When the third seat, at the usual pace, moves after the second has laid a five."""
    table = Position(game, hands, "9H", 2, pace=PACE, **scenario)
    table.take(0, "draw say pass" if game == "mao" else "draw")
    table.take(1, "play 5H")
    return table.wait(3)[0][0]


@pytest.mark.parametrize("told", [True, False])
def test_a_person_has_over_two_seconds_to_lay_a_twin_whoever_holds_it(told):
    held, not_held = (["5H 2C", "5H 4S 3C", "KH KD"], ["6S 2C", "5H 4S 3C", "KH KD"])
    assert covers_at("mauii", held, told=told) == covers_at("mauii", not_held, told=told) > 2200


def test_its_pace_shows_a_rule_for_jumping_in_only_if_that_is_no_secret():
    hands = ["5H 2C", "5H 4S 3C", "KH KD"]
    rule = "Anyone may lay the twin of the top card at any time, and it is not a turn."
    assert covers_at("mao", hands, rules=[rule]) == covers_at("mao", hands) <= 2000
    assert covers_at("mao", hands, rules=[rule], options={"secret_rules": False}) > 2200


def test_its_options_are_the_lawful_moves_with_their_words():
    rules = [HOUSE_RULES[-2], "When you play a two, take a penalty."]
    table = Position("mao", ["QS 2H 5H 3C", "4D 4S", "KC KD"], "QH", 0, rules=rules)
    *plays, draw = table.bot.options()
    assert [(play.card, play.pick) for play in plays] == [("QS", 1), ("5H", None), ("QS", 2)]
    assert (type(draw), draw.words) == (a.Draw, "pass")
    table.take(0, plays[1])
    assert table.bot.options() == []
    forced = Position("maumau", ["8H 9C", "KC"], "9H", 0, options={"must_play": True})
    assert [play.card for play in forced.bot.options()] == ["8H", "9C"]


def test_a_new_kind_keeps_what_it_has_learnt():
    rule = 'When you play a heart, say "love".'
    table = bot_table("mao", kinds=("regular",) * 3, rules=[rule], known_by=(2,))
    for _ in range(3):
        list(table.play_round(2))
    bot = table.bots[0]
    bot.set_kind("expert")
    fresh = Position("mao", ["5H 2C", "4D 4S", "KC KD"], "9H", 0, rules=[rule], hidden=True)
    bot.observe(view_of(fresh.state, 0), (), table.now)
    assert (fresh.bot.options()[0].words, bot.options()[0].words) == ("", "love")


def test_a_slow_bot_still_beats_the_clocks():
    options = {"turn_seconds": 5, "grace_seconds": 1}
    table = bot_table("mao", options, rules=HOUSE_RULES[:2], pace=10_000)
    assert penalties(table.play_round(0)) == []


def test_it_keeps_still_in_a_point_of_order_and_owes_no_less_after_it():
    rule = 'When you play a five, the next player must say "hi".'
    table = Position("mao", ["5H 2C", "4H 4S 3C"], "9H", 1, rules=[rule])
    table.take(0, "play 5H")
    table.take(0, "say point of order")
    assert table.wait(60) == []
    table.take(0, "say end point of order")
    assert [type(action) for _, action in table.wait(12)] == [a.Say, a.Play]
    assert penalties(table.events, 1) == []


def test_as_dealer_it_lets_a_hasty_person_slip_before_it_picks_up():
    table = Position("mao", ["5H 2C", "4H 4S"], "9H", 1, pace=0, opening=True)
    [(at, action)] = table.wait(5)
    assert isinstance(action, a.Touch)
    assert at >= 1500


def test_after_a_refusal_it_neither_spins_nor_gives_up():
    table = Position("mao", ["5H 2H 3C", "4H 4S"], "9H", 0)
    bot, tried = table.bot, []
    while (now := bot.wakes_at) < 60_000:
        tried.append(bot.act(now))
        bot.refused(now)
        assert bot.wakes_at > now
    assert {getattr(action, "card", None) for action in tried[:3]} == {"5H", "2H", None}
    assert len(tried) < 25


def test_it_joins_in_mid_round_from_any_point_of_the_history():
    table = bot_table("mauii", {"referee": "players"}, rules=HOUSE_RULES)
    history = []
    for event in table.play_round(0):
        history.append(event)
        if len(history) > 80 and isinstance(event, e.TurnPassed) and not table.state.round.duties:
            break
    bots, now = [Bot("expert", Random(seat), 1600, steps=1) for seat in range(4)], table.now
    for seat, bot in enumerate(bots):
        notices = notices_of(history[7 * seat :], seat, table.state.setup.settings)
        bot.observe(view_of(table.state, seat), notices, now, catching_up=True)
    table, rest = BotTable(table.state, bots, table.rng), []
    table.now = now
    for _ in range(LONGEST_ROUND):
        rest += table.advance() if table.state.phase == "round" else ()
    assert isinstance(rest[-1], e.Won)
    assert (penalties(rest), table.refusals) == ([], 0)
