"""Corners in which an online card game can get stuck, or be unfair."""

from random import Random

import pytest

from mao.engine import dealing, decide
from mao.engine.fitting import can_fit
from mao.engine.step import Step
from mao.games.rulebook import GAMES, rulebook
from mao.model import actions as a
from mao.model.cards import PACKS
from mao.views.notices import ShuffleNotice
from tests.support.careful import start_round
from tests.support.tables import Evening


class TurnsUp(Random):
    def __init__(self, card, place):
        super().__init__(1)
        self.card, self.place = card, place

    def shuffle(self, cards):
        cards.remove(self.card)
        cards.insert(self.place, self.card)


@pytest.mark.parametrize("game", GAMES)
def test_every_card_can_open_every_game(game):
    offered = "opening_card_acts" in rulebook(game).offered
    for options in [{"opening_card_acts": acts} for acts in (True, False)] if offered else [{}]:
        state = Evening(game, people=3, **options).state
        settings = state.setup.settings
        for card in PACKS[settings.pack]:
            step = Step(state, 0, TurnsUp(card, 3 * settings.hand_size))
            dealing.deal(step, dealer=0)
            decide.act(step, 0, a.Touch())
            round, seat, turns = step.round, step.round.turn, step.state.turns
            others = set(PACKS[settings.pack]) - {card}
            assert round.pile[-1].card == card
            assert any(can_fit(step.laws, round, seat, c, settings.pack) for c in others)
            decide.act(step, seat, a.Draw())
            assert step.state.turns > turns


def mau_mau(*hands, stock="8C 9C 10C QC KC"):
    evening = Evening("maumau", people=3)
    start_round(evening)
    evening.redeal(hands=hands, pile="9D", stock=stock)
    return evening


def test_a_named_suit_outlasts_a_draw_a_reshuffle_a_reconnect_and_a_restart():
    evening = mau_mau("8S 9S", "JC 8H QD", "10S KS", stock="8C")
    evening.act(1, a.Play("JC", suit="H"))
    evening.act(2, a.Draw())
    evening.act(0, a.Draw())
    assert ShuffleNotice(False) in evening.screens[1].notices
    evening.disconnect(1)
    evening.connect(1)
    assert evening.view(1).round.pile[-1].suit == "H"
    evening.restart()
    assert evening.view(1).round.pile[-1].suit == "H"
    assert evening.view(1).round.fits == ("8H",)


def test_a_leavers_debt_stays_with_their_hand_and_coming_back_deals_no_fresh_one():
    evening = mau_mau("8S 9S", "7D 8H", "10S KS")
    evening.act(1, a.Play("7D"))
    evening.act(2, a.Remove(2))
    again = evening.join()
    evening.wait(10)
    assert [seat.cards for seat in evening.view(0).seats] == [2, 1, 4, None]
    assert (evening.view(again).round.hand, evening.view(0).round.turn) == (None, 0)


@pytest.mark.parametrize("how", ["leaves", "drops"])
def test_play_goes_on_without_somebody_who_has_a_card_to_choose(how):
    evening = mau_mau("8S 9S", "10D 8H", "10S KS")
    evening.add_rules("When you play a ten, the next player must give one card to you.")
    evening.act(1, a.Play("10D"))
    assert evening.view(0).round.gifts
    if how == "leaves":
        evening.act(2, a.Remove(2))
    else:
        evening.disconnect(2)
    evening.wait(21, until=lambda: not evening.view(0).round.gifts)
    assert len(evening.view(1).round.hand) == 2


def test_a_whole_new_hand_is_new_even_when_the_stock_is_empty():
    evening = Evening("maumau")
    evening.add_rules("When you play a nine, get a whole new hand.")
    evening.act(0, a.Start())
    start_round(evening)
    evening.redeal(hands=("8C 8S", "9H KC QD"), pile="10S 10H", stock="")
    evening.act(1, a.Play("9H"))
    assert sorted(evening.state.round.hands[1]) == ["10H", "10S"]
