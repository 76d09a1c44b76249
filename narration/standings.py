"""Who is ahead in Caribbean Conquest, and why the winner won."""

from collections.abc import Mapping

from shipadventure.engine.bare_game import BareGame
from shipadventure.engine.conquest._queries import standing
from shipadventure.narration.types import Standing
from shipadventure.narration.words import SEAT_NAMES, State, capitalised, listed, result_text


def standings(game: BareGame) -> dict[str, Standing]:
    """C12, by seat. Treasure Map keeps no score, so it has none."""
    if game.name != "conquest":
        return {}
    found: dict[str, Standing] = {}
    for seat, player in game.state()["players"].items():
        income, whole = standing(game, seat)
        found[seat] = {"income": income, "points": len(player["points"]), "areas": whole}
    return found


def explained_result(game: BareGame, result: State, names: Mapping[str, str] = SEAT_NAMES) -> str:
    """C13."""
    incomes = {seat: each["income"] for seat, each in standings(game).items()}
    if not incomes:
        return result_text(result, names)
    text = f"{result_text(result, names)} The highest income wins: {_ranked(incomes)}."
    leaders = [seat for seat, income in incomes.items() if income == max(incomes.values())]
    if len(result["winners"]) == len(leaders) > 1:
        return f"{text} Their gold is level too."
    if len(leaders) > 1:
        players = game.state()["players"]
        return f"{text} Gold breaks the tie: {_ranked({seat: players[seat]['gold'] for seat in leaders})}."
    [winner] = leaders
    points = {seat: each["points"] for seat, each in standings(game).items()}
    if any(count >= points[winner] for seat, count in points.items() if seat != winner):
        return f"{text} {capitalised(SEAT_NAMES[winner])}'s points pay double where they make a whole area."
    return text


def _ranked(figures: dict[str, int]) -> str:
    return listed(f"{SEAT_NAMES[seat]} has {figures[seat]}" for seat in sorted(figures, key=lambda s: -figures[s]))
