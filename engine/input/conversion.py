"""From parsed JSON or TOML to a checked struct, with errors that name the whole field."""

import re
from bisect import bisect_left
from collections.abc import Mapping
from typing import Any

import msgspec

from shipadventure.engine.input.faults import field_at_fault, shape_fault
from shipadventure.engine.input.text import quoted

_UNNAMED_ENTRY = re.compile(r"\$\.(\w+)\[\.\.\.\]")


def convert(document: Any, struct: Any, error: type[Exception]) -> Any:
    """As `msgspec.convert`, whose message writes `players[...]` where a person needs `players.r`."""
    try:
        return msgspec.convert(document, struct)
    except msgspec.ValidationError as fault:
        raise error(shape_fault(fault, _whole_field(document, struct, fault))) from None


def _whole_field(document: Any, struct: Any, fault: msgspec.ValidationError) -> str:
    field = field_at_fault(fault)
    unnamed = _UNNAMED_ENTRY.match(field)
    table = document.get(unnamed[1]) if unnamed and isinstance(document, Mapping) else None
    if not (unnamed and table and isinstance(table, Mapping)):  # an unknown key may itself look like such a message
        return field
    key = _key_at_fault(document, struct, unnamed[1], str(fault))
    return f"$.{unnamed[1]}.{key if key.isidentifier() else quoted(key)}{field[unnamed.end() :]}"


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
