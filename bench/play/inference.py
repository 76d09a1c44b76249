"""The most that guessing the hidden backs better could gain: a search that is told them, against one that is not."""

from collections import Counter
from functools import partial

import click
import msgspec

from shipadventure.arena.display import corrected_text, elo_text
from shipadventure.arena.sets import SearchPlayer, play_set, score_and_luck
from shipadventure.arena.statistics.correction import Corrected, Correction
from shipadventure.arena.statistics.strength import Strength, strength
from shipadventure.bench.positions import BenchError
from shipadventure.display.console import with_progress
from shipadventure.engine.setup_line import parse_setup
from shipadventure.narration.game import Game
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
    luck_corrected: Corrected | None


def _told_score_and_luck(setup: str, limit: Limit, seed: int, number: int) -> tuple[float, float]:
    players = SearchPlayer(ToldSearcher(), limit), SearchPlayer(Searcher(), limit)
    return score_and_luck(play_set(players, setup, seed, number))


def measure_inference(setup: str, limit: Limit, sets: int, seed: int, concurrency: int) -> Inference:
    parsed = parse_setup(setup)
    if parsed.game != "treasure" or len(parsed.seats) < 2:
        raise BenchError("only Treasure Map with two seats or more has hidden backs")
    played = in_processes(partial(_told_score_and_luck, setup, limit, seed), range(1, sets + 1), concurrency)
    scores, correction = Counter[float](), Correction()
    for score, luck in with_progress(played, "sets", sets):
        scores[score] += 1
        correction.add(score, luck)
    return Inference(sets=sets, ceiling=strength(scores, len(parsed.seats)), luck_corrected=correction.result())


def print_inference(inference: Inference) -> None:
    low, high = inference.ceiling.score_interval
    click.echo(
        f"In {inference.sets} sets, a search that is told the truth scored {inference.ceiling.score:.1%} "
        f"({low:.1%} to {high:.1%}). Elo: {elo_text(inference.ceiling)}"
    )
    if inference.luck_corrected:
        click.echo(f"Less luck: {corrected_text(inference.luck_corrected)}")
