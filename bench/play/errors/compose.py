"""Making the suite: python -m shipadventure.bench.play.errors.compose --help"""

import gzip
import random
from functools import partial
from pathlib import Path
from typing import Any

import click
import msgspec

from shipadventure.analysis.ideas import Run, distinct, seen_by_decider
from shipadventure.analysis.rollout import Rollout, searched_runs
from shipadventure.arena.sets import SearchPlayer, play_game
from shipadventure.bench.play.candidate import open_candidate
from shipadventure.bench.play.errors.suite import JUDGES, Candidate, Decision, suite_path
from shipadventure.display.console import with_progress
from shipadventure.narration.game import Game
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import Searcher
from shipadventure.workers.pool import in_processes

_FIRST_DEAL = 2**39  # below training's range, and far above the tests'
_SEAT_COUNTS = {"treasure": (2, 4, 2, 3, 2, 1, 2, 4, 2, 3, 2), "conquest": (2, 4, 2, 3, 2)}
_LIMITS = {"treasure": 60, "conquest": 30}
_UNDECIDED = 0.08
_LINES = 4
_NODES = (500, 5000)
_STYLES: list[dict[str, Any]] = [{}, {}, {}, {"skill": 7}, {"skill": 4}, {"kind": "greedy"}]
_PLAYERS_LIMIT = Limit(nodes=16)


def draw_position(name: str, number: int) -> Game:
    """The first decision of a turn that is still open, in a game between players of mixed strength."""
    lots, judge = random.Random(f"{name} {number}"), Searcher(hash_mb=1)
    seat_count = _SEAT_COUNTS[name][number % len(_SEAT_COUNTS[name])]
    while True:
        seats = "".join(lots.sample("rbyg", seat_count))
        seeds = f"deal={_FIRST_DEAL + lots.getrandbits(38)} dice={lots.getrandbits(60)}"
        game = Game(f"game={name} seats={seats} {seeds} limit={14 if seat_count == 1 else _LIMITS[name]}")
        players = {seat: SearchPlayer(Searcher(hash_mb=1, **lots.choice(_STYLES)), _PLAYERS_LIMIT) for seat in seats}
        deciders = play_game(game, players).deciders()
        for at in lots.sample(range(game.event_count), game.event_count):
            position = game.at(at)
            opens_turn = position.decision == "move" or (position.decision == "orders" and not _has_ordered(game, at))
            if deciders[at] != "chance" and opens_turn and len(position.legal()) > 1:
                view = seen_by_decider(position)
                if _UNDECIDED < judge.winprob(view)[deciders[at]] < 1 - _UNDECIDED:
                    return view


def _has_ordered(game: Game, at: int) -> bool:
    return game.at(at - 1).decision == "orders" and game.events()[at - 1] != "end"


def candidate_of(rollout: Rollout, run: Run, reference: Run) -> Candidate:
    results = rollout.results[run]
    gaps = rollout.results[reference][: len(results)] - results
    return Candidate(run, len(gaps), (round(float(gaps[0::2].mean()), 5), round(float(gaps[1::2].mean()), 5)))


def compose_decision(name: str, engines: tuple[str, ...], games: int, rounds: int | None, number: int) -> Decision:
    view = draw_position(name, number)
    runs = searched_runs(view, _LINES)
    for command, nodes in [(command, nodes) for command in (None, *engines) for nodes in _NODES]:
        with open_candidate(command, Limit(nodes=nodes)) as player:
            runs.append(player.answer(view).run)
    rollout = Rollout(view, number, rounds, JUDGES[name])
    rollout.compare(distinct(view, runs), games)
    best = rollout.best
    return Decision(
        number=number,
        part="test" if number % 2 else "tuning",
        position=view.history(view.turn),
        rounds=rounds,
        chance=round(float(rollout.results[best].mean()), 4),
        candidates=[candidate_of(rollout, run, best) for run in sorted(rollout.results, key=lambda run: run != best)],
    )


@click.command()
@click.argument("name", type=click.Choice(list(_SEAT_COUNTS)))
@click.argument("work", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--decisions", default=300, show_default=True)
@click.option("--games", default=512, show_default=True, help="The most for one candidate.")
@click.option("--rounds", type=int, help="Let the network judge each game after so many.")
@click.option("--engine", "engines", multiple=True, metavar="COMMAND", help="Its moves are candidates too.")
@click.option("--concurrency", default=1, show_default=True)
def compose(
    name: str, work: Path, decisions: int, games: int, rounds: int | None, engines: tuple[str, ...], concurrency: int
) -> None:
    """Replace the suite of game NAME. Decisions gather in the file WORK, so a stopped run goes on where it was."""
    with work.open("a+b", buffering=0) as file:
        done = work.read_bytes().rpartition(b"\n")[0].splitlines(keepends=False)
        file.truncate(sum(len(line) + 1 for line in done))
        numbers = range(len(done), decisions)
        composed = in_processes(partial(compose_decision, name, engines, games, rounds), numbers, concurrency)
        for decision in with_progress(composed, "decisions", len(numbers)):
            file.write(msgspec.json.encode(decision) + b"\n")
    suite_path(name).write_bytes(gzip.compress(work.read_bytes(), mtime=0))


if __name__ == "__main__":
    from shipadventure.bench.play.errors import compose as importable  # workers cannot unpickle from __main__

    importable.compose()
