"""What a rival could do in its next turn, if everything stayed where it stands."""

from collections.abc import Iterable
from fractions import Fraction
from math import prod
from typing import NamedTuple

from shipadventure.engine.bare_game import BareGame
from shipadventure.engine.errors import StateError
from shipadventure.narration.fights import BOLDEST, conquest_melee, meetings_after
from shipadventure.narration.geography import State, board_of, cell_of, flight, is_land
from shipadventure.narration.log import merge_routes
from shipadventure.narration.marches import route_of, runs

_GROUPS_TRIED = 3
_EDDY_REACH = 2
"""How much further than its movement a group is looked for, since eddies carry it."""


class Strike(NamedTuple):
    enemy: str
    odds: Fraction
    """The attacker's."""
    route: list[str]


def on_the_turn_of(game: BareGame, state: State, seat: str) -> BareGame | None:
    """A game in which the seat starts a turn from this state. None if no turn can start from it."""
    fields = {key: value for key, value in state.items() if key != "pending"} | {"turn": seat, "first": seat}
    if game.name == "conquest":
        fields["movement"] = game.components.conquest.movement
    try:
        later = BareGame.from_state(fields, components=game.components)
    except StateError:
        return None
    if later.decision == "eldorado":  # where it lies changes no fight
        later.play(later.legal()[0])
    return later


def after_winning(game: BareGame, events: Iterable[str]) -> BareGame:
    """The game once these events' fights are over, if every side fires that can, and the attacker throws its best."""
    later = game.copy()
    later.play_all(events)
    while later.decision in (*BOLDEST, "roll") and not _is_a_pirates_attack(later):
        later.play(BOLDEST.get(later.decision) or max(later.legal(), key=_lead))
    return later


def _is_a_pirates_attack(game: BareGame) -> bool:
    return game.name == "treasure" and game.state()["pending"]["meeting"]["attacker"].startswith("pirate")


def _lead(roll: str) -> int:
    attacker, defender = roll.removeprefix("roll:").split("-")
    return int(attacker) - int(defender)


def treasure_strike(game: BareGame, state: State, seat: str, victim: str) -> Strike | None:
    """The seat's best single move against a piece, with its chance to win that fight and those before it."""
    if not (position := on_the_turn_of(game, state, seat)):
        return None
    board, there, best = board_of(state), cell_of(state, victim), None
    for move in position.legal():
        if all(flight(board, cell, there) > 1 for cell in move.split("/")):
            continue
        meetings = list(meetings_after(position, move))
        for place, met in enumerate(meetings, 1):
            odds = Fraction(prod(each.chance for each in meetings[:place] if each.chance is not None))
            if met.enemy == victim and met.chance and odds > (best.odds if best else 0):
                best = Strike(seat, odds, next(merge_routes(move, seat, position.preview(move)))["cells"])
    return best


def conquest_strike(game: BareGame, state: State, seat: str, target: str, sparing: int = 0) -> Strike | None:
    """The best melee that one of the seat's nearest groups can march to. It may also buy, or bring others."""
    board, units, reach = board_of(state), state["players"][seat]["units"], game.components.conquest.movement
    near = sorted((steps, cell) for cell in units if (steps := flight(board, cell, target)) <= reach + _EDDY_REACH)
    if not near or not (position := on_the_turn_of(game, state, seat)):
        return None
    best = None
    for _, start in near[:_GROUPS_TRIED]:
        ships, crews = units[start].count("s"), units[start].count("c")
        arriving = crews if is_land(board, target) else ships and ships + crews
        fight = conquest_melee(position, seat, target, arriving, sparing)
        if fight and (odds := Fraction(fight["odds"])) > (best.odds if best else 0):
            routes = (route_of(start, run) for run in runs(position, state, start, ships, crews))
            if route := next((route for route in routes if route[-1] == target), None):
                best = Strike(seat, odds, route)
    return best
