"""Self-play games as records. A batch is one task for a worker, and one file."""

import random
from dataclasses import dataclass
from pathlib import Path

from shipadventure.engine.components import Components
from shipadventure.narration.game import Game
from shipadventure.records.format import EngineInfo, Thought, encode_record, record_game
from shipadventure.search.network.weights import load_evaluators
from shipadventure.search.tables import tables_for, workspace_for
from shipadventure.search.tree._tree import Tree
from shipadventure.training._selfplay import play_game
from shipadventure.training.curriculum import COURSES, draw_rivals, draw_setup

_TREE_BYTES = 16 << 20


@dataclass(frozen=True)
class Batch:
    model: str
    weights: Path
    games: int
    nodes: int
    """0 lets the heuristic play."""
    seed: str
    older: tuple[Path, ...] = ()
    """Earlier networks, as rivals."""
    components: Components | None = None


def play_batch(batch: Batch) -> bytes:
    """The contents of the batch's file."""
    course, generator = COURSES[batch.model], random.Random(batch.seed)
    tree, evaluators, lines = Tree(_TREE_BYTES), load_evaluators(batch.weights), []
    for number in range(batch.games):
        if number % course.games_per_deal == 0:
            start = Game(draw_setup(batch.model, generator), components=batch.components)
            workspace = workspace_for(tables_for(start._rulebook), evaluators, **course.constants)
            rivals = draw_rivals(start, course.with_rivals, batch.older, generator)
        game = start.copy()
        thoughts = play_game(
            tree,
            workspace,
            game,
            {seat: rival.play for seat, rival in rivals.items()},
            generator.getrandbits(63),
            nodes=batch.nodes,
            searched=course.searched,
            explored=course.explored,
        )
        engines = {seat: EngineInfo(name=rival.name) for seat, rival in rivals.items()}
        lines.append(encode_record(record_game(game, engines=engines, thoughts=[Thought(*each) for each in thoughts])))
    return b"".join(lines)
