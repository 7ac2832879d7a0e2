"""Chips, pickers and the speech field: quick, the same with every card, and never costly."""

import json

from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.person import DESKTOP, start_from_rulebook, start_together

SAY_A_CARD, ALL_SAID = "Say a card or a suit", "All that was said"
UNPROMPTED = "ping", "open_notebook"

BOOK = """Game: Mao Prime
hand_size = 1
grace_seconds = 60
Any card can be played on any card.
When you play your last card, say "Mao".
"""

# A thumb that was on its way down as the cards were dealt.
TAP_FIRST_CHIP = """() => new MutationObserver((_, observer) => {
  const chip = document.querySelector(".chip.gesture");
  if (chip) observer.disconnect();
  chip?.click();
}).observe(document.body, { childList: true, subtree: true })"""

# After each message, the keyboard puts its last word back as phones' keyboards can.
SAY_ALL = """(field, messages) => messages.forEach((words) => {
  for (const inputType of ["insertText", "insertCompositionText"]) {
    field.value = words;
    field.dispatchEvent(new InputEvent("input", { inputType }));
    field.form.requestSubmit();
  }
})"""


class Line:
    """Records what a page sends, and keeps from it the history that a long match would cut off."""

    def __init__(self, person):
        self.sent = []
        person.page.route_web_socket("**/*", self._relay)

    def _relay(self, page):
        table = page.connect_to_server()

        def send(text):
            self.sent.append(json.loads(text))
            table.send(text)

        def receive(text):
            message = json.loads(text)
            page.send(json.dumps(message | {"history": []}) if "history" in message else text)

        page.on_message(send)
        table.on_message(receive)

    def take(self):
        """The words of what was sent since the last time, and its type if it had none."""
        sent, self.sent = [one.get("action", one) for one in self.sent], []
        return [one.get("words") or one["type"] for one in sent if one["type"] not in UNPROMPTED]

    def acts(self):
        return [one for one in self.take() if one != "typing"]


def chips(person):
    return person.page.locator(".chips button")


def offers(person):
    """All that the speech bar and its pickers show, line by line."""
    expect(person.page.locator("[data-settling]")).to_have_count(0)
    person.tap("With card")
    shown = [person.page.locator(".speech").aria_snapshot()]
    for picker in (SAY_A_CARD, ALL_SAID):
        person.tap(picker)
        shown.append(person.sheet.locator(".sheet-body").aria_snapshot())
        person.page.keyboard.press("Escape")
    person.tap("With card")
    return "\n".join(shown).splitlines()


def test_all_that_was_heard_is_one_tap_away_and_no_slip_is_spoken(anna, ben):
    line = Line(ben)
    start_together("Mauii", anna, ben, turn_seconds=0, grace_seconds=120)
    ben.page.evaluate(TAP_FIRST_CHIP)
    anna.tap("I know the rules")
    assert ben.has_turn()
    hand = ben.page.locator(".hand").bounding_box()
    knock = ben.button("knock").bounding_box()
    messages = ["<b>zebra</b>", *map(str, range(40, 70))]
    anna.speech.evaluate(SAY_ALL, messages)
    expect(ben.page.locator(".news p").last).to_have_text("Anna: “69”.")
    assert ben.page.locator(".news").inner_text().count("“68”") == 1
    assert line.acts() == ["hello"]
    assert ben.button("knock").bounding_box() == knock
    assert ben.page.locator(".hand").bounding_box() == hand

    ben.page.reload()
    ben.speech.press("Enter")
    ben.speech.press_sequentially("zeb")
    assert set(line.take()) == {"hello", "typing"}
    expect(chips(ben)).to_have_text(["Point of order", "<b>zebra</b>"])
    ben.button("<b>zebra</b>").dblclick()
    expect(ben.speech).to_have_value("")
    expect(anna.page.locator(".news")).to_contain_text("Ben: “<b>zebra</b>”")
    assert line.acts() == ["<b>zebra</b>"]

    ben.tap(ALL_SAID)
    audit(ben.page)
    ben.sheet.get_by_role("searchbox").fill("69")
    ben.sheet.locator(".chip").click()
    ben.tap(SAY_A_CARD, "Q")
    audit(ben.page)
    ben.tap("queen of spades")
    expect(anna.page.locator(".news")).to_contain_text("Ben: “queen of spades”")
    assert line.acts() == ["69", "queen of spades"]

    for slip, reason in (("/paly 7H", "not a whole command"), ("play 7H", "Put a / before it")):
        ben.say(slip)
        expect(ben.toast).to_contain_text(reason)
        expect(ben.speech).to_have_value(slip)
    ben.tap(SAY_A_CARD, "With next card", "hearts")
    ben.draw()
    expect(anna.page.locator(".news")).to_contain_text("Ben draws 1 card “hearts”")
    assert line.acts() == ["command", "hearts"]


def test_only_a_rules_author_is_offered_its_phrase_whatever_card_is_played(person, anna):
    ben = person("Ben", viewport=DESKTOP)
    start_from_rulebook(BOOK, anna, ben)
    anna.tap("Pick up")
    assert ben.has_turn()
    ben.draw()
    assert anna.has_turn()
    before = offers(ben)
    anna.tap("With card", "Mao")
    anna.play(anna.cards()[0])
    anna.write_rule('when you draw a card, say "ouch"')

    ben.tap("Chat")
    ben.speech.fill("good luck")
    ben.page.keyboard.press("Escape")
    for one in (ben, anna):
        one.tap("Next round")
    anna.tap("Pick up")
    expect(chips(anna).nth(1)).to_have_text("ouch")
    assert ben.has_turn()
    ben.draw()  # and now owes words that he was never told
    expect(anna.page.locator(".news")).to_contain_text("Ben draws 1 card “pass”.")
    expect(ben.speech).to_have_value("good luck")
    ben.tap("These words will not go with a card. Clear them")
    # All that has changed for him is the word that he heard Anna say.
    after = [line for line in offers(ben) if not line.endswith('button "Mao"')]
    assert after == [line for line in before if not line.endswith("turn up here.")]
