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
from shipadventure.bench.play.errors.compose import compose_decision
from shipadventure.bench.play.errors.suite import Candidate, Decision, load_suite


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
