"""boardgame.io: installing and starting it, and a seat that speaks its socket.io messages."""

import shutil
import subprocess
from typing import Final

import msgspec

from rig.guided import choose
from rig.running import ROOT, Broken, until
from rig.seats import NAMES
from rig.servers import Server
from rig.sockets import Json, Socket, post

FOLDER: Final = ROOT / "benchmarks" / "boardgame"
_NAMESPACE: Final = b"/maumau,"
_EVENT: Final = b"42" + _NAMESPACE


def peer_server() -> Server:
    if not shutil.which("npm"):
        raise Broken("boardgame.io needs Node and npm. To go without it, pass --only mao.")
    if not (FOLDER / "node_modules" / "boardgame.io").exists():
        install = ["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
        subprocess.run(install, cwd=FOLDER, check=True)
    return Server(["node", str(FOLDER / "server.js")], {"NODE_ENV": "production", "DEBUG": ""})


async def open_match(port: int) -> list["PeerSeat"]:
    match = (await post(port, "/games/maumau/create", {"numPlayers": len(NAMES)}))["matchID"]
    seats = []
    for number, name in enumerate(NAMES):
        asked = {"playerID": str(number), "playerName": name}
        joined = await post(port, f"/games/maumau/{match}/join", asked)
        seats.append(PeerSeat(match, str(number), joined["playerCredentials"]))
    return seats


class PeerSeat:
    def __init__(self, match: str, player: str, credentials: str) -> None:
        self.is_going = self.unanswered = False
        self.moves: list[int] = []  # the state that each one led to
        self.state: Json = {}
        self._match, self._player, self._credentials = match, player, credentials

    async def connect(self, port: int) -> None:
        self.socket = Socket(port, "/socket.io/?EIO=4&transport=websocket", self._hear)
        await self.socket.open()
        await until(lambda: self.state)

    def go(self) -> None:
        self.is_going = True
        self._go_on()

    def _emit(self, *event: object) -> None:
        self.socket.send(_EVENT + msgspec.json.encode(event))

    def _hear(self, text: bytes) -> None:
        if text.startswith(_EVENT):
            match msgspec.json.decode(text[len(_EVENT) :]):
                case ["sync", _, {"state": state}] | ["update", _, state, _]:
                    self._take_in(state)
        elif text == b"2":  # a ping
            self.socket.send(b"3")
        elif text.startswith(b"0"):  # the transport is open
            self.socket.send(b"40" + _NAMESPACE)
        elif text.startswith(b"40"):  # and now the namespace
            self._emit("sync", self._match, self._player, self._credentials, len(NAMES))

    def _take_in(self, state: Json) -> None:
        if self.unanswered:
            if state["_stateID"] == self.state["_stateID"]:
                raise Broken(f"boardgame.io refused a move in {state}")
            self.moves.append(state["_stateID"])
        self.state, self.unanswered = state, False
        self._go_on()

    def _go_on(self) -> None:
        if self.is_going and self.state["ctx"]["currentPlayer"] == self._player:
            card, suit = choose(self.state["G"]["fits"])
            move = {"type": "play", "args": [card, suit]} if card else {"type": "draw", "args": []}
            payload = move | {"playerID": self._player, "credentials": self._credentials}
            action = {"type": "MAKE_MOVE", "payload": payload}
            self.unanswered = True
            self._emit("update", action, self.state["_stateID"], self._match, self._player)
