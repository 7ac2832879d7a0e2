"""Saving a group's rules, starting from them, and what only added rules bring to the table."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.person import start_from_rulebook

CALM = "Game: Mauii\nopen_rules = yes\nturn_seconds = 0\n"
RULE = 'When you play a queen, say "olé".'


def choose_file(person, data):
    with person.page.expect_file_chooser() as chooser:
        person.tap("Choose a file")
    chooser.value.set_files({"name": "ours.txt", "mimeType": "text/plain", "buffer": data})


def test_saved_rules_open_a_table_again_after_notepad_has_had_them(anna, ben):
    anna.page.add_init_script("delete Navigator.prototype.clipboard")
    anna.paste_rulebook(f"{CALM}hand_size = 4\n{RULE}")
    anna.tap("Menu", "Save our rules")
    with anna.page.expect_download() as download:
        anna.tap("Download")
    assert download.value.suggested_filename.endswith(".txt")
    text = download.value.path().read_text(encoding="utf-8")
    anna.sheet.get_by_role("button", name="Copy").click()
    expect(anna.button("Copied")).to_be_visible()

    ben.page.goto(ben.home)
    ben.tap("Start from a rulebook")
    choose_file(ben, text.replace("\n", "\r\n").encode("utf-16"))
    expect(ben.rulebook).to_have_value(text)
    ben.page.get_by_label("Your name").fill("Ben")
    ben.tap("Open a table")
    expect(ben.page.locator(".house-rules blockquote")).to_have_text(RULE)
    ben.tap("Add a bot", "Start")
    expect(ben.hand).to_have_count(4)


def test_an_error_selects_its_line_and_nothing_is_lost(anna):
    wrong = "flibber the “wobbly” gronk"
    text = "\n".join((CALM, *["# a remark"] * 30, wrong, RULE))
    anna.page.goto(anna.home)
    anna.tap("Start from a rulebook")
    choose_file(anna, text.encode("cp1252"))
    expect(anna.rulebook).to_have_value(text)
    anna.page.get_by_label("Your name").fill("Anna")
    anna.tap("Open a table")
    expect(anna.sheet.get_by_role("alert")).to_contain_text("Line 35:")
    selected = "field => field.value.slice(field.selectionStart, field.selectionEnd)"
    assert anna.rulebook.evaluate(selected) == wrong
    assert anna.rulebook.evaluate("field => field.scrollTop") > 0

    anna.page.keyboard.type("knock on red 3s")
    anna.page.reload()
    anna.tap("Start from a rulebook", "Open a table")
    expect(anna.page.locator(".house-rules blockquote")).to_have_count(2)
    anna.forgive("400")


@pytest.mark.parametrize("rulebook", [CALM + RULE], ids=["ours"])
def test_the_servers_own_table_is_empty_until_its_host_sits_down(server, anna, ben):
    anna.page.goto(anna.home)  # once this is served, the link has been printed
    link = re.search(r"http\S+#\w+", server.log)[0]
    ben.page.goto(link)
    ben.tap("Just watch")
    expect(ben.page.locator(".foot")).to_contain_text("Nobody is here yet")
    anna.join(link)
    expect(anna.page.locator(".house-rules blockquote")).to_have_text(RULE)
    expect(anna.button("Add a bot")).to_be_enabled()
    expect(ben.page.locator(".foot")).to_have_text("Anna starts the game.")


def test_a_game_of_ones_own_has_its_own_options(anna):
    anna.paste_rulebook(
        "Title: Snap\nAbout: Ours.\nOption: loud = no | switch | Shout it\n"
        "Rule: Matching\nAny card can be played on a card of the same rank or the same suit.\n"
    )
    anna.page.get_by_text("Rules of play").click()
    anna.page.get_by_label("Shout it").click()
    expect(anna.page.get_by_label("Shout it")).to_be_checked()


@pytest.mark.parametrize("game", ["Crazy Eights", "Bartok"])
def test_the_other_games_start_from_the_front_page(anna, game):
    anna.page.goto(anna.home)
    anna.tap(game)
    anna.sheet.get_by_role("button", name="Play bots").click()
    expect(anna.page.locator(".bar h1")).to_have_text(game)
    expect(anna.hand.first).to_be_visible()


def test_a_joker_is_held_and_given_to_a_chosen_player(person, anna, ben):
    cy = person("Cy")
    rules = (
        "hand_size = 20\nEach pack has four jokers from the next deal.\n"
        "When you draw a card, give one card to a player of your choice.\n"
        "When you draw a card, score five points."
    )
    start_from_rulebook(CALM + rules, anna, ben, cy)
    assert ben.has_turn()
    expect(cy.hand).to_have_count(20)
    jokers = cy.cards().count("JK")
    ben.draw()
    expect(ben.page.locator(".status")).to_contain_text("Tap a card to give away")
    expect(anna.page.locator(".status")).to_contain_text("Waiting for Ben")
    ben.button("joker").first.click()
    ben.sheet.get_by_role("button", name="Cy").click()

    assert cy.has_turn()
    expect(cy.button("joker")).to_have_count(jokers + 1)
    cy.tap("History")
    expect(cy.sheet).to_contain_text("Ben hands Cy Joker")
    anna.tap("History")
    expect(anna.sheet).to_contain_text("Ben hands Cy a card")
    ben.tap("Menu", "Scores")
    expect(ben.sheet.locator("tfoot td")).to_have_text(["0", "+5", "0"])
