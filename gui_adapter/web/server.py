"""The HTTP side: the page's files, its JSON calls, and the WebSocket that keeps it up to date."""

import asyncio
import mimetypes
import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import ExitStack, asynccontextmanager, closing, suppress
from pathlib import Path

import anyio.to_thread
import msgspec
import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles

from shipadventure import ShipAdventureError
from shipadventure.gui_adapter.web import limits
from shipadventure.gui_adapter.web.addresses import LOOPBACK
from shipadventure.gui_adapter.web.callers import NO_KEY, Callers
from shipadventure.gui_adapter.web.calls import calls
from shipadventure.gui_adapter.web.errors import RequestError, refusal_for
from shipadventure.gui_adapter.web.guard import Guard
from shipadventure.gui_adapter.web.keys import Keys
from shipadventure.gui_adapter.web.labels import HOST, ONLOOKER
from shipadventure.gui_adapter.web.live import Live
from shipadventure.gui_adapter.web.lobby import Lobby
from shipadventure.gui_adapter.web.requests import Admission, decoded
from shipadventure.gui_adapter.web.review import Reviews
from shipadventure.toolkit import MAX_UPLOAD_BYTES

STATIC = Path(__file__).with_name("static")
_SWEEP_SECONDS = 60


def listen(port: int, shared_address: str | None, stack: ExitStack) -> list[socket.socket]:
    """On loopback, and on the same port of the shared address."""
    listeners = []
    for address in dict.fromkeys([LOOPBACK, shared_address or LOOPBACK]):
        try:
            listener = stack.enter_context(socket.create_server((address, port)))
        except OSError as error:
            raise ShipAdventureError(f"cannot listen on port {port}; choose another with --port. {error}") from error
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each body waits 40 ms behind its head
        listeners.append(listener)
        port = listener.getsockname()[1]
    return listeners


def serve(lobby: Lobby, listeners: Sequence[socket.socket], keys: Keys, shared_address: str | None) -> None:
    """Runs until Ctrl+C."""
    app = create_app(lobby, listeners[0].getsockname()[1], keys, shared_address)
    config = uvicorn.Config(
        app,
        log_level="warning",
        proxy_headers=False,
        ws_max_size=limits.REQUEST_BYTES,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=2,
    )
    with closing(lobby), suppress(KeyboardInterrupt):
        uvicorn.Server(config).run(list(listeners))


def create_app(lobby: Lobby, port: int, keys: Keys, shared_address: str | None = None) -> Starlette:
    mimetypes.add_type("text/javascript", ".js")  # some Windows registries say text/plain, which no browser runs
    callers, reviews = Callers(keys, lobby), Reviews(lobby.library)
    offered_calls = calls(lobby, reviews, shared_address and f"http://{shared_address}:{port}")

    async def api(request: Request) -> Response:
        role, name = ONLOOKER, request.path_params["name"]
        try:
            offered = request.headers.get("authorization", "").removeprefix("Bearer ")
            caller = callers.identify(offered, request.client.host if request.client else "")
            role, call = caller.role, offered_calls.get(name)
            if role != HOST and not (call and call.is_for_guests):
                raise RequestError("only the host can do that", 403)
            if name == "upload":
                data = await _read(request, MAX_UPLOAD_BYTES, f"the file is larger than {MAX_UPLOAD_BYTES >> 20} MiB")
                return _answer(await run_in_threadpool(lobby.library.upload, data))
            if call is None:
                raise RequestError("there is no such call; reload the page", 404)
            return _answer(await run_in_threadpool(call.answer, caller, decoded(await _read(request), call.shape)))
        except (ShipAdventureError, OSError) as error:
            return _refusal(error, role)

    async def admit(request: Request) -> Response:
        """Gives the lasting key to a page whose address holds it, or the ticket."""
        try:
            if not keys.redeem(decoded(await _read(request), Admission).offered):
                raise RequestError(NO_KEY, 403)
        except RequestError as error:
            return _refusal(error, ONLOOKER)
        return _answer(keys.key)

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
        WebSocketRoute("/live", Live(lobby, callers).follow),
        Mount("/", StaticFiles(directory=STATIC, html=True)),
    ]
    guard = Middleware(Guard, port=port, names=[LOOPBACK, "localhost", shared_address or LOOPBACK])
    return Starlette(routes=routes, middleware=[guard], lifespan=lifespan)


async def _read(request: Request, limit: int = limits.REQUEST_BYTES, excess: str = "the request is too large") -> bytes:
    data = bytearray()
    try:
        async for chunk in request.stream():
            data += chunk
            if len(data) > limit:
                raise RequestError(excess, 413)
    except ClientDisconnect:
        raise RequestError("the request was cut off") from None
    return bytes(data)


def _answer(result: object) -> Response:
    return Response(msgspec.json.encode({"result": result}), media_type="application/json")


def _refusal(error: Exception, role: str) -> Response:
    return JSONResponse({"error": refusal_for(error, role)}, error.status if isinstance(error, RequestError) else 400)
