"""All that the referee and the engines say to each other, for `match --log`."""

import threading
import time
from pathlib import Path

from shipadventure.arena.settings import MatchError
from shipadventure.engine.input.text import escaped
from shipadventure.records.files import OwnedFile

MAX_GAME_CHARACTERS = 32 << 20
_LONGEST_WHOLE_POSITION = 4096


class Conversation:
    """One game's. The threads of several engines add to it."""

    def __init__(self, heading: str) -> None:
        self._lines = [f"# {escaped(heading)}"]
        self._started = time.perf_counter()
        self._positions: dict[str, str] = {}
        self._room = MAX_GAME_CHARACTERS
        self._lock = threading.Lock()

    def add(self, seat: str, mark: str, line: str) -> None:
        with self._lock:
            if self._room < 0:
                return
            if mark == ">" and line.startswith("position "):
                line = self._without_what_was_said(seat, line)
            entry = f"{1000 * (time.perf_counter() - self._started):10.1f} {seat} {mark} {escaped(line)}"
            self._room -= len(entry)
            self._lines.append(entry if self._room >= 0 else "# the rest of this game is over the limit for a log")

    def text(self) -> str:
        with self._lock:
            return "\n".join(self._lines) + "\n"

    def _without_what_was_said(self, seat: str, line: str) -> str:
        """Each `position` repeats the whole game, which would make a long game's log grow by its square."""
        before, self._positions[seat] = self._positions.get(seat, ""), line
        if len(before) > _LONGEST_WHOLE_POSITION and line.startswith(f"{before} "):
            return f"position …{line[len(before) :]}"
        return line


class LogFile(OwnedFile):
    """It holds every seat's secrets, so it is private."""

    def __init__(self, path: Path, *, resume: bool = False, overwrite: bool = False) -> None:
        super().__init__(path, private=True)
        size = path.stat().st_size if path.exists() else 0
        self._kept_bytes = size if resume else 0
        if size and not (resume or overwrite):
            self.close()
            raise MatchError(f"{path} exists already: add --overwrite to replace it")

    def add(self, text: str) -> None:
        content = text.encode()
        self.append(content, after=self._kept_bytes)
        self._kept_bytes += len(content)
