"""The present decision, for a front-end that knows no rules."""

from shipadventure.engine.bare_game import BareGame
from shipadventure.engine.narration.chance import chance_prompt
from shipadventure.engine.narration.conquest import options as conquest_options
from shipadventure.engine.narration.objective import conquest_objective, treasure_objective
from shipadventure.engine.narration.standings import explained_result
from shipadventure.engine.narration.treasure import options as treasure_options
from shipadventure.engine.narration.types import Prompt


def prompt(game: BareGame) -> Prompt:
    """It is built from the deciding seat's state and sites, so it holds only what that seat knows."""
    seat = game.turn
    base: Prompt = {
        "kind": game.decision or "over",
        "seat": seat,
        "question": explained_result(game, game.result) if game.result else "",
        "objective": None,
        "enemy": None,
        "sites": {},
        "options": [],
    }
    if seat is None:
        return base
    if seat == "chance":
        return chance_prompt(game, base)
    state, base["sites"] = game.state(seat), game.sites(seat)
    if game.name == "treasure":
        base["question"], base["enemy"], base["options"] = treasure_options.decision(game, state, base["sites"])
        in_reach = {option["crew"] for option in base["options"] if option["action"] == "move"}
        base["objective"] = treasure_objective(game, state, seat, base["sites"], in_reach)
    else:
        base["objective"] = conquest_objective(game, state, seat)
        base["question"], base["enemy"], base["options"] = conquest_options.decision(game, state)
    return base
