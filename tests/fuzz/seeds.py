"""Good inputs for each target to start from, made afresh so that they follow the formats."""

import json
from functools import cache
from pathlib import Path

from fuzz.targets import EVENT_SETUPS, WEIGHTS_MAGIC
from support.positions import AREAS, BOARD
from support.random_games import finished_game, random_game

from shipadventure.engine.components import builtin_text
from shipadventure.search.network.weights import Network, decode_weights, encode_weights

TESTS = Path(__file__).parents[1]
SAMPLES = TESTS / "engine" / "data"


def _commands():
    state = _states()[0]
    return [
        "ugi\nisready\nuginewgame\nposition startpos\nlegal\ngo nodes 5\nd r\neval r\nprompt\nlog r 0\nhelp\nquit\n",
        "position fen seats=rb deal=7\nchances\nperft 2\nmoves spin:rr\nquery turn\nundo 0\nstate b\nhistory r\ngo\n",
        "setoption name MultiPV value 3\nposition fen game=conquest dice=2 moves end\ngo searchmoves end\nundo\n",
        "setoption name Threads value 2\nsetoption name Skill value 3\ngo infinite\nisready\nstop\nquery result\n",
        "setoption name Components value skull = 2\nsetoption name Searcher value greedy\ngo p1time 9 winc 1 depth 1\n",
        "position fen game=conquest dice=3\nposition fen game=conquest dice=3 moves end end\neval\nquery p1turn\n",
        f"position state {state} dice 4 moves\nquery gameover\nhistory\ngo movetime 1\n",
    ]


def _setups():
    return [
        "",
        "game=treasure seats=g deal=9223372036854775807 limit=1 lull=0 dice=0",
        "game=conquest seats=rbyg boxes=4 deal=17 limit=3",
        "GAME=conquest boxes=9 limit=2 dice=7",
        f"seats=rby board={BOARD}",
        f"game=conquest board={BOARD} areas={AREAS} dice=3",
    ]


def _events():
    lists = (finished_game(f"{setup} limit=12").events() for setup in EVENT_SETUPS)
    return [chr(number) + " ".join(events) for number, events in enumerate(lists)]


def _states():
    """The stored samples have every kind of `pending`."""
    late = (game for game in random_game("game=conquest seats=rby boxes=4 limit=2") if game.round == 2)
    return [*(SAMPLES / "states-v1.jsonl").read_text(encoding="utf-8").splitlines(), json.dumps(next(late).state())]


def _components():
    return [
        builtin_text(),
        (SAMPLES / "components-v1.toml").read_text(encoding="utf-8"),
        "die = [0, 99]\nskull = 0\n[treasure]\nsteps = 6\npirate_steps = 6\ngalleon_steps = 6\nbribe = 1\n",
        "[conquest]\nmovement = 30\nstack = 7\nship_price = 1\ncrew_price = 1\nships_per_box = 8\ncrews_per_box = 16\n",
        '[tiles]\n"../.." = 0\n"~~/~~" = 15\n[cards]\ncannonball = { price = 1, limit = 9, melee = 99, ranged = 99 }\n',
    ]


def _records():
    return (TESTS / "records" / "records-v1.jsonl").read_bytes().splitlines()


def _weights():
    first = (SAMPLES / "weights-v1.weights").read_bytes()
    marked = {model: Network(each.layers, bytes(range(256)) * 48) for model, (each, _) in decode_weights(first).items()}
    return [content[len(WEIGHTS_MAGIC) + 4 :] for content in (first, encode_weights(marked))]


_MAKERS = (_commands, _setups, _events, _states, _components, _records, _weights)


@cache
def seeds(target):
    (maker,) = (maker for maker in _MAKERS if maker.__name__ == f"_{target}")
    return [seed.encode() if isinstance(seed, str) else seed for seed in maker()]
