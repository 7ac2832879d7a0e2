"""Settings, the log, and a server run as docs/hosting.md says."""

import json
import logging
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
from contextlib import closing, redirect_stdout
from dataclasses import asdict
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from mao.cli import serving
from mao.cli.main import app
from mao.model.apply import fold
from mao.model.errors import Malformed, Refused
from mao.server.limits import OFF, Limits
from mao.server.logs import QUIET_SECONDS, Lines
from mao.server.reach import Reach
from mao.store.log import Log
from tests.server.conftest import Client, closing_words

DOCS = Path(__file__).parents[2] / "docs"
HOSTING = (DOCS / "hosting.md").read_text(encoding="utf-8")
UNIT = re.search(r"```ini\n(.*?)```", HOSTING, re.DOTALL)[1]
UNIT = UNIT.replace("/opt/mao/bin", str(Path(sys.executable).parent))


@pytest.fixture
def hosting(monkeypatch):
    """What the server would be started with."""
    started = []
    monkeypatch.setattr(serving, "run", lambda hosting, _: started.append(hosting))
    monkeypatch.setattr(serving, "start_logging", lambda _: None)

    def start(command, **variables):
        with monkeypatch.context() as patch:
            for name, value in variables.items():
                patch.setenv(name, value)
            app(shlex.split(command), standalone_mode=False)
        return started.pop()

    return start


@pytest.mark.parametrize("command", ["", "serve"])
@pytest.mark.parametrize(
    ("name", "good", "bad"),
    [
        ("port", "9000", "65536"),
        ("host", "127.0.0.2", None),
        ("db", "other.db", None),
        ("public-url", "https://cards.example", "cards"),
        ("trusted-proxy", "10.0.0.0/8", "nginx"),
        ("limit", "onlookers=5", "onlookers=0"),
        ("limit", "all=off", "luck=1"),
        ("keep-days", "365", "0"),
        ("workers", "2", "many"),
        ("seed", "0", "x"),
        ("log-level", None, "loud"),
    ],
)
def test_each_setting_is_a_flag_and_a_variable(hosting, command, name, good, bad):
    variable = f"MAO_{name.upper().replace('-', '_')}"
    assert f"`{variable}`" in (DOCS / "commands.md").read_text(encoding="utf-8")
    if good:
        by_flag = hosting(f"{command} --{name} {good}")
        assert by_flag == hosting(command, **{variable: good}) != hosting(command)
    if bad:
        with pytest.raises(Malformed, match=f"^--{name}: .*$"):
            hosting(f"{command} --{name} {bad}")
        with pytest.raises(Malformed, match=f"^{variable}: .*$"):
            hosting(command, **{variable: bad})


def test_a_flag_wins_over_a_variable(hosting):
    assert hosting("--port 1", MAO_PORT="nonsense").port == 1
    assert hosting("", MAO_LAN="yes").host == hosting("--lan", MAO_HOST="::1").host == "0.0.0.0"
    assert hosting("--host ::1", MAO_LAN="yes").host == "::1"
    assert hosting("--trusted-proxy none", MAO_TRUSTED_PROXY="::1").proxies == ()
    limits = hosting("--limit guesses=7", MAO_LIMIT="guesses=1, onlookers=off").limits
    assert limits == Limits(guesses=7, onlookers=OFF)


def test_the_manual_gives_each_limit_as_it_is():
    rows = re.findall(r"\| ([\d,]+)[^|]*\| `(\w+)` \|", HOSTING)
    assert {name: int(most.replace(",", "")) for most, name in rows} == asdict(Limits())


def test_the_log_quotes_no_exception_and_no_library_and_counts_repeats(capsys):
    secret = "fives skip"
    try:
        try:
            {}[secret]
        except KeyError:
            int(secret)
    except ValueError:
        failure = sys.exc_info()
    lines = Lines()

    def log(name, message, *arguments, at=0):
        record = logging.LogRecord(name, logging.ERROR, "", 0, message, arguments, failure)
        record.created = at
        lines.handle(record)

    for second in range(QUIET_SECONDS + 1):
        log("mao", "An action failed", at=second)
    log("asyncio", f"Exception in callback tell({secret!r})")
    log("asyncio", f"Task exception was never retrieved\nfuture: <Task {secret}>")
    log("uvicorn.error", "Trouble with %s", secret)
    written = capsys.readouterr().err
    assert secret not in written
    assert written.count("An action failed") == 2 and f"{QUIET_SECONDS - 1} more" in written
    assert written.count("KeyError") == written.count("int(secret)") == 5


def test_the_journal_gets_no_qr_code_and_no_tables_code(monkeypatch, tmp_path):
    reach = Reach("https://cards.example/")
    monkeypatch.setattr(serving, "run", lambda _, ready: ready("here", reach, "kxbrtm"))
    monkeypatch.setattr(serving, "start_logging", lambda _: None)
    monkeypatch.setattr(serving.webbrowser, "open", lambda _: None)
    with (tmp_path / "journal").open("w+", encoding="utf-8") as journal, redirect_stdout(journal):
        status = os.fstat(journal.fileno())
        monkeypatch.setenv("JOURNAL_STREAM", f"{status.st_dev}:{status.st_ino}")
        serving.host_tables({}, open_browser=True)
    written = (tmp_path / "journal").read_text(encoding="utf-8")
    assert "cards.example" in written and "█" not in written and "kxbrtm" not in written


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")
def test_systemd_accepts_the_unit(tmp_path):
    (unit := tmp_path / "mao.service").write_text(UNIT)
    done = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert done.returncode == 0 and "mao.service" not in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's files")
