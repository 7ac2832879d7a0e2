"""What the felt shows, and that nothing on it is covered."""

from collections import Counter

from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.person import DESKTOP, PHONE, start_together
from tests.browser.staging import EVENTS, covered, show, stage

KEYBOARD_UP = {"width": 360, "height": 400}
ON_ITS_SIDE = {"width": 740, "height": 360}

_IS_WHOLE = "words => words.scrollHeight < words.clientHeight + 6"
_TOPS = "cards => cards.map(card => card.offsetTop)"
_COUNT_SIGNALS = """
  window.signals = { sounds: 0, buzzes: 0 };
  navigator.vibrate = () => ++signals.buzzes;
  AudioScheduledSourceNode.prototype.start = () => ++signals.sounds;
  AudioScheduledSourceNode.prototype.stop = () => {};
"""


def test_nothing_is_covered_at_any_size_of_screen_table_or_hand(anna):
    page = anna.page
    stage(anna)
    for size in (PHONE, KEYBOARD_UP, ON_ITS_SIDE, DESKTOP):
        page.set_viewport_size(size)
        for players, cards in ((2, 7), (6, 12), (10, 30)):
            for event in EVENTS:
                show(anna, players, cards, event)
                assert covered(anna) == [], (size, players, event)
        show(anna, 10, 30, "talk")
        newest = page.locator(".bubble > span").last
        assert newest.is_visible() and newest.evaluate(_IS_WHOLE), size
    audit(page)

    page.set_viewport_size(PHONE)
    page.emulate_media(color_scheme="dark")
    show(anna, 4, 12, "talk")
    assert list(Counter(anna.hand.evaluate_all(_TOPS)).values()) == [6, 6]
    audit(page)


def test_a_hidden_turn_shows_only_in_a_point_of_order_and_a_named_suit_stays(person):
    anna, ben = person("Anna", viewport=DESKTOP), person("Ben")
    options = {"turn_marker": False, "referee": "players", "turn_seconds": 0, "hand_size": 15}
    start_together("Mauii", anna, ben, grace_seconds=120, **options)
    anna.tap("I know the rules")
    signs = ben.page.locator(".arrows, [data-turn], [data-your-turn]")
    status = ben.page.locator(".status")
    expect(status).to_contain_text("This table does not show the turn")
    expect(anna.page.locator(".status strong")).to_have_text("Ben leads")

    ben.tap("With card", "Name a suit", "clubs")
    ben.play(ben.matching()[0])
    expect(anna.top_card.locator(".claim")).to_have_text("clubs")
    anna.draw()
    expect(ben.seat("Anna").locator(".seat-mark")).to_contain_text("+")
    ben.page.reload()
    expect(ben.top_card.locator(".claim")).to_have_text("clubs")
    expect(signs).to_have_count(0)
    expect(status).not_to_contain_text("clockwise")

    anna.tap("Point of order")
    expect(status).to_contain_text("clockwise")
    expect(ben.page.locator(".arrows")).to_be_visible()
    expect(ben.page.locator("[data-turn]")).to_have_count(1)


def test_a_newcomer_is_pointed_to_the_flag_and_hears_the_table_until_muting_it(anna, ben):
    ben.page.add_init_script(_COUNT_SIGNALS)
    start_together("Mauii", anna, ben, referee="players", turn_seconds=300, grace_seconds=120)
    anna.tap("I know the rules")
    pointer = anna.page.get_by_role("note")
    expect(pointer).to_contain_text("tap a card to play it")
    anna.tap("Got it")
    expect(pointer).to_contain_text("If a rule asks for words")
    anna.tap("Got it")
    expect(pointer).to_have_count(0)
    ben.page.wait_for_function("() => signals.sounds > 0 && signals.buzzes === 1")
    expect(ben.page.get_by_role("timer")).to_be_visible()

    ben.tap("Sound")
    expect(ben.button("Sound")).to_have_attribute("aria-pressed", "false")
    before = ben.page.evaluate("signals")
    ben.draw()
    expect(pointer).to_contain_text("Tap the flag")
    anna.tap("Call")
    expect(anna.sheet.get_by_role("button", name="Ben", pressed=True)).to_be_visible()
    expect(anna.sheet).to_contain_text("Ben draws")
    audit(anna.page)
    ben.say("whose turn is it?")
    expect(anna.page.locator(".bubble")).to_have_text("whose turn is it?")
    anna.tap("Call a penalty")
    expect(ben.page.locator(".verdict")).to_contain_text("called by Anna")
    anna.draw()
    assert ben.has_turn()
    assert ben.page.evaluate("signals") == before

    anna.page.reload()
    expect(anna.hand.first).to_be_visible()
    expect(pointer).to_have_count(0)
