"""The most that guessing the hidden backs better could gain: a search that is told them, against one that is not."""

from collections import Counter
from functools import partial

import click
import msgspec

from shipadventure.arena.display import elo_text
from shipadventure.arena.sets import SearchPlayer, set_score
from shipadventure.arena.statistics.strength import Strength, strength
from shipadventure.bench.positions import BenchError
from shipadventure.display.console import with_progress
from shipadventure.engine.game import Game
from shipadventure.engine.setup_line import parse_setup
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import Searcher
from shipadventure.workers.pool import in_processes


class ToldSearcher(Searcher):
    """Cheats: it sees every back, though not the dice. No option of the engine leads here."""

    def _view(self, game: Game, seat: str) -> Game:
        return game.at(game.event_count)


class Inference(msgspec.Struct, frozen=True, kw_only=True):
    sets: int
    ceiling: Strength


def _told_score(setup: str, limit: Limit, seed: int, number: int) -> float:
    return set_score(SearchPlayer(ToldSearcher(), limit), SearchPlayer(Searcher(), limit), setup, seed, number)


def measure_inference(setup: str, limit: Limit, sets: int, seed: int, concurrency: int) -> Inference:
    parsed = parse_setup(setup)
    if parsed.game != "treasure" or len(parsed.seats) < 2:
        raise BenchError("only Treasure Map with two seats or more has hidden backs")
    scores = in_processes(partial(_told_score, setup, limit, seed), range(1, sets + 1), concurrency)
    return Inference(sets=sets, ceiling=strength(Counter(with_progress(scores, "sets", sets)), len(parsed.seats)))


def print_inference(inference: Inference) -> None:
    low, high = inference.ceiling.score_interval
    click.echo(
        f"In {inference.sets} sets, a search that is told the truth scored {inference.ceiling.score:.1%} "
        f"({low:.1%} to {high:.1%}). Elo: {elo_text(inference.ceiling)}"
    )
