"""Writing files: each has one owner at a time, and no failure leaves one worse than it was."""

import errno
import hashlib
import os
import stat
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

from filelock import BaseFileLock, FileLock, SoftFileLock, Timeout

from shipadventure.engine.errors import ShipAdventureError
from shipadventure.engine.input.faults import system_cause
from shipadventure.language.facts import Message, message

_PREFIX = ".shipadventure-"
_PATIENCE_SECONDS = 0.5
"""For an owner that is just ending, or a neighbour that is clearing up."""
_READER_SECONDS = 2
_UNSUPPORTED = {errno.ENOSYS, errno.ENOLCK, errno.ENOTSUP, errno.EOPNOTSUPP, errno.EINVAL}
"""How network and FUSE folders refuse a call that they lack."""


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
        with self._writing():
            if not self._target.parent.is_dir():
                raise WriteError(self._cannot(message("error-no-folder", path=str(path.parent))))
            if self._target.exists() and not self._target.is_file():
                raise WriteError(self._cannot(message("error-not-regular")))
            if self._target.exists() and not os.access(self._target, os.W_OK):
                raise WriteError(self._cannot(message("error-read-only")))
            self._lock = _locked(self._target.parent, name, path)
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
                kept = stat.S_IMODE(self._target.stat().st_mode) if self._target.exists() else None
                with open(draft, "xb", opener=lambda path, flags: os.open(path, flags, kept or self._mode)) as stream:
                    if kept is not None:
                        with suppress(OSError):  # it only undoes the umask, and some folders have no modes
                            draft.chmod(kept)
                    stream.write(content)
                    stream.flush()
                    _sync(stream.fileno())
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
                _sync(stream.fileno())
            except BaseException:
                stream.truncate(after)
                raise
            finally:
                self._stamp = self._stamp_now()
        return None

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
            raise WriteError(self._cannot(system_cause(fault))) from fault

    def _cannot(self, cause: Message) -> Message:
        return message("error-cannot-write", path=str(self.path), error=cause)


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
            raise OSError(errno.EBUSY, os.strerror(errno.EBUSY))
        time.sleep(_READER_SECONDS / 100)


def _sync(descriptor: int) -> None:
    try:
        os.fsync(descriptor)
    except OSError as fault:
        if fault.errno not in _UNSUPPORTED:
            raise


def _locked(folder: Path, name: str, guarded: Path) -> BaseFileLock:
    """It stands beside the file, since replacing a file would leave a lock on the old one."""
    is_native = _has_locks(folder)
    # The names differ, since filelock takes an empty marker, which a native lock leaves, as held for ever.
    kind, suffix = (FileLock, "lock") if is_native else (SoftFileLock, "owner")
    place = folder / f"{_PREFIX}{name}.{suffix}"
    for leftover in folder.glob(f"{_PREFIX}*.{suffix}"):  # of owners that were killed
        with suppress(OSError):  # which a Timeout is
            (lock := kind(leftover, thread_local=False)).acquire(blocking=False)
            _give_up(lock)
    try:
        (lock := kind(place, thread_local=False)).acquire(_PATIENCE_SECONDS)
    except Timeout:
        if not place.exists():  # on Windows, filelock takes a folder that refuses it for an owner
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES)) from None
        in_use = message("error-file-in-use", path=str(guarded))
        remedy = message("error-file-marked", error=in_use, path=str(place))
        raise FileInUseError(in_use if is_native else remedy) from None
    return lock


def _has_locks(folder: Path) -> bool:
    """Where the system has none, a lock is a marker file that names its owner's process."""
    if sys.platform != "win32":
        import fcntl

        with tempfile.TemporaryFile(dir=folder, prefix=_PREFIX) as probe:
            try:
                fcntl.flock(probe, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except OSError as fault:
                return fault.errno not in _UNSUPPORTED
    return True


def _draft_of(lock: BaseFileLock) -> Path:
    return Path(lock.lock_file).with_suffix(".draft")


def _give_up(lock: BaseFileLock) -> None:
    """filelock tries again if the file that it has just locked was deleted, so an owner may delete its own."""
    with suppress(OSError):
        _draft_of(lock).unlink(missing_ok=True)
        if not isinstance(lock, SoftFileLock):  # whose release deletes it
            Path(lock.lock_file).unlink()
    lock.release()
