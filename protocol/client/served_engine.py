"""An engine behind `shipadventure serve`, which answers as a process would."""

import logging
import os
import socket
import threading
from collections.abc import Iterator
from contextlib import ExitStack, suppress

from websockets import CloseCode, ConnectionClosed, InvalidStatus, WebSocketException
from websockets.sync.client import connect

from shipadventure.protocol.text import MAX_OUTPUT_BYTES, whole_number
from shipadventure.protocol.web.address import END_OF_INPUT, IDLE_HEADER, KEY_VARIABLE, key_in, without_key

_LOG = logging.getLogger(__name__)
_LOG.setLevel(logging.CRITICAL)  # websockets logs a traceback for a lost server, which we report ourselves


class ServedEngine:
    """Raises `ConnectionError` if it cannot connect. Only while `output` is being read does the server keep it."""

    pid = None

    def __init__(self, address: str) -> None:
        headers = {"Authorization": f"Bearer {key_in(address) or os.environ.get(KEY_VARIABLE, '')}"}
        self._stack, self._ended, self._cause = ExitStack(), threading.Event(), ""
        try:
            self._wire = self._stack.enter_context(
                # A proxy from the environment would be handed the key.
                connect(
                    without_key(address), additional_headers=headers, max_size=MAX_OUTPUT_BYTES, proxy=None, logger=_LOG
                )
            )
        except InvalidStatus as refusal:
            cause = bytes(refusal.response.body).decode(errors="replace").strip() or refusal
            raise ConnectionError(f"the server refused: {cause}") from None
        except (WebSocketException, OSError, ValueError) as error:
            raise ConnectionError(f"cannot connect: {error}") from None
        told = self._wire.response.headers.get_all(IDLE_HEADER) if self._wire.response else []
        self._quiet_seconds = min(max(whole_number("".join(told)) or 1, 1), 60) / 3

    def output(self) -> Iterator[bytes]:
        try:
            with self._stack:
                while True:
                    try:
                        yield str(self._wire.recv(self._quiet_seconds, decode=True)).encode() + b"\n"
                    except TimeoutError:
                        self._send("")  # so that a long think, ours or the opponent's, does not count as idling
        except ConnectionClosed as ending:
            if not (ending.rcvd and ending.rcvd.code == CloseCode.NORMAL_CLOSURE):
                self._cause = f"the connection was closed: {(ending.rcvd and ending.rcvd.reason) or ending}"
        finally:
            self._ended.set()

    def complaints(self) -> Iterator[bytes]:
        self._ended.wait()
        yield self._cause.encode()

    def write(self, data: bytes) -> None:
        for line in data.splitlines():
            self._send(line.decode(errors="replace"))

    def close_input(self) -> None:
        self._send(END_OF_INPUT)

    def wait(self, seconds: float) -> int | None:
        return int(bool(self._cause)) if self._ended.wait(seconds) else None

    def ending(self) -> str:
        return "was disconnected"

    def note_descendants(self) -> None:
        """Those are the server's to end."""

    def kill(self) -> None:
        with suppress(OSError):
            self._wire.socket.shutdown(socket.SHUT_RDWR)  # a goodbye would wait for the server's
        self._ended.wait(1)

    def _send(self, message: str | bytes) -> None:
        with suppress(ConnectionClosed):  # `output` tells why
            self._wire.send(message)
