"""Writing files: each has one owner at a time, and no failure leaves one worse than it was."""

import errno
import hashlib
import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

from filelock import BaseFileLock, FileLock, Timeout

from shipadventure.engine.errors import ShipAdventureError

_PREFIX = ".shipadventure-"
_PATIENCE_SECONDS = 0.5
"""For an owner that is just ending, or a neighbour that is clearing up."""
_READER_SECONDS = 2


class WriteError(ShipAdventureError):
    """A file cannot be written. It is as it was."""


class FileInUseError(WriteError):
    """The file has an owner already."""


class OwnedFile:
    """The sole right to write a file, until `close` or the end of the process. Taking it changes nothing in the file.

    Take it before reading what you mean to write back. A `private` file that is new is for its owner's account alone.
    """

    def __init__(self, path: Path, *, private: bool = False) -> None:
        self.path = path
        self._target = Path(os.path.realpath(path))
        self._mode = 0o600 if private else 0o666
        name = hashlib.sha256(os.fsencode(self._target.name.casefold())).hexdigest()[:16]
        self._lock = _lock_at(self._target.parent / f"{_PREFIX}{name}.lock")
        with self._writing():
            if not self._target.parent.is_dir():
                raise WriteError(f"cannot write {path}: there is no folder {path.parent}")
            if self._target.exists() and not self._target.is_file():
                raise WriteError(f"cannot write {path}: it is not a regular file")
            if self._target.exists() and not os.access(self._target, os.W_OK):
                raise WriteError(f"cannot write {path}: it is read-only")
            _clear_leftovers(self._target.parent)
            Path(self._lock.lock_file).touch()  # or filelock could take a folder that refuses it for an owner
            try:
                self._lock.acquire(_PATIENCE_SECONDS)
            except Timeout:
                raise FileInUseError(f"another shipadventure is writing to {path}") from None
            self._stamp = self._stamp_now()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        if self._lock.is_locked:
            _give_up(self._lock)

    @property
    def was_changed_by_others(self) -> bool:
        """A program that takes no lock, such as an editor, may have done so."""
        return self._stamp_now() != self._stamp

    def replace(self, content: bytes) -> None:
        """In one step, so that a crash leaves either the old file or the new. The file keeps its mode."""
        draft = _draft_of(self._lock)
        with self._writing():
            try:
                draft.unlink(missing_ok=True)
                with open(draft, "xb", opener=self._open) as stream:
                    if self._target.exists():
                        shutil.copymode(self._target, draft)
                    stream.write(content)
                    stream.flush()
                    os.fsync(stream.fileno())
                _move_over(draft, self._target)
            finally:
                draft.unlink(missing_ok=True)
            self._stamp = self._stamp_now()

    def append(self, content: bytes, after: int) -> None:
        """Puts `content` after the file's first bytes, in place of any others. If it does not fit, none of it stays."""
        if not after:
            return self.replace(content)
        with self._writing(), self._target.open("r+b", buffering=0) as stream:
            try:
                stream.truncate(stream.seek(after))
                rest = memoryview(content)
                while rest:
                    rest = rest[stream.write(rest) :]
                os.fsync(stream.fileno())
            except BaseException:
                stream.truncate(after)
                raise
            finally:
                self._stamp = self._stamp_now()
        return None

    def _open(self, path: str, flags: int) -> int:
        return os.open(path, flags, self._mode)

    def _stamp_now(self) -> tuple[int, int] | None:
        try:
            status = self._target.stat()
        except FileNotFoundError:
            return None
        return status.st_size, status.st_mtime_ns

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as fault:
            raise WriteError(f"cannot write {self.path}: {fault.strerror or fault}") from fault


def replace_file(path: Path, content: bytes) -> None:
    with OwnedFile(path) as file:
        file.replace(content)


def _move_over(draft: Path, target: Path) -> None:
    """Windows refuses while any program has the target open, as a virus scanner or an indexer briefly does."""
    deadline = time.monotonic() + _READER_SECONDS
    while True:
        try:
            draft.replace(target)
            return
        except PermissionError:
            if sys.platform != "win32":
                raise
        if time.monotonic() > deadline:
            raise PermissionError(errno.EACCES, "another program has it open")
        time.sleep(_READER_SECONDS / 100)


def _lock_at(path: Path) -> BaseFileLock:
    """It stands beside the file, since replacing a file would leave a lock on the old one."""
    return FileLock(path, thread_local=False)


def _draft_of(lock: BaseFileLock) -> Path:
    return Path(lock.lock_file).with_suffix(".draft")


def _give_up(lock: BaseFileLock) -> None:
    """filelock tries again if the file that it has just locked was deleted, so an owner may delete its own."""
    with suppress(OSError):
        _draft_of(lock).unlink(missing_ok=True)
        Path(lock.lock_file).unlink()
    lock.release()


def _clear_leftovers(folder: Path) -> None:
    """The locks and drafts of owners that were killed."""
    for path in folder.glob(f"{_PREFIX}*.lock"):
        lock = _lock_at(path)
        with suppress(OSError):  # which a Timeout is
            lock.acquire(blocking=False)
            _give_up(lock)
