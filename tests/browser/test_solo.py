"""Puzzles, the notebook, the reveal and the bots' levels."""

from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.person import start_from_rulebook

# Whatever the deal, every card is penalised unless the words are said.
BOOK = """Game: Mao Prime
grace_seconds = 1
turn_seconds = 0
dealer_knows = yes
opening_card_acts = no
Any card can be played on any card.
When you play a card, say "marmalade"."""


def test_a_shared_link_gives_a_friend_the_same_puzzle_to_crack(anna, ben):
    anna.choose("Crack the rules", "Today’s puzzle", bot_seconds=0)
    assert anna.has_turn()
    dealt, table = anna.cards(), anna.page.url
    anna.page.get_by_role("link", name="Front page").click()
    anna.page.get_by_role("button", name="Under way").click()
    expect(anna.page).to_have_url(table)
    anna.give_up()
    rules = anna.page.locator(".reveal blockquote").all_inner_texts()
    anna.tap("Challenge a friend")
    shared = anna.page.get_by_label("Text to share").input_value()
    assert "0/2" in shared
    assert "play" not in shared
    expect(anna.sheet).to_contain_text("Only this computer can open the link.")

    ben.page.goto(ben.home)
    ben.page.get_by_label("Table or puzzle code").fill(shared.replace("\n", " "))
    ben.tap("Join")
    assert ben.has_turn()
    assert ben.cards() == dealt
    ben.tap("Notebook")
    expect(ben.sheet).to_contain_text("Your turn")
    ben.turn_to("Guesses")
    expect(ben.guess('say "no such thing" on the two of clubs')).to_contain_text("Not quite")
    expect(ben.guess(rules[1])).to_contain_text("Cracked!")
    ben.tap("To the table", "Rules")
    expect(ben.sheet).to_contain_text(rules[1])
    expect(ben.sheet).not_to_contain_text(rules[0])
    ben.tap("Close")
    ben.give_up()
    expect(ben.result).to_contain_text("You cracked 1 of 2 rules")
    expect(ben.result).to_contain_text("Wrong guesses1")
    ben.page.get_by_role("link", name="Front page").click()
    expect(ben.page.get_by_role("button", name="Today’s puzzle")).to_contain_text("1 of 2 rules")


def test_a_notebook_among_friends_and_the_reveal(anna, ben):
    start_from_rulebook(BOOK, anna, ben)
    anna.tap("I know the rules", "Pick up")
    assert ben.has_turn()
    card = next(card for card in ben.cards() if card != "JK")
    ben.play(card)
    ben.tap("Notebook")
    lead = ben.page.get_by_role("region", name='Failure to say "marmalade"')
    lead.get_by_role("button").click()
    colour = "red" if card[-1] in "HD" else "black"
    ben.page.get_by_role("group", name="The card").get_by_role("button", name=colour).click()
    ben.tap("Keep this guess")
    guess = f'When you play a {colour} card, say "marmalade".'
    expect(ben.page.locator(".guess")).to_have_text(f"Noted{guess}")

    # The reload comes before the notes can be sent.
    ben.turn_to("Notes")
    notes = ben.page.get_by_role("textbox", name="Notes")
    ben.page.evaluate("WebSocket.prototype.send = () => {}")
    notes.fill("Anna is up to something")
    ben.page.reload()
    ben.tap("Notebook")
    ben.turn_to("Notes")
    expect(ben.sheet).to_contain_text("Saved.")
    expect(notes).to_have_value("Anna is up to something")
    ben.tap("Close")

    anna.tap("Menu", "Host’s controls", "End the match", "End and keep the secrets")
    expect(ben.page.get_by_text("Anna can reveal them")).to_be_visible()
    anna.tap("Reveal the rules")
    caught = ben.page.locator(".unveiled", has_text="marmalade").get_by_role("listitem")
    expect(caught).to_have_text("You1×")


def test_the_evidence_shows_each_card_and_a_cracked_rule_its_number(anna):
    anna.play_bots("Mauii", bot_seconds=0, grace_seconds=1)
    for _ in range(3):
        assert anna.has_turn()
        anna.draw()
    assert anna.has_turn()
    anna.say("why?")
    anna.tap("Notebook")
    anna.page.locator(".clue-cards > :nth-child(4)").first.scroll_into_view_if_needed()
    audit(anna.page)
    anna.turn_to("Guesses")
    expect(anna.guess("no questions")).to_contain_text("Cracked!")
    expect(anna.page.locator(".number")).to_have_text("11")
    audit(anna.page)


def test_the_level_last_chosen_is_that_of_the_next_bot(anna):
    anna.page.goto(anna.home)
    anna.page.get_by_role("radio", name="Hard").click()
    anna.play_bots("Mau Mau", bot_seconds=10)
    anna.tap("Menu", "Host’s controls")
    otter = anna.page.get_by_label("How well Otter plays")
    expect(otter).to_have_value("hard")
    otter.select_option("Easy")
    anna.tap("Add a bot")
    expect(anna.page.get_by_label("How well Zebra plays")).to_have_value("easy")
    expect(otter).to_have_value("easy")
