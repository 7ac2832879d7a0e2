import asyncio
import socket
from dataclasses import replace
from urllib.parse import urlsplit

import pytest

from mao.client.local import local_line
from mao.client.remote import RemoteLine, parse_link
from mao.client.session import Dismissed, sit
from mao.model import actions as a
from mao.model.errors import Malformed, Refused, Unreachable
from mao.server import wire
from mao.views.notices import SpeechNotice
from tests.server.conftest import server  # noqa: F401


def test_a_local_table_is_played_and_opened_again_with_no_network(tmp_path):
    async def main():
        with local_line(tmp_path / "local.db") as line:
            ticket = await line.open_table(wire.NewTable("maumau", "Anna", bots=1))
            async with sit(line, ticket.table, ticket.token) as session:
                with pytest.raises(Refused, match="No round"):
                    await session.act(a.Draw())
                await session.act(a.Start())
                hand = session.view.round.hand
                assert "Mau Mau" in (await session.ask(wire.Save, wire.Saved)).text
        with local_line(tmp_path / "local.db") as line:
            async with sit(line, ticket.table, ticket.token) as session:
                assert session.view.round.hand == hand and len(hand) == 5
            with pytest.raises(Dismissed, match="not known"):
                async with sit(line, ticket.table, "a guess"):
                    pass

    asyncio.run(main())


def test_a_session_rides_out_a_restart_and_hears_each_thing_once(server):  # noqa: F811
    ticket = server.open_table()

    async def main():
        line, table = parse_link(f"{server.url}#{ticket['table'].upper()}")
        async with sit(line, table, ticket["token"]) as session:
            await session.act(a.Say("before"))
            await asyncio.to_thread(server.stop)
            saying = asyncio.create_task(session.act(a.Say("meanwhile")))
            server.hosting = replace(server.hosting, port=urlsplit(server.url).port)
            await asyncio.to_thread(server.start)
            await saying
            heard = []
            while "meanwhile" not in heard:
                notices = (await session.news()).notices
                heard += [one.text for one in notices if isinstance(one, SpeechNotice)]
            assert heard == ["before", "meanwhile"]

    asyncio.run(main())


def test_a_server_that_is_not_there_is_explained():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        line = RemoteLine(f"http://127.0.0.1:{closed.getsockname()[1]}/")

        async def main():
            with pytest.raises(Unreachable, match=r"Cannot reach .*refused\.$"):
                await line.table_info("bcdfgh")
            with pytest.raises(Unreachable, match="Cannot reach"):
                async with sit(line, "bcdfgh", None):
                    pass

        asyncio.run(main())


@pytest.mark.parametrize(
    ("link", "server_url"),
    [
        ("https://cards.example/mao/#BCDFGH", "https://cards.example/mao/"),
        (" https://cards.example/mao?x=1#bcdfgh\n", "https://cards.example/mao/"),
        ("192.168.1.20:8626/#bcdfgh", "http://192.168.1.20:8626/"),
    ],
)
def test_a_link_gives_its_server_and_its_table(link, server_url):
    line, table = parse_link(link)
    assert (line.name, table) == (server_url, "bcdfgh")


@pytest.mark.parametrize(
    "link", ["", "http://x/", "file:///x#bcdfgh", "http://x:no/#bcdfgh", "[#a"]
)
def test_what_is_no_link_is_explained(link):
    with pytest.raises(Malformed, match="looks like"):
        parse_link(link)
