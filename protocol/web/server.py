"""Lets clients in, and gives each an engine process for as long as it stays."""

import asyncio
import ipaddress
import logging
import secrets
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import astuple, dataclass, field
from http import HTTPStatus
from urllib.parse import urlsplit

from websockets import CloseCode, ConnectionClosed, Request, Response
from websockets.asyncio.server import ServerConnection, serve

from shipadventure.protocol.client.pipes import MAX_OUTPUT_BYTES
from shipadventure.protocol.server.allowance import Allowance
from shipadventure.protocol.web.address import END_OF_INPUT, MAX_MESSAGE_BYTES, key_in

_ENGINE = (sys.executable, "-P", "-m", "shipadventure.protocol.web.served")
_PAGE_HEADERS = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
_LOG = logging.getLogger(__name__)
_LOG.setLevel(logging.CRITICAL)  # websockets logs a traceback for each client that leaves in mid-handshake

_Farewell = tuple[CloseCode, str]


@dataclass(kw_only=True)
class Door:
    key: str
    origins: Collection[str]
    page: str | None
    connections: int
    idle_seconds: float
    allowance: Allowance
    _admitted: int = field(default=0, init=False)

    async def serve(self, host: str, port: int, announce: Callable[[str, bool], None]) -> None:
        """`announce` hears the host and port, and whether only this machine can reach them."""
        async with serve(
            self._attend,
            host,
            port,
            process_request=self._screen,
            max_size=MAX_MESSAGE_BYTES,
            compression=None,
            server_header=None,
            logger=_LOG,
        ) as server:
            address, port, *_ = next(iter(server.sockets)).getsockname()
            announce(f"[{address}]:{port}" if ":" in address else f"{address}:{port}", _is_loopback(address))
            await server.serve_forever()

    def _screen(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets the handshake go on."""
        host, offered = ("".join(request.headers.get_all(name)) for name in ("Host", "Authorization"))
        if "Upgrade" not in request.headers:
            return self._show_page(connection, request)
        if not all(self._admits(origin.lower(), host.lower()) for origin in request.headers.get_all("Origin")):
            return connection.respond(HTTPStatus.FORBIDDEN, "this page's origin is not admitted: see --origin\n")
        offered = offered.removeprefix("Bearer ") or key_in("?" + request.path.partition("?")[2])
        if not secrets.compare_digest(offered.encode(errors="replace"), self.key.encode()):
            return connection.respond(HTTPStatus.FORBIDDEN, "the key is missing or wrong\n")
        return None

    def _show_page(self, connection: ServerConnection, request: Request) -> Response:
        if self.page is None or request.path.partition("?")[0] != "/":
            return connection.respond(HTTPStatus.NOT_FOUND, "there is no page here; the engine speaks WebSocket\n")
        response = connection.respond(HTTPStatus.OK, self.page)
        del response.headers["Content-Type"]
        response.headers.update(_PAGE_HEADERS)
        return response

    def _admits(self, origin: str, host: str) -> bool:
        """Our own page is known by a numeric address, since a stranger can point any name of theirs at this machine."""
        if origin in self.origins:
            return True
        with suppress(ValueError):
            name = urlsplit(origin).hostname or ""
            return origin == f"http://{host}" and bool(name == "localhost" or ipaddress.ip_address(name))
        return False

    async def _attend(self, connection: ServerConnection) -> None:
        if self._admitted >= self.connections:
            await connection.close(CloseCode.TRY_AGAIN_LATER, f"all {self.connections} connections are in use")
            return
        self._admitted += 1
        try:
            farewell = await _Visit(connection, self.idle_seconds, self.allowance).run()
        finally:
            self._admitted -= 1
        await connection.close(*farewell)


class _Visit:
    """The engine starts with the first message, so a connection that says nothing costs no process."""

    def __init__(self, connection: ServerConnection, idle_seconds: float, allowance: Allowance) -> None:
        self._connection = connection
        self._idle_seconds = idle_seconds
        self._allowance = allowance
        self._engine: Process | None = None
        self._started = asyncio.Event()

    async def run(self) -> _Farewell:
        # The closing is watched by itself, since either of the others may be waiting for the engine.
        tasks = [asyncio.create_task(job) for job in (self._listen(), self._speak(), self._see_off())]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            return done.pop().result()
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            if self._engine:
                with suppress(ProcessLookupError):
                    self._engine.kill()
                await self._engine.communicate()

    async def _see_off(self) -> _Farewell:
        await self._connection.wait_closed()
        return CloseCode.NORMAL_CLOSURE, ""

    async def _listen(self) -> _Farewell:
        try:
            while True:
                async with asyncio.timeout(self._idle_seconds):
                    await self._pass_on(await self._connection.recv())
        except TimeoutError:
            return CloseCode.POLICY_VIOLATION, f"nothing was sent for {self._idle_seconds} seconds"
        except ConnectionClosed:
            return CloseCode.NORMAL_CLOSURE, ""
        except OSError as error:
            return CloseCode.INTERNAL_ERROR, f"the engine could not be started: {error.strerror}"[:100]

    async def _pass_on(self, message: str | bytes) -> None:
        if self._engine is None:
            self._engine = await asyncio.create_subprocess_exec(
                *_ENGINE,
                *map(str, astuple(self._allowance)),
                stdin=PIPE,
                stdout=PIPE,
                stderr=DEVNULL,
                limit=MAX_OUTPUT_BYTES,
            )
            self._started.set()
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
                await self._connection.send(line.rstrip(b"\n"), text=True)
        except ConnectionClosed:
            return CloseCode.NORMAL_CLOSURE, ""
        except ValueError:
            return CloseCode.MESSAGE_TOO_BIG, f"an answer was longer than {MAX_OUTPUT_BYTES >> 20} MiB"
        if code := await self._engine.wait():
            return CloseCode.INTERNAL_ERROR, f"the engine exited with code {code}"
        return CloseCode.NORMAL_CLOSURE, ""


def _is_loopback(address: str) -> bool:
    return ipaddress.ip_address(address).is_loopback
