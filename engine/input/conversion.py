"""From parsed JSON or TOML to a checked struct, with errors that name the whole field."""

import re
from bisect import bisect_left
from collections.abc import Mapping
from typing import Any

import msgspec

from shipadventure.engine.input.text import escaped, quoted

_UNNAMED_ENTRY = re.compile(r" - at `\$\.(\w+)\[\.\.\.\](?=[^`]*`$)")
_LONG_WORD = re.compile(r"([^\s`.]{40})[^\s`.]+")
_MAX_MESSAGE = 500


def convert(document: Any, struct: Any) -> Any:
    """As `msgspec.convert`, whose message writes `players[...]` where a person needs `players.r`."""
    try:
        return msgspec.convert(document, struct)
    except msgspec.ValidationError as fault:
        message = str(fault)
    unnamed = _UNNAMED_ENTRY.search(message)
    table = document.get(unnamed[1]) if unnamed and isinstance(document, Mapping) else None
    if unnamed and table and isinstance(table, Mapping):  # an unknown key may itself look like such a message
        key = _key_at_fault(document, struct, unnamed[1], message)
        name = key if key.isidentifier() else quoted(key)
        message = f"{message[: unnamed.end(1)]}.{name}{message[unnamed.end() :]}"
    raise msgspec.ValidationError(escaped(_LONG_WORD.sub(r"\1...", message)[:_MAX_MESSAGE]))


def _key_at_fault(document: Mapping[str, Any], struct: Any, table: str, message: str) -> str:
    """Entries are checked in order, so it ends the shortest part of the table that draws the same message."""
    entries = list(document[table].items())

    def fails_alike(last: int) -> bool:
        try:
            msgspec.convert({**document, table: dict(entries[: last + 1])}, struct)
        except msgspec.ValidationError as fault:
            return str(fault) == message
        return False

    return str(entries[bisect_left(range(len(entries) - 1), True, key=fails_alike)][0])
