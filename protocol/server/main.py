"""`shipadventure engine`."""

from shipadventure.protocol.option import Option
from shipadventure.protocol.server.search_player import SearchPlayer
from shipadventure.protocol.server.session import run_session


def serve(constants: tuple[Option, ...] = ()) -> None:
    """Speaks the protocol on standard input and output, until `quit` or the end of input."""
    run_session(SearchPlayer(constants))
