"""The engine's end of the wire: commands from standard input, and lines to standard output.

Both use the bare descriptors, so nothing is buffered, no platform adds a CR, and a blocked read cannot delay exit.
"""

import os
import threading
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

MAX_LINE_BYTES = 16 * 2**20
_writing = threading.Lock()
_input, _output = 0, 1


class Command(NamedTuple):
    name: str
    """The first word, in lower case."""
    arguments: str = ""
    too_long: bool = False


def seize_wire() -> None:
    """Moves the wire to descriptors of its own, for good.

    Whatever else in this process or its children writes to standard output then reaches standard error, and whatever
    reads standard input finds it empty.
    """
    global _input, _output
    while (nothing := os.open(os.devnull, os.O_RDWR)) <= 2:
        pass  # it stands in for a standard descriptor that was closed
    _input, _output = os.dup(_input), os.dup(_output)
    os.dup2(nothing, 0)
    os.dup2(2, 1)
    os.close(nothing)


def read_commands() -> Iterator[Command]:
    """Every line that is not blank, until the input ends."""
    line, too_long = bytearray(), False
    for chunk in _chunks():
        for piece in chunk.splitlines(keepends=True):
            if not too_long:
                line += piece.rstrip(b"\r\n")
                if too_long := len(line) > MAX_LINE_BYTES:
                    line = line.lstrip()[:100]  # enough to tell which command is refused
            if piece.endswith((b"\n", b"\r")):
                words = line.decode("utf-8-sig", errors="replace").split(maxsplit=1)
                if words or too_long:
                    yield Command("".join(words[:1]).lower(), "".join(words[1:]).rstrip(), too_long)
                line, too_long = bytearray(), False


def _chunks() -> Iterator[bytes]:
    with suppress(OSError):
        while chunk := os.read(_input, 2**16):
            yield chunk
    yield b"\n"  # the last line may lack one


def say(*lines: str) -> None:
    """Writes the lines together. If nobody is listening any more, the process ends."""
    rest = memoryview("".join(f"{line}\n" for line in lines).encode(errors="backslashreplace"))
    with _writing:
        try:
            while rest:
                rest = rest[os.write(_output, rest) :]
        except OSError:
            os._exit(0)
