"""Starting a command so that it, and whatever it starts, can be ended for certain."""

import os
import shlex
import shutil
import signal
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from contextlib import suppress
from subprocess import DEVNULL, PIPE
from typing import IO

import psutil

CommandLine = str | os.PathLike[str] | Sequence[str | os.PathLike[str]]

# Waits for its input to close, which happens however our own process ends, then kills its process group.
_GUARD = ["/bin/sh", "-c", "read _; kill -s KILL 0"]


def split_command(command: CommandLine) -> list[str]:
    """The words of a command. In a string, quotes keep a path with spaces together; no shell is involved."""
    if isinstance(command, os.PathLike) or (isinstance(command, str) and shutil.which(command)):
        return [os.fspath(command)]
    if not isinstance(command, Sequence):
        raise TypeError(f"command must be text or a list of words, not {type(command).__name__}")
    if not isinstance(command, str):
        return [os.fspath(word) for word in command]
    lexer = shlex.shlex(command, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if sys.platform == "win32":
        lexer.escape = ""  # backslashes separate folders there
    return list(lexer)


def _locate(program: str) -> str:
    """Also looks beside this Python, so that `shipadventure` is found in an environment that is not activated."""
    program = os.path.expanduser(program)  # noqa: PTH111 (pathlib would drop a leading "./")
    return shutil.which(program) or shutil.which(program, path=sysconfig.get_path("scripts")) or program


def _chunks(pipe: IO[bytes] | None) -> Iterator[bytes]:
    assert pipe
    with pipe:
        while chunk := pipe.read(2**16):
            yield chunk


class ProcessTree:
    """A child process with unbuffered pipes. It is in a process group of its own, so Ctrl-C does not reach it."""

    def __init__(self, words: Sequence[str]) -> None:
        words = [_locate(words[0]), *words[1:]]
        self._descendants: set[psutil.Process] = set()
        self._guard: subprocess.Popen[bytes] | None = None
        group, flags = None, 0
        if sys.platform == "win32":
            flags = subprocess.CREATE_NEW_PROCESS_GROUP
        else:
            self._guard = subprocess.Popen(_GUARD, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, process_group=0)
            group = self._guard.pid
        try:
            self.root = subprocess.Popen(
                words, bufsize=0, stdin=PIPE, stdout=PIPE, stderr=PIPE, process_group=group, creationflags=flags
            )
        except BaseException:
            self._kill_group()
            raise
        self.pid = self.root.pid

    def output(self) -> Iterator[bytes]:
        return _chunks(self.root.stdout)

    def complaints(self) -> Iterator[bytes]:
        return _chunks(self.root.stderr)

    def write(self, data: bytes) -> None:
        assert self.root.stdin
        rest = memoryview(data)
        while rest:
            rest = rest[os.write(self.root.stdin.fileno(), rest) :]

    def close_input(self) -> None:
        assert self.root.stdin
        self.root.stdin.close()

    def wait(self, seconds: float) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            self.root.wait(seconds)
        return self.root.poll()

    def ending(self) -> str:
        if (code := self.root.poll()) is None:
            return "closed its output"
        return f"was ended by signal {-code}" if code < 0 else f"exited with code {code}"

    def note_descendants(self) -> None:
        """Remembers who descends from the root, since nothing links them to it once it has exited."""
        if self.root.poll() is None:
            with suppress(psutil.Error):
                self._descendants.update(psutil.Process(self.root.pid).children(recursive=True))

    def kill(self) -> None:
        self.note_descendants()
        self._kill_group()
        self.root.kill()
        while self._descendants:
            with suppress(psutil.Error):
                self._descendants.pop().kill()
        self.root.wait()

    def _kill_group(self) -> None:
        guard, self._guard = self._guard, None
        if guard and sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(guard.pid, signal.SIGKILL)
            guard.communicate()
