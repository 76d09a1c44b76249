"""Writing a file so that nothing is lost."""

import os
import tempfile
from collections.abc import Iterable
from pathlib import Path


def replace_file(path: str | Path, chunks: Iterable[bytes]) -> None:
    """Creates or replaces a file in one step, so that a crash leaves either the old file or the new."""
    target = Path(path).resolve()
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".saving-") as folder:
        draft = Path(folder, target.name)
        with draft.open("wb") as stream:
            stream.writelines(chunks)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)
