import pytest

from mao.server.limits import NO_LIMITS
from mao.terminal.app import aim, editor
from tests.server.conftest import Server


@pytest.fixture(scope="session")
def house(tmp_path_factory):
    """One for all, since its workers take a while to start."""
    server = Server(tmp_path_factory.mktemp("server") / "tables.sqlite3", limits=NO_LIMITS)
    yield server
    server.stop()


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    for name in ("XDG_DATA_HOME", "HOME"):
        monkeypatch.setenv(name, str(tmp_path / "data"))
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # it doubles each start
    return tmp_path / "data"


@pytest.fixture(autouse=True)
def quick_wits(monkeypatch):
    monkeypatch.setattr(aim, "REACTION", 0)
    monkeypatch.setattr(editor, "TYPING_PAUSE", 0.05)
