import asyncio

import pytest

from mao.games.rulebook import GAMES
from mao.model import actions as a
from mao.model.cards import RANK, SUIT, card_sign
from mao.terminal.app import aim
from mao.terminal.app.aim import Held
from mao.terminal.app.front import FrontApp
from mao.terminal.app.sheets import Picker
from mao.terminal.kept import Bookmark, KeptGame
from mao.terminal.solo import Wish
from mao.views.notices import DrawNotice, PenaltyNotice, PlayNotice, SpeechNotice
from tests.terminal.sitter import guest, hosting

QUICK = {"bot_seconds": 0, "grace_seconds": 1, "hand_size": 2}
# Or a round in which nobody knows the made-up rules can go on for hundreds of moves.
ANYTHING_GOES = "Any card can be played on any card."
LAST_WORDS = {"mao": "Mao", "mauii": "mauii"}
HOSTILE = "[b]x[/] [@click=app.quit]y\x1b]0;z\x07\u202e"


def moves_of(sitter, seat):
    history = sitter.app.seat.session.history
    return [n for n in history if isinstance(n, PlayNotice | DrawNotice) and n.seat == seat]


def is_wanted(sitter):
    return sitter.view.results or (sitter.app.aim.prompt.is_yours and sitter.view.phase != "lobby")


async def take_turn(anna):
    """With the arrows, and a card that matches. After a penalty, with a draw."""
    round, history = anna.view.round, anna.app.seat.session.history
    top, was_wrong = round.pile[-1].card, isinstance(history[-1], PenaltyNotice)
    matching = [card for card in round.hand if RANK[card] == RANK[top] or SUIT[card] == SUIT[top]]
    matching = round.hand if any(rule.text for rule in anna.view.rules) else matching
    cards = round.fits if round.fits is not None else [] if was_wrong else matching
    if not cards:
        await anna.press("ctrl+d")
    while cards and anna.app.aim.target not in map(Held, cards) and anna.view.round == round:
        await anna.press("right")
    if cards and anna.view.game == "crack":  # where talk is free, it echoes the dealer
        await anna.press("f2")
    if cards:
        await anna.type(LAST_WORDS.get(anna.view.game, "") * (len(round.hand) == 1) + "\n")
    if cards and round.asks.keys() & cards and isinstance(anna.app.screen, Picker):
        await anna.press("enter")
    await anna.until(lambda: anna.view.round != round or anna.view.phase != "round")


@pytest.mark.parametrize("game", GAMES)
def test_the_pilot_plays_a_round(house, game):
    async def main():
        asked = {"options": QUICK, "bots": 2 if game == "crack" else 1, "level": "easy"}
        asked["rulebook"] = ANYTHING_GOES if game in ("mao", "crack") else None
        async with hosting(house.url, game, **asked) as anna:
            await anna.sees("►Start◄")
            await anna.press("enter")
            while not anna.view.results:
                await anna.until(lambda: is_wanted(anna))
                wanted, view = anna.app.aim.prompt, anna.view
                if view.phase == "round" and not wanted.offers:
                    await take_turn(anna)
                elif not view.results:
                    await anna.type("/skip\n" if view.phase == "rules" else "\n")
                    await anna.until(lambda wanted=wanted: anna.app.aim.prompt != wanted)
            assert moves_of(anna, 0)
            await anna.sees("the round", "Scores")

    asyncio.run(main())


def test_ten_seats_and_thirty_cards_fit_and_each_card_can_be_clicked(house):
    async def main():
        options = {"hand_size": 20, "bot_seconds": 10}
        async with hosting(house.url, "mauii", options=options, bots=9, start=True) as anna:
            await anna.type("/move on\n")
            await anna.until(lambda: anna.view.phase == "round")
            while len(anna.view.round.hand) < 30:
                await anna.app.seat.session.act(a.Say("why?"))
                await anna.until(lambda: anna.view is anna.app.seat.view)
            await anna.sees(*(seat.name for seat in anna.view.seats), "Esc menu", "left")
            hand = anna.app.aim.hand
            await anna.sees(*(f"│{card_sign(held.card)}" for held in hand))
            for held in (hand[0], hand[14], hand[-1]):
                await anna.click(anna.app.table.hand, held.__eq__)
                await anna.sees(f"Play {card_sign(held.card)}")
            await anna.press("ctrl+r")
            await anna.sees("Paused.")
            await anna.press("escape")
            await anna.until(lambda: not anna.view.paused)

    asyncio.run(main())


