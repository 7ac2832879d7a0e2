"""The German interface, and German suits."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.person import DESKTOP, MOST_TURNS, MY_MOVE, PHONE
from tests.translation.english import english_in

# All that can be seen or heard, with what is folded away.
_WORDS = """() => {
  const labels = ["aria-label", "aria-description", "placeholder", "title", "alt"];
  const words = [...document.querySelectorAll("body :not(noscript)")].flatMap((element) => [
    ...labels.map((name) => element.getAttribute(name) ?? ""),
    ...[...element.childNodes].map((node) => node.nodeValue ?? ""),
  ]);
  return [document.title, ...words].join(" ");
}"""


def assert_german(person):
    assert english_in(person.page.evaluate(_WORDS)) == []


def look_into(person, *buttons):
    person.tap(*buttons)
    expect(person.sheet).to_be_visible()
    assert_german(person)
    person.page.keyboard.press("Escape")
    expect(person.sheet).to_have_count(0)


def take_turn(greta):
    """She plays if she can, and makes her calls."""
    fitting = greta.page.locator('.hand [data-fits="yes"]')
    if not fitting.count():
        return greta.draw()
    card, left = fitting.first.get_attribute("data-card"), len(greta.cards()) - 1
    greta.page.get_by_label("Was du sagst").fill({0: "Mau Mau", 1: "Mau"}.get(left, ""))
    if not (card.startswith("J") and left):
        return greta.play(card)
    fitting.first.click()
    return greta.move(greta.button("Herz").and_(greta.sheet.get_by_role("button")))


@pytest.mark.parametrize("viewport", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_mau_mau_is_german_throughout_beside_an_english_player(person, ben, viewport):
    greta = person("Greta", locale="de-AT", viewport=viewport)
    page = greta.page
    # With the server's seed she is out in two turns, and Ben only draws.
    greta.choose("Mau Mau", "Mit Freunden", mau_calls=True, hand_size=2, rounds=1)
    expect(page.locator("html")).to_have_attribute("lang", "de")
    fetched = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert {url.split("/")[-2] for url in fetched if "/text/" in url} == {"text", "de"}
    assert_german(greta)
    page.get_by_label("Dein Name").fill("Greta")
    greta.tap("Tisch eröffnen")
    ben.join(page.get_by_role("textbox", name="Einladungslink").input_value())
    expect(page.get_by_text("Bube auf Bube ist erlaubt")).to_be_attached()
    page.locator("label", has_text="Deutsch").click()
    expect(page.get_by_text("Unter auf Unter ist erlaubt")).to_be_attached()
    assert_german(greta)
    look_into(greta, "Regeln")
    greta.tap("Los geht’s")

    # Each is refused in their own language.
    assert ben.has_turn()
    greta.hand.first.click()
    expect(greta.toast).to_have_text("Ben ist dran.")
    ben.draw()
    assert greta.has_turn()
    ben.hand.first.click()
    expect(ben.toast).to_have_text("It is Greta's turn.")
    audit(page)
    look_into(greta, "Geste oder Reaktion")
    look_into(greta, "Menü", "Tischoptionen")

    for _ in range(MOST_TURNS):
        if not greta.has_turn():
            break
        take_turn(greta)
        assert_german(greta)
        if not page.locator(MY_MOVE).count() and ben.has_turn():
            ben.draw()

    expect(greta.result).to_contain_text("Du gewinnst die Partie!")
    expect(ben.result).to_contain_text("Greta wins the match")
    expect(page.locator(".score-sheet")).to_be_visible()
    audit(page)
    if viewport == PHONE:
        greta.tap("Menü", "Verlauf")
    history = page.locator("history-list")
    expect(history).to_contain_text("„Mau“")
    expect(history).to_contain_text("„Mau Mau“")
    expect(history).not_to_contain_text("nicht gesagt")
    assert_german(greta)


def test_suits_and_language_are_chosen_at_the_table_and_the_servers_words_follow(anna):
    page = anna.page
    anna.play_bots("Mau Mau", bot_seconds=0)
    assert anna.has_turn()
    cards = anna.cards()
    anna.tap("Menu")
    anna.sheet.locator("label", has_text="German").click()
    page.keyboard.press("Escape")
    expect(page.locator('.hand svg[data-pips^="german"]')).to_have_count(len(cards))
    expect(anna.hand.first).to_have_accessible_name(re.compile("leaves|hearts|bells|acorns"))
    anna.tap("Rules")
    expect(anna.sheet).to_contain_text("An Unter cannot be played on an Unter.")
    page.keyboard.press("Escape")

    anna.tap("Menu", "Settings")
    anna.sheet.get_by_text("Deutsch", exact=True).click()
    anna.tap("Regeln")
    expect(anna.sheet).to_contain_text("Ein Unter darf nicht auf einen Unter gelegt werden.")
    assert anna.cards() == cards

    # Every other game keeps French suits.
    anna.choose("Mauii", "Gegen Bots")
    expect(anna.hand.first).to_have_accessible_name(re.compile("^(Pik|Herz|Karo|Kreuz)-"))
    expect(page.locator('[data-pips^="german"]')).to_have_count(0)


def test_red_cards_are_marked_by_more_than_colour_in_a_four_colour_pack(anna):
    anna.context.add_init_script("localStorage['mao.prefers.colours'] = JSON.stringify('four')")
    anna.play_bots("Mauii", hand_size=20)
    expect(anna.hand).to_have_count(20)
    drawn = anna.hand.evaluate_all(
        """cards => cards.map((card) => [
          card.dataset.card.at(-1),
          getComputedStyle(card.querySelector(".pip")).fill,
          card.querySelector(".underline") !== null,
        ])"""
    )
    assert len({suit for suit, _, _ in drawn}) == len({fill for _, fill, _ in drawn}) == 4
    assert all(underlined == (suit in "HD") for suit, _, underlined in drawn)
