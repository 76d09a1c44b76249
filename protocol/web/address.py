"""The address of a served engine, and its key."""

import re
from urllib.parse import parse_qs, urlsplit

KEY_VARIABLE = "SHIPADVENTURE_KEY"
IDLE_HEADER = "Shipadventure-Idle"
"""In the answer to a handshake: the seconds of silence after which the server closes."""
MAX_MESSAGE_BYTES = 2**20
END_OF_INPUT = b""
"""An empty binary message. A WebSocket cannot be closed in one direction, as a pipe can."""


def is_address(command: object) -> bool:
    return isinstance(command, str) and command.lstrip().lower().startswith(("ws://", "wss://"))


def key_in(address: str) -> str:
    return "".join(parse_qs(urlsplit(address).query).get("key", [])[:1])


def without_key(command: str) -> str:
    """Fit for a message or a record. Any other command stays as it is."""
    return re.sub(r"(?<=[?&])key=[^&#\s]*&?", "", command.strip()).rstrip("?&") if is_address(command) else command
