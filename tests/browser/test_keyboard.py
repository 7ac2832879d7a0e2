"""The table by keyboard alone, and as a screen reader meets it."""

import re

from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.person import DESKTOP, MOST_TURNS, start_together


def command(person, text):
    person.page.keyboard.insert_text(text)
    person.page.keyboard.press("Enter")


def heard(person):
    """The live region's text, if the browser gives it to a screen reader."""
    chromium = person.context.new_cdp_session(person.page)
    nodes = {one["nodeId"]: one for one in chromium.send("Accessibility.getFullAXTree")["nodes"]}
    chromium.detach()

    def text(node):
        if node.get("role", {}).get("value") == "StaticText":
            return node["name"]["value"]
        return " ".join(text(nodes[child]) for child in node["childIds"] if child in nodes)

    live = (
        one for one in nodes.values() if "live" in {p["name"] for p in one.get("properties", ())}
    )
    return " ".join(map(text, live))


def test_a_whole_round_is_played_by_typed_commands(person):
    anna = person("Anna", viewport=DESKTOP)
    page = anna.page
    anna.play_bots("Mau Mau", bot_seconds=0, hand_size=2)
    expect(page.locator(".hand, .result h2")).to_be_focused()
    page.keyboard.press("?")
    expect(anna.sheet).to_contain_text("play 7H say hello")
    audit(page)
    page.keyboard.press("Escape")
    page.keyboard.press("/")
    field = page.get_by_role("textbox", name="Command")
    expect(field).to_be_focused()

    command(anna, "play 7X")
    expect(anna.toast).to_contain_text("is not a card")
    expect(field).to_have_value("play 7X")
    command(anna, "players")
    expect(page.locator(".read-out li")).to_have_count(4)
    audit(page)
    for _ in range(MOST_TURNS):
        if not anna.has_turn():
            break
        command(anna, "hand")
        fits = re.search(r"You can play (.*?)[,.]", page.locator(".read-out").inner_text())
        command(anna, f"play {fits[1]}" if fits else "draw")

    expect(page.locator(".news")).to_contain_text("until you are ready for the next round")
    expect(field).to_be_focused()
    expect(anna.result).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator(".result h2")).to_be_focused()

    anna.button("Chat").press("Enter")
    anna.say("/draw")
    expect(anna.sheet.locator(".news")).to_contain_text("No round is being played")
    page.keyboard.press("Escape")
    page.keyboard.press("/")
    command(anna, "ready")
    expect(page.locator(".news")).to_contain_text(re.compile("Round 2: .* You hold 2 cards"))


def test_stray_keys_cost_nothing_and_news_is_heard_behind_a_sheet(anna, ben):
    start_together("Mauii", anna, ben, turn_seconds=0, grace_seconds=120)
    anna.tap("I know the rules")
    assert ben.has_turn()
    keys = ben.page.keyboard
    expect(ben.page.locator(".hand")).to_be_focused()
    keys.type("Dash it DSH\n")
    keys.press("Alt+Shift+S")
    expect(ben.speech).to_be_focused()
    keys.press("Alt+Shift+D")
    ben.speech.clear()
    keys.press("Escape")
    keys.press("Alt+Shift+H")
    expect(ben.page.locator(".hand button:focus")).to_have_count(1)

    anna.tap("Rules")
    for key in ("Alt", "Shift", "D"):
        keys.down(key)
    expect(ben.hand).to_have_count(8)
    keys.down("D")  # held, and so repeated
    expect(anna.sheet.locator(".news")).to_have_text("Ben draws 1 card. Your turn.")
    assert "Ben draws 1 card. Your turn." in heard(anna)
    assert len(ben.cards()) == 8


def test_the_clock_is_heard_running_low(anna):
    anna.play_bots("Mau Mau", turn_seconds=4, bot_seconds=0)
    expect(anna.page.locator(".news")).to_contain_text(re.compile("Your turn.*2 seconds left"))
