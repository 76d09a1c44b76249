"""A long search adds rollouts of its best lines to what the tree finds."""

from statistics import fmean

import pytest

from shipadventure import Game, Limit, Searcher
from shipadventure.search._evaluation import roll_out
from shipadventure.search.benchmark import play_to_round
from shipadventure.search.network.weights import load_evaluators
from shipadventure.search.tables import tables_for, workspace_for

ROUNDS = 3
ONLY_ROLLOUTS = {"rollout_share": 0.95, "rollout_trust": 1, "rollout_rounds": ROUNDS, "discount": 0}


def middle_game(deal, seats="rb"):
    return play_to_round(Game(f"game=treasure seats={seats} deal={deal} dice={deal}"), 5)


@pytest.mark.parametrize("threads", [1, 2])
def test_with_full_trust_a_lines_chance_is_the_mean_of_its_rollouts(threads):
    misses = {"rollouts": [], "tree": []}
    for deal in range(6):
        game = middle_game(deal)
        view = game.view(game.turn)
        lines = Searcher(threads=threads, multipv=2, tuning=ONLY_ROLLOUTS).search(game, Limit(nodes=30_000)).lines
        workspace = workspace_for(tables_for(game._rulebook), load_evaluators(None))
        mean = fmean(roll_out(workspace, view, [lines[0].pv[0]], 77, range(500), ROUNDS))
        [glance] = Searcher().search(game, Limit(nodes=1, searchmoves=lines[0].pv[:1])).lines
        misses["rollouts"].append(abs(lines[0].winprob[game.turn] - mean))
        misses["tree"].append(abs(glance.winprob[game.turn] - mean))
    assert fmean(misses["rollouts"]) < min(0.012, fmean(misses["tree"]))


@pytest.mark.parametrize(("nodes", "has_rollouts"), [(300, False), (1500, True)])
def test_only_a_long_search_has_rollouts(nodes, has_rollouts):
    game, limit = middle_game(1), Limit(nodes=nodes)
    without = Searcher(tuning={"rollout_share": 0}).search(game, limit)
    assert (Searcher().search(game, limit).lines != without.lines) == has_rollouts


@pytest.mark.parametrize("seats", ["r", "rb", "rbyg"])
def test_rollouts_count_toward_the_limit_and_their_lines_visits(seats):
    report = Searcher(multipv=1000).search(middle_game(2, seats), Limit(nodes=4321))
    assert report.nodes == sum(line.visits for line in report.lines) == 4321


def test_a_search_starts_without_the_last_ones_rollouts():
    used, limit = Searcher(), Limit(nodes=2000)
    used.search(middle_game(3), limit)
    used.new_game()
    assert used.search(middle_game(4), limit).lines == Searcher().search(middle_game(4), limit).lines
