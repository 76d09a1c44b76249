"""The motifs of a plan in Caribbean Conquest. Each follows from the rules, since nothing is hidden."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import takewhile

from shipadventure.engine.bare_game import BareGame
from shipadventure.engine.board import CITIES
from shipadventure.engine.conquest._queries import enemy_in
from shipadventure.language.facts import Fact, fact
from shipadventure.narration.fights import conquest_melee, conquest_shot, fraction_text
from shipadventure.narration.geography import (
    State,
    areas,
    board_of,
    holders,
    is_land,
    neighbours,
    point_fact,
    prizes,
    terrain,
)
from shipadventure.narration.lessons.motifs import Mark, Motif, Theme, arming, odds_of
from shipadventure.narration.strikes import conquest_strike
from shipadventure.narration.travel import conquest_steps
from shipadventure.narration.types import BareOption

_UNIT, _POINT, _CITY, _AREA, _ONLY_SHIP, _GAME = 3, 4, 9, 14, 18, 50
_MOST_CELLS_TOLD = 5
_MOST_TARGETS = 4
"""Of those that a rival might attack, the most valuable are looked at."""


def conquest_motifs(view: BareGame, option: BareOption, plan: Sequence[str]) -> list[Motif]:
    """`option` is that of the plan's first event."""
    before = view.state()
    if view.decision != "orders":
        return list(_shooting(view, before, option))
    ordered = view.copy()
    ordered.play_all(takewhile(lambda event: event != "end", plan))
    state = ordered.state()
    ways = [Mark("plan", step.partition(":")[0].split("-")) for step in plan if "-" in step and step[:4] != "buy:"]
    motifs = [*_gains(ordered, state), *_spending(ordered, before, state), *_placing(before, state)]
    if "end" in plan:
        motifs += _after_the_orders(ordered, state)
    return [motif._replace(marks=[*ways, *motif.marks]) for motif in motifs]


def _gains(game: BareGame, state: State) -> Iterator[Motif]:
    seat, board = state["turn"], board_of(state)
    player, to_take = state["players"][seat], prizes(state)
    fights = {cell: fight for cell in player["units"] if (fight := conquest_melee(game, seat, cell, 0))}
    if taken := [cell for cell in player["units"] if cell in to_take and cell not in fights]:
        weight = sum(_CITY if terrain(board, cell) in CITIES else _POINT for cell in taken)
        told = fact("lesson-take-points", cells=taken[:_MOST_CELLS_TOLD])
        yield Motif("points", "points", weight, told, _rings(taken), "capture")
    for cell, fight in fights.items():
        odds, attack = odds_of(fight["odds"]), fact("", cell=cell, enemy=fight["enemy"], odds=fight["odds"])
        motif = _what_falls(state, attack, wipes_the_cell=True)
        yield motif._replace(weight=odds * motif.weight)
        if odds < 0.5:
            units = player["units"][cell]
            told = attack | fact("lesson-weak-attack", ships=units.count("s"), crews=units.count("c"))
            yield Motif(
                f"losses {cell}",
                "battle",
                -(1 - odds) * _UNIT * (len(units) + 1),
                told,
                [Mark("threat", [cell])],
                "unit-lost",
            )
    all_areas, held = areas(state), set(player["points"])
    missing = {digit: [cell for cell in points if cell not in held] for digit, points in all_areas.items()}
    closed = {digit: cells for digit, cells in missing.items() if cells and set(cells) <= set(player["units"])}
    whole, needed = sum(not cells for cells in missing.values()), len(all_areas) // 2 + 1
    goals = [([digit], _AREA, "area") for digit in closed]
    if whole < needed <= whole + len(closed):
        goals.append((list(closed), _GAME, "majority"))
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


def _what_falls(state: State, attack: Fact, *, wipes_the_cell: bool) -> Motif:
    """The most that winning a melee, or one shot, takes from the enemy. C10 says what a single loss is."""
    cell, enemy, board = attack["cell"], state["players"][attack["enemy"]], board_of(state)
    there, ships = enemy["units"].get(cell, ""), "".join(enemy["units"].values()).count("s")
    frees_the_point = cell in enemy["points"] and (wipes_the_cell or not there)
    sunk = there.count("s") if wipes_the_cell else int("c" not in there and "s" in there)
    whole = [digit for digit, points in areas(state).items() if set(points) <= set(enemy["points"])]
    broken = next((digit for digit in whole if cell in areas(state)[digit]), None) if frees_the_point else None
    worth: float = _UNIT * (len(there) if wipes_the_cell else 1) + _POINT * frees_the_point
    theme: Theme = "battle"
    prize = fact("lesson-prize-units" if wipes_the_cell else "lesson-prize-hit")
    if wipes_the_cell and {*enemy["units"], *enemy["points"]} == {cell}:
        prize, worth = fact("lesson-prize-everything"), worth + _GAME
    elif broken:
        is_urgent = len(whole) > len(areas(state)) // 2
        prize, worth, theme = fact("lesson-prize-area", area=broken), worth + (_GAME if is_urgent else _AREA), "area"
    elif sunk == ships > 0:
        prize, worth, theme = fact("lesson-prize-ships", ships=ships), worth + _ONLY_SHIP, "stranding"
    elif frees_the_point and wipes_the_cell:
        point = point_fact(board, cell, None)
        prize, theme = fact("lesson-prize-point", terrain=point["terrain"]), "points"
        worth += _CITY if point["terrain"] == "city" else 0
    kind = "lesson-attack" if wipes_the_cell else "lesson-shot-sure" if attack["odds"] == "1/1" else "lesson-shot"
    told = attack | fact(kind, about=prize)
    return Motif(f"attack {cell}", theme, worth, told, _rings([cell]), "rival-unit-lost")


