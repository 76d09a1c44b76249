from shipadventure.bench.play.inference import ToldSearcher
from shipadventure.bench.positions import at_round
from shipadventure.engine.board import Board, land_zones
from shipadventure.narration.game import Game
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import Searcher

LIMIT = Limit(nodes=1500)


def position_with_secrets():
    return at_round("seats=rbyg deal=5 dice=5", 6)


def with_other_backs(game):
    """The same position as far as the deciding seat knows."""
    state, seen = game.state(), game.state(game.turn)["tokens"]
    zones = land_zones(Board(game.board).cells)
    for name, token in state["tokens"].items():
        if seen[name]["zone"] is None:
            taken = {other["zone"] for other in state["tokens"].values() if other["level"] == token["level"]}
            token["zone"] = min(zones - taken)
    return Game.from_state(state)


def test_only_the_told_searcher_depends_on_the_hidden_backs():
    game = position_with_secrets()
    twins = Game.from_state(game.state()), with_other_backs(game)
    fair, told = ([kind().search(twin, LIMIT).lines for twin in twins] for kind in (Searcher, ToldSearcher))
    assert fair[0] == fair[1]
    assert told[0] != told[1]


def test_the_told_searcher_does_not_see_the_dice():
    game = position_with_secrets()
    assert ToldSearcher().search(game, LIMIT).lines == ToldSearcher().search(game.at(game.event_count), LIMIT).lines
