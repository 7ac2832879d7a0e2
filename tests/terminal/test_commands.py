import asyncio
from pathlib import Path

import pytest

from mao.model.errors import Malformed
from mao.terminal import commands
from tests.terminal.scripts import script

EVERY_COMMAND = [command for group in commands.TOPICS.values() for command in group]


@pytest.mark.parametrize(
    ("text", "words", "rest"),
    [
        ("Seven of hearts say hi", "play", "Seven of hearts say hi"),
        ("/hand", "hand", ""),
        ("hand in", "hand in", ""),
        ("play again", "again", ""),
        ("Not guilty.", "not guilty", ""),
        ("s play again", "say", "play again"),
    ],
)
def test_the_longest_command_wins_and_a_card_alone_is_a_play(text, words, rest):
    typed = commands.read(text)
    assert (" ".join(typed.command.words), typed.rest) == (words, rest)


@pytest.mark.parametrize("text", ["hello there", "stop it", "say", "take that"])
def test_what_is_not_quite_a_command_does_nothing(text):
    with pytest.raises(Malformed):
        commands.read(text)


def test_the_manual_has_every_command():
    manual = (Path(__file__).parents[2] / "docs/terminal.md").read_text("utf-8")
    assert [one.usage for one in EVERY_COMMAND if f"`{' '.join(one.words)}" not in manual] == []


def test_no_command_trips_over_nonsense(house):
    async def main():
        async with script(house.url, "mauii", bots=1, start=True) as anna:
            for words in (" ".join(one.words) for one in EVERY_COMMAND):
                if words not in ("quit", "leave", "stop", "stop secretly", "suggest", "rule"):
                    await anna.types(*(f"now {words} {rest}" for rest in ("", "٣ of ²", "1")))
            await anna.types("now note the end", "now notebook")
            await anna.hears("Notes.*the end")

    asyncio.run(main())


def test_a_whole_evening_is_typed_in_advance(house):
    async def main():
        async with script(house.url, "mao", options={"bot_seconds": 0}) as anna:
            await anna.types("add bot easy", "level ott hard", "set hand_size 4", "start")
            await anna.hears("Otter, hard bot.*Cards dealt to each player: 4")
            await anna.types("rule knock on fives", "hand in", "draw", "repeat knock")
            await anna.hears("reads it as.*five of .*You add a rule.*You pick up")
            await anna.hears(r"Your turn.*You draw \w+ of \w+ “pass”.*\(knock\)")
            await anna.types("guess jacks are wild", "strike 1", "react think", "stop")
            await anna.hears("1. Wrong.*Struck out.*🤔.*revealed.*Otter’s rule: ")

    asyncio.run(main())
