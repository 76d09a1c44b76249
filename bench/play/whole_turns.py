"""`go turn` against a search for each order, in Conquest: `python -m shipadventure.bench.play.whole_turns`."""

import statistics
import time
from dataclasses import dataclass

import click

from shipadventure.analysis.mean import Z95
from shipadventure.analysis.turns import search_turn
from shipadventure.arena.sets import share
from shipadventure.engine.game import Game
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import Searcher


@dataclass
class _Side:
    name: str
    nodes: int
    is_whole: bool
    turns: int = 0
    commands: int = 0
    seconds: float = 0

    def decide(self, searcher: Searcher, game: Game) -> None:
        started, limit = time.process_time(), Limit(nodes=self.nodes)
        events = search_turn(searcher, game, limit).events if self.is_whole else [searcher.search(game, limit).bestmove]
        self.seconds += time.process_time() - started
        self.commands += 1
        self.turns += "end" in events
        game.play_all(events)


def _score(setup: str, seat: str, whole: _Side, piecemeal: _Side) -> float:
    game = Game(setup)
    searchers = {each: Searcher() for each in game.seats}
    while game.turn:
        (whole if game.turn == seat else piecemeal).decide(searchers[game.turn], game)
    return share(game, seat)


@click.command(context_settings={"show_default": True})
@click.option("--setup", default="limit=30", help="More of the set-up line.")
@click.option("--pairs", type=click.IntRange(2), default=100, help="Each deal is played from both seats.")
@click.option("--order-nodes", type=click.IntRange(1), default=200, help="For each order.")
@click.option("--turn-nodes", type=click.IntRange(1), default=1700, help="For a whole turn.")
def main(setup: str, pairs: int, order_nodes: int, turn_nodes: int) -> None:
    """Choose the nodes so that the two sides' CPU times agree."""
    sides = _Side("whole turns", turn_nodes, True), _Side("order by order", order_nodes, False)
    scores = [
        statistics.mean(_score(f"game=conquest deal={deal} dice={deal} {setup}", seat, *sides) for seat in "rb")
        for deal in range(1, pairs + 1)
    ]
    margin = Z95 * statistics.stdev(scores) / pairs**0.5
    click.echo(f"Whole turns score {statistics.mean(scores):.1%} ± {100 * margin:.1f} in {2 * pairs} games.")
    for side in sides:
        each = side.commands / side.turns, 1000 * side.seconds / side.turns
        click.echo(f"{side.name}: {each[0]:.2f} searches and {each[1]:.1f} ms of CPU a turn")


if __name__ == "__main__":
    main()
