"""The engine behind one connection. Its arguments are the fields of its `Allowance`."""

import sys

from shipadventure.protocol.server.allowance import Allowance
from shipadventure.protocol.server.search_player import SearchPlayer
from shipadventure.protocol.server.session import run_session

if __name__ == "__main__":
    run_session(SearchPlayer(), Allowance(*map(int, sys.argv[1:])))
