"""The other end of a WebSocket, which has one way of being gone."""

import asyncio
from collections.abc import Awaitable, Mapping
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from shipadventure.protocol.web import hosting

_ABNORMAL_CLOSURE = 1006
_MOST_REASON_BYTES = 123


class PeerGoneError(Exception):
    """It closed, was cut off or went silent, or the server is stopping."""

    def __init__(self, code: int = _ABNORMAL_CLOSURE) -> None:
        self.code = code


class Peer:
    """Keep a `receive` waiting: it is what notices the end, and pongs are not read while a message lies untaken."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._close_code: int | None = None
        self.address = socket.client.host if socket.client else ""

    async def accept(self, headers: Mapping[str, str] | None = None) -> None:
        pairs = [(name.encode(), value.encode()) for name, value in (headers or {}).items()]
        await self._deliver(self._socket.accept(headers=pairs))

    async def receive(self) -> str | bytes:
        if self._close_code is None:
            message = await self._socket.receive()
            if message["type"] == "websocket.receive":
                return message.get("bytes") or b"" if message.get("text") is None else str(message["text"])
            self._close_code = message.get("code", _ABNORMAL_CLOSURE)
        raise PeerGoneError(self._close_code)

    async def send(self, text: str) -> None:
        await self._deliver(self._socket.send_text(text))

    async def close(self, code: int = 1000, reason: str = "") -> None:
        """Never raises. Before `accept`, it refuses the handshake."""
        with suppress(PeerGoneError):
            await self._deliver(self._socket.close(code, reason.encode()[:_MOST_REASON_BYTES].decode(errors="ignore")))

    async def _deliver(self, sending: Awaitable[None]) -> None:
        try:
            async with asyncio.timeout(hosting.PING_SECONDS + hosting.PONG_SECONDS):
                await sending
        except (WebSocketDisconnect, OSError, RuntimeError) as error:  # the last, once uvicorn has given up on it
            raise PeerGoneError from error
