"""A small paired match inside this process, for players that the protocol cannot describe."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Protocol

from shipadventure.arena.schedule import opening
from shipadventure.arena.strength import Strength, strength
from shipadventure.engine.errors import SetupError
from shipadventure.engine.game import Game
from shipadventure.engine.setup_line import parse_setup
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import Searcher


class Player(Protocol):
    def new_game(self) -> None:
        """Called before each game."""

    def __call__(self, game: Game) -> str:
        """The event to play. `game` is the referee's: a fair player reads only `game.view(game.turn)` of it."""


@dataclass(frozen=True)
class SearchPlayer:
    searcher: Searcher
    limit: Limit

    def new_game(self) -> None:
        self.searcher.new_game()

    def __call__(self, game: Game) -> str:
        self.searcher.prepare(game)
        return self.searcher.search(game, self.limit).bestmove


def fresh_game(setup: str, seed: int, number: int) -> Game:
    """A game with the deal and dice of set `number` (from 1) in a match with this seed."""
    return Game(str(opening(parse_setup(setup), seed, number)))


def play_game(game: Game, players: Mapping[str, Player]) -> Game:
    """Plays a game that throws its own dice to its end. Nobody is asked for a lone legal decision."""
    for player in players.values():
        player.new_game()
    while game.turn is not None:
        legal = game.legal()
        game.play(legal[0] if len(legal) == 1 else players[game.turn](game))
    return game


def share(game: Game, seat: str) -> float:
    """The seat's part of a finished game's one point."""
    winners = game.result["winners"] if game.result else ""
    return 1 / len(winners) if seat in winners else 0.0


def set_score(player: Player, rival: Player, setup: str, seed: int, number: int) -> float:
    """The player's mean score in one set. It takes each seat once, on one deal and dice; the rival has the rest."""
    seats = parse_setup(setup).seats
    if len(seats) < 2:
        raise SetupError("a duel needs two seats or more")
    points = 0.0
    for own in seats:
        players = {seat: player if seat == own else rival for seat in seats}
        points += share(play_game(fresh_game(setup, seed, number), players), own)
    return points / len(seats)


def set_scores(player: Player, rival: Player, setup: str, sets: int, seed: int = 1) -> Iterator[float]:
    return (set_score(player, rival, setup, seed, number) for number in range(1, sets + 1))


def duel(
    player: Player,
    rival: Player,
    *,
    setup: str,
    sets: int,
    seed: int = 1,
    on_set: Callable[[], object] | None = None,
) -> Strength:
    """The player's score and Elo with 95% intervals, over `sets` sets of one game for each seat."""
    if sets < 1:
        raise ValueError("a duel needs at least one set")
    counts = Counter[float]()
    for score in set_scores(player, rival, setup, sets, seed):
        counts[score] += 1
        if on_set is not None:
            on_set()
    return strength(counts, len(parse_setup(setup).seats))
