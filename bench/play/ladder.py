"""How far apart the skill levels are."""

from collections import Counter

import click

from shipadventure.arena.display import elo_text
from shipadventure.arena.sets import SearchPlayer, set_score
from shipadventure.arena.statistics.strength import strength
from shipadventure.display.console import with_progress
from shipadventure.engine.setup_line import parse_setup
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import Searcher
from shipadventure.search.skill import FULL_SKILL

RANDOM = 0
"""Stands for `Searcher=random` among the levels."""


def print_ladder(setup: str, sets: int, nodes: int, seed: int) -> None:
    click.echo(f"{setup}: {sets} sets for each pairing, level 10 at {nodes} nodes")
    for level, rival in [*((level, level - 1) for level in range(1, FULL_SKILL + 1)), (FULL_SKILL, 1)]:
        name, pair = f"{level} against {rival or 'random'}", (player(level, nodes), player(rival, nodes))
        scores = Counter(set_score(*pair, setup, seed, number) for number in with_progress(range(1, sets + 1), name))
        found = strength(scores, len(parse_setup(setup).seats))
        low, high = found.score_interval
        click.echo(f"  {name:17} {found.score:6.1%} ({low:5.1%} to {high:6.1%})   Elo {elo_text(found)}")


def player(level: int, nodes: int) -> SearchPlayer:
    """Each level has a seed of its own, so that no two share their lapses."""
    searcher = Searcher(kind="random") if level == RANDOM else Searcher(skill=level, seed=level)
    return SearchPlayer(searcher, Limit(nodes=nodes))
