"""The host's controls, the table's options, this browser's settings and the score sheet."""

import json

from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.person import DESKTOP, start_together

PAGE_COLOUR = "getComputedStyle(document.body).backgroundColor"


def test_the_host_runs_the_table_in_a_round_and_everybody_notices(person, ben):
    anna, cy = person("Anna", viewport=DESKTOP), person("Cy")
    link = start_together("Mauii", anna, ben, turn_seconds=0, turn_marker=False)
    anna.tap("I know the rules")
    expect(ben.hand).to_have_count(7)
    assert anna.page.title() == ben.page.title() == "Mauii · Mao Table"
    cy.page.goto(link)
    ben.tap("Menu")
    expect(ben.button("Host’s controls")).to_have_count(0)
    ben.tap("Table options")
    bulletin = ben.page.locator(".bulletin")

    anna.tap("Menu", "Host’s controls", "Add a bot")
    anna.page.get_by_label("Lock the table").click()
    expect(bulletin).to_contain_text("locks the table")
    grace = anna.page.get_by_label("Seconds to say")
    for seconds in ("12", "-1"):
        grace.fill(seconds)
        grace.press("Enter")
        expect(ben.sheet.locator(".fact", has_text="Seconds to say")).to_contain_text("12")
    expect(anna.toast).to_be_visible()
    expect(grace).to_have_value("12")
    anna.page.get_by_label("Time for a turn").select_option(label="30 seconds")
    expect(bulletin).to_contain_text("A turn now has 30 seconds.")
    assert "Sevens" not in ben.page.content()

    expect(cy.page.get_by_text("The host has locked this table")).to_be_visible()
    expect(cy.button("Take a seat")).to_have_count(0)
    cy.tap("Just watch")
    expect(cy.page.locator(".seat")).to_have_count(2)
    anna.page.get_by_label("Lock the table").click()
    expect(cy.button("Take a seat")).to_be_visible()

    anna.tap("Remove Otter", "Remove Otter")
    expect(anna.sheet.locator(".players li")).to_have_count(2)
    anna.tap("Close", "Menu", "Table options")
    expect(anna.page.get_by_text("Sevens add up")).to_be_hidden()
    anna.page.get_by_text("give secret rules away").click()
    expect(anna.page.get_by_text("Sevens add up")).to_be_visible()


def test_settings_apply_at_once_and_outlast_a_reload(anna):
    page = anna.page
    page.goto(anna.home)
    light = page.evaluate(PAGE_COLOUR)
    anna.tap("Settings")
    audit(page)
    for choice in ("Dark", "Off", "Reduced", "Four colours", "By rank"):
        page.get_by_role("radio", name=choice).check()
    dark = page.evaluate(PAGE_COLOUR)
    assert dark != light
    expect(page.locator("meta[name=theme-color]")).to_have_attribute("content", dark)

    anna.host("Mau Mau")
    page.get_by_role("radio", name="German").check()
    audit(page)
    anna.tap("Menu", "Settings")
    page.get_by_role("radio", name="Deutsch").click()
    expect(anna.button("Los geht’s")).to_be_visible()
    assert page.evaluate("({ ...document.documentElement.dataset })") == {
        "language": "de",
        "theme": "dark",
        "motion": "reduced",
        "sound": "off",
        "sort": "rank",
        "colours": "four",
        "suits": "german",
        "level": "normal",
    }


def test_five_fill_a_mau_mau_table_and_their_long_score_sheet_fits_a_phone(person, ben):
    anna = person("Annabelle Lee-Smith")
    points = {0: 125, 1: -47, 2: -41, 3: -27, 4: -10}

    def after_thirty_rounds(text):
        message = json.loads(text)
        if view := message.get("view") or message.get("changes"):
            result = {"winner": 0, "points": points, "doubled": False}
            view["results"] = [result | {"number": number} for number in range(1, 31)]
            for player in view.get("seats", ()):
                player["score"] = 30 * points[player["seat"]]
        return json.dumps(message)

    def relay(socket):
        socket.connect_to_server().on_message(lambda text: socket.send(after_thirty_rounds(text)))

    anna.page.route_web_socket("**/socket", relay)
    link = anna.host("Mau Mau")
    anna.tap(*["Add a bot"] * 4, "Menu", "Scores")
    totals = anna.sheet.locator("tfoot td")
    expect(totals).to_have_text(["+3750", "−1410", "−1230", "−810", "−300"])
    expect(totals.last.get_by_role("img")).to_have_accessible_name("2nd")
    for row in ("thead", "tbody tr:last-child", "tfoot"):
        expect(anna.sheet.locator(row)).to_be_in_viewport(ratio=0.98)
    assert totals.evaluate_all("cells => cells.every((td) => td.scrollWidth <= td.clientWidth)")
    audit(anna.page)

    ben.page.goto(link)
    expect(ben.page.get_by_text("Every seat is taken")).to_be_visible()
    ben.tap("Just watch")
    expect(ben.page.locator(".players li")).to_have_count(5)
    expect(ben.button("Take a seat")).to_have_count(0)
