"""Reading the text files that users hand us."""

import io
from os import PathLike
from pathlib import Path

from shipadventure.engine.input.faults import system_cause
from shipadventure.language.facts import message


def read_bytes(path: str | PathLike[str], limit_bytes: int, error: type[Exception]) -> bytes:
    file = Path(path)
    if "\0" in str(file):
        raise error(message("error-no-file-name", path=repr(str(file))))
    try:
        if file.exists() and not file.is_file():  # opening a pipe or a device could block for ever
            raise error(message("error-no-regular-file", path=str(file)))
        with file.open("rb") as stream:
            content = stream.read(limit_bytes + 1)
    except OSError as fault:
        raise error(message("error-cannot-read", path=str(file), error=system_cause(fault))) from None
    if len(content) > limit_bytes:
        raise error(message("error-file-too-large", path=str(file), limit=limit_bytes))
    return content


def read_text(path: str | PathLike[str], limit_bytes: int, error: type[Exception]) -> str:
    try:
        return io.TextIOWrapper(io.BytesIO(read_bytes(path, limit_bytes, error)), "utf-8-sig").read()
    except UnicodeDecodeError as fault:
        raise error(message("error-file-encoding", path=str(path), place=str(fault.start + 1))) from None
