"""Somebody at a browser, who knows only what the page shows."""

import json
from typing import Any

from playwright.sync_api import Browser, Locator, Route, expect

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1280, "height": 800}
PATIENCE_MS = 30_000
MOST_TURNS = 300

MY_MOVE = '.dock[data-your-turn][aria-busy="false"]'


class Person:
    def __init__(self, browser: Browser, home: str, name: str, **context: Any) -> None:
        self.name, self.home = name, home
        self.context = browser.new_context(**{"viewport": PHONE} | context)
        self.context.set_default_timeout(PATIENCE_MS)
        self.page = page = self.context.new_page()
        self.errors: list[str] = []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))

        self.hand = page.locator(".hand button")
        self.top_card = page.locator(".pile > :last-child")
        self.draw_button = page.locator("button.draw")
        self.speech = page.get_by_label("Words to say")
        self.rule = page.get_by_role("textbox", name="Your rule")
        self.rulebook = page.get_by_role("textbox", name="Rulebook")
        self.reading = page.locator(".read-back blockquote")
        self.result = page.locator(".result")
        self.sheet = page.get_by_role("dialog")
        self.toast = page.locator(".toast")

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def tap(self, *names: str) -> None:
        for name in names:
            self.button(name).click()

    def seat(self, name: str) -> Locator:
        return self.page.locator(f'.seat[data-name="{name}"]')

    def forgive(self, *expected: str) -> None:
        """Chromium logs every failed request, also those that a test means to fail."""
        self.errors[:] = [text for text in self.errors if not any(e in text for e in expected)]

    # Getting to a table

    def _opens_tables_with(self, options: dict[str, Any]) -> None:
        def with_options(route: Route) -> None:
            route.continue_(
                post_data=json.dumps(route.request.post_data_json | {"options": options})
            )

        if options:
            self.page.route("**/api/tables", with_options)

    def start_puzzle(self, code: str, **options: Any) -> None:
        self._opens_tables_with(options)
        self.page.goto(f"{self.home}#crack/{code}")

    def choose(self, game: str, how: str, **options: Any) -> None:
        self.page.goto(self.home)
        self._opens_tables_with(options)
        self.page.get_by_role("region", name=game).get_by_role("button", name=how).click()

    def play_bots(self, game: str, **options: Any) -> None:
        self.choose(game, "Play bots", **options)

    def host(self, game: str, **options: Any) -> str:
        """Open a lobby, and return its link."""
        self.choose(game, "With friends", **options)
        self.page.get_by_label("Your name").fill(self.name)
        self.tap("Open a table")
        return self.invite_link()

    def paste_rulebook(self, text: str) -> None:
        self.page.goto(self.home)
        self.tap("Start from a rulebook")
        self.rulebook.fill(text)
        self.page.get_by_label("Your name").fill(self.name)
        self.tap("Open a table")

    def invite_link(self) -> str:
        return self.page.get_by_role("textbox", name="Invite link").input_value()

    def join(self, link: str) -> None:
        self.page.goto(link)
        self.page.get_by_label("Your name").fill(self.name)
        self.tap("Take a seat")
        expect(self.page.locator(".shell")).to_be_visible()

    # Playing

    def cards(self) -> list[str]:
        return self.hand.evaluate_all("cards => cards.map(card => card.dataset.card)")

    def matching(self) -> list[str]:
        """The cards held that have the rank or the suit of the top card."""
        top = self.top_card.get_attribute("data-card") or ""
        return [card for card in self.cards() if card[-1] == top[-1] or card[:-1] == top[:-1]]

    def has_turn(self) -> bool:
        """Wait for this person's turn. False if the round ends first."""
        state = self.page.wait_for_selector(f"{MY_MOVE}, .result")
        return state is not None and state.get_attribute("class") == "dock"

    def move(self, control: Locator) -> None:
        """Use a control, unless the round has ended meanwhile, and wait for the answer."""
        control.and_(self.page.locator(":enabled")).or_(self.result).first.click()
        expect(self.page.locator('.dock[aria-busy="true"]')).to_have_count(0)

    def play(self, card: str) -> None:
        self.move(self.page.locator(f'.hand [data-card="{card}"]'))

    def draw(self) -> None:
        self.move(self.draw_button)

    def say(self, words: str) -> None:
        self.speech.fill(words)
        self.speech.press("Enter")

    def write_rule(self, text: str) -> None:
        self.rule.fill(text)
        self.tap("Hand it in")

    def turn_to(self, tab: str) -> None:
        self.page.get_by_role("tab", name=tab).click()

    def guess(self, text: str, how: str = "Check my guess") -> Locator:
        self.page.get_by_role("textbox", name="Your guess").fill(text)
        self.tap(how)
        return self.page.locator(".guess.latest")

    def give_up(self) -> None:
        self.tap("Menu", "Give up and see the rules")
        expect(self.sheet).to_contain_text("Give up?")
        self.tap("Give up and see the rules")
        expect(self.page.locator(".reveal")).to_be_visible()


def start_together(game: str, host: Person, *guests: Person, **options: Any) -> str:
    """Seat everybody in order, and start with the host as dealer. Returns the link."""
    return _start(host.host(game, **options), host, guests)


def start_from_rulebook(text: str, host: Person, *guests: Person) -> str:
    host.paste_rulebook(text)
    return _start(host.invite_link(), host, guests)


def _start(link: str, host: Person, guests: tuple[Person, ...]) -> str:
    for guest in guests:
        guest.join(link)
    host.page.get_by_label("Who deals?").select_option(label=host.name)
    host.tap("Start")
    return link
