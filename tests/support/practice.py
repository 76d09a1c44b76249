"""A short finished game with a plain mistake."""

from support.positions import player, treasure_state

from shipadventure import Game, record_game

MISSED_WIN = "d5"


def missed_win(name, misses=(MISSED_WIN,)):
    """Red sails away from El Dorado, and blue, who has a map and a secret token too, walks in."""
    everything = [1, 2, 3, 4]
    red, blue = player("f7", pieces=everything), player("i7", pieces=everything, tokens=["t1"])
    game = Game.from_state(treasure_state(r=red, b=blue, eldorado="g7", level=2, zones=[1], temples=["i1"]), dice=1)
    game.play_all([*misses, "i7/g7", "end"])
    return record_game(game, dice=1, people={"r": name}, started="2030-01-01T10:00:00+00:00")
