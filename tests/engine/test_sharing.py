"""No use of a game crashes Python, or harms another user of it."""

import copy
import pickle
import subprocess
import sys

import pytest

from shipadventure import Game

MEDDLING = """
import random, sys, threading
from contextlib import suppress
from shipadventure import Game

sys.setswitchinterval(1e-6)
for setup in ("seats=rb deal=7 dice=1", "game=conquest deal=7 dice=1"):
    game, lots, done = Game(setup), random.Random(1), threading.Event()

    def read():
        while not done.is_set():
            twin = Game.from_position(game.history())
            assert len(twin.effects()) == twin.event_count
            game.effects(), game.log("r"), game.view("b").state(), game.prompt(), game.perft(1), game.sites("r")

    def meddle():
        yield game.legal()[0]
        game.undo(min(3, game.event_count - game.deciders().count("chance")))
        for _ in range(3):
            game.play(lots.choice(game.legal()))
        yield "ahoy"

    faults = []
    threading.excepthook = faults.append
    reader = threading.Thread(target=read)
    reader.start()
    for _ in range(1500):
        game.play(lots.choice(game.legal()))
        if game.event_count > 60:
            before = game.history()
            with suppress(ValueError):
                game.play_all(meddle())
            assert game.history() == before
            game.undo(15)
    done.set()
    reader.join()
    assert not faults, faults
"""

HALF_MADE = """
from contextlib import suppress
from shipadventure import Game

for name in dir(Game):
    for words in ((), ("r",), (1,), (["end"],)):
        with suppress(Exception):
            getattr(Game.__new__(Game), name)(*words)
game = Game("deal=7 dice=1")
with suppress(TypeError):
    game.__init__("game=conquest boxes=4")
assert game.name == "treasure"
"""


@pytest.mark.parametrize("program", [MEDDLING, HALF_MADE], ids=["threads and callbacks", "half made"])
def test_python_survives(program):
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_one_games_components_cannot_be_changed_under_another():
    game = Game("deal=123")
    with pytest.raises(TypeError, match="cannot change"):
        del game.components.cards["cutlass"]
    for own in (copy.deepcopy(game.components), pickle.loads(pickle.dumps(game.components))):
        del own.cards["cutlass"]
    assert "cutlass" in Game("deal=123").components.cards
