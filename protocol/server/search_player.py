"""This project's search, as the player behind the command loop."""

from __future__ import annotations

import threading
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from shipadventure._version import __version__
from shipadventure.protocol.info import info_lines, winprob_text
from shipadventure.protocol.option import Option, find_option
from shipadventure.protocol.server.build import build_hash
from shipadventure.protocol.server.player import Decision, Player
from shipadventure.protocol.server.session import run_session
from shipadventure.protocol.server.stdio import say
from shipadventure.search.limit import Limit
from shipadventure.search.report import Report

if TYPE_CHECKING:
    from shipadventure.analysis.analyst import Analyst
    from shipadventure.narration.game import Game
    from shipadventure.search.searcher import Searcher

# Each option, under the argument of `Searcher` that it sets.
_OPTIONS = {
    "threads": Option("Threads", "spin", "1", 1, 64),
    "hash_mb": Option("Hash", "spin", "64", 1, 32768),
    "multipv": Option("MultiPV", "spin", "1", 1, 256),
    "seed": Option("Seed", "spin", "1", 0, 2**63 - 1),
    "skill": Option("Skill", "spin", "10", 1, 10),
    "character": Option("Character", "combo", "none", choices=("none", "hoarder", "brawler", "timid")),
    "kind": Option("Searcher", "combo", "ismcts", choices=("ismcts", "greedy", "random")),
    "move_overhead": Option("MoveOverhead", "spin", "20", 0, 10000),
    "eval_file": Option("EvalFile", "string"),
    "patient": Option("Patient", "check", "true"),
}


def serve(constants: tuple[Option, ...] = ()) -> None:
    """Speaks the protocol on standard input and output, until `quit` or the end of input."""
    run_session(SearchPlayer(constants))


class SearchPlayer(Player):
    author = "The Ship Adventure engine authors"
    options = tuple(_OPTIONS.values())

    def __init__(self, constants: tuple[Option, ...] = ()) -> None:
        self.options += constants
        self.name = f"Ship Adventure {__version__} {build_hash()}"
        self._values = {option.name: option.default for option in self.options}

    @cached_property
    def _searcher(self) -> Searcher:
        return _searcher(self._values)

    def set_option(self, name: str, value: str) -> None:
        values = self._values | {name: value}
        self._searcher, self._values = _searcher(values), values

    def new_game(self) -> None:
        self._searcher.new_game()

    def prepare(self, game: Game) -> None:
        self._searcher.prepare(game)

    def check(self, game: Game) -> None:
        from shipadventure.search.searcher import deciding_seat

        super().check(game)
        deciding_seat(game)

    def decide(self, game: Game, limit: Limit, stop: threading.Event, *, whole_turn: bool) -> Decision:
        if not whole_turn:
            final = self._searcher.search(game, limit, report=_say_report, stop=stop)
            return Decision((final.bestmove,), final)
        from shipadventure.analysis.turns import search_turn

        turn = search_turn(self._searcher, game, limit, report=_say_report, stop=stop)
        return Decision(turn.events, turn.report)

    def analyst(self, language: str) -> Analyst:
        from shipadventure.analysis.analyst import Analyst

        arguments = _arguments(self._values)
        shared = {each: arguments[each] for each in ("threads", "hash_mb", "seed", "eval_file", "patient")}
        return Analyst(**shared, language=language)

    def evaluate(self, game: Game, seat: str | None) -> Iterable[str]:
        evaluation = self._searcher.evaluate(game, seat)
        for owner, terms in evaluation.terms.items():
            yield from (f"eval term {owner} {name} {value:.4g}" for name, value in terms.items())
        yield f"eval winprob {winprob_text(evaluation.winprob)}"

    def bench(self, stop: threading.Event) -> Iterable[str]:
        from shipadventure.search.benchmark import run_benchmark

        return run_benchmark(stop=stop)


def searcher_with(settings: Mapping[str, str], constants: tuple[Option, ...] = ()) -> Searcher:
    """As the engine has after `setoption` for each."""
    options = (*_OPTIONS.values(), *constants)
    values = {option.name: option.default for option in options}
    for name, value in settings.items():
        option = find_option(options, name)
        values[option.name] = option.accept(value)
    return _searcher(values)


def _searcher(values: dict[str, str]) -> Searcher:
    from shipadventure.search.searcher import Searcher

    arguments = _arguments(values)
    if arguments["character"] == "none":
        arguments["character"] = None
    if len(values) > len(_OPTIONS):
        from shipadventure.protocol.server.constants import constants_in

        arguments["tuning"] = constants_in(values)
    return Searcher(**arguments)


def _arguments(values: dict[str, str]) -> dict[str, Any]:
    return {keyword: each.typed(text) if (text := values[each.name]) else None for keyword, each in _OPTIONS.items()}


def _say_report(report: Report) -> None:
    say(*info_lines(report))
