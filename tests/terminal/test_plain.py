"""The real command, through real pipes."""

import os
import pty
import signal
import socket
import subprocess
import sys
import termios
from itertools import takewhile

import pytest

from mao.model.cards import EVERY_CARD, card_name

PATIENCE = 90


def start(*arguments, **pipes):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | pipes
    command = [sys.executable, "-m", "mao", *arguments]
    return subprocess.Popen(command, encoding="utf-8", start_new_session=True, **pipes)


def run(*arguments, typed=""):
    process = start(*arguments)
    out, err = process.communicate(typed, PATIENCE)
    return out, err, process.returncode


def read_until(process, text):
    return next(line for line in process.stdout if text in line)


def assert_ends(process, status, reason):
    assert process.wait(PATIENCE) == status
    # This would wait for a worker too, as it shares the pipe.
    (line,) = process.stderr.read().splitlines()
    assert line.startswith("mao: ") and reason in line
    with pytest.raises(ProcessLookupError):
        os.killpg(process.pid, 0)


def test_a_script_waits_for_its_turns_and_its_game_is_resumed_and_then_forgotten(data):
    flags = "--seed", "1", "--name", "Anna", "--option", "bot_seconds=0.1", "--bots", "2"
    out, err, status = run("play", "mauii", *flags, typed="draw\nfly\n\ndraw\nhand\n")
    assert (err, status) == ("", 0)
    assert out.count("You draw") == 2 and "out of turn" not in out and "“fly” is not a" in out
    hand = [line for line in out.splitlines() if line.startswith("You hold")][-1]
    assert not set(out) & set("♠♥♦♣")
    assert [path.stat().st_mode & 0o777 for path in data.rglob("seat.json")] == [0o600]

    first = start("play", "--resume")
    assert read_until(first, "You hold").strip() == hand
    card = next(card for card in map(card_name, EVERY_CARD) if card in hand)
    out, err = first.communicate(f"{card} say hello\nstop\nrules\n", PATIENCE)
    assert f"You play {card}" in out and "It caught" in out and (err, first.returncode) == ("", 0)
    assert not list(data.rglob("*.sqlite3"))


def test_the_evidence_counts_the_hand_and_an_offered_guess_can_be_chosen():
    typed = "ks\nguess when I play a king I knock\nchoose 1\nnotebook\n"
    out, _, _ = run("play", "--puzzle", "M-20261225", typed=typed)
    assert "Wrong: When you play a king, knock." in out
    assert "played king of spades on jack of diamonds, with 6 cards left" in out


def test_a_closed_pipe_ends_it_with_one_line():
    process = start("play", "--plain")
    assert "Mau Mau" in process.stdout.readline()
    process.stdout.close()
    assert_ends(process, 141, "output was closed")


def test_ctrl_c_ends_the_plain_mode_with_one_line():
    process = start("play", "crack", "--puzzle", "today")
    assert "locks" not in "".join(takewhile(lambda line: "Round 1" not in line, process.stdout))
    os.killpg(process.pid, signal.SIGINT)
    assert_ends(process, 130, "Interrupted. The game is kept")


def test_ctrl_c_ends_the_app_with_one_line_and_the_terminal_as_it_was(monkeypatch):
    monkeypatch.setenv("TERM", "xterm-256color")
    keys, terminal = pty.openpty()
    before = termios.tcgetattr(terminal)
    process = start("play", "maumau", stdin=terminal, stdout=terminal, stderr=terminal)

    def shown_until(text):
        shown = b""
        while text not in shown:
            shown += os.read(keys, 65536)
        return shown.decode(errors="replace")

    shown_until(b"clockwise")
    os.write(keys, b"\x03")
    _, left, after = shown_until(b"goes on with it.\r\n").rpartition("\x1b[?1049l")
    assert process.wait(PATIENCE) == 130 and termios.tcgetattr(terminal) == before
    assert left and after.count("\n") == 1 and "mao: Interrupted." in after


def test_an_unreachable_server_ends_it_with_one_line():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        link = f"http://127.0.0.1:{closed.getsockname()[1]}/#bcdfgh"
        assert_ends(start("join", link), 1, "Cannot reach")


def test_a_guest_gets_their_seat_back_and_is_told_when_it_is_taken_away(house, data):
    ticket = house.open_table("maumau")
    anna, link = house.sit(ticket["table"], ticket["token"]), f"{house.url}#{ticket['table']}"
    out, _, status = run("join", link, "--name", "Ben", typed="say hello\n")
    assert status == 0 and "Waiting for Anna to start" in out
    (kept,) = data.rglob("*.json")
    assert kept.stat().st_mode & 0o777 == 0o600 and kept.read_text().split('"')[3] not in out

    ben = start("join", link)
    read_until(ben, "Ben, you")
    anna.act("say", words="bye\x1b[2J")
    assert read_until(ben, "bye") == "Anna says “bye[2J”\n"
    anna.act("remove", seat=1)
    assert_ends(ben, 1, "no longer have a seat")


def test_help_imports_nothing_heavy():
    code = "import sys, mao.cli.main; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"asyncio", "textual", "rich", "lark", "starlette", "mao.terminal"} & set(loaded)
