"""What an order in Caribbean Conquest achieves and what it risks. A step is told by where its run of steps ends."""

import re
from collections.abc import Iterator, Sequence

from shipadventure.engine.bare_game import BareGame
from shipadventure.engine.conquest._queries import enemy_in
from shipadventure.language.facts import Fact, fact
from shipadventure.narration.fights import conquest_melee
from shipadventure.narration.geography import State, areas, board_of, holders, point_fact, prizes
from shipadventure.narration.remarks import Remark, option_remarks
from shipadventure.narration.travel import conquest_steps
from shipadventure.narration.types import BareOption

_STEP = re.compile(r"\w+-\w+:[sc]+")


def conquest_remarks(game: BareGame, option: BareOption, following: Sequence[str], last: BareGame) -> Iterator[Remark]:
    """`last` is the game after all the orders that are meant: later ones may bring units or cards to a melee."""
    state = game.state()
    player = state["players"][state["turn"]]
    if option["action"] == "step":
        yield from _march(game, option["event"], following, last)
        return
    yield from option_remarks(option)
    if option["action"] == "buy" and "cell" in option:
        yield Remark("unit", fact("purpose-ships" if option["ships"] else "purpose-crews"))
    elif option["action"] == "end":
        if state["movement"]:
            yield Remark("movement", fact("purpose-movement-unused", steps=state["movement"]), "risk")
        yield Remark(
            "gold", fact("purpose-saves", gold=player["gold"]) if player["gold"] else fact("purpose-units-stay")
        )


def _march(game: BareGame, first: str, following: Sequence[str], last: BareGame) -> Iterator[Remark]:
    """The run goes on while each step leaves, or joins, the cell where the last one ended."""
    before, after, run = game.state(), game.copy(), [first]
    start, end, _ = _parts(first)
    after.play(first)
    for event in following:
        if not _STEP.fullmatch(event) or end not in _parts(event)[:2] or event not in after.legal():
            break
        after.play(event)
        run.append(event)
        end = _parts(event)[1]
    state = after.state()
    seat, board = state["turn"], board_of(state)
    if len(run) > 1:
        yield Remark("run", fact("purpose-run", cell=end, steps=len(run)))
    units = state["players"][seat]["units"]
    for cell in dict.fromkeys(_parts(event)[1] for event in run):
        if cell in units and (melee := conquest_melee(last, seat, cell, 0)):
            fight = melee["facts"]["text"]
            is_prize = cell in prizes(state)
            yield Remark(
                "fight", fact("purpose-fight-for", about=fight, other=_prize(state, cell)) if is_prize else fight
            )
        elif cell in units and cell in prizes(state):
            yield Remark("capture", fact("purpose-takes", about=_prize(state, cell)))
    if start in prizes(before) and start not in units and not enemy_in(game, seat, start):
        yield Remark("leave", fact("purpose-leaves", cell=start), "risk")
    if _parts(run[-1])[2].startswith("c") and "s" in units[end]:
        yield Remark("board", fact("purpose-boards"))
    if end in state["players"][seat]["points"]:
        yield Remark("guard", fact("purpose-guards", cell=end))
    if end not in prizes(state) and not enemy_in(after, seat, end):
        steps, earlier = conquest_steps(board, end, units[end]), conquest_steps(board, start, _parts(first)[2])
        goals = [cell for cell in prizes(state) if cell in steps and cell not in units]
        nearer = [cell for cell in goals if steps[cell] < earlier.get(cell, steps[cell] + 1)]
        if goal := min(nearer or goals, key=steps.__getitem__, default=None):
            place = _prize(state, goal)
            told = fact("purpose-steps-from", steps=steps[goal], about=place)
            yield Remark("capture", told, "approach" if nearer else "aside", place, steps[goal])


def _parts(step: str) -> list[str]:
    """Its start, its end and its group."""
    return step.replace("-", ":").split(":")


def _prize(state: State, cell: str) -> Fact:
    holder, player = holders(state).get(cell), state["players"][state["turn"]]
    point = point_fact(board_of(state), cell, holder)
    for digit, points in areas(state).items():
        if cell in points and set(points) - set(player["points"]) == {cell}:
            return fact("place-last-of-area", about=point, cell=cell, area=digit)
        if cell in points and holder and set(points) <= set(state["players"][holder]["points"]):
            return fact("place-in-whole-area", about=point, cell=cell, area=digit)
    return fact("place-point", about=point, cell=cell)
