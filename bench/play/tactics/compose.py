"""Composes the suite: `python -m shipadventure.bench.play.tactics.compose > bench/play/tactics/positions.jsonl`.

Each recipe tries the seeds in order, and keeps the first whose enumeration has a clear answer. No search is consulted.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import count, islice
from typing import NamedTuple

import click
import msgspec

from shipadventure.bench.play.tactics import conquest_recipes as conquest
from shipadventure.bench.play.tactics import treasure_recipes as treasure
from shipadventure.bench.play.tactics.enumeration import TooLargeError
from shipadventure.bench.play.tactics.scenery import UnsuitableError
from shipadventure.bench.play.tactics.suite import Tactic, derive_questions
from shipadventure.engine.board import Board
from shipadventure.narration.game import Game


def _asks_for_a_bribe(tactic: Tactic) -> bool:
    return any(question.decision == "bribe" for question in tactic.questions)


def _ends_on_an_areas_last_point(tactic: Tactic) -> bool:
    state, last_order = tactic.state, tactic.questions[-1].best[0]
    board, held = Board(state["board"]), state["players"][state["turn"]]["points"]
    points = [board.name(index) for index, kind in enumerate(board.cells) if kind in "Tx"]
    lacking = defaultdict[str, list[str]](list)
    for point, area in zip(points, state["areas"], strict=True):
        if point not in held:
            lacking[area].append(point)
    return any(len(area) == 1 and f"-{area[0]}:" in last_order for area in lacking.values())


class Recipe(NamedTuple):
    theme: str
    compose: Callable[[int], Game]
    positions: int
    fits_theme: Callable[[Tactic], bool] = lambda tactic: True
    """For a recipe whose positions can also be solved in ways that miss the theme."""


RECIPES = (
    Recipe("win now", treasure.walk_to_eldorado, 4),
    Recipe("win now", treasure.seize_the_last_piece, 3),
    Recipe("win now", conquest.overtake, 5),
    Recipe("stop the winner", treasure.stop_the_map_carrier, 8),
    Recipe("stop the winner", conquest.break_an_area, 5),
    Recipe("bank before being robbed", treasure.shelter_from_a_robber, 6),
    Recipe("bribe or fight", treasure.pass_the_guard, 4, _asks_for_a_bribe),
    Recipe("bribe or fight", treasure.raid_the_hoard, 4, _asks_for_a_bribe),
    Recipe("close an area", conquest.close_an_area, 9, _ends_on_an_areas_last_point),
)
_SEEDS_PER_RECIPE = 1000
"""So that each recipe has boards of its own."""


def tactics_of(recipe: Recipe) -> Iterator[Tactic]:
    for seed in count(RECIPES.index(recipe) * _SEEDS_PER_RECIPE):
        try:
            game = recipe.compose(seed)
            questions = list(derive_questions(game))
        except (UnsuitableError, TooLargeError):
            continue
        name = f"{recipe.compose.__name__.replace('_', '-')}-{seed}"
        tactic = Tactic(name=name, theme=recipe.theme, questions=questions, state=game.state())
        if questions and recipe.fits_theme(tactic):
            yield tactic


if __name__ == "__main__":
    for recipe in RECIPES:
        for tactic in islice(tactics_of(recipe), recipe.positions):
            click.echo(msgspec.json.encode(tactic))
