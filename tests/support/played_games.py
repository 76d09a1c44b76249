"""Whole games between quick searches."""

from shipadventure.arena.sets import SearchPlayer, fresh_game, play_game
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import Searcher


def quick_game(setup, number=1, **options):
    game = fresh_game(setup, 1, number)
    player = SearchPlayer(Searcher(hash_mb=1, **options), Limit(nodes=16))
    return play_game(game, dict.fromkeys(game.seats, player))


def moments(game):
    """The game before each of its events, with that event. It is one object, which moves on."""
    position = game.at(0)
    for event in game.events():
        yield position, event
        position.play(event)