def test_a_card_goes_with_its_extras_and_stays_raised_while_the_hand_shifts(house):
    async def main():
        options = {"referee": "players", "hand_size": 5}
        async with (
            hosting(house.url, "mauii", options=options) as anna,
            guest(house.url, anna.table, "Ben"),
        ):
            await anna.type("/dealer me\n/start\n")
            await anna.sees("►I know them◄")
            await anna.press("enter")
            await anna.until(lambda: anna.app.aim.hand)
            await anna.press("right", "right")
            raised = anna.app.aim.target
            for _ in range(3):
                await anna.app.seat.session.act(a.Draw())
            await anna.press("ctrl+t", "ctrl+e", "enter", "h", "enter")  # hearts
            await anna.press("ctrl+e", "d", "enter", "q", "enter", "c", "enter")  # queen of clubs
            await anna.press("ctrl+e", "p", "enter", "enter")  # Ben
            await anna.press("ctrl+g", "k", "enter")  # knock
            await anna.type("la")
            await anna.press("tab", "enter")
            await anna.sees("(knock)", "“last card”")
            assert moves_of(anna, 0)[-1] == PlayNotice(0, raised.card, "QC", "H", 1, 7, False)

    asyncio.run(main())


def test_what_was_meant_for_an_earlier_moment_costs_nothing(house, monkeypatch):
    async def main():
        async with (
            hosting(house.url, "mao", options={"turn_seconds": 0}) as anna,
            guest(house.url, anna.table, "Ben") as ben,
        ):
            await anna.type("/dealer me\n/start\n/skip\n")
            await anna.sees("Waiting for Ben to write a rule")
            await ben.act(a.SkipRule())
            await anna.sees("►Pick up my cards◄", "╳")
            await anna.press("enter")
            await anna.sees("Ben’s turn")
            await ben.act(a.Say("point of order"))
            await anna.sees("Ben’s point of order")
            await anna.type("by the way")
            await ben.act(a.Say("end point of order"))
            await anna.sees("The point of order ends")
            await anna.press("enter")
            await anna.sees("It cost you nothing", "Say › by the way")

            await anna.press("escape")
            monkeypatch.setattr(aim, "REACTION", 600)
            await ben.act(a.Draw("pass"))
            await anna.sees("Your turn")
            await anna.press("ctrl+d")
            await anna.sees("It cost you nothing")
            assert len(anna.view.round.hand) == 7

            monkeypatch.setattr(aim, "REACTION", 0)
            await anna.press("ctrl+p", "enter", "enter")
            await anna.sees("You accuse Ben: Bad etiquette")
            await ben.act(a.Plead(True))
            await ben.act(a.Accuse(0, "Bad etiquette"))
            await anna.sees("Ben accuses you")
            await anna.click(anna.app.table.offers, lambda offer: offer.label == "Dispute")
            await anna.sees("The call against you is dropped")

    asyncio.run(main())


def test_a_rule_is_read_back_while_it_is_typed_and_is_revealed_in_the_end(house):
    async def main():
        async with (
            hosting(house.url, "mao", options={"dealer_knows": True}) as anna,
            guest(house.url, anna.table, "Ben") as ben,
        ):
            await anna.type("/dealer me\n/start\n")
            await anna.sees("►Write a rule◄")
            await anna.press("enter")
            await anna.type("fives skip")
            await anna.sees("The table reads it as", "When you play a five", "Examples")
            await anna.press("enter")
            await anna.sees("Waiting for Ben")
            await ben.act(a.SendBack(0, "too tame"))
            await anna.sees("Your rule was sent back", "“too tame”")
            await ben.act(a.Propose(next(one.text for one in anna.view.proposals if one.text)))
            await anna.type("/skip\n")
            await anna.sees("Ben proposes", "When you play a five", "►Approve◄")
            await anna.press("enter")
            await anna.sees("Ben adds a rule")
            await anna.press("escape", "e", "enter", "e", "enter")
            await anna.sees("The rules, revealed", "It caught nobody")

    asyncio.run(main())


def test_a_rule_or_a_remark_typed_at_the_prompt_for_one_is_not_said_aloud(house):
    async def main():
        async with (
            hosting(house.url, "mao", options={"dealer_knows": True}) as anna,
            guest(house.url, anna.table, "Ben") as ben,
        ):
            await anna.type("/dealer me\n/start\n")
            await anna.sees("►Write a rule◄", "Rule ›")
            await anna.type("fives skip\n")
            await anna.sees("The table reads it as", "When you play a five")
            await anna.press("escape")
            await ben.act(a.Propose("When you play a six, knock."))
            await anna.type("/skip\n")
            await anna.sees("►Approve◄")
            await anna.press("right")
            await anna.type("not sixes\n")
            await anna.until(lambda: any(one.remark == "not sixes" for one in ben.view.proposals))
            await anna.type("/say nearly done\n")
            await anna.until(lambda: "nearly done" in str(ben.history))
            said = [one.text for one in ben.history if isinstance(one, SpeechNotice)]
            assert said == ["nearly done"]

    asyncio.run(main())


