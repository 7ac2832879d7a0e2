"""Speaking, calling and the hand, with two people so that nothing moves by itself."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.person import start_together

# For each card: whether all of it is on the screen, whether a tap lands on it, and its width.
_REACH = """cards => cards.map((card) => {
  const { left, top, right, bottom, width, height } = card.getBoundingClientRect();
  const isInSight = Math.min(left, top, innerWidth - right, innerHeight - bottom) >= 0;
  const tapped = document.elementFromPoint(left + width / 2, top + height / 2);
  return [isInSight, card.contains(tapped) && !card.disabled, width];
})"""


def start_mauii(anna, ben, **options):
    """Anna deals, and it is Ben's turn."""
    start_together("Mauii", anna, ben, turn_seconds=0, grace_seconds=120, **options)
    anna.tap("I know the rules", "Got it")
    ben.tap("Got it")
    assert ben.has_turn()


def test_a_card_takes_along_what_was_staged_and_a_chip_repeats_it(anna, ben):
    start_mauii(anna, ben, hand_size=15)
    ben.tap("With card")
    hand = ben.page.locator(".hand").bounding_box()
    ben.tap("knock", "Name a suit", "clubs", "Declare a card")
    ben.sheet.get_by_role("button", name="9 of hearts").click()
    ben.speech.fill("tally ho")
    assert ben.page.locator(".hand").bounding_box() == hand
    card = ben.matching()[0]
    ben.play(card)

    expect(anna.top_card).to_have_attribute("data-card", card)
    expect(anna.top_card.locator(".claim")).to_have_text("as 9clubs")
    expect(ben.speech).to_have_value("")
    anna.tap("tally ho", "History")
    for line in ("names clubs “tally ho” (knock)", "Anna: “tally ho”"):
        expect(anna.sheet).to_contain_text(line)


def test_a_card_out_of_turn_can_be_played_and_is_penalised(anna, ben):
    start_mauii(anna, ben)
    top = anna.top_card.get_attribute("data-card")
    anna.play(next(card for card in anna.cards() if card != top))
    expect(ben.page.locator(".verdict")).to_contain_text(re.compile("out of turn.*Anna played"))
    expect(anna.hand).to_have_count(8)


def test_a_refusal_gives_its_reason_and_the_draft_back(anna, ben):
    start_together("Mau Mau", anna, ben)
    assert ben.has_turn()
    expect(anna.draw_button).to_be_disabled()
    anna.speech.fill("hello")
    anna.play(anna.cards()[0])
    expect(anna.toast).to_contain_text("turn")
    expect(anna.speech).to_have_value("hello")

    anna.speech.focus()
    ben.draw()
    assert anna.has_turn()
    expect(anna.speech).to_be_focused()


def test_a_point_of_order_ends_only_with_the_right_turn_and_direction(anna, ben):
    start_mauii(anna, ben)
    anna.tap("Point of order")
    expect(ben.button("Pick up")).to_be_visible()
    expect(ben.page.locator(".strip")).to_contain_text("Your turn · clockwise")
    anna.tap("End it", "Ben", "counterclockwise")
    expect(anna.toast).to_contain_text("direction")
    anna.tap("End it", "Ben", "clockwise")
    expect(ben.hand).to_have_count(7)


def test_players_call_penalties_and_honour_offences_from_a_seat(anna, ben):
    start_mauii(anna, ben, referee="players")
    anna.say("is this allowed?")
    expect(ben.page.locator(".bubble")).to_have_text("is this allowed?")
    ben.seat("Anna").click()
    ben.tap("Call a penalty")
    expect(anna.page.locator(".verdict")).to_contain_text("Asking a question")

    anna.seat("Ben").click()
    anna.tap("Bad etiquette")
    ben.tap("Accept")
    expect(ben.hand).to_have_count(8)


def test_thirty_cards_can_each_be_tapped_on_a_phone(anna, ben):
    start_mauii(anna, ben, hand_size=20)
    for count in range(21, 31):
        # Out of turn, which costs a card. A real tap would have to wait for the hand to settle.
        anna.draw_button.dispatch_event("click", {"detail": 1})
        expect(anna.hand).to_have_count(count)
        expect(anna.page.locator(".dock")).to_have_attribute("aria-busy", "false")
    anna.hand.last.click(trial=True)  # the hand has settled
    assert anna.hand.evaluate_all(_REACH) == [[True, True, pytest.approx(32, abs=4)]] * 30


def test_a_player_who_dawdles_takes_their_hand_back_from_a_bot(anna, ben):
    start_together("Mau Mau", anna, ben, turn_seconds=1, bot_seconds=10)
    expect(ben.page.get_by_text("A bot is playing your hand")).to_be_visible()
    ben.tap("Take it back", "History")
    expect(ben.sheet).to_contain_text("Ben is back")


def test_a_drawn_card_that_could_be_played_can_be_kept(anna, ben):
    start_together("Mau Mau", anna, ben, play_after_draw=True)
    keep = "Keep it, end my turn"
    for player in (ben, anna) * 10:
        assert player.has_turn()
        player.draw()
        if player.button(keep).is_visible():
            break
    held = len(player.cards())
    expect(player.page.locator(".hand [data-drawn]").first).to_be_visible()
    player.tap(keep)
    expect(player.draw_button).to_be_disabled()
    expect(player.hand).to_have_count(held)
