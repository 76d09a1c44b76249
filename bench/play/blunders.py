"""Games between good players, with one blunder planted in each."""

from dataclasses import dataclass

from shipadventure.analysis.decisions import line_for
from shipadventure.arena.sets import SearchPlayer, fresh_game, play_game
from shipadventure.engine._random import Generator
from shipadventure.engine.game import Game
from shipadventure.records.format import Record, record_game
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import Searcher

LEAST_COST = 0.2
"""What a move must lose of its seat's chance to win to be a blunder, by a search with other dice than the analysis."""
_PLAYERS_SEED, _WITNESS_SEED = 11, 12
_TRIES_AT_A_DECISION = 3
_GLANCE_NODES = 200


@dataclass(frozen=True)
class Planted:
    record: Record
    at: int


def planted_game(setup: str, seed: int, number: int, nodes: int) -> Planted | None:
    """From a round drawn by lot, random moves are tried until one is a blunder. None if the game ends first."""
    game, lots = fresh_game(setup, seed, number), Generator(number)
    player = SearchPlayer(Searcher(seed=_PLAYERS_SEED), Limit(nodes=nodes))
    witness, first_round = Searcher(seed=_WITNESS_SEED), 1 + lots.below(6)
    while game.turn is not None:
        move, legal = player(game), game.legal()
        for _ in range(_TRIES_AT_A_DECISION if game.round >= first_round and len(legal) > 1 else 0):
            other = legal[lots.below(len(legal))]
            if all(_cost(witness, game, move, other, each) >= LEAST_COST for each in (_GLANCE_NODES, nodes)):
                at = game.event_count
                game.play(other)
                return Planted(record_game(play_game(game, dict.fromkeys(game.seats, player))), at)
        game.play(move)
    return None


def _cost(witness: Searcher, game: Game, move: str, other: str, nodes: int) -> float:
    good, bad = (line_for(witness, game, [event], nodes).winprob[game.turn or ""] for event in (move, other))
    return good - bad