def test_what_people_write_stays_text(house):
    async def main():
        async with (
            hosting(house.url, "maumau", size=(130, 40)) as anna,
            guest(house.url, anna.table, "[red]Ben[/]") as ben,
        ):
            await anna.press("ctrl+n")
            await anna.sees("Notebook")
            await anna.press("n")
            anna.app.screen.query_one("TextArea").insert(HOSTILE)
            await anna.press("escape")
            await anna.sees("Notes", "[b]x[/] [@click=app.quit]y]0;z")
            await anna.press("escape")
            await anna.type("/start\n")
            await anna.sees("turning up")
            await ben.act(a.Say(HOSTILE))
            await anna.sees("[red]Ben[/] says “[b]x[/] [@click=app.quit]y]0;z”")
            await anna.press("tab")
            await anna.sees("Say › [b]x[/]")
            assert all(c.isprintable() for c in anna.screen.replace("\n", ""))
            await anna.press("escape", "ctrl+g", "end")
            await anna.sees("Words and gestures", "│  [b]x[/]")
            assert SpeechNotice(1, "words", HOSTILE) in anna.app.seat.session.history

    asyncio.run(main())


def test_cards_are_handed_over_and_a_point_of_order_is_ended_with_its_statement(house):
    book = "Game: Mauii\nWhen you draw a card, give a card to a player of your choice."

    async def main():
        async with (
            hosting(house.url, "mauii", rulebook=book) as anna,
            guest(house.url, anna.table, "Ben") as ben,
        ):
            await anna.type("/dealer ben\n/start\n")
            await anna.sees("Waiting for Ben to read")
            await anna.click(anna.app.table.offers, lambda offer: offer.label == "Move on")
            await anna.sees("Your turn")
            await anna.click(anna.app.table.felt, "stock".__eq__)
            await anna.sees("Choose a card to hand over")
            await anna.press("left")
            card = anna.app.aim.target.card
            await anna.press("enter", "enter")
            await anna.sees(f"You hand {card_sign(card)} to Ben")
            await anna.press("ctrl+o")
            await anna.sees("Your point of order")
            await anna.press("ctrl+o", "b", "enter", "enter")
            await anna.sees("Ben to play, clockwise", "The point of order ends")
            assert card in ben.view.round.hand

    asyncio.run(main())


def test_a_seat_has_room_for_the_words_that_were_missed(house):
    book = 'Game: Mao Prime\ngrace_seconds = 1\nWhen you draw a card, say "be mine".'

    async def main():
        asked = {"rulebook": book, "options": {"bot_seconds": 0}, "bots": 3}
        async with hosting(house.url, "mao", **asked) as anna:
            await anna.type("/dealer koala\n/start\n")
            await anna.sees("Your turn")
            await anna.press("ctrl+d")
            await anna.sees("+1 no “be mine”")

    asyncio.run(main())


def test_the_first_screen_offers_an_unfinished_game_and_then_the_others():
    kept = KeptGame.new()
    kept.mark(Bookmark("mao", "Mao Prime, round 2", "bcdfgh", "token", None))

    async def chosen(*keys):
        app = FrontApp(Wish(name="Anna"), [kept])
        async with app.run_test() as pilot:
            await pilot.press(*keys)
        return app.return_value

    assert asyncio.run(chosen("enter")) is kept
    assert asyncio.run(chosen("end", "enter")) == Wish(name="Anna", puzzle="hard")


def test_the_host_sets_the_table_up_from_the_menus(house):
    async def main():
        async with hosting(house.url, "maumau", bots=1) as anna:
            await anna.type("/set\n")
            await anna.sees("Pack: 32 cards")
            await anna.press("p", "p", "enter")
            await anna.sees("52 cards")
            await anna.press("5", "enter")
            await anna.sees("Pack: 52 cards")
            await anna.press("escape", "escape")
            await anna.sees("Players and bots")
            await anna.press("p", "enter", "enter", "up", "up", "enter")
            await anna.sees("Otter, hard bot")
            await anna.press("question_mark")
            await anna.sees("raise a card")
            assert not [n for n in anna.app.seat.session.history if isinstance(n, SpeechNotice)]

    asyncio.run(main())
