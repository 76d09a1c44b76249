"""Why an event of Caribbean Conquest is illegal. Each check may rely on those before it having passed."""

from collections.abc import Iterator

from shipadventure.engine.bare_game import BareGame
from shipadventure.engine.board import CITIES, Board
from shipadventure.engine.conquest._queries import enemy_in, force
from shipadventure.narration.geography import board_of, is_land, neighbours, terrain
from shipadventure.narration.words import SEAT_NAMES, State, group_text


def reasons(game: BareGame, state: State, event: str) -> Iterator[str]:
    match event.replace("-", ":").split(":"):
        case ["buy", unit, cell]:
            yield from _buy_unit(game, state, unit, cell)
        case ["fire", source, target]:
            yield from _shot(game, state, source, target)
        case [source, target, group]:
            yield from _step(game, state, source, target, group)


def _place(board: Board, cell: str) -> list[str]:
    return [board.name(index) for index in board.place(board.index(cell))]


def _step(game: BareGame, state: State, source: str, target: str, group: str) -> Iterator[str]:
    board, seat = board_of(state), state["turn"]
    units, who = state["players"][seat]["units"], SEAT_NAMES[seat]
    here, there = units.get(source, ""), units.get(target, "")
    ships, crews = group.count("s"), group.count("c")
    if not state["movement"]:
        yield f"{who} has no movement points left (C6)"
    if ships > here.count("s") or crews > here.count("c"):
        yield f"{who} has {group_text(here.count('s'), here.count('c')) or 'no units'} on {source} (C7)"
    if enemy_in(game, seat, source):
        yield f"{source} is contested, so no unit may leave it (C7)"
    if ships and is_land(board, target):
        yield f"{target} is land, and ships stay at sea (C7)"
    starts, ends = (_place(board, source), _place(board, target)) if ships else ([source], [target])
    if source == target or not any(cell in ends for start in starts for cell in neighbours(board, start)):
        yield f"{target} is not one step from {source} (C7)"
    if not ships and not is_land(board, target) and "s" not in there:
        yield f"crews go to sea only onto one of their own ships, and {target} has none (C7)"
    if ships and ships == here.count("s") and crews < here.count("c"):
        yield f"that would leave crews at sea on {source} without a ship (C7)"
    yield from _overcrowding(game, target, len(there) + len(group))


def _overcrowding(game: BareGame, cell: str, count: int) -> Iterator[str]:
    if count > game.components.conquest.stack:
        yield f"{cell} would hold {count} units, and the limit is {game.components.conquest.stack} (C4)"


def _buy_unit(game: BareGame, state: State, unit: str, cell: str) -> Iterator[str]:
    board, seat, rules = board_of(state), state["turn"], game.components.conquest
    player, who = state["players"][seat], SEAT_NAMES[seat]
    if unit == "crew":
        price, per_box = rules.crew_price, rules.crews_per_box
        if terrain(board, cell) not in CITIES or cell not in player["points"]:
            yield f"{cell} is not a city that {who} holds (C6)"
    else:
        price, per_box = rules.ship_price, rules.ships_per_box
        cities = [board.index(point) for point in player["points"] if terrain(board, point) in CITIES]
        if board.index(cell) not in map(board.port_of, cities):
            yield f"{cell} is not the port of a city that {who} holds (C6)"
        if enemy_in(game, seat, cell):
            yield f"an enemy is in the port {cell} (C6)"
    if player["gold"] < price:
        yield f"a {unit} costs {price} gold, and {who} has {player['gold']} (C6)"
    limit = per_box * board.boxes
    if "".join(player["units"].values()).count(unit[0]) >= limit:
        yield f"{who} already has the limit of {limit} {unit}s (C4)"
    yield from _overcrowding(game, cell, len(player["units"].get(cell, "")) + 1)


def _shot(game: BareGame, state: State, source: str, target: str) -> Iterator[str]:
    seat = state["turn"]
    if not force(game, seat, source, ranged=True):
        yield f"{SEAT_NAMES[seat]} has no ship or point on {source} to fire from (C8)"
    if target not in neighbours(board_of(state), source):
        yield f"{target} is not next to {source} (C8)"
    if not enemy_in(game, seat, target):
        yield f"there is no enemy on {target} (C8)"
    player = state["players"][seat]
    if enemy_in(game, seat, source) or target in player["units"] or target in player["points"]:
        yield "no shot may come from or go to a contested cell (C8)"
    yield f"camouflage hides the crews on {target} (C8)"
