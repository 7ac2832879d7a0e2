"""From the front page to a seat, and back to it."""

from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.person import start_together

MARKUP = "<b id=x>Al</b>"


def test_four_phones_that_take_the_defaults_are_playing_mao(person):
    people = [person(name, has_touch=True, is_mobile=True) for name in ("Anna", "Ben", "Cy", "Di")]
    anna, *guests = people
    link = anna.host("Mao Prime")
    for guest in guests:
        guest.join(link)
    expect(anna.page.locator(".players li")).to_have_count(4)
    expect(anna.page.get_by_role("radio", name="The players")).to_be_in_viewport(ratio=1)
    anna.tap("Start")
    for one in people:
        expect(one.page.locator(".opening playing-card")).to_have_count(4)
    for one in people:
        one.tap("Take any rule")

    # Anna deals, so she approves the others' rules, and Ben, on her left, approves hers.
    for left in (4, 3, 2, 1):
        waiting = anna.page.locator('.opening [data-stage="approving"]')
        expect(waiting).to_have_count(left)
        author = waiting.first.locator("strong").inner_text()
        approver = guests[0] if author == "Anna" else anna
        expect(approver.page.get_by_text(f"Approve {author}’s rule?")).to_be_visible()
        approver.tap("Approve")
    anna.tap("I know the rules", "Pick up")

    for one in people:
        expect(one.hand.first).to_be_in_viewport()
        expect(one.page.locator(".seat")).to_have_count(4)
        assert one.page.evaluate("document.documentElement.scrollWidth") == 360
    guests[0].tap("Rules")
    expect(guests[0].sheet.locator("blockquote")).to_have_count(2)  # his own, and the dealer's
    expect(guests[0].sheet).to_contain_text("Cy’s secret rule")


def test_an_unknown_table_says_so_and_leads_home(anna):
    anna.page.goto(anna.home + "#nowhere")
    expect(anna.page.get_by_role("heading")).to_have_text("No such table")
    audit(anna.page)
    anna.page.get_by_role("link", name="Front page").click()
    expect(anna.button("Play bots")).to_have_count(3)
    anna.forgive("404")


def test_markup_in_a_name_or_a_message_stays_text(person, anna):
    al = person(MARKUP)
    start_together("Mau Mau", anna, al)
    al.say("<img id=y src=z>")
    expect(anna.page.locator(".bubble")).to_have_text("<img id=y src=z>")
    anna.tap("History")
    expect(anna.sheet).to_contain_text(f"{MARKUP}: “<img id=y src=z>”")
    expect(anna.page.locator("#x, #y")).to_have_count(0)


def test_the_host_sets_up_the_lobby_and_a_guest_sees_it(anna, ben):
    ben.join(anna.host("Mauii"))
    expect(anna.page.get_by_text("Only this computer can open the link.")).to_be_visible()
    anna.tap("Add a bot")
    expect(ben.page.locator(".players li")).to_have_count(3)
    anna.page.get_by_role("radio", name="The players").click()
    expect(ben.page.locator(".questions")).to_have_text("Who gives the penalties?The players")

    spoiler = anna.page.get_by_label("Sevens add up")
    expect(spoiler).to_be_hidden()
    anna.page.get_by_text("give secret rules away").click()
    expect(spoiler).to_be_visible()
    assert "Sevens" not in ben.page.content()

    anna.tap("Remove Ben")
    anna.sheet.get_by_role("button", name="Remove Ben").click()
    expect(ben.page.get_by_role("heading")).to_have_text("You have left the table")


def test_the_link_is_copied_and_a_seat_works_without_what_only_https_offers(anna):
    anna.page.add_init_script(
        "delete Navigator.prototype.clipboard; delete Crypto.prototype.randomUUID"
    )
    link = anna.host("Mau Mau")
    anna.tap("Copy")
    expect(anna.button("Copied")).to_be_visible()
    anna.tap("Add a bot", "Start")
    anna.speech.press("ControlOrMeta+V")
    expect(anna.speech).to_have_value(link)


def test_a_late_arrival_watches_and_then_waits_for_the_next_deal(person, anna, ben):
    link = start_together("Mau Mau", anna, ben)
    expect(anna.hand).to_have_count(5)
    cy = person("Cy")
    cy.page.goto(link)
    cy.tap("Just watch")
    expect(cy.page.locator(".seat")).to_have_count(2)
    expect(cy.hand).to_have_count(0)
    cy.tap("Take a seat")
    cy.page.get_by_label("Your name").fill("Cy")
    cy.tap("Take a seat")
    expect(cy.page.get_by_text("You will be dealt in to the next round.")).to_be_visible()
    cy.say("deal me in")
    anna.tap("History")
    expect(anna.sheet).to_contain_text("Cy: “deal me in”")


def test_words_begun_in_the_lobby_cost_nothing_once_play_has_begun(anna, ben):
    ben.join(anna.host("Mauii", open_rules=True, turn_seconds=0))
    anna.tap("Chat")
    ben.tap("Chat")
    ben.say("hello")
    expect(anna.sheet).to_contain_text("Ben: “hello”")
    ben.speech.fill("are we starting?")
    anna.tap("Close", "Start")

    expect(ben.hand).to_have_count(7)
    ben.tap("Say")
    expect(ben.toast).to_contain_text("It cost you nothing")
    expect(ben.speech).to_have_value("are we starting?")
    expect(ben.hand).to_have_count(7)
    ben.tap("Say")
    expect(ben.hand).to_have_count(8)


def test_a_round_goes_on_after_the_server_is_restarted(server, anna, ben):
    start_together("Mau Mau", anna, ben)
    assert ben.has_turn()
    ben.draw()
    assert anna.has_turn()
    hand, top = anna.cards(), anna.top_card.get_attribute("data-card")
    ben.speech.fill("half a thought")

    server.stop()
    expect(ben.page.get_by_text("Connection lost")).to_be_visible()
    server.start()

    # Anna reloads, and Ben's page finds its own way back.
    anna.page.reload()
    assert anna.has_turn()
    assert (anna.cards(), anna.top_card.get_attribute("data-card")) == (hand, top)
    anna.draw()
    assert ben.has_turn()
    expect(ben.speech).to_have_value("half a thought")

    ben.page.get_by_role("link", name="Front page").click()
    ben.page.get_by_role("link", name="Anna and Ben").click()
    expect(ben.hand).to_have_count(6)
    for one in (anna, ben):
        one.forgive("WebSocket connection", "ERR_CONNECTION")


def test_a_proxy_that_drops_the_socket_is_named_as_the_cause(anna):
    # What such a proxy does: the request arrives where nothing answers the upgrade.
    anna.page.add_init_script(
        "window.WebSocket = class extends WebSocket { constructor(url) { super(url + '-not') } }"
    )
    anna.play_bots("Mau Mau")
    expect(anna.page.get_by_role("alert").first).to_contain_text("WebSocket upgrade")
    anna.forgive("WebSocket connection")
