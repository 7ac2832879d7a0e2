import json
import sys

import pytest

from mao.cli.arena import print_arena
from mao.model.errors import Malformed

BOTS = """
import mao

class Hoarder(mao.Bot):
    def choose(self, view, moves):
        return moves[-1]

class Unfinished(mao.Bot):
    pass

class Needy(Hoarder):
    def __init__(self, depth):
        pass
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "my_bots.py").write_text(BOTS)
    (tmp_path / "broken_bots.py").write_text("import not_installed")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])


def test_a_bot_in_the_current_folder_plays_in_the_arena(capsys):
    print_arena("mauii", ["my_bots:Hoarder", "regular"], 3, 1, [], as_json=True)
    result = json.loads(capsys.readouterr().out)
    assert (result["wins"], result["penalties"]) == ([0, 3], [0, 0])


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("nowhere:Hoarder", "no module called"),
        ("my_bots:Nobody", "no subclass"),
        ("my_bots:mao", "no subclass"),
        ("my_bots:Unfinished", "needs a method"),
        ("my_bots:Needy", "no arguments"),
        ("../my_bots:Hoarder", "module:Class"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_explained(name, reason):
    with pytest.raises(Malformed, match=reason):
        print_arena("maumau", [name, "random"], 1, 1, [], as_json=True)


def test_a_fault_in_a_bots_own_module_is_not_hidden():
    with pytest.raises(ModuleNotFoundError, match="not_installed"):
        print_arena("maumau", ["broken_bots:Any", "random"], 1, 1, [], as_json=True)
