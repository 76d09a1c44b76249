"""`shipadventure engine`."""

from shipadventure.protocol.server.search_player import SearchPlayer
from shipadventure.protocol.server.session import run_session


def serve() -> None:
    """Speaks the protocol on standard input and output, until `quit` or the end of input."""
    run_session(SearchPlayer())
