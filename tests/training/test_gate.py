from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from shipadventure.analysis.mean import Estimate
from shipadventure.arena.statistics.correction import Corrected
from shipadventure.arena.summary import Standing
from shipadventure.search.network.weights import BUILT_IN, Layer, encode_weights, read_weights
from shipadventure.training.conduct import Conduct, Deals, examine_conduct
from shipadventure.training.gate import Errors, Findings, Trial
from shipadventure.training.verdict import Verdict


def trial(seats, lead=0.0, verdict="undecided"):
    score = 1 / seats + lead
    return Trial(seats, 100, score, (score - 0.02, score + 0.02), verdict)


def errors(more):
    return Errors(Estimate(mean=0.01, error=0.002), Estimate(mean=more, error=0.001))


@pytest.mark.parametrize(
    ("two", "four", "erring", "promoted", "built_on"),
    [
        (trial(2, 0.03, "better"), trial(4), errors(0.0005), True, True),
        (trial(2, 0.03), trial(4), None, True, True),
        (trial(2, 0.01), trial(4), None, False, True),
        (trial(2, -0.01, "worse"), trial(4), None, False, True),
        (trial(2, -0.03, "worse"), trial(4), None, False, False),
        (trial(2, 0.03, "better"), trial(4, -0.01, "worse"), None, False, False),
        (trial(2, 0.03, "better"), trial(4), errors(0.002), False, False),
    ],
)
def test_only_a_shown_gain_is_promoted_and_only_a_shown_loss_is_dropped(two, four, erring, promoted, built_on):
    found = Findings(two, four, erring)
    verdict = Verdict(1, 1, 1, two.score, two.interval, found.is_better, found)
    assert (verdict.promoted, verdict.is_built_on) == (promoted, built_on)


@pytest.mark.parametrize(
    ("found", "more", "games", "is_worse"),
    [(0.2, 0.1, 200, True), (0.04, 0.04, 200, False), (0.2, 0.02, 200, False), (0.2, 0.1, 4, False)],
)
def test_a_fault_drops_a_stronger_network_if_it_is_too_common_and_has_clearly_grown(found, more, games, is_worse):
    stalls = Conduct("stalls", 0.05, found, Estimate(mean=more, error=0.03), games)
    findings = Findings(trial(2, 0.03, "better"), trial(4), None, (stalls,))
    verdict = Verdict(1, 1, 1, 0.53, None, findings.is_better, findings)
    assert (verdict.promoted, verdict.is_built_on) == (not is_worse, not is_worse)
    assert ("stalls 0.20 a game" in str(verdict)) == is_worse


@pytest.mark.parametrize("fault", ["stalls", "lulls", "delay"])
def test_a_network_that_shuns_progress_shows_each_fault(fault, tmp_path):
    network = read_weights(BUILT_IN)["treasure"]
    *hidden, last = network.layers
    negated = Layer([-weight for weight in last.weights], [-bias for bias in last.biases])
    (tmp_path / "bad.weights").write_bytes(encode_weights({"treasure": replace(network, layers=[*hidden, negated])}))
    assert examine_conduct(fault, tmp_path / "bad.weights", BUILT_IN, Deals(24, 1)).is_worse


def test_a_few_sets_that_happen_to_agree_drop_no_generation():
    four_sets = Trial(4, 16, 0.125, (0.003, 0.247), "undecided")
    assert not Findings(trial(2, 0.03), four_sets, None).is_worse
    assert Findings(trial(2, 0.03), trial(4, -0.03), None).is_worse


@pytest.mark.parametrize(
    ("fair", "expected"),
    [(Corrected(score=0.52, interval=(0.51, 0.53), narrower=0.8), (0.52, (0.51, 0.53))), (None, (0.45, (0.4, 0.5)))],
)
def test_a_trial_is_scored_less_luck_where_the_match_could_tell_it(fair, expected):
    engines = [Standing(name="old"), Standing(name="new", score=0.45, score_interval=(0.4, 0.5), luck_corrected=fair)]
    played = Trial.of(SimpleNamespace(seats="rb", games=100, sprt=None, engines=engines))
    assert (played.score, played.interval) == expected
