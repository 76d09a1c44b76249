import json
import random
import shlex
import sys
from collections import Counter
from statistics import fmean

import pytest
from click.testing import CliRunner

from shipadventure import Game
from shipadventure._cli import cli
from shipadventure.analysis.rollout import Rollout
from shipadventure.bench.play.errors.compose import candidate_of, compose_decision
from shipadventure.bench.play.errors.suite import JUDGES, Candidate, Decision, load_suite


def errors(*arguments):
    result = CliRunner().invoke(cli, ["bench", "errors", "--json", "--concurrency", "1", *map(str, arguments)])
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


@pytest.mark.parametrize(("name", "seat_counts"), [("treasure", {1, 2, 3, 4}), ("conquest", {2, 3, 4})])
def test_the_suite_has_legal_candidates_for_every_seat_count_in_two_parts(name, seat_counts):
    suite, found = load_suite(name), Counter()
    assert len(suite) >= 300
    for decision in suite:
        view = Game.from_position(decision.position)
        found[decision.part, len(view.seats)] += 1
        for candidate in decision.candidates:
            view.copy().play_all(candidate.events)
    assert set(found) == {(part, seats) for part in ("tuning", "test") for seats in seat_counts}


def test_the_two_figures_lie_on_either_side_of_the_true_loss():
    lots, truths, above, below = random.Random(1), (0, 0.01, 0.02, 0.03), [], []
    for _ in range(3000):
        candidates = [Candidate(("x",), 2, (lots.gauss(gap, 0.02), lots.gauss(gap, 0.02))) for gap in truths]
        decision = Decision(number=0, part="test", position="", rounds=None, chance=0.5, candidates=candidates)
        above.append(decision.loss(candidates[1]))
        below.append(decision.least_loss(candidates[1]))
    assert fmean(below) < 0.01 < fmean(above)


def test_an_engine_that_does_not_think_loses_far_more():
    bot = shlex.join([sys.executable, "-c", "from shipadventure import run_bot; run_bot(lambda game: game.legal()[0])"])
    common = ("--game", "treasure", "--decisions", 12, "--nodes", 500)
    ours, theirs = (errors(*common, *more)["scores"][0]["lost"]["mean"] for more in ((), ("--engine", bot)))
    assert theirs > 2 * ours + 0.01


def test_a_decision_is_composed_with_its_best_candidate_first():
    decision = compose_decision("treasure", (), 8, 1, 0)
    assert decision.candidates[0].behind == (0, 0)
    assert min(decision.loss(each) for each in decision.candidates) == pytest.approx(0, abs=1e-5)


@pytest.mark.parametrize("name", ["treasure", "conquest"])
def test_the_judges_still_play_the_stored_games(name):
    """If this fails, a change to the heuristic or the planner has changed the ruler: compose the suite again."""
    without_guesses = (each for each in load_suite(name) if "token:?" not in each.position)
    decision = next(each for each in without_guesses if each.candidates[-1].games == 64 < each.candidates[0].games)
    best, stored = decision.candidates[0], decision.candidates[-1]
    rollout = Rollout(Game.from_position(decision.position), decision.number, decision.rounds, JUDGES[name])
    rollout.play({best.events: 64, stored.events: 64})
    assert candidate_of(rollout, stored.events, best.events).behind == pytest.approx(stored.behind, abs=1e-4)
