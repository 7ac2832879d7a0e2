"""A round of each game, played to its end."""

from playwright.sync_api import expect

from tests.browser.person import DESKTOP, MOST_TURNS, start_from_rulebook


def test_a_mau_mau_match_ends_with_a_score_sheet_and_can_be_played_again(person):
    anna = person("Anna", viewport=DESKTOP, reduced_motion="no-preference")
    page = anna.page
    anna.play_bots("Mau Mau", bot_seconds=0, rounds=1)
    for _ in range(MOST_TURNS):
        if not anna.has_turn():
            break
        fitting = page.locator('.hand [data-fits="yes"]')
        card = fitting.first.get_attribute("data-card") if fitting.count() else None
        if card is None:
            anna.draw()
        elif card.startswith("J") and len(anna.cards()) > 1:
            fitting.first.click()
            anna.tap("hearts")
            expect(page.locator("history-list")).to_contain_text("Lucky plays J and names hearts")
        else:
            anna.play(card)

    expect(anna.result).to_contain_text("the match")
    totals = page.locator(".score-sheet tfoot td").all_inner_texts()
    points = [int(total.replace("−", "-")) for total in totals]
    assert len(points) == 4 and sum(points) == 0 and max(points) > 0
    expect(page.locator(".last-hands dt")).to_have_count(3)

    anna.tap("Play again")
    expect(anna.result).to_have_count(0)


def test_a_newcomer_plays_a_round_of_mauii_against_bots(anna):
    anna.play_bots("Mauii", bot_seconds=0, grace_seconds=1, hand_size=2)
    pointer = anna.page.get_by_text("tap a card to play it")
    expect(pointer).to_be_visible()
    anna.tap("Got it")
    for _ in range(MOST_TURNS):
        if not anna.has_turn():
            break
        anna.draw()

    expect(anna.result).to_contain_text("wins the round")
    expect(anna.page.locator(".new-rule blockquote")).to_be_visible()
    anna.tap("Next round")
    expect(anna.page.locator(".bar")).to_contain_text("Round 2")
    expect(anna.hand.first).to_be_visible()
    expect(pointer).to_have_count(0)


def test_the_winners_secret_rule_costs_the_other_a_penalty_in_the_next_round(anna, ben):
    # Whatever the deal, Anna's one card wins.
    book = "Game: Mao Prime\nhand_size = 1\ngrace_seconds = 1\nAny card can be played on any card."
    start_from_rulebook(book, anna, ben)
    anna.tap("Pick up")
    assert ben.has_turn()
    ben.draw()
    assert anna.has_turn()
    anna.speech.fill("Mao")
    anna.play(anna.cards()[0])

    expect(ben.result).to_contain_text("Anna wins the round")
    expect(ben.page.locator(".progress")).to_contain_text("is writing a rule")
    anna.write_rule('when you draw a card, say "ouch"')
    expect(ben.page.locator(".new-rule")).to_contain_text("Anna’s secret rule")
    anna.tap("Next round")
    ben.tap("Next round")
    anna.tap("Pick up")

    assert ben.has_turn()
    assert "ouch" not in ben.page.content()
    ben.draw()
    expect(ben.page.locator(".verdict")).to_contain_text('Failure to say "ouch"')
    expect(ben.hand).to_have_count(3)
    expect(ben.button("ouch")).to_be_visible()
