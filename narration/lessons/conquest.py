"""The motifs of a plan in Caribbean Conquest. Each follows from the rules, since nothing is hidden."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import takewhile
from math import inf, prod

from shipadventure.engine.bare_game import BareGame
from shipadventure.engine.board import CITIES
from shipadventure.engine.conquest._queries import enemy_in
from shipadventure.language.facts import fact
from shipadventure.narration.fights import conquest_melee, fraction_text
from shipadventure.narration.geography import (
    State,
    area_digits,
    areas,
    board_of,
    cells_of,
    holders,
    is_land,
    neighbours,
    point_fact,
    prizes,
    terrain,
)
from shipadventure.narration.lessons.battles import (
    AREA,
    CITY,
    GAME,
    POINT,
    UNIT,
    after_the_orders,
    shooting,
    spared,
    what_falls,
)
from shipadventure.narration.lessons.motifs import Mark, Motif, arming, drawn, odds_of
from shipadventure.narration.travel import conquest_steps
from shipadventure.narration.types import BareOption

_MOST_CELLS_TOLD = 5
_MOST_GOALS = 3


def conquest_motifs(view: BareGame, option: BareOption, plan: Sequence[str]) -> list[Motif]:
    """`option` is that of the plan's first event."""
    before = view.state()
    if view.decision != "orders":
        return drawn(shooting(view, before, option), [], _rings(_strongest(before)))
    ordered = view.copy()
    ordered.play_all(takewhile(lambda event: event != "end", plan))
    state = ordered.state()
    steps = [step.partition(":")[0].split("-") for step in takewhile("end".__ne__, plan) if step[:4] != "buy:"]
    motifs = [
        *_captures(ordered, state),
        *_attacks(ordered, state),
        *_closing(ordered, state),
        *_spending(ordered, before, state, plan),
        *_approaches(ordered, before, state, steps),
        *_stranding(before, state, steps),
    ]
    if "end" in plan:
        motifs += after_the_orders(ordered, state)
    return drawn(motifs, [Mark("plan", step) for step in steps], _rings(_strongest(state)))


def _strongest(state: State) -> list[str]:
    """The cell of the seat's largest group, or else of a point, or of the city that it has lost."""
    seat = state["turn"]
    units, points = state["players"][seat]["units"], state["players"][seat]["points"]
    return [*sorted(units, key=lambda cell: -len(units[cell])), *points, *cells_of(board_of(state), seat.upper())][:1]


def _captures(game: BareGame, state: State) -> Iterator[Motif]:
    """Of the free points, all together and one by one."""
    seat, to_take = state["turn"], prizes(state)
    player = state["players"][seat]
    taken = [cell for cell in player["units"] if cell in to_take and not enemy_in(game, seat, cell)]
    worth = {cell: CITY if terrain(board_of(state), cell) in CITIES else POINT for cell in taken}
    if taken:
        told = fact("lesson-take-points", cells=taken[:_MOST_CELLS_TOLD])
        yield Motif("points", "points", sum(worth.values()), told, _rings(told["cells"]), "capture")
    for cell in taken:
        motif = Motif(f"point {cell}", "points", worth[cell], fact("lesson-take-points", cells=[cell]))
        motif = motif._replace(marks=_rings([cell]), sign=f"capture {cell}")
        digit = area_digits(state).get(cell, "")
        others = set(areas(state).get(digit, ())) - {cell}
        rivals = [each for each, rival in state["players"].items() if each != seat and others <= set(rival["points"])]
        if others and rivals:
            told = fact("lesson-deny-area", cell=cell, area=digit, enemy=rivals[0])
            yield motif._replace(theme="area", weight=POINT + AREA / 2, fact=told)
        elif len(lacking := others - {*player["points"], *taken}) == 1:
            told = fact("lesson-near-area", cell=cell, area=digit, cells=[*lacking])
            yield motif._replace(theme="area", weight=POINT + AREA / 4, fact=told, marks=_rings([cell, *lacking]))
        else:
            yield motif


def _attacks(game: BareGame, state: State) -> Iterator[Motif]:
    seat, on_areas = state["turn"], defaultdict(list)
    for cell, units in state["players"][seat]["units"].items():
        if not (fight := conquest_melee(game, seat, cell, 0)):
            continue
        odds, attack = odds_of(fight["odds"]), fact("", cell=cell, enemy=fight["enemy"], odds=fight["odds"])
        motif = what_falls(state, attack, wipes_the_cell=True)
        enough = conquest_melee(game, seat, cell, 0, spared(state, motif.fact)) or fight
        motif = motif._replace(weight=odds * motif.weight, fact=motif.fact | {"odds": enough["odds"]})
        if "area" in motif.fact["about"]:
            on_areas[motif.fact["about"]["area"]].append(motif)
            prize = fact("lesson-prize-point", terrain=point_fact(board_of(state), cell, None)["terrain"])
            motif = motif._replace(theme="points", weight=odds * (UNIT + POINT), fact=motif.fact | {"about": prize})
        if odds:
            yield motif
        if odds < 0.5:
            told = attack | fact("lesson-weak-attack", ships=units.count("s"), crews=units.count("c"))
            own = what_falls(state, fact("", cell=cell, enemy=seat), wipes_the_cell=True)
            loss = (1 - odds) * (UNIT + own.weight)
            yield Motif(f"losses {cell}", "battle", -loss, told, [Mark("threat", [cell])], "unit-lost")
    for area, (first, *others) in on_areas.items():  # one win is enough to break an area
        cells = [motif.fact["cell"] for motif in (first, *others)]
        chance = 1 - prod(1 - Fraction(motif.fact["odds"]) for motif in (first, *others))
        told = first.fact | fact("lesson-attack-area", cells=cells, odds=fraction_text(Fraction(chance)))
        weight = max(motif.weight for motif in (first, *others))
        if chance:
            yield Motif(f"break {area}", "area", weight, told if others else first.fact, _rings(cells), first.sign)


