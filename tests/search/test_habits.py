import pytest

from shipadventure import Game
from shipadventure.training.habits.player import HABITS, play_habit


def played(name, habit):
    game = Game(f"game={name} seats=rb deal=2 dice=2 limit={14 if name == 'treasure' else 5}")
    while game.turn:
        event = play_habit(habit, game)
        assert event == play_habit(habit, game.view(game.turn))
        game.play(event)
    return tuple(game.events())


@pytest.mark.parametrize("name", HABITS)
def test_each_habit_plays_a_whole_game_in_its_own_way_from_what_its_seat_knows(name):
    assert len({played(name, habit) for habit in HABITS[name]}) == len(HABITS[name])
