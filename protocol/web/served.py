"""The engine behind one connection. Its argument is its `Allowance`, as JSON."""

import json
import sys

from shipadventure.protocol.server.allowance import Allowance
from shipadventure.protocol.server.search_player import SearchPlayer
from shipadventure.protocol.server.session import run_session

if __name__ == "__main__":
    run_session(SearchPlayer(), Allowance(**json.loads(sys.argv[1])))
