"""Why an event of Caribbean Conquest is illegal. Each check may rely on those before it having passed."""

from collections.abc import Iterator

from shipadventure.engine.bare_game import BareGame
from shipadventure.engine.board import CITIES, Board
from shipadventure.engine.conquest._queries import enemy_in, force
from shipadventure.language.facts import Fact, fact
from shipadventure.narration.geography import State, board_of, is_land, neighbours, terrain


def reasons(game: BareGame, state: State, event: str) -> Iterator[Fact]:
    match event.replace("-", ":").split(":"):
        case ["buy", unit, cell]:
            yield from _buy_unit(game, state, unit, cell)
        case ["fire", source, target]:
            yield from _shot(game, state, source, target)
        case [source, target, group]:
            yield from _step(game, state, source, target, group)


def _place(board: Board, cell: str) -> list[str]:
    return [board.name(index) for index in board.place(board.index(cell))]


def _step(game: BareGame, state: State, source: str, target: str, group: str) -> Iterator[Fact]:
    board, seat = board_of(state), state["turn"]
    units = state["players"][seat]["units"]
    here, there = units.get(source, ""), units.get(target, "")
    ships, crews = group.count("s"), group.count("c")
    if not state["movement"]:
        yield fact("refusal-no-movement", rule="C6", seat=seat)
    if ships > here.count("s") or crews > here.count("c"):
        yield fact(
            "refusal-too-few-units", rule="C7", seat=seat, ships=here.count("s"), crews=here.count("c"), cell=source
        )
    if enemy_in(game, seat, source):
        yield fact("refusal-contested", rule="C7", cell=source)
    if ships and is_land(board, target):
        yield fact("refusal-ships-at-sea", rule="C7", cell=target)
    starts, ends = (_place(board, source), _place(board, target)) if ships else ([source], [target])
    if source == target or not any(cell in ends for start in starts for cell in neighbours(board, start)):
        yield fact("refusal-not-one-step", rule="C7", start=source, cell=target)
    if not ships and not is_land(board, target) and "s" not in there:
        yield fact("refusal-no-ship", rule="C7", cell=target)
    if ships and ships == here.count("s") and crews < here.count("c"):
        yield fact("refusal-crews-adrift", rule="C7", cell=source)
    yield from _overcrowding(game, target, len(there) + len(group))


def _overcrowding(game: BareGame, cell: str, count: int) -> Iterator[Fact]:
    if count > game.components.conquest.stack:
        yield fact("refusal-crowded", rule="C4", cell=cell, count=count, limit=game.components.conquest.stack)


def _buy_unit(game: BareGame, state: State, unit: str, cell: str) -> Iterator[Fact]:
    board, seat, rules = board_of(state), state["turn"], game.components.conquest
    player = state["players"][seat]
    if unit == "crew":
        price, per_box = rules.crew_price, rules.crews_per_box
        if terrain(board, cell) not in CITIES or cell not in player["points"]:
            yield fact("refusal-not-a-held-city", rule="C6", cell=cell, seat=seat)
    else:
        price, per_box = rules.ship_price, rules.ships_per_box
        cities = [board.index(point) for point in player["points"] if terrain(board, point) in CITIES]
        if board.index(cell) not in map(board.port_of, cities):
            yield fact("refusal-not-a-held-port", rule="C6", cell=cell, seat=seat)
        if enemy_in(game, seat, cell):
            yield fact("refusal-enemy-in-port", rule="C6", cell=cell)
    if player["gold"] < price:
        yield fact("refusal-unit-price", rule="C6", unit=unit, price=price, seat=seat, gold=player["gold"])
    limit = per_box * board.boxes
    if "".join(player["units"].values()).count(unit[0]) >= limit:
        yield (
            fact("refusal-crew-limit", rule="C4", seat=seat, crews=limit)
            if unit == "crew"
            else fact("refusal-ship-limit", rule="C4", seat=seat, ships=limit)
        )
    yield from _overcrowding(game, cell, len(player["units"].get(cell, "")) + 1)


def _shot(game: BareGame, state: State, source: str, target: str) -> Iterator[Fact]:
    seat = state["turn"]
    if not force(game, seat, source, ranged=True):
        yield fact("refusal-no-guns", rule="C8", seat=seat, cell=source)
    if target not in neighbours(board_of(state), source):
        yield fact("refusal-not-next-to", rule="C8", start=source, cell=target)
    if not enemy_in(game, seat, target):
        yield fact("refusal-no-enemy", rule="C8", cell=target)
    player = state["players"][seat]
    if enemy_in(game, seat, source) or target in player["units"] or target in player["points"]:
        yield fact("refusal-contested-shot", rule="C8")
    yield fact("refusal-camouflage", rule="C8", cell=target)
