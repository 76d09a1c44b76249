"""What a bot's function may know of its search, and how it tells what it thinks."""

import math
import threading
import time
from collections.abc import Iterable, Mapping
from types import MappingProxyType

from shipadventure.engine.input import arguments
from shipadventure.engine.input.text import folded
from shipadventure.narration.game import Game
from shipadventure.protocol.info import winprob_text
from shipadventure.protocol.server.stdio import say
from shipadventure.search.limit import UNLIMITED_NODES, Limit, budget_for
from shipadventure.search.report import centipawns

OptionValue = int | bool | str
_OVERHEAD_MS = 20
_DECISIONS_LEFT = 40
"""A clock is shared as if so many were always left."""


class Turn:
    """The second argument of a bot's function. Times are in milliseconds."""

    def __init__(self, game: Game, limit: Limit, stop: threading.Event, options: Mapping[str, OptionValue]) -> None:
        self._started = time.perf_counter()
        self._seat, self._seats = game.turn or "", game.seats
        player = self._seats.index(self._seat) + 1
        budget = budget_for(limit, player, _OVERHEAD_MS, (_DECISIONS_LEFT, _DECISIONS_LEFT))
        self.limit = limit
        """All that `go` said."""
        self.clock = limit.clocks.get(player)
        """This seat's time for the rest of the game, or None if it has no clock."""
        self.increment = limit.increments.get(player, 0)
        self.movetime = None if budget.seconds == math.inf else max(0.0, 1000 * budget.seconds)
        """The time to spend: the limit's own, or a share of the clock. None if time does not count."""
        self.nodes = None if budget.nodes == UNLIMITED_NODES else budget.nodes
        """The work to do, in units of the bot's own choosing. None if work does not count."""
        self.stop = stop
        """Set when `stop` or `quit` arrives."""
        self.options = MappingProxyType(dict(options))
        self.has_reported = False

    @property
    def elapsed(self) -> float:
        return 1000 * (time.perf_counter() - self._started)

    def is_over(self, nodes: int = 0) -> bool:
        """Whether to answer now, with this much work done."""
        return (
            self.stop.is_set()
            or (self.movetime is not None and self.elapsed >= self.movetime)
            or (self.nodes is not None and nodes >= self.nodes)
        )

    def report(
        self, chance: float | Mapping[str, float] | None = None, line: Iterable[str] = (), *, nodes: int | None = None
    ) -> None:
        """Sends an `info` line. `chance` is this seat's chance to win, from 0 to 1, or each seat's."""
        if isinstance(line, str):
            raise TypeError("line is a list of events; split the text first")
        events = [word for event in line for word in folded(event).split()]
        words = [f"info depth {max(len(events), 1)} time {self.elapsed:.0f}"]
        if nodes is not None:
            words.append(f"nodes {arguments.whole('nodes', nodes, 0)}")
        if chance is not None:
            chances = self._by_seat(chance)
            words.append(f"score cp {centipawns(chances[self._seat], len(chances))} winprob {winprob_text(chances)}")
        say(" ".join([*words, "pv", *events] if events else words))
        self.has_reported = True

    def _by_seat(self, chance: float | Mapping[str, float]) -> dict[str, float]:
        if not isinstance(chance, Mapping):
            rival = (1 - arguments.number("chance", chance)) / max(len(self._seats) - 1, 1)
            chance = dict.fromkeys(self._seats, rival) | {self._seat: chance}
        if chance.keys() != set(self._seats) or not all(0 <= each <= 1 for each in chance.values()):
            raise ValueError(f"chance must be from 0 to 1, or give such a number for each of the seats {self._seats}")
        return {seat: chance[seat] for seat in self._seats}
