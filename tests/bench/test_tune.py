import json
import random

import pytest
from click.testing import CliRunner

from shipadventure._cli import cli
from shipadventure.bench.play.tune import fit_effects


def tune(*arguments):
    return CliRunner().invoke(cli, ["bench", "tune", *arguments])


def test_each_constants_effect_is_told_from_the_others():
    lots = random.Random(1)
    picks = [lots.choices((0, 1), k=3) for _ in range(2000)]
    scores = [0.5 + 0.1 * (2 * a - 1) - 0.05 * (2 * b - 1) + lots.gauss(0, 0.2) for a, b, _ in picks]
    effects = fit_effects(picks, scores)
    assert [effect.mean for effect in effects] == pytest.approx([0.6, 0.45, 0.5], abs=0.015)
    assert effects[0].error == pytest.approx(1.96 * 0.2 / 2000**0.5, rel=0.05)


def test_a_root_of_one_candidate_is_found_to_lose():
    [effect] = json.loads(tune("root_width=1,40", "--nodes", "4", "--sets", "40", "--json").stdout)
    assert (effect["first"], effect["second"]) == (1, 40)
    assert effect["score"]["mean"] - effect["score"]["error"] > 0.5


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["depth=1,2"], "none of the constants"),
        (["width=4"], "two values"),
        (["width=4,5", "width=6,7"], "each constant once"),
        (["width=4,65"], "<= 64"),
        (["width=4,5.5"], "Expected `int`"),
        (["exploration=nan,1"], "exploration"),
        (["width=4,5", "--sets", "3"], "at least 10"),
        (["width=4,5", "--setup", "seats=rbg"], "two seats"),
    ],
)
def test_a_bad_trial_is_refused_with_its_cause(arguments, cause):
    result = tune(*arguments)
    assert result.exit_code == 1
    assert cause in result.output