def _spending(game: BareGame, before: State, state: State) -> Iterator[Motif]:
    seat = state["turn"]
    was, now = before["players"][seat], state["players"][seat]
    yield from arming(game.components, before, state, seat)
    for unit, worth in (("ship", 2 * _UNIT), ("crew", _UNIT)):
        if count := "".join(now["units"].values()).count(unit[0]) - "".join(was["units"].values()).count(unit[0]):
            yield Motif(f"recruit {unit}", "arming", worth * count, fact(f"lesson-recruit-{unit}", count=count))
    if now["gold"]:
        yield Motif("gold", "arming", now["gold"] / 8, fact("lesson-keep-gold", gold=now["gold"]))


def _placing(before: State, state: State) -> Iterator[Motif]:
    """Of the groups that have moved, and of the crews that their ships have left."""
    seat, board = state["turn"], board_of(state)
    was, units = before["players"][seat]["units"], state["players"][seat]["units"]
    to_take, held_by = [cell for cell in prizes(state) if cell not in units], holders(state)
    for cell, group in units.items():
        if was.get(cell) == group and not is_land(board, cell):
            continue
        steps = conquest_steps(board, cell, group)
        goal = min((each for each in to_take if each in steps), key=steps.__getitem__, default=None)
        if goal and was.get(cell) != group and cell not in prizes(state):
            place = fact("place-point", about=point_fact(board, goal, held_by.get(goal)), cell=goal)
            told = fact("lesson-approach", cell=cell, about=place, steps=steps[goal])
            yield Motif("approach", "points", 6 / (2 + steps[goal]), told, _rings([goal]))
        elif not goal and is_land(board, cell) and cell not in state["players"][seat]["points"] + prizes(state):
            shore = {near for part in steps for near in neighbours(board, part)}
            has_ship, had_ship = (any("s" in each.get(near, "") for near in shore) for each in (units, was))
            if not has_ship and (had_ship or cell not in was):
                told = fact("lesson-stranded", cell=cell, crews=len(group))
                yield Motif("stranded", "stranding", -len(group), told, [Mark("threat", [cell])])


def _after_the_orders(ordered: BareGame, state: State) -> Iterator[Motif]:
    seat, later = state["turn"], ordered.copy()
    if state["movement"]:
        told = fact("lesson-idle", steps=state["movement"])
        yield Motif("movement", "points", -state["movement"] / 6, told)
    later.play("end")
    if later.decision == "gunnery" and later.turn == seat:
        yield from (_shot(later, later.state(), event) for event in later.legal() if event != "hold")
        later.play("hold")
    if later.turn and not any(enemy_in(ordered, seat, cell) for cell in state["players"][seat]["units"]):
        yield from _threats(later, later.state(), seat)


def _threats(game: BareGame, state: State, seat: str) -> Iterator[Motif]:
    """Only of a plan with no melee, after which the board is known."""
    player, rivals = state["players"][seat], state["seats"].replace(seat, "")
    targets = [
        _what_falls(state, fact("", cell=cell, enemy=seat), wipes_the_cell=True)
        for cell in dict.fromkeys([*player["units"], *player["points"]])
    ]
    for target in sorted(targets, key=lambda motif: -motif.weight)[:_MOST_TARGETS]:
        for rival in rivals:
            if (strike := conquest_strike(game, state, rival, target.fact["cell"])) and strike.odds >= Fraction(1, 2):
                told = target.fact | fact("lesson-open-to-attack", enemy=rival, odds=fraction_text(strike.odds))
                told["about"] = told["about"] | fact(
                    f"lesson-loss-{told['about']['type'].removeprefix('lesson-prize-')}"
                )
                topic = f"threat {told['about']['type']}"
                yield Motif(
                    topic,
                    target.theme,
                    -strike.odds * target.weight / 2,
                    told,
                    [Mark("threat", strike.route)],
                    "unit-lost",
                )


def _shot(game: BareGame, state: State, event: str) -> Motif:
    start, cell = event.removeprefix("fire:").split("-")
    fight = conquest_shot(game, event, cell)
    attack = fact("", start=start, cell=cell, enemy=fight["enemy"], odds=fight["odds"])
    motif = _what_falls(state, attack, wipes_the_cell=False)
    return motif._replace(weight=odds_of(fight["odds"]) * motif.weight, marks=[Mark("chance", [start, cell])])


def _shooting(view: BareGame, state: State, option: BareOption) -> Iterator[Motif]:
    if option["action"] == "hold":
        yield Motif("ball", "arming", 1, fact("lesson-keep-ball"))
    if view.decision == "answer":
        enemy, ring = state["pending"]["seat"], [Mark("threat", [state["pending"]["guns"], state["pending"]["target"]])]
        if option["action"] == "hold":
            yield Motif("defeat", "battle", -_UNIT, fact("lesson-no-answer", enemy=enemy), ring)
        else:
            yield Motif("defeat", "battle", 1, fact("lesson-fire", enemy=enemy, odds=option["odds"]), ring)
    elif option["action"] == "fire":
        yield (shot := _shot(view, state, option["event"]))
        if odds_of(option["odds"]) < 0.5:
            yield shot._replace(topic="defeat", weight=-_UNIT, fact=shot.fact | fact("lesson-weak-shot"))


def _rings(cells: Sequence[str]) -> list[Mark]:
    return [Mark("chance", [cell]) for cell in cells]
