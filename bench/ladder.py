"""The `bench ladder` command: how far apart the skill levels are."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from shipadventure.bench.duel import Player

SETUPS = ("game=treasure seats=rb", "game=conquest seats=rb")
RANDOM = 0
"""Stands for `Searcher=random` among the levels."""


@click.command()
@click.option(
    "--setup", "setups", multiple=True, default=SETUPS, metavar="LINE", help="A set-up line. Repeat it for more."
)
@click.option("--sets", type=click.IntRange(1, 10**6), default=100, metavar="N", help="Sets of games for each pairing.")
@click.option("--nodes", type=click.IntRange(1, 10**9), default=5000, metavar="N", help="Level 10's simulations.")
@click.option("--seed", type=click.IntRange(min=0), default=1, metavar="N", help="Decides every deal and all dice.")
def ladder(setups: tuple[str, ...], sets: int, nodes: int, seed: int) -> None:
    """Play each skill level against the one below, 10 against 1, and 1 against random.

    The games are counted in simulations, so the figures are the same on any machine. Intervals are at 95%.
    """
    from shipadventure.arena.display import elo_text, share_done
    from shipadventure.arena.strength import strength
    from shipadventure.bench.duel import set_scores
    from shipadventure.engine.setup_line import parse_setup

    for setup in setups:
        click.echo(f"{setup}: {sets} sets for each pairing, level 10 at {nodes} nodes")
        for level, rival in pairings():
            name, scores = f"{level} against {'random' if rival == RANDOM else rival}", Counter[float]()
            with share_done(name) as progress:
                for score in set_scores(player(level, nodes), player(rival, nodes), setup, sets, seed):
                    scores[score] += 1
                    progress(scores.total() / sets)
            found = strength(scores, len(parse_setup(setup).seats))
            low, high = found.score_interval
            click.echo(f"  {name:17} {found.score:6.1%} ({low:5.1%} to {high:6.1%})   Elo {elo_text(found)}")


def pairings() -> Iterator[tuple[int, int]]:
    from shipadventure.search.skill import FULL_SKILL

    yield from ((level, level - 1) for level in range(1, FULL_SKILL + 1))
    yield FULL_SKILL, 1


def player(level: int, nodes: int) -> "Player":
    """Each level has a seed of its own, so that no two share their lapses."""
    from shipadventure.bench.duel import SearchPlayer
    from shipadventure.search.limit import Limit
    from shipadventure.search.searcher import Searcher

    searcher = Searcher(kind="random") if level == RANDOM else Searcher(skill=level, seed=level)
    return SearchPlayer(searcher, Limit(nodes=nodes))
