"""The lessons of Caribbean Conquest."""

from collections import Counter
from fractions import Fraction

from msgspec.structs import replace
from support.claims.futures import COLUMNS, after, cells_with, chance, checks, happened, require, same, turn_of

CHECKS, of = checks()
_TERRAIN = {"city": "RBYG", "temple": "T", "skull": "x"}


def _areas(state):
    areas = {}
    for cell, area in zip(cells_with(state, "Tx"), state["areas"], strict=True):
        areas.setdefault(area, set()).add(cell)
    return areas


def _whole(state, seat):
    return {area for area, cells in _areas(state).items() if cells <= set(state["players"][seat]["points"])}


def _ships(player):
    return "".join(player["units"].values()).count("s")


def _has_force(player, cell):
    return cell in player["units"] or cell in player["points"]


def _takes(claim, cells):
    require(cells and not set(cells) & set(claim.player()["points"]), "it holds those already")
    return lambda end: set(cells) <= set(claim.player(end)["points"])


@of("take-points")
def _take_points(claim, told):
    same(1, claim.chance(_takes(claim, told["cells"])), "the chance")


@of("deny-area", "near-area")
def _in_an_area(claim, told):
    cell, area = told["cell"], _areas(claim.state)[told["area"]]
    same(1, claim.chance(_takes(claim, [cell])), "the chance")
    if "enemy" in told:
        same({cell}, area - set(claim.player(seat=told["enemy"])["points"]), "what the rival lacks")
    else:
        lacking = set().union(*(area - set(claim.player(end)["points"]) for end in claim.endings()))
        require(cell in area, "it is in another area")
        same(set(told["cells"]), lacking, "what is lacking")


@of("close-area", "close-area-by-force", "close-majority", "close-majority-by-force")
def _close(claim, told):
    takes = _takes(claim, told["cells"])

    def is_closed(end):
        whole = _whole(end.state(), claim.seat)
        return 2 * len(whole) > len(_areas(claim.state)) if "majority" in told["type"] else told["area"] in whole

    require(not is_closed(claim.before), "it is so already")
    said = Fraction(told["odds"]) if told["type"].endswith("force") else 1
    same(said, claim.chance(lambda end: takes(end) and is_closed(end)), "the chance")
    if "area" in told["type"]:
        same(set(told["cells"]), _areas(claim.state)[told["area"]] - set(claim.player()["points"]), "what is lacking")


def _prize(state, winner, loser, cell, prize):
    """Whether a game's end has given `winner` what a `lesson-prize-` or a `lesson-loss-` names."""
    kind, before = prize["type"].rsplit("-", 1)[1], state["players"][loser]
    require(_has_force(before, cell), f"{loser} has nothing on {cell}")
    if kind == "units":
        require(cell in before["units"], "there are no units")
    elif kind == "area":
        require(prize["area"] in _whole(state, loser), "the area is not whole")
    elif kind == "ships":
        require(_ships(before) and (prize["ships"] == 1) == (_ships(before) == 1), f"there are {_ships(before)} ships")
    elif kind == "point":
        require(cell in before["points"] and cell in cells_with(state, _TERRAIN[prize["terrain"]]), "no such point")

    def is_won(end):
        now = end.state()
        player = now["players"][loser]
        return {
            "hit": lambda: happened(end, "loss", seat=loser, cell=cell),
            "units": lambda: cell not in player["units"],
            "everything": lambda: not player["units"] and not player["points"],
            "area": lambda: prize["area"] not in _whole(now, loser),
            "ships": lambda: not _ships(player),
            "point": lambda: cell in now["players"][winner]["points"],
        }[kind]()

    return is_won


def _attacks(claim, cell):
    require(any(happened(end, "melee", seat=claim.seat, cell=cell) for end in claim.endings()), f"no melee on {cell}")


@of("attack", "attack-area", "better-odds")
def _attack(claim, told):
    for cell in told.get("cells", [told["cell"]]):
        _attacks(claim, cell)
    goal = _prize(claim.state, claim.seat, told["enemy"], told["cell"], told["about"])
    same(Fraction(told["odds"]), claim.chance(goal), "the chance")
    if "other_odds" in told:
        same(Fraction(told["other_odds"]), claim.other.chance(goal), "the other move's chance")


def _fired(claim, start, cell):
    shot = f"fire:{start}-{cell}"
    if shot in claim.events:
        return claim.played
    require(shot in claim.played.legal(), "there is no such shot")
    return after(claim.played, shot)


@of("shot", "shot-sure")
def _shot(claim, told):
    goal = _prize(claim.state, claim.seat, told["enemy"], told["cell"], told["about"])
    fired = _fired(claim, told["start"], told["cell"])
    is_sure = told["type"].endswith("sure")
    require(not is_sure or fired.decision != "answer", "it can be answered")
    same(
        1 if is_sure else Fraction(told["odds"]),
        chance(fired, claim.seat, goal, lambda end: happened(end, "loss")),
        "the chance",
    )