def _closing(game: BareGame, state: State) -> Iterator[Motif]:
    seat = state["turn"]
    player = state["players"][seat]
    fights = {cell: fight for cell in player["units"] if (fight := conquest_melee(game, seat, cell, 0))}
    all_areas, held = areas(state), set(player["points"])
    missing = {digit: [cell for cell in points if cell not in held] for digit, points in all_areas.items()}
    closed = {digit: cells for digit, cells in missing.items() if cells and set(cells) <= set(player["units"])}
    whole, needed = sum(not cells for cells in missing.values()), len(all_areas) // 2 + 1
    goals = [([digit], AREA, "area") for digit in closed]
    if whole < needed <= whole + len(closed):
        goals.append((list(closed), GAME, "majority"))
    for digits, worth, kind in goals:
        cells, chance = [cell for digit in digits for cell in closed[digit]], Fraction(1)
        for cell in cells:
            chance *= Fraction(fights[cell]["odds"]) if cell in fights else 1
        told = fact(
            f"lesson-close-{kind}" if chance == 1 else f"lesson-close-{kind}-by-force",
            area=digits[0],
            cells=cells,
            odds=fraction_text(chance),
        )
        if chance and len(cells) <= _MOST_CELLS_TOLD:
            yield Motif(f"{kind} {digits[0]}", "area", worth * float(chance), told, _rings(cells), "capture")


def _spending(game: BareGame, before: State, state: State, plan: Sequence[str]) -> Iterator[Motif]:
    seat = state["turn"]
    now, price = state["players"][seat], game.components.conquest.ship_price
    yield from arming(game.components, before, state, seat)
    for unit, worth in (("ship", 2 * UNIT), ("crew", UNIT)):
        if cells := [event.rpartition(":")[2] for event in plan if event.startswith(f"buy:{unit}:")]:
            told = fact(f"lesson-recruit-{unit}", count=len(cells))
            yield Motif(f"recruit {unit}", "arming", worth * len(cells), told, _rings([*dict.fromkeys(cells)]))
    cities = [cell for cell in now["points"] if terrain(board_of(state), cell) in CITIES]
    if cities and 0 < now["gold"] < price and "s" not in "".join(now["units"].values()):
        told = fact("lesson-save-for-ship", gold=now["gold"], price=price)
        yield Motif("savings", "arming", 2 * UNIT * now["gold"] / price, told, _rings(cities[:1]))
    elif now["gold"]:
        yield Motif("gold", "arming", now["gold"] / 8, fact("lesson-keep-gold", gold=now["gold"]))


def _approaches(game: BareGame, before: State, state: State, steps: list[list[str]]) -> Iterator[Motif]:
    """The points that a group which has moved is now nearer to than any that has set out was."""
    seat, board, held_by = state["turn"], board_of(state), holders(state)
    was, units = before["players"][seat]["units"], state["players"][seat]["units"]
    to_take = [cell for cell in prizes(state) if cell not in units]
    earlier = [conquest_steps(board, cell, was[cell]) for cell in dict(steps) if cell in was]
    for cell in dict.fromkeys(end for _, end in steps if end in units and not enemy_in(game, seat, end)):
        away = conquest_steps(board, cell, units[cell])
        nearer = [each for each in to_take if each in away and all(away[each] < far.get(each, inf) for far in earlier)]
        for goal in sorted(nearer, key=away.__getitem__)[:_MOST_GOALS]:
            place = fact("place-point", about=point_fact(board, goal, held_by.get(goal)), cell=goal)
            told = fact("lesson-approach", cell=cell, about=place, steps=away[goal])
            weight = (3 * POINT if goal not in held_by else 2 * POINT) / (3 + away[goal])
            yield Motif(f"approach {goal}", "points", weight, told, _rings([goal]), f"capture {goal}")


def _stranding(before: State, state: State, steps: list[list[str]]) -> Iterator[Motif]:
    """Of the crews that have moved, or that their ships have left."""
    seat, board, to_take = state["turn"], board_of(state), prizes(state)
    was, units = before["players"][seat]["units"], state["players"][seat]["units"]
    touched = {near for step in steps for cell in step for near in (cell, *neighbours(board, cell))}
    for cell, group in units.items():
        if not steps or not is_land(board, cell) or cell in state["players"][seat]["points"] + to_take:
            continue
        island = conquest_steps(board, cell, group)
        if touched.isdisjoint(island) or any(each in island for each in to_take):
            continue
        shore = {near for part in island for near in neighbours(board, part)}
        has_ship, had_ship = (any("s" in each.get(near, "") for near in shore) for each in (units, was))
        if had_ship and not has_ship:
            told = fact("lesson-stranded", cell=cell, crews=len(group))
            yield Motif("stranded", "stranding", -len(group), told, [Mark("threat", [cell])])


def _rings(cells: Sequence[str]) -> list[Mark]:
    return [Mark("chance", [cell]) for cell in cells]
