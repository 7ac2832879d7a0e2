"""Stepping through a finished round while the table goes on."""

from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.person import DESKTOP, start_from_rulebook

# Whatever the deal, any card wins.
BOOK = """Game: Mao Prime
hand_size = 1
grace_seconds = 60
Any card can be played on any card."""


def test_a_round_is_replayed_as_each_seat_saw_it_and_gives_way_to_the_table(person, anna, ben):
    link = start_from_rulebook(BOOK, anna, ben)
    anna.tap("Pick up")
    assert ben.has_turn()
    ben.say("hello")
    expect(ben.hand).to_have_count(2)
    ben.draw()
    assert anna.has_turn()
    card = anna.cards()[0]
    anna.say(f"/play {card} say Mao")

    ben.page.get_by_role("main").get_by_role("button", name="Replay a round").click()
    replay = ben.page.get_by_role("dialog", name="Replay")
    step, hand = replay.locator("[aria-current]"), replay.locator(".past-hand playing-card")
    expect(step).to_contain_text("Round 1: Anna deals")
    ben.tap("Next penalty")
    expect(step).to_contain_text("Ben takes 1 card: Talking")
    expect(replay.locator(".verdict")).to_contain_text("Talking")
    expect(hand).to_have_count(2)
    audit(ben.page)
    ben.page.keyboard.press("ArrowLeft")
    expect(hand).to_have_count(1)
    ben.tap("Last step")
    expect(replay.locator(".pile > :last-child")).to_have_attribute("data-card", card)
    replay.get_by_role("slider").fill("2")
    expect(replay.locator(".news")).to_contain_text("Talking")
    ben.tap("Step back", "Next step", "Next step", "Play")
    expect(step).to_contain_text("Anna wins the round")

    cleo = person("Cleo", viewport=DESKTOP)
    cleo.page.goto(link)
    cleo.tap("Just watch", "Menu")
    cleo.sheet.get_by_role("button", name="Replay a round").click()
    cleo.tap("Last step")
    expect(cleo.page.locator(".steps")).to_contain_text("Ben draws 1 card")
    expect(cleo.page.locator(".past-hand")).to_have_count(0)
    audit(cleo.page)

    anna.write_rule('when you play a 2, say "two"')
    expect(replay.locator(".live")).to_contain_text("until you are ready")
    ben.tap("To the table", "Next round", "Replay a round")
    expect(replay).to_be_visible()
    anna.tap("Next round")
    expect(ben.page.locator(".replay")).to_have_count(0)
    expect(cleo.page.locator(".replay")).to_have_count(0)

    ben.tap("Menu", "Replay a round")
    expect(replay.locator(".live")).to_contain_text("A round is under way")
    anna.tap("Pick up")
    expect(replay.locator(".live")).to_contain_text("It is your turn")
    expect(replay.locator(".news")).to_contain_text("Your turn")