@of("weak-shot")
def _weak_shot(claim, told):
    same(("answer", told["enemy"]), (claim.played.decision, claim.played.turn), "the next decision")
    same(told["cell"], claim.played.state()["pending"]["target"], "the target")
    fired = after(claim.played, "fire")
    odds = chance(
        fired, claim.seat, lambda end: happened(end, "loss")[0]["seat"] != claim.seat, lambda end: happened(end, "loss")
    )
    same(Fraction(told["odds"]), odds, "the chance")


@of("weak-attack")
def _weak_attack(claim, told):
    cell = told["cell"]
    _attacks(claim, cell)
    same(Fraction(told["odds"]), claim.chance(lambda end: _has_force(claim.player(end), cell)), "the chance")
    defeat = next(end for end in claim.endings() if not _has_force(claim.player(end), cell))
    lost = Counter(effect["lost"] for effect in happened(defeat, "loss", seat=claim.seat, cell=cell))
    same((told["ships"], told["crews"]), (lost["ship"], lost["crew"]), "the cost")


def _marches(game, starts):
    """Each (steps, cell, game) that one group can come to. It may leave units behind, and takes up none."""
    seat = game.turn
    edge = [(game, cell, game.state()["players"][seat]["units"][cell]) for cell in starts]
    seen, steps = set(), 0
    while edge:
        steps, reached = steps + 1, []
        for now, cell, group in edge:
            for event in now.legal():
                if event.startswith(f"{cell}-"):
                    to, moved = event.removeprefix(f"{cell}-").split(":")
                    if (to, moved) not in seen and Counter(moved) <= Counter(group):
                        seen.add((to, moved))
                        reached.append((after(now, event), to, moved))
                        yield steps, to, reached[-1][0]
        edge = reached


def _best_ending(claim):
    return min(claim.endings(), key=lambda end: len(happened(end, "loss", seat=claim.seat))).state()


@of("open-to-attack")
def _open_to_attack(claim, told):
    state, enemy, cell = _best_ending(claim), told["enemy"], told["cell"]
    goal = _prize(state, enemy, claim.seat, cell, told["about"])
    marches = _marches(turn_of(state, enemy, claim.components), state["players"][enemy]["units"])
    found = {chance(after(game, "end"), enemy, goal) for _, to, game in marches if to == cell}
    require(Fraction(told["odds"]) in found, f"the chances are {sorted(map(str, found))}, not {told['odds']}")


@of("recruit-ship", "recruit-crew")
def _recruit(claim, told):
    same(told["count"], len(happened(claim.played, f"buy_{told['type'].rsplit('-', 1)[1]}")), "the number bought")


def _point(claim, place):
    cell, point, state = place["cell"], place["about"], claim.state
    require(cell in cells_with(state, _TERRAIN[point["terrain"]]), f"{cell} is no {point['terrain']}")
    holder = next((seat for seat, player in state["players"].items() if cell in player["points"]), None)
    same(point.get("seat"), holder, "its holder")
    if place["type"] == "place-last-of-area":
        held = _best_ending(claim)["players"][claim.seat]["points"]
        same({cell}, _areas(state)[place["area"]] - set(held), "what is lacking")
    elif place["type"] == "place-in-whole-area":
        require(holder and any(cell in _areas(state)[area] for area in _whole(state, holder)), "no whole area")
    else:
        same("place-point", place["type"], "the place")


@of("approach")
def _approach(claim, told):
    cell = told["cell"]
    require(happened(claim.played, "step", to=cell), f"nothing moves to {cell}")
    _point(claim, told["about"])
    state = _best_ending(claim)
    require(cell in state["players"][claim.seat]["units"], f"nothing stays on {cell}")
    for seat, player in state["players"].items():
        player.update(units={cell: player["units"][cell]} if seat == claim.seat else {}, points=[], gold=0)
    tireless = replace(claim.components, conquest=replace(claim.components.conquest, movement=30))
    marches = _marches(turn_of(state, claim.seat, tireless), [cell])
    same(told["steps"], next((steps for steps, to, _ in marches if to == told["about"]["cell"]), None), "the distance")


def _around(cell, side):
    column, row = COLUMNS.index(cell.rstrip("0123456789")), int(cell.lstrip("abcdefghijklmnopqrstuvwxyz")) - 1
    return {f"{COLUMNS[(column + x) % side]}{(row + y) % side + 1}" for x in (-1, 0, 1) for y in (-1, 0, 1)}


@of("stranded")
def _stranded(claim, told):
    state = _best_ending(claim)
    player, land = state["players"][claim.seat], set(cells_with(state, "JTRBYG"))
    same("c" * told["crews"], player["units"].get(told["cell"]), "what stands there")
    island, near = set(), {told["cell"]}
    while near & land != island:
        island = near & land
        near = set().union(*(_around(cell, state["board"].index("/")) for cell in island))
    require(island, "it is at sea")
    require(not any("s" in player["units"].get(cell, "") for cell in near), "a ship is at that island")
    require(island & set(cells_with(state, "TRBYG")) <= set(player["points"]), "there is something to take")


@of("idle")
def _idle(claim, told):
    same("end", claim.events[-1], "the last event")
    same(told["steps"], after(claim.before, *claim.events[:-1]).state()["movement"], "the movement left")
