"""What a seat should aim for next, by the rules alone: a signpost for a newcomer, not the AI's advice."""

from collections.abc import Collection, Iterable, Mapping

from shipadventure.engine._position import Position
from shipadventure.engine.conquest._queries import standing
from shipadventure.engine.treasure._queries import carries_map, is_marooned
from shipadventure.narration.geography import areas, board_of, cells_of, flight
from shipadventure.narration.words import SEAT_NAMES, State, counted, listed, sentence


def treasure_objective(
    game: Position, state: State, seat: str, sites: Mapping[str, str], in_reach: Collection[str]
) -> str:
    """`in_reach` is where the crew can end the present move."""
    aim = sentence(_treasure_aim(game, state, seat, sites, in_reach))
    if is_marooned(game, state["players"][seat]):
        return f"Your crew is marooned: sail the empty ship to its island. {aim}"
    return aim


def _treasure_aim(game: Position, state: State, seat: str, sites: Mapping[str, str], in_reach: Collection[str]) -> str:
    def reachable_first(cells: Iterable[str]) -> list[str]:
        return sorted(cells, key=lambda cell: (cell not in in_reach, flight(board, player["crew"], cell)))

    board, player, needed = board_of(state), state["players"][seat], state["needed"]
    carried, stored = player["carried"], player["stored"]
    city = cells_of(board, seat.upper())[0]
    if carries_map(game, seat):
        if state["eldorado"]:
            return f"you carry a map: end a turn on El Dorado, {state['eldorado']}, to win"
        return "you carry a map: keep it until your next turn begins, and El Dorado is revealed"
    for rival, other in state["players"].items():
        if carries_map(game, rival):
            goal = state["eldorado"] or "El Dorado"
            return (
                f"{SEAT_NAMES[rival]} carries a map: beat that crew, now on {other['crew']}, before it reaches {goal}"
            )
    owned = {*carried["pieces"], *stored["pieces"]}
    if len(owned) >= needed:
        return f"fetch your stored map pieces from your city, {city}: with them you have a map"
    progress = f"you have {len(owned)} of {counted(needed, 'piece')}"
    if set(state["supply"]) - owned:
        own_sites = dict.fromkeys(sites[token] for token in carried["tokens"] if token in sites)
        if dig_sites := reachable_first(own_sites):
            return f"take your crew to {listed(dig_sites, 'or')} and dig for a map piece ({progress})"
        if stored["tokens"]:
            return f"fetch your stored token from your city, {city}, then dig with it ({progress})"
    elif holders := _holders(state, seat, owned):
        return f"nothing left to dig is new to you: beat {listed(holders, 'or')} for a piece that you lack ({progress})"
    if state["temples"]:
        temple = reachable_first(state["temples"])[0]
        where = f"{temple} is in reach" if temple in in_reach else f"the nearest is {temple}"
        return f"land on a full temple for a token and gold; {where} ({progress})"
    if holders := _holders(state, seat, owned):
        return f"beat {listed(holders, 'or')} for a piece that you lack ({progress})"
    return f"no temple is full: gather gold, buy cards, and rob whoever digs next ({progress})"


def _holders(state: State, seat: str, owned: set[int]) -> list[str]:
    """Those who can be robbed of a piece that the seat lacks."""
    goods = {SEAT_NAMES[other]: player["carried"] for other, player in state["players"].items() if other != seat}
    goods |= {f"pirate {number}": pirate["hoard"] for number, pirate in enumerate(state["pirates"], 1)}
    goods["the galleon"] = state["galleon"]["hoard"]
    return [name for name, held in goods.items() if set(held["pieces"]) - owned]


def conquest_objective(game: Position, state: State, seat: str) -> str:
    held, all_areas = set(state["players"][seat]["points"]), areas(state)
    whole, needed = standing(game, seat)[1], len(all_areas) // 2 + 1
    if whole >= needed:
        return f"You hold {whole} of {counted(len(all_areas), 'area')} whole: keep them until the round ends."
    missing = {digit: [cell for cell in points if cell not in held] for digit, points in all_areas.items()}
    begun = [digit for digit, cells in missing.items() if 0 < len(cells) < len(all_areas[digit])]
    progress = f"you hold {whole} of the {needed} whole areas that end the game"
    if not begun:
        return f"Take temples with crews and skulls with ships, and complete their areas ({progress})."
    closest = min(begun, key=lambda digit: len(missing[digit]))
    return f"Complete area {closest}: take {listed(missing[closest])} ({progress})."
