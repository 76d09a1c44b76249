"""Posing the whole suite to this engine or to another, and telling the result."""

from fractions import Fraction
from itertools import groupby

import click
import msgspec

from shipadventure.bench.play.candidate import open_candidate
from shipadventure.bench.play.tactics.suite import Verdict, examine, load_suite
from shipadventure.display.console import print_table, with_progress
from shipadventure.engine.input.text import printable
from shipadventure.search.limit import Limit

_BEST_SHOWN = 4


class Examination(msgspec.Struct, frozen=True, kw_only=True):
    solved: int
    positions: int
    share: float
    verdicts: list[Verdict]


def run_suite(limit: Limit, command: str | None = None) -> Examination:
    with open_candidate(command, limit) as player:
        verdicts = [examine(player, tactic) for tactic in with_progress(load_suite(), "positions")]
    solved = sum(verdict.miss is None for verdict in verdicts)
    return Examination(solved=solved, positions=len(verdicts), share=solved / len(verdicts), verdicts=verdicts)


def print_examination(examination: Examination) -> None:
    rows = []
    for theme, verdicts in groupby(examination.verdicts, key=lambda verdict: verdict.theme):
        solved = [verdict.miss is None for verdict in verdicts]
        rows.append((theme, f"{sum(solved)} of {len(solved)}"))
    print_table(("Theme", "Solved"), rows)
    for verdict in examination.verdicts:
        if miss := verdict.miss:
            question = miss.question
            after = f" after {' '.join(question.moves)}" if question.moves else ""
            best = " ".join(question.best[:_BEST_SHOWN]) + (" ..." if question.best[_BEST_SHOWN:] else "")
            click.echo(
                f"{verdict.name}{after}: played {printable(miss.played, 40)}, worth at most "
                f"{float(Fraction(question.next_value)):.0%}; best {best}, worth {float(Fraction(question.value)):.0%}"
            )
    click.echo(f"Solved {examination.solved} of {examination.positions} ({examination.share:.1%})")
