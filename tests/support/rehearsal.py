"""Rehearses sequential tests on simulated sets: how often they err, and how many games they need.

PYTHONPATH=tests python -m support.rehearsal --sprt 0,10 --runs 2000
"""

from collections import Counter
from functools import cache, partial
from itertools import count
from statistics import fmean

import click
import numpy as np

from shipadventure.arena.options import Pair
from shipadventure.arena.settings import Sprt
from shipadventure.arena.statistics.sprt import LessLuckTest, judge
from shipadventure.arena.statistics.strength import expected_score
from shipadventure.display.console import print_table

_AT_ONCE = 4096


def open_games(generator, score, seats, *, explained):
    """Each game is won with the chance `score`, and the luck that the evaluator sees is this share of its result."""
    wins = generator.random((_AT_ONCE, seats)) < score
    luck = explained * (wins - score) + (1 - explained) * generator.normal(0, 0.3, wins.shape)
    return wins.mean(axis=1), luck.mean(axis=1)


def rare_sweeps(generator, score, seats, *, swept, noise=0.0):
    """All pairs tie but a few, and those few make the whole lead. Their luck is noise that explains nothing."""
    lead = score - 0.5
    swept = max(swept, 2 * abs(lead))
    scores = generator.choice([0, 0.5, 1], _AT_ONCE, p=[swept / 2 - lead, 1 - swept, swept / 2 + lead])
    return scores, generator.normal(0, noise, _AT_ONCE)


def rare_disasters(generator, score, seats, *, lost):
    """A few pairs are swept by the rival, and a steady edge in the rest makes up for them."""
    edge = 4 * (score - 0.5 + lost / 2)
    return generator.choice([0, 0.5, 0.75], _AT_ONCE, p=[lost, 1 - lost - edge, edge]), np.zeros(_AT_ONCE)


KINDS = {
    "4% of pairs swept, the rest tied": partial(rare_sweeps, swept=0.04),
    "the same, with noise in the luck": partial(rare_sweeps, swept=0.04, noise=0.05),
    "no more sweeps than the lead needs": partial(rare_sweeps, swept=0),
    "2% swept by the rival, and a steady edge": partial(rare_disasters, lost=0.02),
    "open games, half explained by luck": partial(open_games, explained=0.5),
}


def rehearse(kind, test, elo, runs, seats=2, seed=1):
    """The share of tests that say `better` when the first entrant is `elo` stronger, and their mean number of games."""
    generator, score = np.random.default_rng(seed), expected_score(elo, seats)
    sets = (row for _ in count() for row in np.transpose(kind(generator, score, seats)).tolist())
    judged = cache(lambda counts: judge(test, dict(counts), seats))

    def run():
        counts, less_luck, state = Counter(), LessLuckTest(test, seats), judge(test, {})
        while state.verdict == "undecided":
            result, luck = next(sets)
            counts[result] += 1
            state = less_luck.add(result, luck) if test.less_luck else judged(frozenset(counts.items()))
        return state.verdict == "better", seats * counts.total()

    return tuple(map(fmean, zip(*(run() for _ in range(runs)), strict=True)))


@click.command()
@click.option("--sprt", type=Pair(), default="0,10", metavar="ELO0,ELO1")
@click.option("--runs", default=2000)
@click.option("--raw", is_flag=True, help="Test the raw score, which takes far longer to simulate.")
def main(sprt, runs, raw):
    test, rows = Sprt(elo0=sprt[0], elo1=sprt[1], less_luck=not raw), []
    for name, kind in KINDS.items():
        (passed, games), (accepted, more_games) = (rehearse(kind, test, elo, runs) for elo in sprt)
        rows.append((name, f"{passed:.1%}", f"{1 - accepted:.1%}", f"{games:.0f}", f"{more_games:.0f}"))
    print_table(("Sets", "Passed at ELO0", "Rejected at ELO1", "Games at ELO0", "Games at ELO1"), rows)


if __name__ == "__main__":
    main()
