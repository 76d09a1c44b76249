"""A habit as a player."""

from functools import lru_cache

from shipadventure.engine._rulebook import Rulebook
from shipadventure.narration.game import Game
from shipadventure.search._evaluation import heuristic_scores
from shipadventure.search._workspace import Workspace
from shipadventure.search.network.weights import load_evaluators
from shipadventure.search.tables import tables_for, workspace_for
from shipadventure.training.habits import conquest, treasure

HABITS = {"treasure": tuple(treasure.HABITS), "conquest": tuple(conquest.HABITS)}
HELD_OUT = ("camper", "turtle")
"""No network ever trains against these, so they show how it copes with what is new."""
_CANDIDATES = 32


@lru_cache(maxsize=2)
def _workspace(rulebook: Rulebook) -> Workspace:
    return workspace_for(tables_for(rulebook), load_evaluators(None))


def play_habit(name: str, game: Game) -> str:
    """The heuristic and the habits read only what the deciding seat knows. A habit of the other game plays `greedy`."""
    ranked = list(heuristic_scores(_workspace(game._rulebook), game, _CANDIDATES))
    if name not in HABITS[game.name]:
        return ranked[0]
    choose = treasure.choose if game.name == "treasure" else conquest.choose
    return choose(name, game, game._rulebook.board, ranked)
