"""Checks what the coach says in games between weak players, one position a game. It goes on where --results ends.

Each lesson is played out against the rules, and must be short and have a drawing. The coach must never fault its first
hint, nor grade apart two hints that look equal. In every third position, hints and grades come from two processes.

PYTHONPATH=tests python -m endurance.coach_claims --results claims.jsonl
"""

import json
import math
import time
from collections import Counter
from itertools import takewhile
from pathlib import Path

import click
from support.claims.blind_reading import write_reading
from support.claims.cases import case_of, disagreements, faults_of, faults_of_hint

from shipadventure import Analyst, Engine
from shipadventure.gui_adapter.thinkers.thinker import COACHS_LOOK

_FALLBACKS = ("lesson-trials", "lesson-subtle", "lesson-quiet")
_PATIENCE = 600
"""Seconds. This checks what is said, and a busy machine should not end it."""


def examined(seed, hinter, judge):
    game, events = case_of(seed)
    hints, judgement = hinter.hint(game, COACHS_LOOK), judge.judge(game, events, COACHS_LOOK)
    lesson, moves = judgement.lesson, (judgement.played.events, judgement.best.events)
    return {
        "seed": seed,
        "position": game.history(),
        "is_apart": hinter is not judge,
        "hints": [hint.lesson.text for hint in hints],
        "faults": {
            "hints": [fault for hint in hints for fault in faults_of_hint(game, hint)],
            "judgements": faults_of(game, lesson, moves) if lesson else [],
            "agreement": disagreements(game, hints, lambda run: judge.judge(game, run, COACHS_LOOK)),
        },
        "grade": judgement.grade,
        "loss": judgement.loss,
        "moves": moves,
        "labels": (judgement.played.label, judgement.best.label),
        "lesson": lesson and lesson.facts["text"],
    }


def report(results):
    faults = [
        (each["seed"], kind, fault) for each in results for kind, found in each["faults"].items() for fault in found
    ]
    for seed, kind, fault in faults:
        click.echo(f"seed {seed}, {kind}: {fault}")
    counts, lessons = Counter(kind for _, kind, _ in faults), [each for each in results if each["lesson"]]
    grave = [each["lesson"]["type"] for each in lessons if each["grade"] in ("mistake", "blunder")]
    apart = sum(each["is_apart"] for each in results)
    click.echo(f"{sum(len(each['hints']) for each in results)} hints: {counts['hints']} faults")
    click.echo(f"{len(lessons)} judgements with a lesson: {counts['judgements']} faults")
    click.echo(f"{len(results)} positions, {apart} in two processes: {counts['agreement']} disagreements")
    click.echo(
        f"{len(grave)} mistakes and blunders: " + ", ".join(f"{grave.count(each)} {each}" for each in _FALLBACKS)
    )
    return len(faults)


@click.command(help=__doc__)
@click.option("--results", type=click.Path(path_type=Path), required=True, help="A line of JSON for each position.")
@click.option("--first", default=10_000, show_default=True, help="The first seed.")
@click.option("--positions", default=300, show_default=True)
@click.option("--minutes", default=math.inf, help="Begin no position after so long. 0 only reports.")
@click.option("--blind", type=click.Path(path_type=Path), help="A folder for up to 100 cases of a blind reading.")
@click.option("--key", type=click.Path(path_type=Path), help="Where the answers to --blind go.")
@click.option("--released", type=click.Path(exists=True), help="A release's python, for its words on the same cases.")
def main(results, first, positions, minutes, blind, key, released):
    if blind and not key:
        raise click.UsageError("--blind needs --key")
    results.touch()
    seeds, analyst = range(first, first + positions), Analyst(patient=False)

    def done():
        found = {each["seed"]: each for each in map(json.loads, results.read_text(encoding="utf-8").splitlines())}
        return [found[seed] for seed in seeds if seed in found]

    missing, deadline = sorted(set(seeds) - {each["seed"] for each in done()}), time.monotonic() + 60 * minutes
    if missing and minutes:
        with Engine(timeout=_PATIENCE) as hinter, Engine(timeout=_PATIENCE) as judge:
            for seed in takewhile(lambda _: time.monotonic() < deadline, missing):
                result = examined(seed, *((analyst, analyst) if seed % 3 else (hinter, judge)))
                with results.open("a", encoding="utf-8") as file:
                    file.write(json.dumps(result) + "\n")
    faults = report(done())
    if blind:
        write_reading(done(), blind, key, released)
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
