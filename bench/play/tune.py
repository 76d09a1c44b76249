"""Tuning the search's constants by matches. Each set of games tries every constant at once, at one of two values."""

import random
from collections.abc import Mapping, Sequence
from functools import partial

import click
import msgspec
import numpy as np

from shipadventure.arena.sets import SearchPlayer, set_score
from shipadventure.arena.statistics.mean import Z95, Estimate
from shipadventure.bench.positions import BenchError
from shipadventure.display.console import print_table, with_progress
from shipadventure.engine.input.text import quoted
from shipadventure.engine.setup_line import parse_setup
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import Searcher
from shipadventure.search.tuning import TUNINGS, Tuning
from shipadventure.workers.pool import in_processes

Trials = Mapping[str, tuple[float, float]]
_SETS_PER_CONSTANT = 10


class Effect(msgspec.Struct, frozen=True, kw_only=True):
    constant: str
    first: float
    second: float
    score: Estimate
    """Of the second value against the first."""


class _TunedSearcher(Searcher):
    def __init__(self, changes: Mapping[str, float]) -> None:
        super().__init__()
        self._changes = changes

    def _tuning(self, model: str) -> Tuning:
        return msgspec.structs.replace(TUNINGS[model], **self._changes)


def parse_trials(words: Sequence[str]) -> Trials:
    trials = {}
    for word in words:
        name, _, values = word.partition("=")
        if name not in Tuning.__struct_fields__:
            raise BenchError(f"{quoted(name)} is none of the constants {', '.join(Tuning.__struct_fields__)}")
        if name in trials or values.count(",") != 1:
            raise BenchError(f"{quoted(word)}: name each constant once, with two values, as in exploration=0.3,0.9")
        try:
            tunings = [msgspec.convert({"guidance": 0, name: text}, Tuning, strict=False) for text in values.split(",")]
        except msgspec.ValidationError as fault:
            raise BenchError(f"{quoted(word)}: {fault}") from None
        trials[name] = getattr(tunings[0], name), getattr(tunings[1], name)
    return trials


def _play_set(trials: Trials, setup: str, limit: Limit, seed: int, number: int) -> tuple[list[int], float]:
    """Which value of each constant one player drew, and its score against a rival with all the others."""
    picks = random.Random(f"{seed} {number}").choices((0, 1), k=len(trials))
    player, rival = (
        SearchPlayer(
            _TunedSearcher({name: trials[name][pick ^ side] for name, pick in zip(trials, picks, strict=True)}), limit
        )
        for side in (0, 1)
    )
    return picks, set_score(player, rival, setup, seed, number)


def fit_effects(picks: Sequence[Sequence[int]], scores: Sequence[float]) -> list[Estimate]:
    """Least squares, so that every set counts for every constant."""
    signs, gains = 2.0 * np.array(picks) - 1, np.array(scores) - 0.5
    inverse = np.linalg.pinv(signs.T @ signs)
    effects = inverse @ signs.T @ gains
    variance = np.sum((gains - signs @ effects) ** 2) / (len(gains) - len(effects))
    errors = Z95 * np.sqrt(variance * np.diag(inverse))
    return [Estimate(mean=0.5 + float(mean), error=float(error)) for mean, error in zip(effects, errors, strict=True)]


def measure_effects(trials: Trials, setup: str, limit: Limit, sets: int, seed: int, concurrency: int) -> list[Effect]:
    if len(parse_setup(setup).seats) != 2:
        raise BenchError("tuning needs a set-up with two seats")
    if sets < _SETS_PER_CONSTANT * len(trials):
        raise BenchError(f"--sets must be at least {_SETS_PER_CONSTANT} for each constant")
    play = partial(_play_set, trials, setup, limit, seed)
    picks, scores = zip(*with_progress(in_processes(play, range(1, sets + 1), concurrency), "sets", sets), strict=True)
    return [
        Effect(constant=name, first=first, second=second, score=score)
        for (name, (first, second)), score in zip(trials.items(), fit_effects(picks, scores), strict=True)
    ]


def print_effects(effects: list[Effect]) -> None:
    rows = [(each.constant, f"{each.second:g}", f"{each.first:g}", each.score.as_percent()) for each in effects]
    print_table(("Constant", "Value", "Against", "Score"), rows)
    click.echo("Intervals are at 95%.")
