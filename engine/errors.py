"""What the package raises for bad input. Each message names the cause and is fit to show to a user."""

from collections.abc import Iterator
from contextlib import contextmanager

from shipadventure.engine.input.text import escaped
from shipadventure.language.facts import Message
from shipadventure.language.voice import ENGLISH, Voice


class ShipAdventureError(Exception):
    """The base of every error below. Messages quote users' files, so none can hold a terminal's escape codes.

    An error that a player can cause is raised with a message of the catalogue, and any other with English text.
    """

    @property
    def fact(self) -> Message | None:
        return self.args[0] if self.args and isinstance(self.args[0], dict) else None

    def told(self, voice: Voice) -> str:
        if self.fact is None:
            return voice("error-in-english", text=str(self))
        return escaped(voice.say(self.fact), keeping="\n")

    def __str__(self) -> str:
        return escaped(super().__str__(), keeping="\n") if self.fact is None else self.told(ENGLISH)


class SetupError(ShipAdventureError, ValueError):
    """A set-up line, board or area list is wrong."""


class StateError(ShipAdventureError, ValueError):
    """A state object is wrong or impossible."""


class ComponentsError(ShipAdventureError, ValueError):
    """A components file is wrong."""


class EventError(ShipAdventureError, ValueError):
    """An event was refused."""


class MalformedEventError(EventError):
    """The text is no event of this game."""


class IllegalEventError(EventError):
    """The event is well formed, but the rules forbid it now."""


class MissingExtraError(ShipAdventureError, ImportError):
    """A feature needs an optional dependency that is not installed."""


@contextmanager
def needs_extra(extra: str, feature: str) -> Iterator[None]:
    """Wraps the imports of an optional dependency, so that a missing one says what to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtraError(
            f"{feature} needs the extra '{extra}' ({error}). In a clone of the project, run: pip install \".[{extra}]\""
        ) from error
