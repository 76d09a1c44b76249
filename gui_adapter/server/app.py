"""The HTTP side: the page's files, its JSON calls, and the WebSocket that keeps it up to date."""

import asyncio
import mimetypes
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path

import anyio.to_thread
import msgspec
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp
from starlette.websockets import WebSocketClose

from shipadventure.engine.errors import ShipAdventureError
from shipadventure.engine.input.text import escaped
from shipadventure.gui_adapter.backend.assembly import all_calls
from shipadventure.gui_adapter.backend.calls import Caller, Calls, Fields
from shipadventure.gui_adapter.backend.errors import RequestError
from shipadventure.gui_adapter.backend.forms import fields_in
from shipadventure.gui_adapter.server import limits
from shipadventure.gui_adapter.server.access import NO_KEY, Admission, Door, Keys
from shipadventure.gui_adapter.server.live import Live
from shipadventure.gui_adapter.server.lobby import ServerLobby
from shipadventure.gui_adapter.server.reviews import Reviews
from shipadventure.gui_adapter.server.sharing import Sharing
from shipadventure.gui_adapter.table.requests import shaped
from shipadventure.gui_adapter.table.state import ONLOOKER, STALE, TableError
from shipadventure.gui_adapter.table.table import ANYBODYS_REQUESTS
from shipadventure.language.compiled import word_files
from shipadventure.language.facts import Message, message
from shipadventure.language.languages import best_language
from shipadventure.protocol.web.guard import Guard, bearer
from shipadventure.protocol.web.hosting import LOOPBACK
from shipadventure.records.format import MAX_UPLOAD_BYTES

PAGE = Path(__file__).parent.with_name("page")
_POLICY = (
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)
_SWEEP_SECONDS = 60
_TOO_LARGE = message("server-request-too-large")


def create_app(lobby: ServerLobby, port: int, keys: Keys, sharing: Sharing | None = None) -> ASGIApp:
    mimetypes.add_type("text/javascript", ".js")  # some Windows registries say text/plain, which no browser runs
    door, reviews, compiled_words = Door(keys, lobby), Reviews(lobby.new_thinker), cache(word_files)
    calls = calls_of(lobby, reviews, sharing, port)

    async def api(request: Request) -> Response:
        name, address = request.path_params["name"], request.client.host if request.client else ""
        caller = stranger(request)
        try:
            caller = await run_in_threadpool(door.identify, bearer(request.headers), address, caller.language)
            call = calls.named(name, caller.role)
            fields = await _upload(request) if name == "upload" else fields_in(await _read(request))
            caller = (await run_in_threadpool(door.still, caller)).at(meant := str(fields.pop("key", "")))
            if name in ANYBODYS_REQUESTS and meant not in ("", caller.key):  # a phone has slept into the next game
                raise TableError(STALE)
            return _answer(await run_in_threadpool(call, caller, fields))
        except (ShipAdventureError, OSError) as error:
            return _refusal(error, caller)

    async def admit(request: Request) -> Response:
        """Gives the lasting key to a page whose address holds it, or the ticket."""
        try:
            if not keys.redeem(shaped(fields_in(await _read(request)), Admission).offered):
                raise RequestError(NO_KEY, 403)
        except ShipAdventureError as error:
            return _refusal(error, stranger(request))
        return _answer(keys.key)

    def stranger(request: Request) -> Caller:
        return Caller(lobby, ONLOOKER, best_language(re.split("[,;]", request.headers.get("accept-language", ""))))

    def words(request: Request) -> Response:
        content = compiled_words().get(request.path_params["name"])
        return Response(content, 200 if content else 404, media_type="application/json")

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        async def sweep() -> None:
            while True:
                await asyncio.sleep(_SWEEP_SECONDS)
                await run_in_threadpool(lobby.close_idle)

        # A hint holds a thread while it is found, and must not keep another table's move waiting.
        anyio.to_thread.current_default_thread_limiter().total_tokens = limits.THREADS
        sweeping = asyncio.create_task(sweep())
        yield
        sweeping.cancel()
        reviews.close()

    routes = [
        Route("/api/{name}", api, methods=["POST"]),
        Route("/admit", admit, methods=["POST"]),
        Route("/words/{name}", words),
        WebSocketRoute("/live", Live(lobby, door).follow),
        WebSocketRoute("/{elsewhere:path}", WebSocketClose()),
        Mount("/", StaticFiles(directory=PAGE, html=True)),
    ]
    hosts = {f"{name}:{port}" for name in (LOOPBACK, "localhost", sharing.address if sharing else LOOPBACK)}
    return Guard(Starlette(routes=routes, lifespan=lifespan), hosts=hosts, headers={"Content-Security-Policy": _POLICY})


def calls_of(lobby: ServerLobby, reviews: Reviews, sharing: Sharing | None, port: int) -> Calls:
    settings = {"folder": escaped(str(lobby.library.folder)), "other_addresses": sharing.others if sharing else []}
    return all_calls(
        reviews,
        settings,
        {"links": lambda who, _: sharing.invitations(who.room().table.links, port) if sharing else []},
    )


async def _upload(request: Request) -> Fields:
    excess = message("server-file-too-large", limit=MAX_UPLOAD_BYTES >> 20)
    return {"file": await _read(request, MAX_UPLOAD_BYTES, excess)}


async def _read(request: Request, limit: int = limits.REQUEST_BYTES, excess: Message = _TOO_LARGE) -> bytes:
    data = bytearray()
    try:
        async for chunk in request.stream():
            data += chunk
            if len(data) > limit:
                raise RequestError(excess, 413)
    except ClientDisconnect:
        raise RequestError(message("server-request-cut-off")) from None
    return bytes(data)


def _answer(result: object) -> Response:
    return Response(msgspec.json.encode({"result": result}), media_type="application/json")


def _refusal(error: Exception, caller: Caller) -> Response:
    return JSONResponse({"error": caller.refusal(error)}, error.status if isinstance(error, RequestError) else 400)
