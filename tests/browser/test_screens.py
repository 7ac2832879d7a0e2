"""A tour of every screen, on a phone and on a desktop, with markup in all that people can type.

With MAO_SCREENS naming a folder, a picture of each screen is left there to be looked at.
"""

import itertools
import json
import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.person import DESKTOP, PHONE

AL = "<b id=x>Al</b>"
MARKUP = "<img id=x src=y>"
# Whatever the deal, any card wins.
BOOK = """Game: Mao Prime
hand_size = 1
grace_seconds = 120
turn_seconds = 600
Any card can be played on any card."""
# Between them, the two sizes show every colour in both themes.
LOOKS = {"desktop": (DESKTOP, "light"), "phone": (PHONE, "dark")}


@pytest.fixture
def look(request):
    folder, numbers = os.environ.get("MAO_SCREENS"), itertools.count(1)

    def at(person, screen):
        name = f"{request.node.name.removeprefix('test_')[:9]}-{next(numbers):02}-{screen}"
        for size, (viewport, theme) in LOOKS.items():
            person.page.set_viewport_size(viewport)
            person.page.emulate_media(color_scheme=theme)
            audit(person.page)
            if folder:
                person.page.screenshot(path=Path(folder, size, f"{name}.png"))
        assert person.page.locator("#x").count() == 0

    return at


@pytest.fixture
def visit(look):
    def sheet(person, *taps):
        person.tap(*taps)
        expect(person.sheet).to_be_visible()
        look(person, taps[-1].lower().replace(" ", "-"))
        person.page.keyboard.press("Escape")
        expect(person.sheet).to_have_count(0)

    return sheet


def test_getting_in_and_a_match_of_mau_mau(person, anna, look, visit):
    anna.page.goto(anna.home)
    expect(anna.button("Play bots")).to_have_count(3)
    look(anna, "front")
    visit(anna, "Settings")
    visit(anna, "Start from a rulebook")
    link = anna.host("Mau Mau")

    al = person(AL)
    al.page.goto(link)
    expect(al.button("Take a seat")).to_be_visible()
    look(al, "door")
    al.join(link)
    al.tap("Chat")
    al.say(MARKUP)
    anna.tap("Add a bot")
    anna.page.get_by_text("More options").click()
    look(anna, "lobby")
    visit(anna, "Chat")
    anna.tap("Start")
    expect(anna.hand).to_have_count(5)
    look(anna, "round")
    visit(anna, "Rules")
    visit(anna, "Menu")
    for entry in ("Host’s controls", "Table options", "Invite friends", "Keys and commands"):
        visit(anna, "Menu", entry)

    al.page.goto(al.home)
    expect(al.page.get_by_text("Your tables")).to_be_visible()
    look(al, "your-tables")
    al.page.evaluate("localStorage.clear()")
    al.page.goto(link)
    al.tap(f"I am {AL}")
    expect(anna.button("Hand it back")).to_be_visible()
    look(al, "asking")
    look(anna, "asked")
    anna.tap("Hand it back", "Menu", "Host’s controls", f"Remove {AL}")
    look(anna, "confirm")
    anna.sheet.get_by_role("button", name=f"Remove {AL}").click()
    expect(al.button("Join again")).to_be_visible()
    look(al, "removed")


