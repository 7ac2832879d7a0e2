"""The hand: dragging, scrolling, sorting and keys. Where players call, any card stays laid."""

import time

from playwright.sync_api import expect

from tests.browser.person import DESKTOP, start_from_rulebook, start_together

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]

_WATCH_FLIGHTS = """
  window.flown = [];
  new MutationObserver((changes) => {
    const added = changes.flatMap((change) => [...change.addedNodes]);
    flown.push(...added.filter((one) => one.matches?.(".ghost:not([data-dragged])")));
  }).observe(document, { childList: true, subtree: true });
"""


def start(anna, ben, hand_size):
    options = {"referee": "players", "turn_seconds": 0, "grace_seconds": 120}
    start_together("Mauii", anna, ben, hand_size=hand_size, **options)
    anna.tap("I know the rules")
    assert ben.has_turn()
    ben.draw_button.click(trial=True)  # just after the deal, no tap is taken


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def swipe(person, *points, end="touchEnd"):
    finger = person.context.new_cdp_session(person.page)
    for index, (x, y) in enumerate(points):
        kind = "touchMove" if index else "touchStart"
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    finger.send("Input.dispatchTouchEvent", {"type": end, "touchPoints": []})


def plays_by(name, watcher):
    watcher.tap("History")
    return watcher.sheet.locator('[data-type="play"]', has_text=f"{name} plays")


def test_a_finger_plays_by_dragging_and_never_by_scrolling(person):
    anna, ben = person("Anna"), person("Ben", has_touch=True, is_mobile=True)
    ben.page.set_viewport_size({"width": 360, "height": 400})
    start(anna, ben, hand_size=20)
    card, pile = ben.cards()[3], middle(ben.top_card)
    x, y = middle(ben.hand.nth(3))

    swipe(ben, (x, y), (x, y - 30), pile, end="touchCancel")
    swipe(ben, (x, y), (x, y - 30), pile, (x, y))
    expect(ben.page.locator(".ghost")).to_have_count(0)
    swipe(ben, (x, y), (x, y - 30), pile)
    expect(anna.top_card).to_have_attribute("data-card", card)

    # It begins as a scroll, and ends over the pile.
    swipe(ben, (280, y), (250, y), (200, y - 10), pile)
    ben.page.wait_for_function("() => document.querySelector('player-hand').scrollLeft > 0")
    ben.say("done")
    expect(anna.page.locator(".bubble")).to_have_text("done")
    expect(plays_by("Ben", anna)).to_have_count(1)


def test_a_hand_is_sorted_and_played_by_mouse_and_keys_with_cards_flying(person):
    anna, ben = person("Anna"), person("Ben", viewport=DESKTOP, reduced_motion="no-preference")
    page, mouse, keys = ben.page, ben.page.mouse, ben.page.keyboard
    page.add_init_script(_WATCH_FLIGHTS)
    start(anna, ben, hand_size=7)
    assert page.evaluate("flown.splice(0).length") == 2 * 7 + 1

    ben.tap("Sorted by suit")
    expect(ben.button("Sorted by rank")).to_be_focused()
    ranks = [RANKS.index(card[:-1]) for card in ben.cards()]
    assert ranks == sorted(ranks)
    ben.tap("Sorted by rank")
    dealt = ben.cards()
    ben.draw()
    expect(ben.hand).to_have_count(8)
    assert ben.cards()[:7] == dealt
    assert page.evaluate("flown.splice(0).length") == 1
    dealt = ben.cards()

    first, pile = middle(ben.hand.first), middle(ben.top_card)
    for escape, last in ((True, pile), (False, first), (False, pile)):
        mouse.move(*first)
        mouse.down()
        mouse.move(*pile, steps=2)
        if escape:
            keys.press("Escape")
        mouse.move(*last)
        mouse.up()
    expect(anna.top_card).to_have_attribute("data-card", dealt[0])
    expect(page.locator('.dock[aria-busy="true"], .ghost')).to_have_count(0)
    expect(page.locator(".hand :focus")).to_have_count(0)

    ben.draw_button.focus()
    for key in ("Tab", "End", "Home", "ArrowRight", "ArrowRight", "ArrowLeft", "Enter"):
        keys.press(key)
    expect(ben.hand).to_have_count(6)
    assert ben.cards() == [dealt[1], *dealt[3:]]
    expect(ben.hand.nth(1)).to_be_focused()
    expect(page.locator('.hand [tabindex="0"]')).to_have_count(1)

    anna.tap("Point of order")
    expect(page.locator(".face-down")).to_be_focused()
    expect(plays_by("Ben", anna)).to_have_count(2)


def test_cards_lie_face_up_and_a_discard_can_be_made_or_declined(anna, ben):
    book = """Game: Mau Mau
    Any card is held face up.
    When you draw a card, discard one card (or none)."""
    start_from_rulebook(book, anna, ben)
    assert ben.has_turn()
    shown = anna.page.get_by_role("group", name="Face up").get_by_role("listitem")
    expect(shown.filter(has_text="Ben").locator(".card-tag")).to_have_count(5)
    ben.draw()
    ben.tap("No, thanks")
    assert anna.has_turn()
    anna.draw()
    expect(anna.page.get_by_text("Tap a card to discard")).to_be_visible()
    anna.play(anna.cards()[0])
    assert ben.has_turn()
    assert (len(anna.cards()), len(ben.cards())) == (5, 6)
    ben.tap("History")
    expect(ben.sheet).to_contain_text("Anna discards a card")


_TAP_AS_PLAY_STOPS = """() => new Promise((found) => {
  const { x, y } = document.querySelector("button.draw").getBoundingClientRect();
  new MutationObserver(() => {
    const under = document.elementFromPoint(x + 20, y + 20);
    if (document.querySelector(".face-down")) found(under.className);
  }).observe(document.body, { childList: true, subtree: true });
  document.querySelector(".chip.order").click();
})"""


def test_a_thumb_costs_nothing_on_what_has_just_changed_or_been_uncovered(person):
    anna, ben = person("Anna"), person("Ben", has_touch=True, is_mobile=True)
    start(anna, ben, hand_size=7)
    expect(ben.button("knock")).to_be_enabled()
    x, y = middle(ben.button("knock"))
    ben.tap("Call")  # an accusation now lies over that chip
    # A finger's own timestamps, as a busy machine may deliver the taps far apart.
    finger, now = ben.context.new_cdp_session(ben.page), time.time()
    for step, points in enumerate(([{"x": x, "y": y}], []) * 2):
        kind = "touchStart" if points else "touchEnd"
        touch = {"type": kind, "touchPoints": points, "timestamp": now + step * 0.05}
        finger.send("Input.dispatchTouchEvent", touch)

    assert ben.page.evaluate(_TAP_AS_PLAY_STOPS) == "status"
    anna.tap("History")
    expect(anna.sheet).to_contain_text("Ben accuses Anna")
    expect(anna.sheet).to_contain_text("Ben stops play")
    expect(anna.sheet).not_to_contain_text("knock")
