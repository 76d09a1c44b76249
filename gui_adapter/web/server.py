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

from shipadventure.arena.records import MAX_UPLOAD_BYTES
from shipadventure.engine.errors import ShipAdventureError
from shipadventure.gui_adapter.table import NEWCOMER_SKILL
from shipadventure.gui_adapter.web.errors import RequestError
from shipadventure.gui_adapter.web.guard import Guard
from shipadventure.gui_adapter.web.requests import At, Back, Body, Frame, Group, NewGame, Play, Saved
from shipadventure.gui_adapter.web.review import Reviews
from shipadventure.gui_adapter.web.session import Session

LOOPBACK = "127.0.0.1"
STATIC = Path(__file__).with_name("static")
MAX_REQUEST_BYTES = 1 << 20

B = TypeVar("B", bound=Body)


def listen(port: int) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        raise ShipAdventureError(f"cannot listen on port {port}; choose another with --port. {error}") from error


def serve(session: Session, listener: socket.socket) -> None:
    """Runs until Ctrl+C."""
    app = create_app(session, listener.getsockname()[1])
    config = uvicorn.Config(app, log_level="warning", lifespan="off", ws="none", timeout_graceful_shutdown=2)
    with closing(session), suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def create_app(session: Session, port: int) -> Starlette:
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

    def download(request: Request) -> Response:
        headers = {"Content-Disposition": 'attachment; filename="ship-adventure-game.jsonl"'}
        return Response(reviews.download(request.query_params.get("key", "")), 200, headers, "application/jsonl")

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
        call("undo", At, session.undo),
        call("hints", At, session.hints),
        call("chances", At, session.chances),
        call("marches", Group, session.marches),
        call("games", Body, lambda _: session.library.saved()),
        call("frame", Frame, reviews.frame),
        call("analysis", Saved, reviews.analysis),
        Route("/api/upload", upload, methods=["POST"]),
        Route("/api/record", download),
        Mount("/", StaticFiles(directory=STATIC, html=True)),
    ]
    handlers = dict.fromkeys((ShipAdventureError, OSError), _refuse)
    return Starlette(routes=routes, middleware=[Middleware(Guard, port=port)], exception_handlers=handlers)


def _settings(session: Session) -> dict[str, Any]:
    return {
        "guest": session.guest is not None,
        "newcomer_skill": NEWCOMER_SKILL,
        "tiles": session.components.tiles,
        "folder": str(session.library.folder),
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
    return JSONResponse({"error": str(error)}, error.status if isinstance(error, RequestError) else 400)
