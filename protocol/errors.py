"""What can go wrong on either end of the wire."""

from collections.abc import Sequence

from shipadventure.engine.errors import ShipAdventureError
from shipadventure.language.facts import Message


class EngineError(ShipAdventureError):
    """An engine process failed, or refused something. `last_lines` is the end of the conversation with it."""

    def __init__(self, message: str | Message, last_lines: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.last_lines = list(last_lines)


class EngineStartError(EngineError):
    """The command could not be run."""


class EngineCrashError(EngineError):
    """The engine exited, or closed its output."""


class EngineTimeoutError(EngineError):
    """The engine did not answer in time, and was ended."""


class EngineFloodError(EngineError):
    """The engine wrote too much, and was ended."""


class CommandError(EngineError):
    """A command was refused, and the engine goes on. `code` is the protocol's error code, such as `bad-option`."""

    def __init__(self, message: str, last_lines: Sequence[str] = (), *, code: str = "bad-argument") -> None:
        super().__init__(message, last_lines)
        self.code = code
