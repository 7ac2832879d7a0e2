import io
import json
import os
import re
import signal
import socket
import subprocess
import sys

import httpx
import pytest
import segno

from mao.cli import serving
from mao.server.reach import Reach

MAO = [sys.executable, "-m", "mao"]
SCENARIO = {"game": "mao", "hands": ["9H 2C", "3D"], "pile": "5H", "steps": ["0 play 9H say ♥"]}


def mao(*arguments, input=b""):
    done = subprocess.run([*MAO, *arguments], input=input, capture_output=True, timeout=60)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_scenarios_give_one_result_a_line_however_the_file_was_saved(tmp_path, encoding):
    line = json.dumps(SCENARIO, ensure_ascii=False)
    (tmp_path / "s").write_bytes(f"{line}\r\n\r\nnot json\r\n{line}".encode(encoding))
    first, broken, last = map(json.loads, mao("scenario", str(tmp_path / "s"))[1].splitlines())
    assert first == last
    assert (first["top"], first["penalties"]) == ("9H", [{"seat": 0, "call": "Talking"}])
    assert "not a scenario" in broken["error"]


def test_rules_are_read_one_a_line():
    typed = b"fives skip\nPurple monkeys dishwasher.\nAces no longer reverse.\n"
    _, out, _ = mao("rule", "-", "--json", "--game", "mauii", input=typed)
    good, nonsense, repeal = map(json.loads, out.splitlines())
    assert good == {
        "understood": True,
        "reading": "When you play a five, skip the next player.",
        "accepted": True,
        "reason": None,
        "warnings": [],
        "choices": [],
    }
    assert (nonsense["understood"], nonsense["reading"]) == (False, None)
    assert (repeal["understood"], repeal["accepted"]) == (True, False)
    assert "repeal" in repeal["reason"]


def test_mauii_has_seventeen_numbered_rules():
    numbers = re.findall(r"^(\d+)\. ", mao("rules", "mauii")[1], re.MULTILINE)
    assert numbers == [str(number) for number in range(1, 18)]


def test_the_arena_reports_each_seat():
    arguments = ["--game", "mao", "--seats", "random,regular,expert", "--rounds", "1", "--json"]
    result = json.loads(mao("arena", *arguments, "--seed", "1")[1])
    assert (result["rounds"], sum(result["wins"]), len(result["penalties"])) == (1, 1, 3)
    assert result["moves"] > 0 and result["seconds"] > 0


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["rules", "poker"], "no game called"),
        (["scenario", "missing.jsonl"], "Cannot read"),
        (["arena", "--seats", "genius,random"], "genius"),
        (["serve", "--public-url", "example"], "public URL"),
        (["serve", "--port", "0", "--db", "."], "Cannot open the database"),
    ],
)
def test_bad_input_ends_with_one_clear_line(arguments, reason):
    code, _, error = mao(*arguments)
    assert (code, error.count("\n")) == (1, 1)
    assert reason in error


def test_a_port_in_use_is_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        code, _, error = mao("serve", "--port", port, "--db", str(tmp_path / "db"))
    assert code == 1 and f"Port {port} is already in use" in error


@pytest.mark.skipif(os.name == "nt", reason="sends a signal")
def test_with_no_command_it_serves_opens_the_browser_and_stops_cleanly(tmp_path):
    environment = os.environ | {"BROWSER": "echo opened %s", "XDG_DATA_HOME": str(tmp_path)}
    environment["HOME"] = str(tmp_path)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*MAO, "--port", "0"], env=environment, **pipes) as server:
        try:
            url = next(line for line in server.stdout if line.startswith("opened")).split()[1]
            assert url.startswith("http://127.0.0.1:")
            assert httpx.get(f"{url}healthz", trust_env=False).status_code == 200
        finally:
            server.send_signal(signal.SIGINT)
        assert (server.wait(20), server.stderr.read()) == (0, "")
    assert list(tmp_path.rglob("tables.sqlite3"))


class Terminal(io.TextIOWrapper):
    def isatty(self):
        return True


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_on_the_network_it_prints_the_address_and_its_qr_code(tmp_path, monkeypatch, encoding):
    link, out = "http://192.0.2.7:8626/", Terminal(io.BytesIO(), encoding)
    monkeypatch.setattr(sys, "stdout", out)
    monkeypatch.setattr(serving, "run", lambda _, ready: ready("here", Reach(None, link), None))
    monkeypatch.setattr(serving, "start_logging", lambda _: None)
    serving.host_tables({"lan": True, "db": tmp_path / "db"}, open_browser=False)
    lines = re.sub(r"\x1b.*?m", "", out.buffer.getvalue().decode(encoding)).splitlines()
    assert any(line.endswith(link) for line in lines)

    # Each character is two squares, and a block is light.
    drawn = [line for line in lines if set(line) <= set("█▀▄ ")]
    rows = [[c not in light for c in line] for line in drawn for light in ("█▀", "█▄")]
    wanted = [list(map(bool, row)) for row in segno.make(link, micro=False).matrix_iter(border=2)]
    assert rows[: len(wanted)] == (wanted if encoding == "utf-8" else [])
