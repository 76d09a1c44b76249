"""The AI thinks while a person does."""

import time
from contextlib import closing

import pytest
from support.positions import player, treasure

from shipadventure import Game, Limit
from shipadventure.gui_adapter.opponent import Opponent
from shipadventure.gui_adapter.prediction import predicted

LIMIT = Limit(nodes=50)


@pytest.fixture
def pondering():
    """Blue is to move, and red's engine has begun on the position that it expects."""
    game = Game("game=conquest deal=7 dice=42")
    with closing(Opponent(None, {}, game.components, pytest.fail)) as opponent:
        opponent.ponder(game, "r", LIMIT)
        while not (opponent.engine and "> go nodes 50 ponder turn" in opponent.engine.last_lines):
            time.sleep(0.01)
        position = [line for line in opponent.engine.last_lines if line.startswith("> position")][-1]
        yield opponent, game, Game.from_position(position.removeprefix("> position "))


def test_the_expected_position_is_answered_from_the_pondering(pondering):
    opponent, _, expected = pondering
    events = opponent.search(expected, LIMIT, turn=True).events
    assert "> ponderhit" in opponent.engine.last_lines
    expected.play_all(events)
    assert expected.turn != "r"


def test_any_other_position_is_searched_afresh(pondering):
    opponent, game, _ = pondering
    game.play("end")
    game.play_all(opponent.search(game, LIMIT, turn=True).events)
    assert "> ponderhit" not in opponent.engine.last_lines


def test_the_prediction_knows_no_back_of_the_persons():
    shown = []

    def turn_of(game):
        shown.append(game.state())
        return game.legal()[:1]

    games = (treasure(r=player("h4", tokens=["t1"]), b=player("f6"), zones=[zone]) for zone in (1, 7))
    first, second = (predicted(game, "b", turn_of).state() for game in games)
    assert (first, shown[0]) == (second, shown[len(shown) // 2])
    assert (first["turn"], first["tokens"]["t1"]["zone"]) == ("b", None)


def test_the_ai_is_impatient_unless_asked_and_takes_a_new_skill():
    game = Game("deal=7 dice=42")
    with closing(Opponent(None, {"Skill": 10}, game.components, pytest.fail)) as opponent:
        assert opponent.search(game, LIMIT).report.nodes == 50
        assert "> setoption name Patient value false" in opponent.engine.last_lines
        opponent.set_options({"Skill": 1})
        assert opponent.search(game, LIMIT).report.nodes < 50
