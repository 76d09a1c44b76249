"""What every accepted input goes on to: random play, the words for it, and short searches."""

import random
from contextlib import suppress

from shipadventure.engine.walks._walks import random_games
from shipadventure.narration.game import Game
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import NothingToSearchError, Searcher


def exercise(game, seed, *, events=12, nodes=24, **options):
    chooser = random.Random(seed)
    searcher = Searcher(hash_mb=1, multipv=chooser.choice([1, 3]), **options)
    start = game.event_count
    for number in range(events):
        if number < 2 or chooser.random() < 0.2:
            _check_state_loads(game, chooser.choice([None, *game.seats]))
            game.prompt()
        if game.turn is None:
            break
        event = chooser.choice(legal := game.legal())
        if number < 2 or chooser.random() < 0.2:
            with suppress(NothingToSearchError):
                event = searcher.search(game, Limit(nodes=nodes)).bestmove
        assert event in legal
        game.play(event)

    seat = chooser.choice(game.seats)
    game.log(seat, start)
    game.diagram(seat)
    searcher.evaluate(game, seat)
    assert Game.from_position(game.history(seat), components=game.components).state() == game.state(seat)
    random_games(game, 1, seed)


def _check_state_loads(game, seat):
    state = game.state(seat)
    twin = Game.from_state(state, components=game.components)
    assert twin.state() == state
    assert seat is not None or twin.legal() == game.legal()
