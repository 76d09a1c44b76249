"""Rehearses sequential tests on the sets of a real match: how often they err, and how many games they need.

    python -m shipadventure.arena.rehearsal games.jsonl --sprt 0,30

The sets are drawn again and again, with replacement. For a hypothesis, they are drawn with the weights nearest to even
under which the score has that hypothesis's mean and the luck has none (exponential tilting).
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from statistics import fmean

import click
import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import logsumexp, softmax

from shipadventure.arena.options import SEED, Pair
from shipadventure.arena.settings import MatchError, Sprt
from shipadventure.arena.statistics.correction import Correction
from shipadventure.arena.statistics.sprt import judge, judge_less_luck
from shipadventure.arena.statistics.strength import expected_score
from shipadventure.display.console import print_table, with_progress
from shipadventure.engine.errors import ShipAdventureError
from shipadventure.records.command import FILE
from shipadventure.records.format import read_records

_LEAST_SETS = 20
_DRAWS_AT_ONCE = 256

Array = NDArray[np.float64]


@dataclass(frozen=True)
class Sample:
    seats: int
    sets: Array
    """A row for each: the first entrant's score and luck."""

    def weights(self, elo: float | None) -> Array:
        """Those under which the first entrant is this much stronger. With None, as strong as it was."""
        score = self.sets[:, 0].mean() if elo is None else expected_score(elo, self.seats)
        offsets = self.sets - (score, 0)

        def log_total(tilt: Array) -> float:
            return float(logsumexp(offsets @ tilt))

        tilt = minimize(log_total, np.zeros(2), tol=1e-9).x
        weights = np.asarray(softmax(offsets @ tilt))
        if np.abs(weights @ offsets).max() > 1e-4:
            raise MatchError(f"no mixture of these sets scores {score:.1%} without luck: play more, or closer engines")
        return weights


def read_sample(path: Path) -> Sample:
    games: defaultdict[int, list[tuple[float, float]]] = defaultdict(list)
    seats = 0
    for record in read_records(path):
        settings = record.match.settings if record.match else {}
        first = [seat for seat, each in record.engines.items() if _is_first(each.name, settings)]
        if not (record.match and record.result and len(first) == 1 and len(record.engines) > 1):
            raise MatchError(f"{path} is not a match of two entrants")
        winners, seats = record.result.winners, len(record.engines)
        games[record.match.set].append(((first[0] in winners) / len(winners), record.luck.get(first[0], 0)))
    sets = [np.mean(each, axis=0) for each in games.values() if len(each) == seats]
    if len(sets) < _LEAST_SETS:
        raise MatchError(f"{path} holds {len(sets)} whole sets, and a rehearsal needs {_LEAST_SETS}")
    return Sample(seats, np.array(sets))


def _is_first(name: str, settings: dict[str, str]) -> bool:
    return "engine 3" not in settings and settings.get("engine 1", "").startswith(f"name={name} ")


def rehearse(sample: Sample, test: Sprt, elo: float | None, runs: int, seed: int) -> tuple[float, float]:
    """The share of tests that say `better`, and their mean number of games."""
    weights, generator = sample.weights(elo), np.random.default_rng(seed)
    draws = (row for _ in count() for row in generator.choice(sample.sets, _DRAWS_AT_ONCE, p=weights).tolist())
    verdicts, sets = zip(*(_run_test(test, sample.seats, draws) for _ in range(runs)), strict=True)
    return fmean(verdict == "better" for verdict in verdicts), sample.seats * fmean(sets)


def _run_test(test: Sprt, seats: int, draws: Iterator[list[float]]) -> tuple[str, int]:
    counts, correction, state = Counter[float](), Correction(), judge(test, {})
    while state.verdict == "undecided":
        score, luck = next(draws)
        counts[score] += 1
        correction.add(score, luck)
        state = judge_less_luck(test, correction, seats) if test.less_luck else judge(test, counts, seats)
    return state.verdict, counts.total()


@click.command(context_settings={"show_default": True})
@click.argument("file", type=FILE)
@click.option("--sprt", type=Pair(), default="0,30", metavar="ELO0,ELO1", help="The test's bounds, in logistic Elo.")
@click.option("--runs", type=click.IntRange(1, 10**6), default=200, metavar="N", help="Tests for each row.")
@click.option("--seed", type=SEED, default=1, metavar="N", help="Decides which sets are drawn.")
def rehearsal(file: Path, sprt: tuple[float, float], runs: int, seed: int) -> None:
    """Simulate sequential tests on the sets of the match in FILE, with the raw score and the luck-corrected one."""
    try:
        sample, raw = read_sample(file), Sprt(elo0=sprt[0], elo1=sprt[1])
        cases = [(replace(raw, less_luck=less_luck), elo) for less_luck in (False, True) for elo in (*sprt, None)]
        results = [rehearse(sample, test, elo, runs, seed) for test, elo in with_progress(cases, "rehearsing")]
    except (ShipAdventureError, OSError) as error:
        raise click.ClickException(str(error)) from error
    rows = (
        (
            "less luck" if test.less_luck else "raw",
            "as played" if elo is None else f"{elo:g}",
            f"{better:.1%}",
            f"{games:.0f}",
        )
        for (test, elo), (better, games) in zip(cases, results, strict=True)
    )
    print_table(("Score", "True Elo", "Says better", "Games"), rows)


if __name__ == "__main__":
    rehearsal()
