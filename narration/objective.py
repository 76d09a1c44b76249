"""What a seat should aim for next, by the rules alone: a signpost for a newcomer, not the AI's advice."""

from collections.abc import Iterable, Mapping
from functools import partial

from shipadventure.engine._position import Position
from shipadventure.engine.bare_game import BareGame
from shipadventure.engine.conquest._queries import standing
from shipadventure.engine.treasure._queries import carries_map, is_marooned
from shipadventure.language.facts import Fact, fact, sentences
from shipadventure.narration.fights import fraction_text, win_chance
from shipadventure.narration.geography import State, areas, board_of, cell_of, cells_of, flight, is_neutral
from shipadventure.narration.treasure.reach import card_bonus
from shipadventure.narration.types import BareOption

_ROBBERIES = ("objective-stop", "objective-stop-before", "objective-rob", "objective-rob-only")


def treasure_objective(
    game: BareGame, state: State, seat: str, sites: Mapping[str, str], moves: Iterable[BareOption]
) -> Fact:
    """`moves` are the options of the present decision, if it is a move."""
    in_reach: dict[str, Fact | None] = {}
    for move in moves:  # a cell is safe if any way there is
        if move["crew"] not in in_reach or in_reach[move["crew"]]:
            in_reach[move["crew"]] = _risk_of(move)
    aim = _treasure_aim(game, state, seat, sites, in_reach)
    marooned = [fact("objective-marooned")] if is_marooned(game, state["players"][seat]) else []
    alone = [fact("objective-solo")] if state["seats"] == seat else []
    return sentences(*marooned, aim, *_warnings(game, state, seat, aim, in_reach), *alone)


def _risk_of(move: BareOption) -> Fact | None:
    if fight := next((each for each in move.get("fights", ()) if each["odds"] != "1/1"), None):
        return fact("objective-beware-fight", cell=move["crew"], enemy=fight["enemy"], odds=fight["odds"])
    pirates = move["threats"] if move["ship"] == move["crew"] else []
    if enemies := [*move["exposed"], *pirates]:
        return fact("objective-beware", cell=move["crew"], enemies=enemies)
    return None


def _warnings(game: BareGame, state: State, seat: str, aim: Fact, in_reach: Mapping[str, Fact | None]) -> list[Fact]:
    """Of the place that the aim names first, or of the odds against the crew that it says to beat."""
    if aim["type"] in _ROBBERIES:
        rival = aim.get("enemy") or aim["enemies"][0]
        if not (player := state["players"].get(rival.removesuffix(".crew"))):
            return []
        lead = card_bonus(game, state["players"][seat], "melee") - card_bonus(game, player, "melee")
        odds = win_chance(game.components.die, lead)
        return [fact("objective-outmatched", enemy=rival, odds=fraction_text(odds))] if 2 * odds < 1 else []
    cell = aim.get("cell") or next(iter(aim.get("cells", ())), "")
    return [risk] if (risk := in_reach.get(cell)) and aim["type"] != "objective-waylay" else []


def _treasure_aim(
    game: Position, state: State, seat: str, sites: Mapping[str, str], in_reach: Mapping[str, Fact | None]
) -> Fact:
    def reachable_first(cells: Iterable[str]) -> list[str]:
        return sorted(
            cells,
            key=lambda cell: (cell not in in_reach, bool(in_reach.get(cell)), flight(board, player["crew"], cell)),
        )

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
