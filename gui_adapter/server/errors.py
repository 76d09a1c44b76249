"""What the server says to a request that it will not carry out."""

from shipadventure.engine.errors import EventError, ShipAdventureError
from shipadventure.engine.input.text import escaped
from shipadventure.gui_adapter.table.state import HOST, TableError


class RequestError(ShipAdventureError, ValueError):
    """The page shows the message. `status` is the HTTP status."""

    def __init__(self, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.status = status


def refusal_for(error: Exception, role: str) -> str:
    """Other errors than our own refusals may name a file or a command, which only the host is told."""
    if role == HOST or isinstance(error, RequestError | TableError | EventError):
        return escaped(str(error))
    return "the host's machine could not do that; its disk may be full, or the game open in a terminal"
