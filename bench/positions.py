"""The positions that are measured: one that the user names, or some of the fixed benchmark's."""

from itertools import islice
from pathlib import Path

import msgspec

from shipadventure.engine.errors import ShipAdventureError
from shipadventure.engine.setup_line import parse_setup
from shipadventure.narration.game import Game
from shipadventure.records.format import read_entries, replay, sound
from shipadventure.search.benchmark import POSITIONS, play_to_round
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import Searcher


class BenchError(ShipAdventureError, ValueError):
    """There is nothing to measure, or what was given to compare with cannot be read."""


def at_round(setup: str, round_number: int) -> Game:
    """The first real choice from this round on, in a game that `greedy` plays. `dice` is 1 unless it is given."""
    parsed = parse_setup(setup)
    game = Game(str(msgspec.structs.replace(parsed, dice=1 if parsed.dice is None else parsed.dice)))
    play_to_round(game, round_number)
    while len(legal := game.legal()) == 1:
        game.play(legal[0])
    if game.turn is None:
        raise BenchError(f"this game ends in round {game.round}; choose an earlier round, or another deal or dice")
    return game


def in_record(path: Path, number: int, event_count: int) -> Game:
    """The position after so many events of a file's game. Games count from 1."""
    entry = next(islice(read_entries(path), number - 1, None), None)
    if entry is None:
        raise BenchError(f"{path} has fewer than {number} games")
    whole = replay(sound(entry).record)
    if event_count > whole.event_count:
        raise BenchError(f"the game has {whole.event_count} events, so there is no position after {event_count}")
    game = whole.at(event_count)
    if not has_choice(game):
        later = next((n for n in range(event_count, whole.event_count) if has_choice(whole.at(n))), None)
        advice = "" if later is None else f"; the next is at --event {later}"
        raise BenchError(f"no seat has a choice after {event_count} events{advice}")
    return game


def from_text(position: str) -> Game:
    game = Game.from_position(position.removeprefix("position "))
    if not has_choice(game):
        raise BenchError("no seat has a choice in this position")
    return game


def has_choice(game: Game) -> bool:
    return game.turn not in (None, "chance") and len(game.legal()) > 1


def middle_games(name: str) -> list[Game]:
    """The first choice past the middle of games between beginners, which are less tidy than the benchmark's."""
    games, beginner = [], Searcher(skill=1, hash_mb=1)
    for seed, seats in enumerate(("rb", "rby", "rbyg") * 2, 1):
        whole = Game(f"game={name} seats={seats} deal={seed} dice={seed} limit=30")
        while whole.turn is not None:
            whole.play(beginner.search(whole, Limit(nodes=8)).bestmove)
        games.append(next(filter(has_choice, map(whole.at, range(whole.event_count // 2, whole.event_count)))))
    return games


def benchmark_games(name: str, boxes: int = 1) -> list[Game]:
    """The fixed benchmark's positions of one game and board size."""
    return [
        at_round(setup, round_number)
        for setup, round_number in POSITIONS
        if (parsed := parse_setup(setup)).game == name and (parsed.boxes or 1) == boxes
    ]
