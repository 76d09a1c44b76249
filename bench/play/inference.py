"""What the search makes of opponents' routes: how often it guesses a back, what that gains, and the most it could."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import click
import msgspec

from shipadventure.arena.display import elo_text
from shipadventure.arena.sets import SearchPlayer, fresh_game, play_game, set_score
from shipadventure.arena.statistics.mean import Estimate, mean_over_games
from shipadventure.arena.statistics.strength import Strength, strength
from shipadventure.bench.positions import BenchError
from shipadventure.display.console import print_table, with_progress
from shipadventure.engine.board import Board, land_zones
from shipadventure.engine.game import Game
from shipadventure.engine.setup_line import parse_setup
from shipadventure.search._evaluation import beliefs
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import Searcher
from shipadventure.search.tables import tables_for
from shipadventure.workers.pool import in_processes

_MOST_MOVES = 3


class UniformSearcher(Searcher):
    """Takes every possible back to be equally likely."""

    def __init__(self) -> None:
        super().__init__()
        self._infers = False


class ToldSearcher(Searcher):
    """Cheats: it sees every back, though not the dice. No option of the engine leads here."""

    def _view(self, game: Game, seat: str) -> Game:
        return game.at(game.event_count)


class Guess(NamedTuple):
    moves: int
    """That were made with the token in hand, up to `_MOST_MOVES`."""
    hit: float
    """1 if the true zone ranked first, and a share of that if others tied with it."""
    uniform: float


class Accuracy(msgspec.Struct, frozen=True, kw_only=True):
    moves_seen: str
    guesses: int
    ranked_first: Estimate
    uniform: float


class Inference(msgspec.Struct, frozen=True, kw_only=True):
    games: int
    accuracy: list[Accuracy]
    sets: int
    gain: Strength | None
    """Of the search as it ships, against one that guesses uniformly."""
    ceiling: Strength | None
    """Of a search that is told the truth, against the same."""


def guesses_in(game: Game) -> Iterator[Guess]:
    """At each move of the game, the mover's guess of each unknown back that an opponent carries."""
    zones, board_tables = land_zones(Board(game.board).cells), tables_for(game._rulebook)
    truth = {name: token["zone"] for name, token in game.state()["tokens"].items()}
    moves_with = Counter[str]()
    for count in range(game.event_count):
        moment = game.at(count)
        if moment.decision != "move":
            continue
        seat = str(moment.turn)
        view = moment.view(seat)
        state, odds = view.state(), beliefs(board_tables, view)
        tokens = state["tokens"]
        for name in (name for player in state["players"].values() for name in player["carried"]["tokens"]):
            if tokens[name]["zone"] is None:
                possible = zones - {
                    token["zone"] for token in tokens.values() if token["level"] == tokens[name]["level"]
                }
                weights = odds[int(name[1:]) - 1]
                firsts = [zone for zone in possible if weights[zone] == max(weights[other] for other in possible)]
                hit = firsts.count(truth[name]) / len(firsts)
                yield Guess(min(moves_with[name], _MOST_MOVES), hit, 1 / len(possible))
        moves_with.update(state["players"][seat]["carried"]["tokens"])


def _guesses_in_self_play(setup: str, limit: Limit, seed: int, number: int) -> list[Guess]:
    game = fresh_game(setup, seed, number)
    return list(guesses_in(play_game(game, {seat: SearchPlayer(Searcher(), limit) for seat in game.seats})))


def _set_against_uniform(kind: type[Searcher], setup: str, limit: Limit, seed: int, number: int) -> float:
    return set_score(SearchPlayer(kind(), limit), SearchPlayer(UniformSearcher(), limit), setup, seed, number)


def _accuracy(games: list[list[Guess]]) -> Iterator[Accuracy]:
    groups = {str(moves): {moves} for moves in range(_MOST_MOVES)}
    groups |= {f"{_MOST_MOVES} or more": {_MOST_MOVES}, "any": set(range(_MOST_MOVES + 1))}
    for label, wanted in groups.items():
        chosen = [[guess for guess in game if guess.moves in wanted] for game in games]
        if count := sum(map(len, chosen)):
            yield Accuracy(
                moves_seen=label,
                guesses=count,
                ranked_first=mean_over_games([[guess.hit for guess in game] for game in chosen]),
                uniform=sum(guess.uniform for game in chosen for guess in game) / count,
            )


def measure_inference(setup: str, limit: Limit, games: int, sets: int, seed: int, concurrency: int) -> Inference:
    parsed = parse_setup(setup)
    if parsed.game != "treasure" or len(parsed.seats) < 2:
        raise BenchError("only Treasure Map with two seats or more has backs to infer")

    def against_uniform(kind: type[Searcher], description: str) -> Strength | None:
        play = partial(_set_against_uniform, kind, setup, limit, seed)
        scores = Counter(with_progress(in_processes(play, range(1, sets + 1), concurrency), description, sets))
        return strength(scores, len(parsed.seats)) if scores else None

    guesses = in_processes(partial(_guesses_in_self_play, setup, limit, seed), range(1, games + 1), concurrency)
    return Inference(
        games=games,
        accuracy=list(_accuracy(list(with_progress(guesses, "guesses", games)))),
        sets=sets,
        gain=against_uniform(Searcher, "gain"),
        ceiling=against_uniform(ToldSearcher, "ceiling"),
    )


def print_inference(inference: Inference) -> None:
    click.echo(f"Guesses of a token that an opponent carries, in {inference.games} games of self-play")
    rows = [
        (a.moves_seen, f"{a.guesses:,}", a.ranked_first.as_percent(), f"{a.uniform:.1%}") for a in inference.accuracy
    ]
    print_table(("Moves seen", "Guesses", "True zone first", "Uniform guess"), rows)
    if inference.gain and inference.ceiling:
        click.echo(f"Against a search that guesses uniformly, in {inference.sets} sets each")
        rows = [
            (label, f"{result.score:.1%}", "{:.1%} to {:.1%}".format(*result.score_interval), elo_text(result))
            for label, result in (("infers from routes", inference.gain), ("is told the truth", inference.ceiling))
        ]
        print_table(("A search that", "Score", "95%", "Elo"), rows)
