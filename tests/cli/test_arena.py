import json

import pytest

from mao.cli import arena as module
from mao.cli.arena import print_arena, wilson_interval

SEATS, RULES = ["random", "random"], ["hearts: say love"]


def test_penalties_by_round_come_only_with_rules(capsys):
    print_arena("mao", SEATS, 3, 1, RULES, as_json=True)
    print_arena("mao", SEATS, 3, 1, [], as_json=True)
    out, err = capsys.readouterr()
    with_rules, without = map(json.loads, out.splitlines())
    assert [len(row) for row in with_rules["penalties_by_round"]] == [2, 2, 2]
    assert set(without) == {"rounds", "wins", "penalties", "moves", "seconds"}
    assert err == ""


def test_a_long_run_shares_lines_between_rounds(capsys):
    print_arena("maumau", SEATS, 23, 1, RULES, as_json=False)
    lines = capsys.readouterr().out.split("Penalties a round\n")[1].split("\n\n")[0].splitlines()
    names = [line[:18].strip() for line in lines[1:]]
    assert names == ["1", "2", "3", "4", "5", "6 to 10", "11 to 20", "21 to 23"]


def test_the_interval_is_wilsons():
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_a_terminal_is_shown_progress(capsys, monkeypatch):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(module, "_REDRAW", 0)
    print_arena("maumau", SEATS, 3, 1, [], as_json=True)
    out, err = capsys.readouterr()
    assert "2/3" in err and json.loads(out)["rounds"] == 3


def test_ctrl_c_ends_with_one_line(capsys, monkeypatch):
    def interrupted(*args, **kwargs):
        raise KeyboardInterrupt

    monkeypatch.setattr(module, "arena", interrupted)
    with pytest.raises(SystemExit, match="130"):
        print_arena("maumau", SEATS, 3, 1, [], as_json=True)
    assert capsys.readouterr() == ("", "mao: The arena was stopped.\n")
