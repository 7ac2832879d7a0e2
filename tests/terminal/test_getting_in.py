import asyncio
import os
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest

from mao.cli import playing
from mao.client.remote import RemoteLine
from mao.model.errors import MaoError
from mao.terminal import guest, kept, solo
from mao.terminal.solo import Wish, new_table
from tests.terminal.scripts import script


@pytest.mark.parametrize(
    ("wish", "asked"),
    [
        (Wish(), ("maumau", 3, None)),
        (Wish("crack", options=("bot-seconds = 1",)), ("crack", 2, "medium")),
        (Wish("crack", level="Hard"), ("crack", 2, None)),
        (Wish(puzzle="today"), ("crack", 2, f"M-{date.today():%Y%m%d}")),
        (Wish("maumau", options=("hand_size=12",)), ("maumau", 1, None)),
    ],
)
def test_what_is_left_unsaid_is_filled_in(wish, asked):
    table = new_table(wish, start=True)
    assert (table.game, table.bots, table.puzzle) == asked


@pytest.mark.parametrize(
    ("wish", "reason"),
    [
        (Wish("snap"), "no game called"),
        (Wish("maumau", bots=5), "from 1 to 4 bots"),
        (Wish(level="superb"), "easy, normal or hard"),
        (Wish(options=("hand_size",)), "NAME=VALUE"),
        (Wish(puzzle="easy", bots=2), "its own bots"),
    ],
)
def test_what_cannot_be_had_is_explained(wish, reason):
    with pytest.raises(MaoError, match=reason):
        new_table(wish, start=True)


def test_only_the_last_few_of_a_game_are_kept_and_any_that_is_open():
    games = [kept.KeptGame.new() for _ in range(kept.MOST_OF_A_GAME + 3)]
    for age, game in enumerate(games):
        game.mark(kept.Bookmark("mao" if game is games[-1] else "mauii", str(age), "", "", None))
    with games[-2].hold():
        for age, game in enumerate(games):
            os.utime(game.database.parent, (1000 - age, 1000 - age))
        kept.tidy("mauii")
    with games[-1].hold(), pytest.raises(MaoError, match="open in another terminal"):
        asyncio.run(solo.play(Wish("mao"), True, True, print))
    assert sorted(game.bookmark.label for game in kept.unfinished()) == list("0123467")


def join(link, name=None):
    asyncio.run(guest.join(link, name, False, True, print))


def test_a_table_that_has_no_seat_to_give_says_why(house):
    with pytest.raises(MaoError, match="no such table"):
        join(f"{house.url}#bcdfgh")
    with pytest.raises(MaoError, match=r"full.*--watch"):
        join(f"{house.url}#{house.open_table('maumau', bots=4)['table']}")
    ticket = house.open_table()
    anna, link = house.sit(ticket["table"], ticket["token"]), f"{house.url}#{ticket['table']}"
    with pytest.raises(MaoError, match=r"already called anna.*--name"):
        join(link, "anna")
    with pytest.raises(MaoError, match="not text"):
        join(link, "\udcff")
    anna.act("lock", locked=True)
    with pytest.raises(MaoError, match="locked"):
        join(link)


def test_a_seat_taken_elsewhere_is_asked_back_from_the_host(house, monkeypatch, capsys):
    monkeypatch.setattr(guest, "ASKS_EVERY", 0.02)

    async def main():
        line, seats = RemoteLine(house.url), kept.KeptSeats("a link")
        async with script(house.url, "maumau") as anna:
            await line.take_seat(anna.table, "Ben")
            info = await line.table_info(anna.table)
            asking = asyncio.create_task(guest.token_for(line, anna.table, info, "ben", seats))
            number = (await anna.hears(r"hand back (\d+)"))[1]
            await anna.types(f"now hand back {number}")
            assert await asking == seats.token(None)
            assert f"the number {number}" in capsys.readouterr().err

    asyncio.run(main())


def test_a_bot_of_ones_own_sits_until_the_match_is_over(house, tmp_path, monkeypatch, capsys):
    bot = "import mao\nclass Eager(mao.Bot):\n    def choose(self, view, moves): return moves[0]"
    (tmp_path / "eager_bot.py").write_text(bot)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(tmp_path)
    ticket = house.open_table("maumau")
    anna = house.sit(ticket["table"], ticket["token"])
    with ThreadPoolExecutor() as threads:
        link = f"{house.url}#{ticket['table']}"
        sitting = threads.submit(playing.join, link, bot="eager_bot:Eager")
        while [seat["connected"] for seat in anna.view["seats"]] != [True, True]:
            anna.receive("update")
        anna.act("start")
        anna.act("stop")
        sitting.result()
    assert capsys.readouterr().out == "Seating Eager until the match is over.\nThe match is over.\n"