def test_a_server_outlasts_a_full_disk_and_keeps_a_second_one_out(tmp_path, monkeypatch):
    import resource

    def let_files_grow_to(size):
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    db = tmp_path / "tables.db"
    command = [sys.executable, "-m", "mao", "serve", "--port", "0", "--db", db]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes) as server:
        try:
            url = server.stdout.readline().split()[-1]
            monkeypatch.setattr(serving, "start_logging", lambda _: None)
            monkeypatch.setattr(signal, "signal", lambda *_: None)
            with pytest.raises(Refused, match="Another server"):
                serving.host_tables({"port": 0, "db": db}, open_browser=False)
            with httpx.Client(base_url=url, trust_env=False, verify=False) as http:
                body = {"game": "maumau", "name": "Anna"}
                ticket = http.post("api/tables", json=body).json()
                path = f"ws{url.removeprefix('http')}api/tables/{ticket['table']}/socket"
                with connect(path, proxy=None) as socket:
                    anna = Client(socket)
                    socket.send(json.dumps({"type": "hello", "token": ticket["token"]}))
                    let_files_grow_to(Path(f"{db}-wal").stat().st_size + 5000)  # half a commit
                    refusal = anna.ask("act", id="tap", action={"type": "add_bot"})
                    assert "could not be saved" in refusal["reason"]
                    assert (anna.view["halted"], len(anna.view["seats"])) == (True, 1)
                    assert http.post("api/tables", json=body).status_code == 503
                    let_files_grow_to(resource.RLIM_INFINITY)
                    assert anna.receive("update")["changes"] == {"halted": False}
                    assert anna.ask("act", id="tap", action={"type": "add_bot"})["type"] == "done"
        finally:
            server.kill()
        assert "Traceback" not in server.stdout.read()
    with closing(Log(db)) as log:
        entries = log.entries(ticket["table"])
    assert len(fold(event for entry in entries for event in entry.events).players) == 2


@pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")
def test_the_units_server_logs_no_secret_and_stops_cleanly_with_work_in_hand(tmp_path):
    unit = UNIT.replace("/var/lib/mao", str(tmp_path)).replace("MAO_PORT=8626", "MAO_PORT=0")
    command = re.search(r"^ExecStart=(.*)", unit, re.MULTILINE)[1].split()
    variables = dict(re.findall(r"^Environment=(\w+)=(.*)", unit, re.MULTILINE))
    variables |= {"MAO_LOG_LEVEL": "debug", "MAO_LIMIT": "new_tables=1"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    command = ["sh", "-c", 'ulimit -Sn 256 && exec "$@"', "sh", *command]
    with subprocess.Popen(command, env=os.environ | variables, **pipes) as server:
        try:
            url = server.stdout.readline().split()[-1]
            files = re.search(r"open files +(\d+)", Path(f"/proc/{server.pid}/limits").read_text())
            assert int(files[1]) > 256
            body = {"game": "mao", "name": "Zenobia", "bots": 3, "level": "hard", "start": True}
            with httpx.Client(base_url=url, trust_env=False, verify=False) as http:
                ticket = http.post("api/tables", json=body).json()
                assert [http.post("api/tables", json=body).status_code for _ in "123"] == [429] * 3
            path = f"ws{url.removeprefix('http')}api/tables/{ticket['table']}/socket"
            with connect(path, proxy=None, origin="https://cards.example.org") as socket:
                zenobia = Client(socket)
                socket.send(json.dumps({"type": "hello", "token": ticket["token"]}))
                zenobia.receive("welcome")
                assert zenobia.ask("read", text="on a five say marmalade")["reading"]
                zenobia.act("say", words="marmalade")
                zenobia.act("marmalade")

                # A worker that is held still stands for a search of any length.
                tasks = Path(f"/proc/{server.pid}/task")
                workers = " ".join(file.read_text() for file in tasks.glob("*/children")).split()
                for worker in workers:
                    os.kill(int(worker), signal.SIGSTOP)
                socket.send(json.dumps({"type": "suggest", "id": "never answered"}))
                socket.ping().wait(20)
                server.terminate()
                assert closing_words(zenobia)[0] == 1012
            assert server.wait(20) == 0
        finally:
            server.kill()
        log = server.stdout.read()
    assert workers and not any(Path(f"/proc/{worker}").exists() for worker in workers)
    lines = re.findall(r"^\S+ \S+ [A-Z]+ (.*)", log, re.MULTILINE)
    assert [line.split()[0] for line in lines] == [
        "version",
        "table",
        "limit",
        "stopping",
        "stopped",
    ]
    for secret in (ticket["token"], ticket["table"], "Zenobia", "marmalade", "█", "Traceback"):
        assert secret.lower() not in log.lower()
