"""What an order in Caribbean Conquest achieves and what it risks. A step is told by where its run of steps ends."""

import re
from collections.abc import Iterator, Sequence

from shipadventure.engine.bare_game import BareGame
from shipadventure.engine.conquest._queries import enemy_in
from shipadventure.narration.facts import Fact, option_facts, spelled
from shipadventure.narration.fights import conquest_melee
from shipadventure.narration.geography import areas, board_of, holders, point_kind, prizes
from shipadventure.narration.travel import conquest_steps
from shipadventure.narration.types import Option
from shipadventure.narration.words import SEAT_NAMES, State, counted

_STEP = re.compile(r"\w+-\w+:[sc]+")


def conquest_facts(game: BareGame, option: Option, following: Sequence[str], last: BareGame) -> Iterator[Fact]:
    """`last` is the game after all the orders that are meant: later ones may bring units or cards to a melee."""
    state = game.state()
    player = state["players"][state["turn"]]
    if option["action"] == "step":
        yield from _march(game, option["event"], following, last)
        return
    yield from option_facts(option)
    if option["action"] == "buy" and "cell" in option:
        use = "ships take skulls, carry crews and fire" if option["ships"] else "crews take temples and cities"
        yield Fact("unit", use)
    elif option["action"] == "end":
        if state["movement"]:
            yield Fact("movement", f"leaves {counted(state['movement'], 'movement point')} unused", "risk")
        yield Fact("gold", f"saves {player['gold']} gold" if player["gold"] else "your units stay where they are")


def _march(game: BareGame, first: str, following: Sequence[str], last: BareGame) -> Iterator[Fact]:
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
        yield Fact("run", f"on to {end} in {spelled(len(run), 'step')}")
    units = state["players"][seat]["units"]
    for cell in dict.fromkeys(_parts(event)[1] for event in run):
        if cell in units and (melee := conquest_melee(last, seat, cell, 0)):
            prize = f", for {_prize(state, cell)}" if cell in prizes(state) else ""
            yield Fact("fight", melee["text"] + prize)
        elif cell in units and cell in prizes(state):
            yield Fact("capture", f"takes {_prize(state, cell)}")
    if start in prizes(before) and start not in units and not enemy_in(game, seat, start):
        yield Fact("leave", f"leaves {start} before it is captured", "risk")
    if _parts(run[-1])[2].startswith("c") and "s" in units[end]:
        yield Fact("board", "puts crews aboard")
    if end in state["players"][seat]["points"]:
        yield Fact("guard", f"guards your point on {end}")
    if end not in prizes(state) and not enemy_in(after, seat, end):
        steps, earlier = conquest_steps(board, end, units[end]), conquest_steps(board, start, _parts(first)[2])
        goals = [cell for cell in prizes(state) if cell in steps and cell not in units]
        nearer = [cell for cell in goals if steps[cell] < earlier.get(cell, steps[cell] + 1)]
        if goal := min(nearer or goals, key=steps.__getitem__, default=None):
            place = _prize(state, goal)
            text = f"{spelled(steps[goal], 'step')} from {place}"
            yield Fact("capture", text, "approach" if nearer else "aside", place, steps[goal])


def _parts(step: str) -> list[str]:
    """Its start, its end and its group."""
    return step.replace("-", ":").split(":")


def _prize(state: State, cell: str) -> str:
    holder, player = holders(state).get(cell), state["players"][state["turn"]]
    owner = f"{SEAT_NAMES[holder]}'s" if holder else "the free"
    text = f"{owner} {point_kind(board_of(state), cell)} on {cell}"
    for digit, points in areas(state).items():
        if cell in points and set(points) - set(player["points"]) == {cell}:
            return f"{text}, the last that you lack of area {digit}"
        if cell in points and holder and set(points) <= set(state["players"][holder]["points"]):
            return f"{text}, part of a whole area"
    return text
