"""What a seat should aim for next, by the rules alone: a signpost for a newcomer, not the AI's advice."""

from collections.abc import Collection, Iterable, Mapping
from functools import partial

from shipadventure.engine._position import Position
from shipadventure.engine.conquest._queries import standing
from shipadventure.engine.treasure._queries import carries_map, is_marooned
from shipadventure.language.facts import Fact, fact, sentences
from shipadventure.narration.geography import State, areas, board_of, cell_of, cells_of, flight, is_neutral


def treasure_objective(
    game: Position, state: State, seat: str, sites: Mapping[str, str], in_reach: Collection[str]
) -> Fact:
    """`in_reach` is where the crew can end the present move."""
    marooned = [fact("objective-marooned")] if is_marooned(game, state["players"][seat]) else []
    alone = [fact("objective-solo")] if state["seats"] == seat else []
    return sentences(*marooned, _treasure_aim(game, state, seat, sites, in_reach), *alone)


def _treasure_aim(game: Position, state: State, seat: str, sites: Mapping[str, str], in_reach: Collection[str]) -> Fact:
    def reachable_first(cells: Iterable[str]) -> list[str]:
        return sorted(cells, key=lambda cell: (cell not in in_reach, flight(board, player["crew"], cell)))

    board, player, eldorado = board_of(state), state["players"][seat], state["eldorado"]
    carried, stored = player["carried"], player["stored"]
    city = cells_of(board, seat.upper())[0]
    if carries_map(game, seat):
        return fact("objective-eldorado", cell=eldorado) if eldorado else fact("objective-keep-map")
    for rival, other in state["players"].items():
        if carries_map(game, rival):
            if is_neutral(board, other["crew"]):
                return fact("objective-waylay", enemy=rival, cell=other["crew"])
            if eldorado:
                return fact("objective-stop-before", enemy=rival, start=other["crew"], cell=eldorado)
            return fact("objective-stop", enemy=rival, cell=other["crew"])
    owned = {*carried["pieces"], *stored["pieces"]}
    if len(owned) >= state["needed"]:
        return fact("objective-fetch-map", cell=city)
    aim = partial(fact, count=len(owned), needed=state["needed"])
    holders = _holders(state, seat, owned)
    victims = [holder for holder in holders if not is_neutral(board, cell_of(state, holder))]
    if set(state["supply"]) - owned:
        own_sites = dict.fromkeys(sites[token] for token in carried["tokens"] if token in sites)
        if dig_sites := reachable_first(own_sites):
            return aim("objective-dig", cells=dig_sites)
        if stored["tokens"]:
            return aim("objective-fetch-token", cell=city)
    elif victims:
        return aim("objective-rob-only", enemies=victims)
    if state["temples"]:
        temple = reachable_first(state["temples"])[0]
        return aim("objective-temple-in-reach" if temple in in_reach else "objective-temple", cell=temple)
    if holders:
        return aim("objective-rob", enemies=victims) if victims else aim("objective-wait", enemies=holders)
    return aim("objective-gather")


def _holders(state: State, seat: str, owned: set[int]) -> list[str]:
    """Those who carry a piece that the seat lacks."""
    goods = {f"{other}.crew": player["carried"] for other, player in state["players"].items() if other != seat}
    goods |= {f"pirate{number}": pirate["hoard"] for number, pirate in enumerate(state["pirates"], 1)}
    goods["galleon"] = state["galleon"]["hoard"]
    return [piece for piece, held in goods.items() if set(held["pieces"]) - owned]


def conquest_objective(game: Position, state: State, seat: str) -> Fact:
    held, all_areas = set(state["players"][seat]["points"]), areas(state)
    whole, needed = standing(game, seat)[1], len(all_areas) // 2 + 1
    if whole >= needed:
        return fact("objective-keep-areas", count=whole, limit=len(all_areas))
    missing = {digit: [cell for cell in points if cell not in held] for digit, points in all_areas.items()}
    begun = [digit for digit, cells in missing.items() if 0 < len(cells) < len(all_areas[digit])]
    if not begun:
        return fact("objective-take-points", count=whole, needed=needed)
    closest = min(begun, key=lambda digit: len(missing[digit]))
    return fact("objective-complete", area=closest, cells=missing[closest], count=whole, needed=needed)
