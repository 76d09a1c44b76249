"""Carries lines between this process's pipes and a served engine."""

import os
import sys
import threading
from contextlib import suppress

from websockets import CloseCode, ConnectionClosed, InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, connect

from shipadventure.engine.input.text import printable
from shipadventure.protocol.client.pipes import MAX_OUTPUT_BYTES
from shipadventure.protocol.server.stdio import say
from shipadventure.protocol.web.address import END_OF_INPUT, KEY_VARIABLE, key_in, without_key


def bridge(address: str) -> int:
    """The exit code: 0 if the engine ended as it should. Any other cause goes to standard error."""
    try:
        headers = {"Authorization": f"Bearer {key_in(address) or os.environ.get(KEY_VARIABLE, '')}"}
        # A proxy from the environment would be handed the key.
        with connect(without_key(address), additional_headers=headers, max_size=MAX_OUTPUT_BYTES, proxy=None) as wire:
            threading.Thread(target=_send_input, args=(wire,), daemon=True).start()
            while True:
                say(str(wire.recv(decode=True)))
    except ConnectionClosed as ending:
        if ending.rcvd and ending.rcvd.code == CloseCode.NORMAL_CLOSURE:
            return 0
        cause = f"the connection was closed: {ending.rcvd.reason if ending.rcvd and ending.rcvd.reason else ending}"
    except InvalidStatus as refusal:
        cause = f"the server refused: {bytes(refusal.response.body).decode(errors='replace').strip() or refusal}"
    except (WebSocketException, OSError, ValueError) as error:
        cause = f"cannot connect: {error}"
    print(printable(cause), file=sys.stderr)
    return 1


def _send_input(wire: ClientConnection) -> None:
    # Not sys.stdin, whose lock a thread that is still reading would hold as Python exits.
    with suppress(ConnectionClosed, OSError), open(0, "rb", closefd=False) as lines:
        for line in lines:
            wire.send(line.rstrip(b"\r\n").decode(errors="replace"))
        wire.send(END_OF_INPUT)


if __name__ == "__main__":
    sys.exit(bridge(sys.argv[1]))
