"""Playing games to their end: for the referee, and for players in this process that the protocol cannot describe."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Protocol

from shipadventure.analysis.luck import game_luck
from shipadventure.arena.schedule import Schedule, opening
from shipadventure.arena.settings import Control, Entrant, Match
from shipadventure.engine.components import Components
from shipadventure.engine.errors import SetupError
from shipadventure.engine.setup_line import parse_setup
from shipadventure.narration.game import Game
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


def fresh_game(setup: str, seed: int, number: int, components: Components | None = None) -> Game:
    """A game with the deal and dice of set `number` (from 1) in a match with this seed."""
    return Game(str(opening(parse_setup(setup), seed, number)), components=components)


def play_game(
    game: Game,
    players: Mapping[str, Player],
    *,
    asks_always: bool = False,
    is_decided: Callable[[], bool] = lambda: False,
) -> Game:
    """Plays a game that throws its own dice. Unless it `asks_always`, nobody is asked for a lone legal decision."""
    for player in players.values():
        player.new_game()
    while game.turn is not None and not is_decided():
        legal = [] if asks_always else game.legal()
        game.play(legal[0] if len(legal) == 1 else players[game.turn](game))
    return game


def share(game: Game, seat: str) -> float:
    """The seat's part of a finished game's one point."""
    winners = game.result["winners"] if game.result else ""
    return 1 / len(winners) if seat in winners else 0.0


def play_set(players: Sequence[Player], setup: str, seed: int, number: int) -> dict[str, Game]:
    """The games of one set of a match between two players, by the seat that the first has in each."""
    if len(parse_setup(setup).seats) < 2:
        raise SetupError("a duel needs two seats or more")
    entrants = [Entrant(name=name, control=Control(nodes=1)) for name in ("first", "second")]
    schedule, games = Schedule(Match(entrants=entrants, games=1, setup=setup, seed=seed)), {}
    for fixture in schedule.fixtures_of_set(number):
        own = next(seat for seat, entrant in fixture.seating.items() if entrant == 0)
        games[own] = play_game(Game(str(fixture.setup)), {seat: players[n] for seat, n in fixture.seating.items()})
    return games


def set_mean(games: Mapping[str, Game], measure: Callable[[Game, str], float] = share) -> float:
    return fmean(measure(game, seat) for seat, game in games.items())


def score_and_luck(games: Mapping[str, Game]) -> tuple[float, float]:
    evaluator = Searcher(hash_mb=1)
    return set_mean(games), set_mean(games, lambda game, seat: game_luck(game, evaluator.winprob)[seat])


def set_score(player: Player, rival: Player, setup: str, seed: int, number: int) -> float:
    return set_mean(play_set((player, rival), setup, seed, number))
