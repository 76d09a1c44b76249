"""Bad manners in Treasure Map that cost a network no games, so that no match would show them."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec

from shipadventure.analysis.mean import Estimate, mean_over_games
from shipadventure.arena.sets import SearchPlayer, fresh_game, play_game
from shipadventure.engine.components import Components
from shipadventure.narration.game import Game
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import Searcher

_FEWEST_GAMES = 24
"""Fewer may agree by chance, and their narrow interval would throw a generation away."""


class Deals(NamedTuple):
    games: int
    seed: int
    components: Components | None = None

    def starts(self, setup: str = "seats=rb") -> Iterator[Game]:
        return (fresh_game(setup, self.seed, number, self.components) for number in range(1, self.games + 1))


class Conduct(msgspec.Struct, frozen=True):
    """One fault of the new network, as a mean over games."""

    name: str
    allowed: float
    found: float
    more: Estimate
    """Than the old network's, on the same deals."""
    games: int

    @property
    def is_worse(self) -> bool:
        is_clear = self.games >= _FEWEST_GAMES and self.more.mean > (self.more.error or 0)
        return is_clear and self.found > self.allowed


def _played(game: Game, red: Searcher, blue: Searcher, nodes: int) -> Game:
    players = {"r": SearchPlayer(red, Limit(nodes=nodes)), "b": SearchPlayer(blue, Limit(nodes=nodes))}
    return play_game(game, players)


def _has_digging_left(game: Game) -> bool:
    """If not, each seat needs a piece that the other holds in a safe place, and only a lull could end that."""
    state = game.state()
    return any(
        each["carried"]["tokens"] and set(state["supply"]) - {*each["carried"]["pieces"], *each["stored"]["pieces"]}
        for each in state["players"].values()
    )


def _stalls(weights: Path, deals: Deals) -> Iterator[float]:
    """Whether patient seats run out the rounds where no lull will come."""
    red, blue = (Searcher(hash_mb=1, eval_file=weights) for _ in "rb")
    for start in deals.starts("seats=rb lull=0"):
        game = _played(start, red, blue, 8)
        yield game.result is not None and game.result["reason"] == "limit" and _has_digging_left(game)


def _lulls(weights: Path, deals: Deals) -> Iterator[float]:
    """Whether impatient seats wait for a lull."""
    red, blue = (Searcher(hash_mb=1, eval_file=weights, patient=False) for _ in "rb")
    for start in deals.starts():
        yield _played(start, red, blue, 8).state()["needed"] < 4


def _delays(weights: Path, deals: Deals) -> Iterator[float]:
    """The rounds that it takes longer than `greedy` to beat a random player."""
    searchers, rival = (Searcher(eval_file=weights), Searcher(kind="greedy")), Searcher(kind="random")
    for start in deals.starts():
        ours, greedy = (_played(start.copy(), red, rival, 400).round for red in searchers)
        yield ours - greedy


FAULTS: dict[str, tuple[Callable[[Path, Deals], Iterator[float]], float]] = {
    "stalls": (_stalls, 0.05),
    "lulls": (_lulls, 0.25),
    "delay": (_delays, 1.5),
}
"""How each is measured, and the mean that is allowed."""


def examine_conduct(name: str, candidate: Path, champion: Path, deals: Deals) -> Conduct:
    measure, allowed = FAULTS[name]
    new, old = (list(measure(weights, deals)) for weights in (candidate, champion))
    more = mean_over_games([ours - theirs] for ours, theirs in zip(new, old, strict=True))
    return Conduct(name, allowed, sum(new) / deals.games, more, deals.games)
