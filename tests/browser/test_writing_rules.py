"""The rule editor and the dealer's approval, in Mao Prime's opening draw."""

import re

from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.person import start_together

NONSENSE = "flibber the wobbly gronk at dawn"


def test_an_unreadable_rule_keeps_its_draft_and_can_become_an_honour_rule(anna, ben):
    start_together("Mao Prime", anna, ben)
    anna.rule.fill(NONSENSE)
    expect(anna.page.locator(".puzzled")).to_be_visible()
    expect(anna.button("Hand it in")).to_have_count(0)

    ben.tap("Add no rule")
    expect(anna.page.locator(".opening")).to_contain_text("no rule")
    expect(anna.rule).to_have_value(NONSENSE)
    expect(anna.rule).to_be_focused()

    anna.tap("Make it an honour rule", "Hand it in")
    expect(anna.button("Pick up")).to_be_visible()
    anna.tap("Rules")
    expect(anna.sheet).to_contain_text(NONSENSE, ignore_case=True)


def test_a_rule_is_tapped_together_and_only_its_own_words_are_typed(person, ben):
    anna = person("Anna", has_touch=True, is_mobile=True)
    start_together("Mao Prime", anna, ben)
    expect(anna.page.get_by_text("Nobody touches their cards")).to_be_in_viewport()
    assert "Talking" not in anna.page.content()
    audit(anna.page)
    anna.tap("Got it. Now my rule")
    for start in ("Take any rule", "Browse rules", "When you play"):
        expect(anna.button(start)).to_be_in_viewport(ratio=1)
    anna.tap("When you play", "a king", "Undo", "a queen")
    expect(anna.button("That’s all of it")).to_be_visible()
    expect(anna.page.locator(".puzzled, .problem")).to_have_count(0)
    anna.tap("then…")
    anna.tap("More…", "bow")
    expect(anna.reading).to_contain_text("When you play a queen, bow.")
    expect(anna.rule).not_to_be_focused()

    anna.tap("Undo", "say", "your own words…")
    expect(anna.rule).to_be_focused()
    anna.page.set_viewport_size({"width": 360, "height": 400})  # what the keyboard leaves
    anna.page.keyboard.type("hail")
    expect(anna.reading).to_contain_text('When you play a queen, say "hail".')
    for part in (anna.rule, anna.reading, anna.button("Hand it in")):
        expect(part).to_be_in_viewport(ratio=1)
    anna.tap("Hand it in")
    expect(ben.page.locator(".opening")).to_contain_text("ready")


def test_a_rule_from_the_gallery_outlasts_a_reload_and_a_surprise(anna, ben):
    start_together("Mao Prime", anna, ben)
    anna.tap("Browse rules")
    exhibits = anna.sheet.locator(".exhibit")
    expect(exhibits.nth(69)).to_be_attached()
    anna.page.get_by_label("Search the rules").fill("queens")
    expect(exhibits.filter(has_not_text=re.compile("queen", re.IGNORECASE))).to_have_count(0)
    audit(anna.page)
    text = exhibits.first.locator("span").inner_text()
    exhibits.first.click()
    expect(anna.page.locator(".examples playing-card").first).to_be_visible()

    anna.page.reload()
    expect(anna.rule).to_have_value(text)
    anna.tap("Surprise me")
    expect(anna.rule).not_to_have_value(text)
    expect(anna.button("Hand it in")).to_be_enabled()
    anna.tap("Undo")
    expect(anna.reading).to_contain_text(text)


def test_of_two_readings_one_is_chosen_with_a_tap(anna, ben):
    start_together("Mao Prime", anna, ben)
    anna.rule.fill("sevens draw two")
    anna.rule.press("Enter")
    expect(anna.page.locator(".choice")).to_have_count(2)
    anna.page.locator(".choice", has_text="next player").click()
    expect(anna.reading).to_contain_text("the next player must draw two cards")
    expect(anna.button("Hand it in")).to_be_enabled()


def test_a_rule_that_rarely_applies_is_warned_of_and_taken_all_the_same(anna, ben):
    start_together("Mao Prime", anna, ben)
    anna.rule.fill("When you play the queen of spades on the queen of hearts, knock.")
    expect(anna.page.locator(".warning")).to_contain_text("apply")
    anna.tap("Hand it in")
    expect(ben.page.locator(".opening")).to_contain_text("ready")


def test_a_try_out_marks_the_moves_that_the_rule_changes(anna, ben):
    start_together("Mao Prime", ben, anna)
    anna.rule.fill('When you play a queen, say "hail".')
    anna.tap("Try it")
    moves, marked = anna.sheet.locator("li"), anna.sheet.locator("li[data-applies]")
    expect(marked).to_contain_text("hail")
    anna.sheet.get_by_role("button", name="Undo").click()
    anna.sheet.get_by_role("button", name="Undo").click()
    expect(moves).to_have_count(0)

    anna.tap("clubs", "5 of clubs", "8 of clubs", "Draw", "Fewer cards left", "queen of clubs")
    anna.tap("hearts", "2 of hearts")
    expect(moves.last).to_contain_text("does not fit")
    expect(moves).to_have_count(5)
    expect(marked).to_contain_text(re.compile("4 cards left.*hail"))
    audit(anna.page)
    assert "hail" not in ben.page.content()

    ben.tap("Move on", "Stop waiting")
    expect(anna.sheet).to_have_count(0)


def test_a_rule_sent_back_returns_with_its_remark_and_the_host_can_move_on(anna, ben):
    start_together("Mao Prime", anna, ben, dealer_knows=True)
    anna.rule.fill("When you play a ")
    place = anna.rule.bounding_box()
    ben.write_rule("knock on red 3s")
    expect(anna.button("Look over Ben’s rule")).to_be_in_viewport(ratio=1)
    expect(anna.rule).to_be_focused()
    assert anna.rule.bounding_box() == place
    anna.tap("Look over Ben’s rule")
    anna.page.get_by_label("What should change?").fill("Too easy")
    audit(anna.page)
    anna.tap("Send back")
    expect(ben.page.get_by_text("It was sent back: “Too easy”")).to_be_visible()
    expect(ben.rule).to_have_value(re.compile("knock"))
    expect(anna.rule).to_have_value("When you play a ")

    anna.tap("Move on", "Stop waiting")
    expect(ben.rule).to_have_count(0)
