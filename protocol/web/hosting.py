"""Opens the ports of a web application, and runs it. `serve` and the browser board share this."""

import asyncio
import ipaddress
import logging
import signal
import socket
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from shipadventure.engine.errors import ShipAdventureError
from shipadventure.engine.input.text import printable

LOOPBACK = "127.0.0.1"
PING_SECONDS = 10.0
"""The pause between two pings."""
PONG_SECONDS = 15.0
"""A peer that leaves a ping unanswered for so long is gone."""


@contextmanager
def listening(port: int, *addresses: str) -> Iterator[list[socket.socket]]:
    """A listener on each address, or else on loopback. All have the same port, and 0 takes a free one."""
    with ExitStack() as stack:
        listeners = []
        for address in dict.fromkeys(addresses or [LOOPBACK]):
            listeners.append(stack.enter_context(_listener(address, port)))
            port = listeners[0].getsockname()[1]
        yield listeners


def _listener(address: str, port: int) -> socket.socket:
    try:
        family, *_, place = min(socket.getaddrinfo(address, port, type=socket.SOCK_STREAM))  # IPv4 first
        socket.create_server((place[0], 0, *place[2:]), family=family).close()  # so that the right flag is blamed
    except (OSError, UnicodeError) as error:
        raise ShipAdventureError(f"cannot listen on '{printable(address)}'; choose another --host. {error}") from error
    try:
        listener = socket.create_server(place, family=family)
    except OSError as error:
        raise ShipAdventureError(f"cannot listen on port {port}; choose another with --port. {error}") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each body waits 40 ms behind its head
    return listener


def place_of(listener: socket.socket) -> str:
    """The host and port for a URL. A wildcard is no destination, so loopback stands in for it."""
    host, port, *_ = listener.getsockname()
    if ipaddress.ip_address(host).is_unspecified:
        host = "::1" if ":" in host else LOOPBACK
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def server_for(app: ASGIApp, max_message_bytes: int) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        log_level="error",
        proxy_headers=False,
        server_header=False,
        ws=_Impatient,
        ws_max_size=max_message_bytes,
        ws_per_message_deflate=False,
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=PONG_SECONDS,
        timeout_graceful_shutdown=1,
    )
    logging.getLogger("uvicorn.error").addFilter(_is_our_fault)
    return uvicorn.Server(config)


def run(app: ASGIApp, listeners: Sequence[socket.socket], max_message_bytes: int) -> None:
    """Returns after Ctrl+C or SIGTERM. Call it from the main thread."""
    server = server_for(app, max_message_bytes)
    with ExitStack() as stack:
        for number in (signal.SIGINT, signal.SIGTERM):  # uvicorn raises them again at its end, which would be ours
            stack.callback(
                signal.signal, number, signal.signal(number, lambda *_: setattr(server, "should_exit", True))
            )
        server.run(list(listeners))


def _is_our_fault(record: logging.LogRecord) -> bool:
    """A peer's broken text, and work that is cut short as the server stops, are no news for the terminal."""
    is_cut_short = record.exc_info and isinstance(record.exc_info[1], asyncio.CancelledError)
    return not (is_cut_short or str(record.msg).startswith(("Invalid UTF-8", "Cancel ")))


class _Impatient(WebSocketsSansIOProtocol):
    """uvicorn closes a connection only once all that was sent has been taken, which a silent peer never does."""

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.transport.abort()

    def shutdown(self) -> None:
        if not self.transport.is_closing():
            super().shutdown()
        self.transport.abort()

    def on_task_complete(self, task: asyncio.Task[None]) -> None:
        super().on_task_complete(task)
        self.loop.call_later(PONG_SECONDS, self.transport.abort)
