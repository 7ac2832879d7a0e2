"""The routes."""

import io
import math
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from typing import Final, TypeVar

import msgspec
import segno
from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from mao.games.rulebook import FEATURED, GAMES, rulebook_of
from mao.games.setup import make_setup
from mao.model.errors import Malformed, Refused
from mao.model.settings import Setup
from mao.server import wire
from mao.server.addresses import address_of
from mao.server.client import ClientRoutes
from mao.server.connection import Connection
from mao.server.doorman import Doorman
from mao.server.failures import report
from mao.server.house import House, UnknownTable
from mao.server.housekeeping import Housekeeper
from mao.server.limits import LARGEST_REQUEST, TryAgain
from mao.server.reach import Reach
from mao.server.room import Room
from mao.store.database import StoreError
from mao.table.lobby import is_full
from mao.table.table import Table
from mao.translation.catalogue import Suits, language_for
from mao.translation.translator import Translator
from mao.workshop.gallery import Exhibit, gallery

_STATUS: Final = (
    (UnknownTable, 404),
    (Malformed, 400),
    (TryAgain, 429),
    (Refused, 409),
    (StoreError, 503),
)
_FOREIGN: Final = (
    "This page is not the server's own. Behind a tunnel or a proxy, start the server with"
    " --public-url."
)

T = TypeVar("T")
Handler = Callable[[Request], Awaitable[object]]


def make_app(house: House, reach: Reach, housekeeper: Housekeeper | None = None) -> Starlette:
    client, doorman = ClientRoutes(), Doorman(house)

    def address(request: HTTPConnection) -> str:
        return address_of(request, reach.proxies)

    def visit(request: Request, token: str | None = None) -> AbstractAsyncContextManager[Room]:
        shown = request.headers.get("x-seat-token") if token is None else token
        return doorman.visit(address(request), _id(request), shown)

    async def health(request: Request) -> Response:
        trouble = await housekeeper.trouble() if housekeeper else None
        return PlainTextResponse(trouble or "ok", 503 if trouble else 200)

    async def games(request: Request) -> list[wire.GameInfo]:
        return [_game_info(make_setup(game), request) for game in GAMES]

    async def exhibits(request: Request) -> tuple[Exhibit, ...]:
        return tuple(map(_translator(request).exhibit, gallery()))

    async def open_table(request: Request) -> wire.Ticket:
        asked = await _body(request, wire.NewTable)
        doorman.count_new_table(address(request))
        return await house.open_table(asked, address(request))

    async def table_info(request: Request) -> wire.TableInfo:
        async with visit(request) as room:
            return _table_info(room.table, request)

    async def take_seat(request: Request) -> wire.Ticket:
        asked = await _body(request, wire.NewSeat)
        async with visit(request) as room:
            doorman.count_new_seat(address(request))
            return wire.Ticket(_id(request), await room.join(asked.name))

    async def claim_seat(request: Request) -> wire.ClaimTicket:
        asked = await _body(request, wire.NewClaim)
        async with visit(request) as room:
            doorman.count_new_seat(address(request))
            return wire.ClaimTicket(_id(request), *room.claim(asked.seat))

    async def withdraw_claim(request: Request) -> wire.Standing:
        asked = await _body(request, wire.Token)
        async with visit(request, asked.token) as room:
            room.withdraw_claim(asked.token)
            return wire.Standing(room.standing(asked.token))

    async def standing(request: Request) -> wire.Standing:
        asked = await _body(request, wire.Token)
        async with visit(request, asked.token) as room:
            return wire.Standing(room.standing(asked.token))

    async def invite(request: Request) -> wire.Invite:
        async with visit(request):
            return reach.invite(request, _id(request))

    async def open_to_network(request: Request) -> wire.Invite:
        await invite(request)
        await reach.open(request)
        return await invite(request)

    async def qr_code(request: Request) -> Response:
        drawing = io.BytesIO()
        code = segno.make((await invite(request)).link, micro=False)
        code.save(drawing, kind="svg", border=3, light="white", omitsize=True)
        return Response(drawing.getvalue(), media_type="image/svg+xml")

    async def socket(websocket: WebSocket) -> None:
        if reach.allows_origin(websocket):
            await Connection(websocket, doorman, address(websocket)).serve(
                websocket.path_params["id"]
            )
        else:
            await websocket.close(1008)

    def route(path: str, handler: Handler, method: str = "GET") -> Route:
        async def endpoint(request: Request) -> Response:
            if method != "GET" and not reach.allows_origin(request):
                return _problem(request, _FOREIGN, 403)
            try:
                doorman.count_request(address(request))
                answer = await handler(request)
            except ClientDisconnect:
                return Response(status_code=400)
            except Exception as error:
                status = next((code for kind, code in _STATUS if isinstance(error, kind)), 500)
                problem = _problem(request, report(error), status)
                if isinstance(error, TryAgain):
                    problem.headers["retry-after"] = str(max(1, math.ceil(error.seconds)))
                return problem
            return answer if isinstance(answer, Response) else _json(answer)

        return Route(path, endpoint, methods=[method])

    return Starlette(
        routes=[
            Route("/healthz", health),
            route("/api/games", games),
            route("/api/gallery", exhibits),
            route("/api/tables", open_table, "POST"),
            route("/api/tables/{id}", table_info),
            route("/api/tables/{id}/seats", take_seat, "POST"),
            route("/api/tables/{id}/claims", claim_seat, "POST"),
            route("/api/tables/{id}/claims/withdraw", withdraw_claim, "POST"),
            route("/api/tables/{id}/standing", standing, "POST"),
            route("/api/tables/{id}/invite", invite),
            route("/api/tables/{id}/invite/open", open_to_network, "POST"),
            route("/api/tables/{id}/qr.svg", qr_code),
            WebSocketRoute("/api/tables/{id}/socket", socket),
            WebSocketRoute("/{path:path}", _no_socket),
            route("/", client.page),
            Route("/client/{version}/{name:path}", client.file),
        ],
        middleware=[Middleware(_with_headers), Middleware(GZipMiddleware)],
    )


