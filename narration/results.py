"""Who is ahead in Caribbean Conquest, and how either game ended."""

from shipadventure.engine.bare_game import BareGame
from shipadventure.engine.conquest._queries import standing
from shipadventure.language.facts import Fact, fact, sentences
from shipadventure.narration.types import Standing


def standings(game: BareGame) -> dict[str, Standing]:
    """C12, by seat. Treasure Map keeps no score, so it has none."""
    if game.name != "conquest":
        return {}
    found: dict[str, Standing] = {}
    for seat, player in game.state()["players"].items():
        income, whole = standing(game, seat)
        found[seat] = {"income": income, "points": len(player["points"]), "areas": whole}
    return found


def with_stand_ins(seats: str, resigned: str) -> list[str]:
    return [f"{seat}.ai" if seat in resigned else seat for seat in seats]


def result_of(game: BareGame, resigned: str = "") -> Fact:
    """What ended a game that is over by its rules, and who won. The AI has played on for `resigned` seats."""
    state = game.state()
    reason, winners = state["result"]["reason"], with_stand_ins(state["result"]["winners"], resigned)
    if reason == "areas":
        scores = standings(game)
        [holder] = with_stand_ins(max(scores, key=lambda seat: scores[seat]["areas"]), resigned)
        return fact("result-areas", seat=holder, winners=winners)
    if reason == "elimination":
        gone = "".join(seat for seat, player in state["players"].items() if not (player["units"] or player["points"]))
        return fact("result-elimination", seats=with_stand_ins(gone, resigned), winners=winners)
    return fact(f"result-{reason}", winners=winners)


def explained_result(game: BareGame, resigned: str = "") -> Fact:
    """C13."""
    scores = standings(game)
    if not scores:
        return result_of(game, resigned)
    incomes = {seat: each["income"] for seat, each in scores.items()}
    told = [result_of(game, resigned), _ranked("result-incomes", incomes)]
    leaders, players = [seat for seat in incomes if incomes[seat] == max(incomes.values())], game.state()["players"]
    if len(leaders) > 1:
        gold = {seat: players[seat]["gold"] for seat in leaders}
        told.append(fact("result-gold-level") if len(set(gold.values())) == 1 else _ranked("result-gold", gold))
    elif any(each["points"] >= scores[leaders[0]]["points"] for seat, each in scores.items() if seat not in leaders):
        told.append(fact("result-double", seat=leaders[0]))
    return sentences(*told)


def _ranked(kind: str, figures: dict[str, int]) -> Fact:
    ranking = sorted(figures, key=lambda seat: -figures[seat])
    return fact(kind, parts=[fact("result-score", seat=seat, count=figures[seat]) for seat in ranking])
