"""What a back end says to a request that it will not carry out."""

from shipadventure.engine.errors import EventError, ShipAdventureError
from shipadventure.engine.input.faults import fault_of
from shipadventure.engine.input.text import escaped
from shipadventure.gui_adapter.table.state import HOST, TableError
from shipadventure.language.facts import Message
from shipadventure.language.voice import Voice


class RequestError(ShipAdventureError, ValueError):
    """The page shows the message. `status` is the HTTP status."""

    def __init__(self, why: Message | str, status: int = 400) -> None:
        super().__init__(why)
        self.status = status


def worded(notice: Message, voice: Voice) -> str:
    """It may quote a file's name, or an engine's output."""
    return escaped(voice.say(notice))


def told(error: Exception, voice: Voice) -> str:
    return worded(fault_of(error), voice)


def refusal_for(error: Exception, role: str, voice: Voice) -> str:
    """Other errors than our own refusals may name a file or a command, which only the host is told."""
    if role == HOST or isinstance(error, RequestError | TableError | EventError):
        return told(error, voice)
    return voice("server-hosts-trouble")