async def _no_socket(websocket: WebSocket) -> None:
    await websocket.close(1008)


def _with_headers(app: ASGIApp) -> ASGIApp:
    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers["x-content-type-options"] = "nosniff"
                headers.setdefault("cache-control", "no-cache")
            await send(message)

        await app(scope, receive, send_with_headers)

    return guarded


def _id(request: Request) -> str:
    return str(request.path_params["id"]).lower()


def _json(body: object, status: int = 200) -> Response:
    headers = {"vary": "Accept-Language"}
    return Response(msgspec.json.encode(body), status, headers, media_type="application/json")


def _problem(request: Request, reason: str, status: int) -> Response:
    return _json(wire.Problem(_translator(request).reason(reason)), status)


def _translator(request: Request, game: str = "") -> Translator:
    suits: Suits = "german" if request.query_params.get("suits") == "german" else "french"
    return Translator(language_for(request.headers.get("accept-language")), suits, game)


async def _body(request: Request, kind: type[T]) -> T:
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > LARGEST_REQUEST:
            raise Malformed("That request is too large.")
    try:
        return msgspec.json.decode(body, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Malformed(f"That request was not understood: {error}") from None


def _table_info(table: Table, request: Request) -> wire.TableInfo:
    state = table.state
    names = {seat: state.players[seat].name for seat in state.seated}
    return wire.TableInfo(
        game=state.setup.game,
        title=state.setup.title,
        info=_game_info(state.setup, request),
        phase=state.phase,
        names=tuple(names.values()),
        full=is_full(state),
        locked=state.locked,
        host=names.get(state.host),
        away=tuple(wire.AwaySeat(seat, names[seat]) for seat in table.claimable),
    )


def _game_info(setup: Setup, request: Request) -> wire.GameInfo:
    book, settings = rulebook_of(setup), setup.settings
    translator = _translator(request, setup.game)
    return wire.GameInfo(
        game=setup.game,
        title=book.title,
        about=translator.prose(book.about),
        min_players=settings.min_players,
        max_players=settings.max_players,
        options=tuple(map(translator.option, book.offered.values())),
        featured=setup.game in FEATURED,
        has_puzzles=settings.dealer_invents > 0,
    )
