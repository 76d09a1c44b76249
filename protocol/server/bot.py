"""The bot kit: one function becomes a whole engine."""

import threading
import traceback
from collections.abc import Callable

from shipadventure.engine.game import Game
from shipadventure.engine.input import arguments
from shipadventure.engine.input.text import folded, printable
from shipadventure.protocol.errors import CommandError
from shipadventure.protocol.server.player import Player
from shipadventure.protocol.server.session import run_session
from shipadventure.protocol.server.stdio import say
from shipadventure.search.limit import Limit


def run_bot(function: Callable[[Game], str], *, name: str | None = None, author: str = "unknown") -> None:
    """Speaks the protocol on standard input and output, with `function` making every decision.

    The function gets a game that holds only what the deciding seat, `game.turn`, knows, and returns one of
    `game.legal()`. The game is its own, to play on or to keep. It is not asked where there is no choice, and what it
    prints goes to standard error.
    """
    arguments.function("function", function)
    arguments.instance("name", name, str, optional=True)
    arguments.instance("author", author, str)
    run_session(Bot(function, name or str(getattr(function, "__name__", "bot")), author))


class Bot(Player):
    def __init__(self, function: Callable[[Game], str], name: str, author: str) -> None:
        self._function = function
        self.name, self.author = printable(name), printable(author)

    def choose(self, game: Game, limit: Limit, stop: threading.Event) -> str:
        allowed = list(dict.fromkeys(map(folded, limit.searchmoves))) or game.legal()
        if len(allowed) == 1 or (event := self._ask(game)) not in allowed:
            event = allowed[0]
        say(f"info depth 0 score cp 0 pv {event}")
        return event

    def _ask(self, game: Game) -> str:
        assert game.turn
        try:
            event = self._function(game.view(game.turn))
        except (Exception, SystemExit) as error:
            traceback.print_exception(error)
            raise CommandError(f"the bot raised {error!r}", code="illegal-event") from error
        if not isinstance(event, str) or folded(event) not in game.legal():
            raise CommandError(f"the bot chose {event!r}, which is not a legal event here", code="illegal-event")
        return folded(event)
