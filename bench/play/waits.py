"""Rolls out the waits of patient self-play in Treasure Map, to tell those that pay from those that are imagined.

python -m shipadventure.bench.play.waits
"""

from functools import partial
from typing import NamedTuple

import click

from shipadventure.analysis.mean import mean_over_games
from shipadventure.analysis.rollout import Rollout, margin
from shipadventure.arena.sets import fresh_game
from shipadventure.bench.options import COUNT
from shipadventure.display.console import with_progress
from shipadventure.engine.board import NEUTRAL, cell_index
from shipadventure.engine.game import Game
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import Searcher
from shipadventure.workers.pool import in_processes

_IDLE_ROUNDS = 5
_LEAD = 0.55
_ILLUSION = 0.05
"""A wait is imagined if its forecast lies this far above the rollouts' whole interval."""


class Wait(NamedTuple):
    forecast: float
    chance: float
    chance_margin: float
    gain: float
    """Over the heuristic's move, which gets on with the game."""
    gain_margin: float


def _is_in_shelter(game: Game, move: str) -> bool:
    return game.board.replace("/", "")[cell_index(move.rpartition("/")[2])] in NEUTRAL


def first_wait(limit: Limit, rollouts: int, seed: int, number: int) -> Wait | None:
    """The first time that the leader of an idle game keeps to a port or city, which the heuristic would leave."""
    game, greedy = fresh_game("game=treasure seats=rb", seed, number), Searcher(kind="greedy", hash_mb=1)
    searchers, progress = {seat: Searcher() for seat in game.seats}, 0
    while (seat := game.turn) is not None:
        line = searchers[seat].search(game, limit).lines[0]
        move, round_number = line.pv[0], game.round
        if game.decision == "move" and round_number - progress >= _IDLE_ROUNDS and line.winprob[seat] >= _LEAD:
            errand = greedy.search(game, Limit()).bestmove
            if _is_in_shelter(game, move) and not _is_in_shelter(game, errand):
                rollout = Rollout(game.view(seat), seed=number)
                rollout.play({(move,): rollouts, (errand,): rollouts})
                waited = rollout.results[move,]
                gains = waited - rollout.results[errand,]
                return Wait(line.winprob[seat], waited.mean(), margin(waited), gains.mean(), margin(gains))
        before = game.event_count
        game.play(move)
        if any(event.startswith(("token:", "dig:")) for event in game.events(start=before)):
            progress = round_number
    return None


@click.command(context_settings={"show_default": True})
@click.option("--games", type=COUNT, default=200, metavar="N", help="Games of self-play.")
@click.option("--nodes", type=COUNT, default=1000, metavar="N", help="Simulations for each decision.")
@click.option("--rollouts", type=click.IntRange(2, 10**6), default=256, metavar="N", help="For each of two moves.")
@click.option("--seed", type=click.IntRange(min=0), default=1, metavar="N", help="Decides deals and dice.")
@click.option("--concurrency", type=click.IntRange(1, 256), default=1, metavar="N", help="Games at a time.")
def waits(games: int, nodes: int, rollouts: int, seed: int, concurrency: int) -> None:
    """Roll out the first wait of each game to the end, beside the heuristic's move. Intervals are at 95%."""
    played = in_processes(partial(first_wait, Limit(nodes=nodes), rollouts, seed), range(1, games + 1), concurrency)
    found = [wait for wait in with_progress(played, "games", games) if wait]
    click.echo(f"{len(found)} of {games} games had a wait")
    if found:
        excess = mean_over_games([wait.forecast - wait.chance] for wait in found)
        click.echo(f"forecast less rollouts: {excess.as_percent('+')}")
        click.echo(f"waiting less getting on: {mean_over_games([wait.gain] for wait in found).as_percent('+')}")
        click.echo(f"clearly pay: {sum(wait.gain > wait.gain_margin for wait in found)}")
        click.echo(f"clearly lose: {sum(wait.gain < -wait.gain_margin for wait in found)}")
        click.echo(f"imagined: {sum(wait.forecast > wait.chance + wait.chance_margin + _ILLUSION for wait in found)}")


if __name__ == "__main__":
    waits()
