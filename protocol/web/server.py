"""Lets clients in, and gives each an engine process for as long as it stays."""

import asyncio
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field

import msgspec
from starlette import status
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route, Router, WebSocketRoute
from starlette.types import ASGIApp
from starlette.websockets import WebSocket

from shipadventure.protocol.server.allowance import AT_WORK, Allowance
from shipadventure.protocol.text import MAX_OUTPUT_BYTES
from shipadventure.protocol.web.address import END_OF_INPUT, IDLE_HEADER
from shipadventure.protocol.web.guard import Guard, bearer, is_key, refusal
from shipadventure.protocol.web.peer import Peer, PeerGoneError

_ENGINE = (sys.executable, "-P", "-m", "shipadventure.protocol.web.served")

_Farewell = tuple[int, str]


@dataclass(kw_only=True)
class Door:
    key: str
    origins: Collection[str]
    page: str | None
    connections: int
    idle_seconds: int
    allowance: Allowance
    _admitted: int = field(default=0, init=False)

    def app(self) -> ASGIApp:
        router = Router([WebSocketRoute("/{path:path}", self._attend), Route("/{path:path}", self._show_page)])
        return Guard(router, origins=self.origins, foreign_page="this page's origin is not admitted: see --origin")

    async def _show_page(self, request: Request) -> Response:
        if self.page is None or request.path_params["path"]:
            return PlainTextResponse("there is no page here; the engine speaks WebSocket\n", 404)
        return HTMLResponse(self.page)

    async def _attend(self, socket: WebSocket) -> None:
        if not is_key(bearer(socket.headers) or socket.query_params.get("key", ""), self.key):
            with suppress(OSError):  # it has left already
                await refusal("the key is missing or wrong")(socket.scope, socket.receive, socket.send)
            return
        peer = Peer(socket)
        with suppress(PeerGoneError):
            await peer.accept({IDLE_HEADER: str(self.idle_seconds)})
            await peer.close(*await self._visit(peer))

    async def _visit(self, peer: Peer) -> _Farewell:
        if self._admitted >= self.connections:
            return status.WS_1013_TRY_AGAIN_LATER, f"all {self.connections} connections are in use"
        self._admitted += 1
        try:
            return await _Visit(peer, self.idle_seconds, self.allowance).run()
        finally:
            self._admitted -= 1


class _Visit:
    """The engine starts with the first message, so a connection that says nothing costs no process."""

    def __init__(self, peer: Peer, idle_seconds: int, allowance: Allowance) -> None:
        self._peer = peer
        self._idle_seconds = idle_seconds
        self._allowance = allowance
        self._engine: Process | None = None
        self._started = asyncio.Event()
        self._stirred = asyncio.Event()

    async def run(self) -> _Farewell:
        tasks = [asyncio.create_task(job) for job in (self._listen(), self._speak(), self._notice_idling())]
        try:
            return await next(iter(asyncio.as_completed(tasks)))
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            if self._engine:
                with suppress(ProcessLookupError):
                    self._engine.kill()
                await self._engine.communicate()

    async def _notice_idling(self) -> _Farewell:
        """A client that waits for its engine is not idle."""
        with suppress(TimeoutError):
            while True:
                async with asyncio.timeout(self._idle_seconds):
                    await self._stirred.wait()
                self._stirred.clear()
        return status.WS_1008_POLICY_VIOLATION, f"nothing was sent for {self._idle_seconds} seconds"

    async def _listen(self) -> _Farewell:
        try:
            while True:
                message = await self._peer.receive()
                self._stirred.set()
                await self._pass_on(message)
        except OSError as error:
            return status.WS_1011_INTERNAL_ERROR, f"the engine could not be started: {error.strerror}"

    async def _pass_on(self, message: str | bytes) -> None:
        if self._engine is None:
            self._engine = await asyncio.create_subprocess_exec(
                *_ENGINE, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, limit=MAX_OUTPUT_BYTES
            )
            self._started.set()
            await self._pass_on(msgspec.json.encode(self._allowance))
        assert self._engine.stdin
        if message == END_OF_INPUT:
            self._engine.stdin.close()
        elif not self._engine.stdin.is_closing():
            self._engine.stdin.write((message.encode() if isinstance(message, str) else message) + b"\n")
            with suppress(ConnectionError):  # its output ends too, which says how it went
                await self._engine.stdin.drain()

    async def _speak(self) -> _Farewell:
        await self._started.wait()
        assert self._engine and self._engine.stdout
        try:
            async for line in self._engine.stdout:
                self._stirred.set()
                if (text := line.rstrip(b"\n").decode(errors="replace")) != AT_WORK:
                    await self._peer.send(text)
        except ValueError:
            return status.WS_1009_MESSAGE_TOO_BIG, f"an answer was longer than {MAX_OUTPUT_BYTES >> 20} MiB"
        if code := await self._engine.wait():
            return status.WS_1011_INTERNAL_ERROR, f"the engine exited with code {code}"
        return status.WS_1000_NORMAL_CLOSURE, ""
