"""The HTTP side: the page's files, and a JSON call for each thing that the page can ask."""

import mimetypes
import socket
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from shipadventure.engine.errors import ShipAdventureError
from shipadventure.engine.input.text import escaped
from shipadventure.gui_adapter.table import NEWCOMER_SKILL
from shipadventure.gui_adapter.web.errors import RequestError
from shipadventure.gui_adapter.web.guard import NO_KEY, Guard
from shipadventure.gui_adapter.web.keys import Keys
from shipadventure.gui_adapter.web.requests import Admission, At, Back, Body, Frame, Group, NewGame, Play, Saved, Undo
from shipadventure.gui_adapter.web.review import Reviews
from shipadventure.gui_adapter.web.session import Session
from shipadventure.records.format import MAX_UPLOAD_BYTES

LOOPBACK = "127.0.0.1"
STATIC = Path(__file__).with_name("static")
MAX_REQUEST_BYTES = 1 << 20

B = TypeVar("B", bound=Body)


def listen(port: int) -> socket.socket:
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        raise ShipAdventureError(f"cannot listen on port {port}; choose another with --port. {error}") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each answer's body waits 40 ms behind its head
    return listener


def serve(session: Session, listener: socket.socket, keys: Keys) -> None:
    """Runs until Ctrl+C."""
    app = create_app(session, listener.getsockname()[1], keys)
    config = uvicorn.Config(app, log_level="warning", lifespan="off", ws="none", timeout_graceful_shutdown=2)
    with closing(session), suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def create_app(session: Session, port: int, keys: Keys) -> Starlette:
    mimetypes.add_type("text/javascript", ".js")  # some Windows registries say text/plain, which no browser runs
    reviews = Reviews(session.library)

    def answer(result: object) -> Response:
        body = msgspec.json.encode({"result": result, "notices": session.take_notices()})
        return Response(body, media_type="application/json")

    def call(name: str, shape: type[B], work: Callable[[B], object]) -> Route:
        def run(data: bytes) -> Response:
            return answer(work(_decode(data, shape)))

        async def endpoint(request: Request) -> Response:
            return await run_in_threadpool(run, await _read(request, MAX_REQUEST_BYTES, "the request"))

        return Route(f"/api/{name}", endpoint, methods=["POST"])

    async def upload(request: Request) -> Response:
        data = await _read(request, MAX_UPLOAD_BYTES, "the file")
        return await run_in_threadpool(lambda: answer(session.library.upload(data)))

    async def admit(request: Request) -> Response:
        """Gives the lasting key to a page whose address holds it, or the ticket."""
        if not keys.redeem(_decode(await _read(request, MAX_REQUEST_BYTES, "the request"), Admission).offered):
            raise RequestError(NO_KEY, 403)
        return JSONResponse({"key": keys.key})

    routes = [
        call("settings", Body, lambda _: _settings(session)),
        call("rules", Body, lambda _: session.primers()),
        call("view", Body, lambda _: session.view()),
        call("new", NewGame, session.start),
        call("resume", Saved, session.resume),
        call("play", Play, session.play),
        call("advance", At, session.advance),
        call("uncover", At, session.uncover),
        call("back", Back, session.tell_back),
        call("undo", Undo, session.undo),
        call("hints", At, session.hints),
        call("chances", At, session.chances),
        call("marches", Group, session.marches),
        call("games", Body, lambda _: session.library.saved()),
        call("frame", Frame, reviews.frame),
        call("record", Saved, reviews.download),
        call("notices", Body, lambda _: None),
        call("analysis", Saved, reviews.analysis),
        Route("/api/upload", upload, methods=["POST"]),
        Route("/admit", admit, methods=["POST"]),
        Mount("/", StaticFiles(directory=STATIC, html=True)),
    ]
    handlers = dict.fromkeys((ShipAdventureError, OSError), _refuse)
    return Starlette(routes=routes, middleware=[Middleware(Guard, port=port, keys=keys)], exception_handlers=handlers)


def _settings(session: Session) -> dict[str, Any]:
    return {
        "guest": session.guest is not None,
        "newcomer_skill": NEWCOMER_SKILL,
        "tiles": session.components.tiles,
        "folder": escaped(str(session.library.folder)),
        "upload_bytes": MAX_UPLOAD_BYTES,
    }


async def _read(request: Request, limit: int, what: str) -> bytes:
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > limit:
            raise RequestError(f"{what} is larger than {limit >> 20} MiB", 413)
    return bytes(data)


def _decode(data: bytes, shape: type[B]) -> B:
    try:
        return msgspec.json.decode(data, type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise RequestError(f"bad request: {error}") from error


def _refuse(request: Request, error: Exception) -> Response:
    return JSONResponse({"error": escaped(str(error))}, error.status if isinstance(error, RequestError) else 400)
