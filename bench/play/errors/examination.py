"""Scoring a player on the suite."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby

import click
import msgspec

from shipadventure.analysis.findings import Mapper
from shipadventure.analysis.ideas import Run, destination
from shipadventure.analysis.mean import Estimate, mean_over_games
from shipadventure.analysis.rollout import Rollout
from shipadventure.bench.play.candidate import Examinee
from shipadventure.bench.play.errors.compose import candidate_of
from shipadventure.bench.play.errors.suite import JUDGES, Candidate, Decision
from shipadventure.display.console import print_table, with_progress
from shipadventure.narration.game import Game

_NEW_MOVE_GAMES = 64
"""Few will do: the noise of a move that was played averages out over the suite, unlike that of the best."""


class Loss(msgspec.Struct, frozen=True, kw_only=True):
    number: int
    seats: int
    played: Run
    is_new: bool
    """The suite lacked this move, so it was rolled out now."""
    lost: float
    lost_at_least: float


class Score(msgspec.Struct, frozen=True, kw_only=True):
    game: str
    seats: int | None
    """None for all decisions together."""
    decisions: int
    lost: Estimate
    lost_at_least: Estimate


class Errors(msgspec.Struct, frozen=True, kw_only=True):
    version: int = 1
    scores: list[Score]
    losses: dict[str, list[Loss]]


def stored_candidate(decision: Decision, view: Game, run: Run) -> Candidate | None:
    reached = destination(view, run)
    return next((each for each in decision.candidates if destination(view, each.events) == reached), None)


def loss_of(decision: Decision, run: Run, mapper: Mapper) -> Loss:
    view = Game.from_position(decision.position)
    played = stored = stored_candidate(decision, view, run)
    if played is None:
        rollout, reference = (
            Rollout(view, decision.number, decision.rounds, JUDGES[view.name]),
            decision.candidates[0].events,
        )
        rollout.play(dict.fromkeys((reference, run), _NEW_MOVE_GAMES), mapper)
        played = candidate_of(rollout, run, reference)
    return Loss(
        number=decision.number,
        seats=len(view.seats),
        played=run,
        is_new=stored is None,
        lost=decision.loss(played),
        lost_at_least=decision.least_loss(played),
    )


def examine(
    player: Examinee,
    decisions: Sequence[Decision],
    mapper: Mapper,
    watched: Callable[[Sequence[Decision], str], Iterable[Decision]] = with_progress,
) -> list[Loss]:
    """All moves are asked for first, so that no rollout runs beside a timed search."""
    runs = {}
    for decision in watched(decisions, "decisions"):
        player.new_game()
        runs[decision.number] = player.answer(Game.from_position(decision.position)).run
    return [loss_of(each, runs[each.number], mapper) for each in watched(decisions, "rolling out new moves")]


def sum_up(losses: dict[str, list[Loss]]) -> Errors:
    return Errors(scores=[score for game, found in losses.items() for score in _scores(game, found)], losses=losses)


def _scores(game: str, losses: list[Loss]) -> Iterator[Score]:
    by_seats = groupby(sorted(losses, key=lambda loss: loss.seats), key=lambda loss: loss.seats)
    for seats, group in [(None, losses), *((seats, list(group)) for seats, group in by_seats)]:
        yield Score(
            game=game,
            seats=seats,
            decisions=len(group),
            lost=mean_over_games([loss.lost] for loss in group),
            lost_at_least=mean_over_games([loss.lost_at_least] for loss in group),
        )


def print_errors(errors: Errors) -> None:
    def points(estimate: Estimate) -> str:
        return f"{100 * estimate.mean:.2f}" + ("" if estimate.error is None else f" ± {100 * estimate.error:.2f}")

    rows = [
        (
            score.game if score.seats is None else f"  {score.seats} seat{'s' * (score.seats > 1)}",
            str(score.decisions),
            points(score.lost),
            points(score.lost_at_least),
        )
        for score in errors.scores
    ]
    print_table(("Game", "Decisions", "Points lost in each", "At least"), rows)
    click.echo("The rollouts' noise makes the first figure too high and the second too low. Intervals are at 95%.")
