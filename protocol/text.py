"""Reading other people's lines and numbers, and printing whatever they typed."""

import io
import re
import sys

MAX_OUTPUT_BYTES = 32 * 2**20
"""The most that an engine may write for one command, on its two outputs together. It bounds a line too."""


def whole_number(word: str) -> int | None:
    """Stricter than `int`, which takes underscores and other scripts' digits, and is slow on very long text."""
    return int(word) if re.fullmatch(r"[+-]?[0-9]{1,400}", word) else None


def allow_any_output() -> None:
    """Prints `?` for what standard output cannot encode. On Windows, a file or a pipe gets a narrow code page."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
