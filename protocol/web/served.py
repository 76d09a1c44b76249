"""The engine behind one connection. The first line of its input is from the server, and gives its terms as JSON."""

import json

from shipadventure.protocol.server.allowance import Allowance
from shipadventure.protocol.server.search_player import SearchPlayer
from shipadventure.protocol.server.session import run_session

if __name__ == "__main__":
    with open(0, "rb", buffering=0, closefd=False) as wire:  # a buffer would swallow the client's first commands
        allowance = Allowance(**json.loads(wire.readline()))
    run_session(SearchPlayer(), allowance)
