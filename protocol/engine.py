"""`shipadventure engine`."""

from shipadventure.protocol.search_player import SearchPlayer
from shipadventure.protocol.session import run_session


def serve() -> None:
    """Speaks the protocol on standard input and output, until `quit` or the end of input."""
    run_session(SearchPlayer())
