"""Labelled games for a network of any design to learn from: python -m shipadventure.training.corpus --help"""

import gzip
import random
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import click
import msgspec
import numpy as np

from shipadventure.analysis.rollout_command import open_mapper, worker_options
from shipadventure.arena.sets import share
from shipadventure.display.console import with_progress
from shipadventure.engine.errors import ShipAdventureError
from shipadventure.narration.game import Game
from shipadventure.records.files import replace_file
from shipadventure.search.network.weights import MODELS, load_evaluators
from shipadventure.search.tables import tables_for, workspace_for
from shipadventure.search.tree._tree import Tree
from shipadventure.training._examples import value_game
from shipadventure.training._selfplay import play_game
from shipadventure.training.curriculum import COURSES, draw_setup

SCALE = 1000
"""Of a whole win."""
_TREE_BYTES = 1 << 20
_EXPLORED = 0.25
_MOST_EXPLORED_ROUNDS = {"treasure": 10, "conquest": 2, "conquest-large": 6}


class LabelledGame(msgspec.Struct, frozen=True, kw_only=True):
    """Its positions are those in which no turn is half played, after the last round that may hold a random move."""

    setup: str
    events: str
    winners: str
    ats: list[int]
    """By position: the number of events before it."""
    rounds: list[int]
    returns: list[list[int]]
    """By seat and position: the share of the win, less all luck that followed. Its mean is the position's value,
    whichever network weighed the luck."""
    values: list[list[int]]
    """The same, as the network that played saw it."""


def label_games(model: str, seat_count: int | None, games: int, seed: str) -> Iterator[LabelledGame]:
    """Each has a board of its own. Half open with some random moves, and then all play as a rollout does."""
    generator, tree, evaluators = random.Random(seed), Tree(_TREE_BYTES), load_evaluators(None)
    for _ in range(games):
        game = Game(draw_setup(model, generator, seat_count))
        workspace = workspace_for(tables_for(game._rulebook), evaluators)
        opening = generator.choice((0, generator.randint(1, _MOST_EXPLORED_ROUNDS[model])))
        dice = generator.getrandbits(63)
        play_game(tree, workspace, game, {}, dice, nodes=1, searched=0, explored=_EXPLORED, explored_rounds=opening)
        ats, rounds, *found = value_game(workspace, game, opening + 1)
        values, luck = np.reshape(found, (2, len(ats), len(game.seats)))
        returns = np.array([share(game, seat) for seat in game.seats]) - luck[::-1].cumsum(axis=0)[::-1]
        yield LabelledGame(
            setup=str(game.setup),
            events=" ".join(game.events()),
            winners=game.result["winners"] if game.result else "",
            ats=ats,
            rounds=rounds,
            returns=(SCALE * returns.T).round().astype(int).tolist(),
            values=(SCALE * values.T).round().astype(int).tolist(),
        )


def file_content(model: str, seat_count: int | None, name: str) -> bytes:
    games = label_games(model, seat_count, COURSES[model].batch_games, name)
    return gzip.compress(msgspec.json.Encoder().encode_lines(games), compresslevel=3, mtime=0)


def read_corpus(path: Path) -> list[LabelledGame]:
    return msgspec.json.Decoder(LabelledGame).decode_lines(gzip.decompress(path.read_bytes()))


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--model", type=click.Choice(MODELS), required=True, help="The network whose games to play.")
@click.option("--games", type=click.IntRange(1, 10**9), required=True, help="How many the folder should have.")
@click.option("--seats", type=click.IntRange(2, 4), help="Only games with so many.  [default: as in self-play]")
@worker_options
def corpus(
    folder: Path, model: str, games: int, seats: int | None, concurrency: int | None, scheduler: str | None
) -> None:
    """Fill FOLDER with labelled games. The same command goes on after a stop, and a larger --games adds more."""
    firsts = range(0, games, COURSES[model].batch_games)
    names = (f"{model}-{seats or 'mixed'}-{first:09}.jsonl.gz" for first in firsts)
    missing = [name for name in names if not (folder / name).exists()]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with open_mapper(concurrency, scheduler) as mapper:
            contents = mapper(partial(file_content, model, seats), missing)
            for name, content in zip(with_progress(missing, "files"), contents, strict=True):
                replace_file(folder / name, content)
    except (ShipAdventureError, OSError) as fault:
        raise click.ClickException(str(fault)) from None


if __name__ == "__main__":
    from shipadventure.training import corpus as importable  # workers cannot unpickle from __main__

    importable.corpus()
