"""Reading the text files that users hand us."""

import io
from os import PathLike
from pathlib import Path


def read_bytes(path: str | PathLike[str], limit_bytes: int, error: type[Exception]) -> bytes:
    file = Path(path)
    if "\0" in str(file):
        raise error(f"{str(file)!r} is not a file name")
    try:
        if file.exists() and not file.is_file():  # opening a pipe or a device could block for ever
            raise error(f"{file} is not a regular file")
        with file.open("rb") as stream:
            content = stream.read(limit_bytes + 1)
    except OSError as fault:
        raise error(f"cannot read {file}: {fault.strerror}") from None
    if len(content) > limit_bytes:
        raise error(f"{file} is larger than the limit of {limit_bytes:,} bytes")
    return content


def read_text(path: str | PathLike[str], limit_bytes: int, error: type[Exception]) -> str:
    try:
        return io.TextIOWrapper(io.BytesIO(read_bytes(path, limit_bytes, error)), "utf-8-sig").read()
    except UnicodeDecodeError as fault:
        raise error(f"{path} is not UTF-8 text (see byte {fault.start + 1}); save it as UTF-8") from None
