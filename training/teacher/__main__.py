"""Fits teachers to a corpus, and holds them against the ruler: python -m shipadventure.training.teacher --help"""

from collections.abc import Iterable, Sequence
from pathlib import Path

import click
import numpy as np
from numpy.typing import NDArray

from shipadventure.analysis.mean import Estimate
from shipadventure.bench.play.ruler.labels import POINTS, Kind, Label, read_labels
from shipadventure.bench.play.ruler.report import root_mean, root_mean_change
from shipadventure.bench.play.ruler.scoring import squared_error
from shipadventure.display.console import with_progress
from shipadventure.engine.errors import needs_extra
from shipadventure.narration.game import Game
from shipadventure.search.searcher import Searcher
from shipadventure.training.fitting import one_cycle
from shipadventure.training.pile import Pile
from shipadventure.training.teacher.network import Teacher
from shipadventure.training.teacher.scenes import Scenes, read_scenes, scenes_of

with needs_extra("train", "The teacher"):
    import torch

INPUTS = {"features": (False, True), "both": (True, True), "board": (True, False)}
"""Whether a teacher sees the board, and whether it sees the engine's features."""
_STEP_POSITIONS = 128
_CACHED_POSITIONS = 32
_LEARNING_RATE = 6e-4
_WEIGHT_DECAY = 0.1


def gathered(parts: Iterable[Scenes]) -> Scenes:
    pile = None
    for part in parts:
        pile = pile or Pile(part)
        pile.add(part)
    if pile is None:
        raise click.ClickException("the folder has no games of this kind with two seats; training.corpus makes them")
    return pile.whole()


def fitted(scenes: Scenes, inputs: str, passes: int) -> Teacher:
    torch.manual_seed(1)
    torch.set_flush_denormal(True)
    teacher, lots, count = Teacher(scenes, *INPUTS[inputs]), np.random.default_rng(1), len(scenes.result)
    order = np.concatenate([lots.permutation(count) for _ in range(passes)])
    steps = np.array_split(order, max(len(order) // _STEP_POSITIONS, 1))
    optimiser = torch.optim.AdamW(teacher.layers.parameters(), weight_decay=_WEIGHT_DECAY, fused=True)
    schedule = one_cycle(optimiser, _LEARNING_RATE, len(steps))
    for step in with_progress(steps, f"fitting to {inputs}"):
        optimiser.zero_grad()
        for picks in np.array_split(step, max(len(step) // _CACHED_POSITIONS, 1)):
            misses = teacher.log_odds(scenes, picks).sigmoid() - torch.from_numpy(scenes.result[picks])
            (misses.square().sum() / len(step)).backward()
        optimiser.step()
        schedule.step()
    return teacher


def chances(teacher: Teacher, scenes: Scenes) -> NDArray[np.float32]:
    with torch.no_grad():
        parts = np.array_split(np.arange(len(scenes.result)), len(scenes.result) // _CACHED_POSITIONS + 1)
        return np.concatenate([teacher.log_odds(scenes, picks).sigmoid().numpy() for picks in parts])


def _squares(guesses: NDArray[np.float32], labels: Sequence[Label]) -> list[float]:
    return [squared_error(guess, label.results[0]) for guess, label in zip(guesses, labels, strict=True)]


def _in_points(figure: Estimate, sign: str = "") -> str:
    return f"{POINTS * figure.mean:{sign}.1f} ± {POINTS * (figure.error or 0):.1f}"


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--model", type=click.Choice(["treasure", "conquest"]), required=True, help="The game, on one box.")
@click.option("--inputs", type=click.Choice(list(INPUTS)), multiple=True, help="What it sees.  [default: each in turn]")
@click.option("--passes", type=click.IntRange(1, 1000), default=2, show_default=True, help="Over the positions.")
@click.option("--decisions", type=click.IntRange(2), help="The ruler's positions to use.  [default: all]")
def teach(folder: Path, model: str, inputs: tuple[str, ...], passes: int, decisions: int | None) -> None:
    """Fit teachers to the labelled games in FOLDER, and print their errors beside the built-in network's."""
    paths = sorted(folder.glob(f"{model}-[2m]*.jsonl.gz"))
    scenes = gathered(scene for path in with_progress(paths, "files") for scene in read_scenes(path))
    labels, engine = read_labels(Kind(model).path())[:decisions], Searcher(hash_mb=1)
    posed = gathered(scene for each in labels for scene in scenes_of([(Game.from_position(each.position), 0)], engine))
    engines = _squares(posed.engines_chance, labels)
    click.echo(f"Fitting to {len(scenes.result):,} positions. The network's error is {_in_points(root_mean(engines))}.")
    for name in inputs or INPUTS:
        squares = _squares(chances(fitted(scenes, name, passes), posed), labels)
        change = _in_points(root_mean_change(squares, engines), "+")
        click.echo(f"{name}: {_in_points(root_mean(squares))}, which is {change} against the network")


if __name__ == "__main__":
    teach()
