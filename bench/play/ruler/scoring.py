"""Holding a player's moves and values against the labels, with the labels' own noise taken out."""

from collections.abc import Iterable, Iterator, Sequence

import msgspec
import numpy as np
from numpy.typing import ArrayLike, NDArray

from shipadventure.analysis.findings import Mapper
from shipadventure.analysis.ideas import Run, destination
from shipadventure.analysis.luck import Valuer
from shipadventure.analysis.rollout import standard_error
from shipadventure.bench.play.candidate import Answer, Examinee
from shipadventure.bench.play.ruler.labelling import Watcher, rolled_out, unwatched
from shipadventure.bench.play.ruler.labels import FEWEST_ROLLOUTS, POINTS, Label
from shipadventure.narration.game import Game
from shipadventure.search.searcher import deciding_seat

Results = NDArray[np.float64]

_DOUBT = 1.5
"""The standard errors by which a sibling must lead the first to be taken for the best."""
_CLEAR = 4
"""Those that make a miss. With thousands of noisy gaps, many reach three by chance."""
_LEAST_MISS = 0.05


class Miss(msgspec.Struct, frozen=True, kw_only=True):
    position: str
    better: Run
    behind: float
    """Noise helped to make it a miss, so on average this is too high."""


class Reading(msgspec.Struct, frozen=True, kw_only=True):
    """Of one position, in shares of a win. Only means over many positions tell anything, and one may be negative."""

    number: int
    played: Run
    is_new: bool
    """The label lacked this move, so it was rolled out now."""
    lost: float
    miss: Miss | None
    search_square: float | None
    """The squared error of the value that the player gave, if it gave one."""
    network_square: float | None
    gap_square: float | None
    """The network's, in how far the other siblings lie behind the first."""


def squared_error(guess: ArrayLike, results: Results) -> float:
    """An unbiased estimate of (guess − the true mean)². With a row of results for each guess, the mean of those."""
    noise = results.var(axis=-1, ddof=1) / results.shape[-1]
    return float(np.mean((np.asarray(guess) - results.mean(axis=-1)) ** 2 - noise))


def best_value(results: Results) -> float:
    """Of the best sibling, or a little less. Each rollout measures the one that all the other rollouts pick.

    The highest mean would be far too high, since it is mostly the luckiest.
    """
    gaps, others = results - results[0], results.shape[1] - 1
    means = (gaps.sum(axis=1, keepdims=True) - gaps) / others
    spreads = ((gaps**2).sum(axis=1, keepdims=True) - gaps**2) / others - means**2
    picks = (means - _DOUBT * np.sqrt(spreads.clip(0) / (others - 1))).argmax(axis=0)
    return float(results[picks, np.arange(others + 1)].mean())


def find_miss(label: Label, played: Results) -> Miss | None:
    misses = [
        Miss(position=label.position, better=sibling.events, behind=float(gaps.mean()))
        for sibling, gaps in zip(label.siblings, label.results - played, strict=True)
        if gaps.mean() > max(_LEAST_MISS, _CLEAR * standard_error(gaps))
    ]
    return max(misses, key=lambda miss: miss.behind, default=None)


def results_of(move: tuple[Label, Run]) -> tuple[Results, bool]:
    """And whether the move is new. A new one is rolled out by this engine, on the label's dice."""
    label, run = move
    view, first = Game.from_position(label.position), label.siblings[0]
    reached = destination(view, run)
    for sibling, results in zip(label.siblings, label.results, strict=True):
        if destination(view, sibling.events) == reached:
            return results, False

    def points(events: Run, rollouts: int = len(first.points)) -> Results:
        return np.array(rolled_out(view, label.number, events, rollouts).points, np.float64)

    found = points(run)
    if not np.array_equal(points(first.events, FEWEST_ROLLOUTS), first.points[:FEWEST_ROLLOUTS]):
        found += first.points - points(first.events)  # another engine made the label, so only the gap carries over
    return found / POINTS, True


def _network_squares(label: Label, network: Valuer) -> tuple[float, float | None]:
    view, results = Game.from_position(label.position), label.results
    seat, values = deciding_seat(view), []
    for sibling in label.siblings:
        after = view.copy()
        after.play_all(sibling.events)
        values.append(network(after)[seat])
    gaps = squared_error(np.subtract(values[1:], values[0]), results[1:] - results[0]) if values[1:] else None
    return squared_error(network(view)[seat], results[0]), gaps


def _reading(label: Label, answer: Answer, played: Results, is_new: bool, network: Valuer | None) -> Reading:
    network_square, gap_square = _network_squares(label, network) if network else (None, None)
    return Reading(
        number=label.number,
        played=answer.run,
        is_new=is_new,
        lost=best_value(label.results) - float(played.mean()),
        miss=find_miss(label, played),
        search_square=None if answer.chance is None else squared_error(answer.chance, label.results[0]),
        network_square=network_square,
        gap_square=gap_square,
    )


def _answers(player: Examinee, labels: Iterable[Label]) -> Iterator[Answer]:
    for label in labels:
        player.new_game()
        yield player.answer(Game.from_position(label.position))


def examine(
    player: Examinee,
    labels: Sequence[Label],
    mapper: Mapper = map,
    network: Valuer | None = None,
    watched: Watcher = unwatched,
) -> list[Reading]:
    """All moves are asked for first, so that no rollout runs beside a timed search."""
    answers = list(watched(_answers(player, labels), "decisions", len(labels)))
    moves = [(label, answer.run) for label, answer in zip(labels, answers, strict=True)]
    found = watched(mapper(results_of, moves), "rolling out new moves", len(labels))
    return [
        _reading(label, answer, played, is_new, network)
        for label, answer, (played, is_new) in zip(labels, answers, found, strict=True)
    ]
