"""Finding a table again: by its code, on the front page, and from another browser."""

from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.person import DESKTOP, PHONE, start_together


def test_a_lost_seat_is_handed_back_by_its_number_and_the_old_browser_is_told(person, anna):
    ben, again = person("Ben"), person("Ben", viewport=DESKTOP, color_scheme="dark")
    link = start_together("Mau Mau", anna, ben)
    expect(ben.hand).to_have_count(5)
    hand = ben.cards()
    prompt, number = anna.page.locator(".seat-request"), again.page.locator(".claim-number")

    # A name alone opens nothing.
    again.page.goto(link)
    again.page.get_by_label("Your name").fill("ben")
    expect(again.page.get_by_text("Ben is here already.")).to_be_visible()
    ben.page.goto("about:blank")
    anna.speech.fill("half a thought")
    again.tap("Ask for my seat back")
    expect(prompt).to_contain_text(number.inner_text())
    expect(prompt).to_contain_text("cards and secrets")
    expect(anna.speech).to_be_focused()
    expect(anna.hand.first).to_be_in_viewport()
    audit(anna.page)
    audit(again.page)
    anna.tap("Refuse")
    expect(again.page.get_by_text("The seat was not handed back.")).to_be_visible()

    again.tap("I am Ben")
    expect(prompt).to_be_visible()
    ben.page.goto(link)
    expect(prompt).to_have_count(0)
    expect(again.page.get_by_text("Ben is connected again")).to_be_visible()

    ben.page.goto("about:blank")
    again.tap("I am Ben")
    asked = number.inner_text()
    again.page.reload()
    expect(number).to_have_text(asked)
    anna.tap("Hand it back")
    expect(anna.page.locator(".bulletin")).to_contain_text("hands Ben’s seat back")
    expect(again.hand).to_have_count(5)
    assert again.cards() == hand

    ben.page.goto(ben.home)
    ben.tap("Show all (1)")
    ben.page.get_by_role("link", name="no longer your seat").click()
    expect(ben.page.get_by_role("heading")).to_have_text("This seat is not yours any more")


def test_a_code_is_forgiven_its_typing_and_an_absent_host_is_named(anna, ben):
    link = anna.host("Mauii")
    code = anna.page.locator(".code").inner_text()
    address = anna.home.removeprefix("http://").rstrip("/")
    expect(anna.page.locator(".reach")).to_contain_text(f"Go to {address} and type")
    anna.page.goto("about:blank")

    ben.page.goto(ben.home)
    field = ben.page.get_by_label("Table or puzzle code")
    expect(field).to_be_in_viewport()
    field.fill("aeiouy")
    ben.tap("Join")
    expect(ben.page.get_by_text("There is no table with the code AEIOUY.")).to_be_visible()
    field.fill(f" {code[:3].lower()} - {code[3:]}")
    field.press("Enter")
    expect(ben.page).to_have_url(link)
    ben.tap("I am Anna")
    expect(ben.page.get_by_text("You were the host. After a minute")).to_be_visible()
    ben.tap("Stop waiting")
    expect(ben.button("Take a seat")).to_be_visible()
    ben.forgive("404")


def test_the_front_page_lists_the_tables_that_can_go_on(anna):
    anna.play_bots("Mau Mau")
    anna.tap("Menu", "Host’s controls", "End the match", "End the match")
    expect(anna.result).to_be_visible()
    anna.page.evaluate("""async () => {
      const main = document.querySelector("script[src$='main.js']").src;
      const { api } = await import(new URL("net/api.js", main));
      const { memory } = await import(new URL("net/memory.js", main));
      const keep = (ticket) => memory.keepSeat({ ...ticket, title: "Mauii", names: [] });
      for (const name of ["Al", "Bo", "Cy", "Di"]) keep(await api.create({ game: "mauii", name }));
      keep({ table: "aeiouy", token: "of a table that is gone" });
    }""")
    anna.page.get_by_role("link", name="Front page").click()
    rows = anna.page.locator("your-tables li")
    expect(rows).to_contain_text(["Di", "Cy", "Bo"])
    expect(rows).to_have_count(3)

    anna.tap("Show all (6)")
    expect(rows).to_contain_text(["Di", "Cy", "Bo", "Al", "no longer here", "match over"])
    for viewport, theme in ((DESKTOP, "dark"), (PHONE, "light")):
        anna.page.set_viewport_size(viewport)
        anna.page.emulate_media(color_scheme=theme)
        audit(anna.page)
        rows.first.get_by_role("button").click(trial=True)
    rows.first.get_by_role("button").click()
    anna.tap("Forget it")
    expect(rows).to_have_count(5)
    rows.first.get_by_role("link").click()
    expect(anna.page.locator(".players li")).to_contain_text("Cy")
    anna.forgive("404")
