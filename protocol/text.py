"""Other people's text: reading its numbers, and making it fit to show."""

import io
import re
import sys


def whole_number(word: str) -> int | None:
    """Stricter than `int`, which takes underscores and other scripts' digits, and is slow on very long text."""
    return int(word) if re.fullmatch(r"[+-]?[0-9]{1,400}", word) else None


def printable(text: str, limit: int = 200) -> str:
    """One line with no control characters, with its middle cut out if it is longer than `limit`."""
    if len(text) > limit:
        text = f"{text[: limit // 2]}…{text[-(limit // 2) :]}"
    return "".join(character if character.isprintable() else ascii(character)[1:-1] for character in text)


def allow_any_output() -> None:
    """Prints `?` for what standard output cannot encode. On Windows, a file or a pipe gets a narrow code page."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
