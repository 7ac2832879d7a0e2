"""The rule editor and the dealer's approval, in Mao Prime's opening draw."""

import re

from playwright.sync_api import expect

from tests.browser.person import start_together

NONSENSE = "flibber the wobbly gronk at dawn"


def test_an_unreadable_rule_keeps_its_draft_and_can_become_an_honour_rule(anna, ben):
    start_together("Mao Prime", anna, ben)
    anna.rule.fill(NONSENSE)
    expect(anna.page.locator(".read-back .problem")).to_be_visible()
    expect(anna.button("Hand it in")).to_have_count(0)

    ben.tap("Add no rule")
    expect(anna.page.locator(".opening")).to_contain_text("no rule")
    expect(anna.rule).to_have_value(NONSENSE)
    expect(anna.rule).to_be_focused()

    anna.tap("Make it an honour rule", "Hand it in")
    expect(anna.button("Pick up")).to_be_visible()
    anna.tap("Rules")
    expect(anna.sheet).to_contain_text(NONSENSE, ignore_case=True)


def test_every_starter_and_a_surprise_can_be_handed_in(anna, ben):
    start_together("Mao Prime", anna, ben)
    starters = anna.page.locator(".starter")
    expect(starters.first).to_be_visible()
    for starter in starters.all():
        starter.click()
        expect(anna.button("Hand it in")).to_be_enabled()
        expect(anna.page.locator(".examples playing-card").first).to_be_visible()
        anna.rule.clear()
    anna.tap("Surprise me")
    expect(anna.rule).to_have_value(re.compile(r"\w"))
    expect(anna.button("Hand it in")).to_be_enabled()


def test_a_rule_sent_back_returns_with_its_remark_and_the_host_can_move_on(anna, ben):
    start_together("Mao Prime", anna, ben, dealer_knows=True)
    anna.tap("Add no rule")
    ben.write_rule("knock on red 3s")
    anna.page.get_by_label("What should change?").fill("Too easy")
    anna.tap("Send back")
    expect(ben.page.get_by_text("It was sent back: “Too easy”")).to_be_visible()
    expect(ben.rule).to_have_value(re.compile("knock"))

    anna.tap("Move on", "Stop waiting")
    expect(ben.rule).to_have_count(0)
