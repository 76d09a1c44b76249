"""What strong play looks like: how games end, whether they stall, and whether `winprob` tells the truth."""

import math
import statistics
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import click
import msgspec

from shipadventure.analysis.mean import Estimate, mean_over_games
from shipadventure.arena.sets import fresh_game, play_game, share
from shipadventure.bench.positions import has_choice
from shipadventure.display.console import print_table
from shipadventure.narration.game import Game
from shipadventure.records.format import Record, replay
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import Searcher

TOLERANCE = 0.05
_TENTHS = 10
_WHOLE_MAP = 4


class Forecast(NamedTuple):
    winprob: float
    outcome: float


class Story(NamedTuple):
    """What is kept of one game."""

    ending: str
    rounds: int
    had_lull: bool | None
    """None in Conquest, which has no lull."""
    forecasts: list[Forecast]


class Tenth(msgspec.Struct, frozen=True, kw_only=True):
    low: float
    high: float
    forecasts: int
    winprob: float
    outcome: float
    gap: Estimate
    """The outcome less the forecast."""


class SelfPlay(msgspec.Struct, frozen=True, kw_only=True):
    games: int
    endings: dict[str, int]
    mean_rounds: float
    usual_rounds: int
    """Nine games in ten take no more."""
    longest_rounds: int
    lull_share: float | None
    """Of the Treasure Map games, those in which a map came to need fewer pieces (T22)."""
    calibration: list[Tenth]


@dataclass
class _Forecaster:
    """A player that keeps every seat's `winprob` from its first search of each turn."""

    limit: Limit
    searcher: Searcher = field(default_factory=Searcher)
    by_turn: dict[tuple[int, str | None], dict[str, float]] = field(default_factory=dict)

    def new_game(self) -> None:
        self.searcher.new_game()

    def __call__(self, game: Game) -> str:
        self.searcher.prepare(game)
        report = self.searcher.search(game, self.limit)
        self.by_turn.setdefault((game.round, game.turn), report.lines[0].winprob)
        return report.bestmove

    def forecasts(self, finished: Game) -> Iterator[Forecast]:
        for winprob in self.by_turn.values():
            yield from (Forecast(chance, share(finished, seat)) for seat, chance in winprob.items())


def _story(game: Game, ending: str, forecasts: Iterable[Forecast]) -> Story:
    had_lull = game.state()["needed"] < _WHOLE_MAP if game.name == "treasure" else None
    return Story(ending, game.round, had_lull, list(forecasts))


def play_story(setup: str, limit: Limit, seed: int, patient: bool, number: int) -> Story:
    game = fresh_game(setup, seed, number)
    players = {seat: _Forecaster(limit, Searcher(patient=patient)) for seat in game.seats}
    result = play_game(game, players).result
    assert result is not None
    return _story(game, result["reason"], (each for player in players.values() for each in player.forecasts(game)))


def read_story(limit: Limit, record: Record) -> Story:
    """A record holds no forecasts, so each turn is searched again. Only a game that the rules ended can judge them."""
    game, forecaster = replay(record), _Forecaster(limit)
    if game.result is not None:
        moment = game.at(0)
        for event in record.events:
            if (moment.round, moment.turn) not in forecaster.by_turn and has_choice(moment):
                forecaster(moment)
            moment.play(event)
    return _story(game, record.result.reason if record.result else "unfinished", forecaster.forecasts(game))


def _calibration(stories: list[Story]) -> Iterator[Tenth]:
    for tenth in range(_TENTHS):
        games = [
            [each for each in story.forecasts if min(int(each.winprob * _TENTHS), _TENTHS - 1) == tenth]
            for story in stories
        ]
        if forecasts := [each for game in games for each in game]:
            yield Tenth(
                low=tenth / _TENTHS,
                high=(tenth + 1) / _TENTHS,
                forecasts=len(forecasts),
                winprob=statistics.fmean(each.winprob for each in forecasts),
                outcome=statistics.fmean(each.outcome for each in forecasts),
                gap=mean_over_games([[each.outcome - each.winprob for each in game] for game in games]),
            )


def sum_up(stories: list[Story]) -> SelfPlay:
    lulls = [story.had_lull for story in stories if story.had_lull is not None]
    return SelfPlay(
        games=len(stories),
        endings=dict(Counter(story.ending for story in stories).most_common()),
        mean_rounds=statistics.fmean(story.rounds for story in stories),
        usual_rounds=sorted(story.rounds for story in stories)[math.ceil(0.9 * len(stories)) - 1],
        longest_rounds=max(story.rounds for story in stories),
        lull_share=statistics.fmean(lulls) if lulls else None,
        calibration=list(_calibration(stories)),
    )


def print_self_play(summary: SelfPlay) -> None:
    click.echo(
        f"{summary.games} games of {summary.mean_rounds:.1f} rounds; "
        f"nine in ten had at most {summary.usual_rounds}, and the longest {summary.longest_rounds}"
    )
    endings = [(reason, str(count), f"{count / summary.games:.1%}") for reason, count in summary.endings.items()]
    print_table(("Ending", "Games", "Share"), endings)
    if summary.lull_share is not None:
        click.echo(f"Treasure Map games in which the lull of T22 set in: {summary.lull_share:.1%}")
    if summary.calibration:
        rows = [
            (
                f"{tenth.low:.0%} to {tenth.high:.0%}",
                f"{tenth.forecasts:,}",
                f"{tenth.winprob:.1%}",
                f"{tenth.outcome:.1%}",
                tenth.gap.as_percent("+"),
            )
            for tenth in summary.calibration
        ]
        print_table(("winprob", "Forecasts", "Mean", "Outcome", "Gap"), rows)
        close = sum(abs(tenth.gap.mean) <= TOLERANCE for tenth in summary.calibration)
        click.echo(f"Within {100 * TOLERANCE:.0f} points in {close} of {len(summary.calibration)} tenths")
