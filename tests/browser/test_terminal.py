"""A terminal and a browser at one table."""

import re

from playwright.sync_api import expect

from mao.model.cards import card_name, parse_card
from tests.terminal.test_plain import PATIENCE, read_until, start

BOOK = "Game: Bartok\nturn_seconds = 0\nAny card can be played on any card."


def test_each_sees_the_others_move_and_words(anna, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    anna.paste_rulebook(BOOK)
    with start("join", anna.invite_link(), "--name", "Ben") as ben:
        try:
            read_until(ben, "Waiting for Anna")
            anna.page.get_by_label("Who deals?").select_option(label="Anna")
            anna.tap("Start")
            spoken = re.search(r"\w+ of \w+", read_until(ben, "You hold"))[0]
            print(f"play {spoken} say from the terminal", file=ben.stdin, flush=True)
            expect(anna.top_card).to_have_attribute("data-card", parse_card(spoken))
            expect(anna.page.locator("body")).to_contain_text("from the terminal")

            assert anna.has_turn()
            card = anna.cards()[-1]
            anna.speech.fill("from the browser")
            anna.play(card)
            heard = read_until(ben, "Anna plays")
            assert heard == f"Anna plays {card_name(card)} “from the browser”\n"
            assert ben.communicate(timeout=PATIENCE)[1] == "" and ben.returncode == 0
        finally:
            ben.kill()
