"""Positions written by hand on one roomy board, for tests that work out their answer from the rules."""

from collections import Counter

from shipadventure.engine.board import Board
from shipadventure.narration.game import Game

BOARD = "/".join(
    [  # abcdefghijkl
        "RJ......TJ..",  # 1
        "r.......JJ..",  # 2
        "....BJ......",  # 3
        "....b.....x.",  # 4
        "TJ..........",  # 5
        "JJ..........",  # 6
        "......TJ..~~",  # 7
        "..x...JJ..~~",  # 8
        "............",  # 9
        ".........x..",  # 10
        "T.T.G.Y...x.",  # 11
        "....g.y.....",  # 12
    ]
)
PORTS = {"r": "a2", "b": "e4", "y": "g12", "g": "e12"}
CITIES = {"r": "a1", "b": "e3", "y": "g11", "g": "e11"}
SKULLS = ["k4", "c8", "j10", "k11"]
TEMPLES = ["i1", "a5", "g7", "a11", "c11"]
AREAS = "111222333"  # i1 k4 a5, g7 c8 j10, a11 c11 k11


def board_with(**symbols):
    board = Board(BOARD)
    cells = list(board.cells)
    for cell, symbol in symbols.items():
        cells[board.index(cell)] = symbol
    return "/".join("".join(cells[start : start + 12]) for start in range(0, 144, 12))


TWO_EDDIES = board_with(k5="~", l5="~", k6="~", l6="~")


def in_reading_order(cells):
    return sorted(cells, key=Board(BOARD).index)


def goods(gold=0, pieces=(), tokens=()):
    return {"gold": gold, "pieces": list(pieces), "tokens": list(tokens)}


def player(ship, crew=None, *, gold=0, pieces=(), tokens=(), stored=None, **cards):
    carried = goods(gold, pieces, tokens)
    return {"ship": ship, "crew": crew or ship, "cards": cards, "carried": carried, "stored": stored or goods()}


def pirate(at, chasing=None, **hoard):
    return {"at": at, "chasing": chasing, "hoard": goods(**hoard)}


def galleon(at, due=False, **hoard):
    return {"at": at, "due": due, "hoard": goods(**hoard)}


def treasure_state(seats="rb", *, zones=(), pirates=None, last=False, **fields):
    """Red is about to start its turn, as the round's first seat or its `last`. Seats not given sit in port, unarmed.

    `zones` are the backs of t1, t2, ..., each known to whoever holds it. The supply is what nobody holds.
    """
    players = {seat: fields.pop(seat, None) or player(PORTS[seat]) for seat in seats}
    state = {
        "game": "treasure", "seats": seats, "board": BOARD, "limit": 100, "round": 2, "turn": "r", "result": None,
        "first": seats[1 % len(seats)] if last else seats[0], "level": 2 if len(seats) == 1 else 1,
        "players": players, "galleon": galleon(None), "coins": [], "eldorado": None,
        "pirates": [(pirates or {}).get(number, pirate(skull)) for number, skull in enumerate(SKULLS, 1)],
        "temples": ["i1", "a5", "g7"], "last_emptied": "c11" if zones else None,
    } | fields  # fmt: skip
    if state["turn"] == "chance":
        state["first"] = None
    held = [piece["hoard"] for piece in (*state["pirates"], state["galleon"])]
    held += [each[place] for each in players.values() for place in ("carried", "stored")]
    issued = Counter(dict.fromkeys((1, 2, 3, 4), 1 if len(seats) == 1 else state["level"]))
    state.setdefault("supply", sorted((issued - Counter(p for each in held for p in each["pieces"])).elements()))
    state["tokens"] = {}
    for number, zone in enumerate(zones, 1):
        name = f"t{number}"
        known = "".join(s for s, p in players.items() if name in p["carried"]["tokens"] + p["stored"]["tokens"])
        state["tokens"][name] = {"level": state["level"], "zone": zone, "known": known or seats}
    return state


def army(points=(), *, gold=0, cards=None, **units):
    units = {cell: units[cell] for cell in in_reading_order(units)}
    return {"gold": gold, "cards": cards or {}, "units": units, "points": in_reading_order(points)}


def conquest_state(seats="rb", *, last=False, **fields):
    """Red is in its orders, as the round's first seat or its `last`. Seats not given hold their city and no more."""
    players = {seat: fields.pop(seat, None) or army([CITIES[seat]]) for seat in seats}
    return {
        "game": "conquest", "seats": seats, "board": BOARD, "limit": 100, "round": 2, "turn": "r", "result": None,
        "first": seats[1] if last else seats[0], "areas": AREAS, "movement": 6, "players": players,
    } | fields  # fmt: skip


def played(game, events):
    game.play_all(events.split())
    return game


def treasure(events="", components=None, **fields):
    return played(Game.from_state(treasure_state(**fields), components=components), events)


def conquest(events="", components=None, **fields):
    return played(Game.from_state(conquest_state(**fields), components=components), events)


def seat_of(game, seat="r"):
    return game.state()["players"][seat]
