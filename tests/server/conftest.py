import asyncio
import itertools
import json
import queue
import threading
from contextlib import ExitStack

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from mao.server.limits import Limits
from mao.server.pool import Pool
from mao.server.running import Hosting, serve

# Stands for the computer's network address, so that no test listens beyond the loopback.
PRETEND_LAN = "127.0.0.2"
ANSWERS = ("done", "refused", "reading", "tried", "saved", "replayed", "notebook", "goodbye")


def hosted(**hosting):
    return pytest.mark.parametrize("server", [hosting], indirect=True)


def limited(**limits):
    return hosted(limits=Limits(**limits))


def closing_words(client):
    with pytest.raises(ConnectionClosed) as closed:
        client.receive()
    return closed.value.rcvd and (closed.value.rcvd.code, closed.value.rcvd.reason)


class Client:
    def __init__(self, socket):
        self.socket, self.view, self.notices = socket, None, []
        self.ids = (f"{id(self)}-{number}" for number in itertools.count())

    def receive(self, *types):
        while True:
            message = json.loads(self.socket.recv(timeout=20))
            if message["type"] in ("welcome", "update"):
                self.view = message.get("view") or self.view | message["changes"]
            self.notices += message.get("notices", [])
            if message["type"] in types:
                return message

    def ask(self, type, **fields):
        self.socket.send(json.dumps({"type": type, "id": next(self.ids)} | fields))
        return self.receive(*ANSWERS)

    def act(self, type, **fields):
        return self.ask("act", action={"type": type} | fields)


class Server:
    """A real server on a free loopback port, in a thread."""

    def __init__(self, db, **hosting):
        self.hosting, self.sockets = Hosting("127.0.0.1", 0, db, seed=1, **hosting), ExitStack()
        self.start()

    def start(self):
        started = queue.Queue()

        async def main():
            self.loop, self.stopping = asyncio.get_running_loop(), asyncio.Event()
            await serve(
                self.hosting, lambda url, *_: started.put(url), self.stopping, lambda: PRETEND_LAN
            )

        self.thread = threading.Thread(target=asyncio.run, args=(main(),))
        self.thread.start()
        self.url = started.get(timeout=20)
        self.http = httpx.Client(base_url=self.url, trust_env=False, verify=False, timeout=20)

    def stop(self):
        self.sockets.close()
        self.http.close()
        self.loop.call_soon_threadsafe(self.stopping.set)
        self.thread.join()

    def open_table(self, game="mauii", **fields):
        return self.http.post("api/tables", json={"game": game, "name": "Anna"} | fields).json()

    def socket(self, table, **options):
        url = f"ws{self.url.removeprefix('http')}api/tables/{table}/socket"
        return Client(self.sockets.enter_context(connect(url, proxy=None, **options)))

    def sit(self, table, token=None, **options):
        client = self.socket(table, **options)
        client.socket.send(json.dumps({"type": "hello", "token": token}))
        client.greeting = client.receive("welcome", "goodbye")
        return client


@pytest.fixture
def server(tmp_path, request, caplog, monkeypatch):
    monkeypatch.setattr(Pool, "warm_up", lambda _: None)  # most tests need no worker
    server = Server(tmp_path / "tables.sqlite3", **getattr(request, "param", {}))
    yield server
    server.stop()
    assert not [record for record in caplog.get_records("call") if record.exc_info]