def test_mao_prime_from_a_secret_rule_to_its_replay(person, anna, look, visit):
    al = person(AL)
    anna.paste_rulebook(BOOK + "\n")
    al.join(anna.invite_link())
    anna.page.get_by_role("radio", name="The players").click()
    anna.page.get_by_label("The dealer learns every rule").click()
    expect(anna.page.get_by_label("The dealer learns every rule")).to_be_checked()
    anna.tap("Start")
    expect(anna.button("I know the rules")).to_be_visible()
    look(anna, "briefing")
    anna.tap("I know the rules")
    expect(anna.button("Pick up")).to_be_visible()
    look(anna, "face-down")
    anna.tap("Pick up")

    assert al.has_turn()
    al.say(MARKUP)
    anna.tap("Call")
    look(anna, "call")
    anna.tap("Call a penalty")
    expect(anna.page.locator(".verdict")).to_contain_text(MARKUP)
    look(anna, "penalty")
    visit(anna, "History")
    for picker in ("Say a card or a suit", "All that was said", "Gesture or react"):
        visit(anna, picker)
    al.tap("Point of order")
    expect(al.button("End it")).to_be_visible()
    look(al, "point-of-order")
    al.tap("End it")
    anna.tap("Menu", "Host’s controls")
    anna.page.get_by_label("Seconds to call an offence").fill("1")
    anna.page.get_by_label("Seconds to say what a card calls for").fill("1")
    anna.page.keyboard.press("Enter")
    anna.tap("Close")
    assert al.has_turn()
    al.draw()
    assert anna.has_turn()
    anna.say(f"/play {anna.cards()[0]} say Mao")

    expect(anna.rule).to_be_visible()
    look(anna, "editor")
    look(al, "waiting")
    visit(anna, "Browse rules")
    anna.rule.fill(f"sevens {MARKUP} at dawn")
    expect(anna.page.locator(".puzzled")).to_be_visible()
    look(anna, "puzzled")
    anna.rule.fill(f'When you play a queen, say "{MARKUP}".')
    expect(anna.reading).to_contain_text(MARKUP)
    look(anna, "read-back")
    visit(anna, "Try it")
    anna.tap("Hand it in")
    expect(al.button("Approve")).to_be_visible()
    look(al, "approval")
    al.tap("Approve")
    expect(anna.button("Next round")).to_be_visible()
    look(anna, "result")
    visit(anna, "Menu", "Save our rules")
    anna.tap("Replay a round", "Next penalty")
    look(anna, "replay")
    anna.page.keyboard.press("Escape")
    anna.tap("Notebook")
    expect(anna.page.locator(".clue").first).to_be_visible()
    look(anna, "evidence")
    anna.page.locator(".clue").first.click()
    expect(anna.guess(f'say "{MARKUP}" on a two', "Keep this guess")).to_contain_text(MARKUP)
    look(anna, "guess")
    anna.turn_to("Notes")
    anna.page.get_by_role("textbox", name="Notes").fill(MARKUP)
    look(anna, "notes")
    anna.tap("Close", "Menu", "Host’s controls", "End the match")
    look(anna, "ending")
    anna.tap("End and reveal the rules")
    expect(anna.page.locator(".reveal")).to_contain_text(MARKUP)
    look(anna, "over")


def skip_to_the_end(socket):
    """The page is told that the last round is over, as five would take half a minute."""

    def pass_on(text):
        message = json.loads(text)
        if view := message.get("view"):
            result = {"number": 5, "winner": view["dealer"], "points": {}, "doubled": False}
            view |= {"phase": "over", "round_number": 5, "results": [result]}
        socket.send(json.dumps(message))

    socket.connect_to_server().on_message(pass_on)


def test_a_puzzle(anna, look, visit):
    anna.start_puzzle("E-TOUR", bot_seconds=0)
    assert anna.has_turn()
    look(anna, "puzzle")
    anna.tap("Notebook")
    anna.turn_to("Guesses")
    expect(anna.guess(f'say "{MARKUP}" on a two')).to_contain_text("Not quite")
    look(anna, "wrong-guess")
    anna.tap("Close")
    anna.page.route_web_socket("**/socket", skip_to_the_end)
    anna.page.reload()
    expect(anna.page.get_by_role("heading", name="Any last guesses?")).to_be_visible()
    look(anna, "last-guesses")
    expect(anna.button("See the evidence and guess")).to_be_in_viewport(ratio=1)
    anna.tap("Reveal the rules", "Give up and see the rules")
    expect(anna.result).to_contain_text("You cracked 0 of 2 rules")
    look(anna, "solved")
    visit(anna, "Challenge a friend")
