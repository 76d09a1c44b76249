"""The bot kit: one function becomes a whole engine."""

import inspect
import threading
import traceback
from collections.abc import Callable, Mapping

from shipadventure.engine.input import arguments
from shipadventure.engine.input.text import folded, printable, quoted
from shipadventure.narration.game import Game
from shipadventure.protocol.errors import CommandError
from shipadventure.protocol.option import Option
from shipadventure.protocol.server.player import Decision, Player
from shipadventure.protocol.server.session import run_session
from shipadventure.protocol.server.stdio import say
from shipadventure.protocol.server.turn import Turn
from shipadventure.search.limit import Limit

Function = Callable[[Game], str] | Callable[[Game, Turn], str]
Declaration = bool | str | tuple[int, int, int] | list[str]


def run_bot(
    function: Function,
    *,
    name: str | None = None,
    author: str = "unknown",
    options: Mapping[str, Declaration] | None = None,
) -> None:
    """Speaks the protocol on standard input and output, with `function` making every decision.

    The function gets a game that holds only what the deciding seat, `game.turn`, knows, and returns one of
    `game.legal()`. The game is its own, to play on or to keep. It is not asked where there is no choice, and what it
    prints goes to standard error. If it needs a second argument, that is a `Turn`.

    Each of `options` is a whole number as `(default, min, max)`, a list of choices with the default first, a bool or
    a str.
    """
    arguments.function("function", function)
    arguments.instance("name", name, str, optional=True)
    arguments.instance("author", author, str)
    arguments.instance("options", options, Mapping, optional=True)
    run_session(Bot(function, name or str(getattr(function, "__name__", "bot")), author, options or {}))


class Bot(Player):
    def __init__(self, function: Function, name: str, author: str, options: Mapping[str, Declaration]) -> None:
        self._function: Callable[..., str] = function
        self._takes_turn = _needs_two_arguments(function)
        self.name, self.author = printable(name), printable(author)
        self.options = tuple(_option(name, declaration) for name, declaration in options.items())
        if len({"components", *(option.name.lower() for option in self.options)}) <= len(self.options):
            raise ValueError("options must differ by more than letter case, and Components is the kit's own")
        self._texts = {option.name: option.default for option in self.options}

    def set_option(self, name: str, value: str) -> None:
        self._texts[name] = value

    def decide(self, game: Game, limit: Limit, stop: threading.Event, *, whole_turn: bool) -> Decision:
        allowed = list(dict.fromkeys(map(folded, limit.searchmoves))) or game.legal()
        turn = Turn(game, limit, stop, {each.name: each.typed(self._texts[each.name]) for each in self.options})
        if len(allowed) == 1 or (event := self._ask(game, turn)) not in allowed:
            event = allowed[0]
        if not turn.has_reported:
            say(f"info depth 0 score cp 0 pv {event}")
        return Decision((event,))

    def _ask(self, game: Game, turn: Turn) -> str:
        assert game.turn
        view = game.view(game.turn)
        try:
            event = self._function(view, turn) if self._takes_turn else self._function(view)
        except (Exception, SystemExit) as error:
            traceback.print_exception(error)
            raise CommandError(f"the bot raised {error!r}", code="illegal-event") from error
        if not isinstance(event, str) or folded(event) not in game.legal():
            raise CommandError(f"the bot chose {event!r}, which is not a legal event here", code="illegal-event")
        return folded(event)


def _needs_two_arguments(function: Function) -> bool:
    """A second parameter with a default is the function's own business, such as `rng=random.Random(1)`."""
    try:
        inspect.signature(function).bind(None)
    except TypeError:
        return True
    except ValueError:  # a built-in function may have no signature
        return False
    return False


def _option(name: str, declaration: Declaration) -> Option:
    if not isinstance(name, str) or name.split() != [name] or not name.isprintable():
        raise ValueError(f"an option's name is one word, not {quoted(name)}")
    match declaration:
        case bool():
            return Option(name, "check", str(declaration).lower())
        case str() if declaration.isprintable():
            return Option(name, "string", declaration)
        case tuple((int(default), int(least), int(most))) if least <= default <= most:
            return Option(name, "spin", str(default), least, most)
        case list([first, *_]) if all(isinstance(each, str) and each.split() == [each] for each in declaration):
            return Option(name, "combo", first, choices=tuple(declaration))
    raise ValueError(
        f"option {name} must be (default, min, max) in whole numbers, a list of words, a bool or a line of text; "
        f"not {quoted(declaration)}"
    )
