"""Cases for a reader who sees only the board and the coach's words, and has to tell which move is the better."""

import json
import random
import subprocess

import click

from shipadventure import Game, Voice

_CASES_A_GAME, _LEAST_LOSS = 50, 0.02
_RELEASED_REASONS = """
import json, sys
from shipadventure import Game, Searcher
from shipadventure.analysis.reasons import reason_for
for case in json.load(sys.stdin):
    game = Game.from_position(case["position"])
    print(json.dumps(reason_for(Searcher(), game.view(game.turn), *map(tuple, case["moves"]), case["loss"])))
"""
_LEGEND = """\
In each case a player of Ship Adventure could make move A or move B, and made the worse one. The coach then said the
text that is shown. Which move is the better one? Answer A or B.

The board's opposite edges join, and a step goes to any of eight neighbours. Cells are named by column and row, as c4.
Terrain: . sea, ~ eddy, x skull, J jungle, T temple (t if it is looted), R B Y G cities, r b y g their ports.
Treasure Map: after the terrain, r@ is red's ship with its crew, rs its empty ship, rc its crew ashore, P1 a pirate,
GA the galleon, $ a coin, X a dig site, + several things.
The event c5 sails there; c5/d6 leaves the ship on c5 and the crew on d6.
Caribbean Conquest: a digit is a point's area, a colour after it the holder, and r12 is 1 ship and 2 crews of red's.
The event c4-c5:scc moves a ship and two crews one step, and end closes the orders.
"""


def _is_fair(case):
    """Both moves are whole answers to one question, so that their form does not tell which was played."""
    is_whole = all(len(move) == 1 for move in case["moves"]) and case["game"].decision not in ("orders", "business")
    is_whole |= case["game"].decision in ("orders", "business") and all(move[-1] == "end" for move in case["moves"])
    return is_whole and case["lesson"] and case["loss"] >= _LEAST_LOSS


def _page(cases, texts):
    pages = [_LEGEND]
    for number, (case, text) in enumerate(zip(cases, texts, strict=True), 1):
        game = case["game"]
        moves = (
            f"{letter}: {case['labels'][place]}  [{' '.join(case['moves'][place])}]\n"
            for letter, place in zip("AB", case["order"], strict=True)
        )
        mover = Voice("en")(f"colour-{game.turn}")
        pages.append(f"## Case {number}: {mover} to move\n{game.diagram(game.turn)}\n{''.join(moves)}Coach: {text}\n")
    return "\n".join(pages)


def write_reading(results, folder, key, released=None):
    fair = [*filter(_is_fair, (each | {"game": Game.from_position(each["position"])} for each in results))]
    games = [[case for case in fair if case["game"].name == name] for name in ("treasure", "conquest")]
    count = min(_CASES_A_GAME, *map(len, games))
    click.echo(f"{count} cases of each game for the blind reading, of the {_CASES_A_GAME} that are wanted")
    cases = [case for found in games for case in found[:count]]
    for case in cases:
        case["order"] = random.Random(f"order {case['seed']}").sample((0, 1), 2)
    folder.mkdir(parents=True, exist_ok=True)
    lessons = (Voice("en", you=case["game"].turn).say(case["lesson"]) for case in cases)
    (folder / "new.txt").write_text(_page(cases, lessons), encoding="utf-8")
    answers = {number: "AB"[case["order"].index(1)] for number, case in enumerate(cases, 1)}
    key.write_text(json.dumps(answers) + "\n", encoding="utf-8")
    if released:
        asked = json.dumps([{field: case[field] for field in ("position", "moves", "loss")} for case in cases])
        told = subprocess.run(
            [released, "-I", "-c", _RELEASED_REASONS], input=asked, stdout=subprocess.PIPE, text=True, check=True
        )
        (folder / "old.txt").write_text(_page(cases, map(json.loads, told.stdout.splitlines())), encoding="utf-8")
