"""The evaluator's weights."""

from os import PathLike

from shipadventure.engine.errors import ShipAdventureError

# Set by judgement, in log-odds for each unit of a feature.
_TREASURE = {
    "kinds_owned": 2.4, "kinds_carried": 0.3, "spare_pieces": 0.4, "tokens_carried": 0.9, "tokens_stored": 0.6,
    "carries_map": 0.8, "map_after_digs": 0.4, "wins_in_one": 1.0, "win_near": 1.5, "site_near": 0.35,
    "temple_near": 0.3, "temples_first": 0.25, "gold": 0.15, "has_ball": 0.2, "balls": 0.15, "camouflage": 0.3,
    "melee": 0.35, "ranged": 0.25, "marooned": -0.2, "threat_loot": -0.4, "threat_loot_first": -0.8,
    "chasers": -0.1, "short_of_time": -1.0,
}  # fmt: skip
_CONQUEST = {
    "score": 1.5, "score_lead": 1.0, "concentration": 1.5, "has_majority": 1.5, "majority_in_one_turn": 0.5,
    "majority_steps": -0.8, "ships": 0.6, "crews": 0.6, "gold": 0.15, "wealth": 0.2, "melee": 0.8, "ranged": 0.2,
    "balls": 0.15, "free_closeness": 0.4, "enemy_closeness": 0.2, "first_goal_steps": -0.15,
}  # fmt: skip
WEIGHTS = {"treasure": _TREASURE, "conquest": _CONQUEST, "conquest-large": _CONQUEST}


class WeightsError(ShipAdventureError, ValueError):
    """A weights file is damaged, or is not one."""


def load_weights(path: str | PathLike[str] | None) -> dict[str, dict[str, float]]:
    if path is not None:
        raise WeightsError(f"{path}: this engine has only its built-in weights")
    return WEIGHTS
