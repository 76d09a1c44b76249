"""Treasure Map habits. Each names a cell to head for, or None to do as `greedy` does."""

from collections.abc import Callable
from functools import lru_cache

from shipadventure.engine.board import Board
from shipadventure.narration.game import Game
from shipadventure.narration.geography import State, cells_of, flight
from shipadventure.narration.travel import treasure_steps

Habit = Callable[[State, str, Board], str | None]
_FAR = 99
_ROUTES = 12
"""Only so many are measured, since each takes a search of the board."""


def _rivals(state: State, seat: str) -> list[State]:
    return [player for other, player in state["players"].items() if other != seat]


def _kinds(player: State) -> int:
    return len({*player["carried"]["pieces"], *player["stored"]["pieces"]})


def rusher(state: State, seat: str, board: Board) -> str | None:
    """It hunts the next seat, as soon as that carries a token or a piece."""
    prey = next(iter(_rivals(state, seat)), None)
    is_tempting = prey and (prey["carried"]["pieces"] or prey["carried"]["tokens"])
    return prey["crew"] if prey and is_tempting and _kinds(state["players"][seat]) < state["needed"] else None


def hoarder(state: State, seat: str, board: Board) -> str | None:
    """It carries each piece home, and fetches them only once they make a map."""
    player = state["players"][seat]
    has_part = player["carried"]["pieces"] and _kinds(player) < state["needed"]
    return cells_of(board, seat.upper())[0] if has_part else None


def waiter(state: State, seat: str, board: Board) -> str | None:
    """With the temples empty and the most pieces, it sits out the lull in its port."""
    kinds = _kinds(state["players"][seat])
    leads = all(kinds >= _kinds(rival) for rival in _rivals(state, seat))
    return cells_of(board, seat)[0] if leads and not state["temples"] and 0 < kinds < state["needed"] else None


def camper(state: State, seat: str, board: Board) -> str | None:
    """It stands on El Dorado when a rival needs it."""
    return state["eldorado"] if _kinds(state["players"][seat]) < state["needed"] else None


def turtle(state: State, seat: str, board: Board) -> str | None:
    """It goes home to shop whenever it has gold for it."""
    player = state["players"][seat]
    return cells_of(board, seat.upper())[0] if player["carried"]["gold"] >= 9 and len(player["cards"]) < 6 else None


HABITS: dict[str, Habit] = {each.__name__: each for each in (rusher, hoarder, waiter, camper, turtle)}


@lru_cache(maxsize=4096)
def _steps(board: Board, move: str) -> dict[str, int]:
    ship, _, crew = move.partition("/")
    return treasure_steps(board, ship, crew or ship)


def _crew_cell(move: str) -> str:
    return move.rpartition("/")[2]


def choose(name: str, game: Game, board: Board, ranked: list[str]) -> str:
    """`ranked` has the heuristic's candidates, best first."""
    seat = game.turn or ""
    state, legal = game.state(seat), game.legal()
    if game.decision == "move" and (goal := HABITS[name](state, seat, board)):
        if arrivals := [move for move in (*ranked, *legal) if _crew_cell(move) == goal]:
            return arrivals[0]
        nearest = sorted(legal, key=lambda move: flight(board, _crew_cell(move), goal))[:_ROUTES]
        return min(nearest, key=lambda move: _steps(board, move).get(goal, _FAR))
    if game.decision == "business" and name == "hoarder" and _kinds(state["players"][seat]) < state["needed"]:
        stores = [event for event in legal if event.startswith("store:p")]
        return next(iter(stores + [event for event in ranked if event != "take"]))
    if game.decision == "business" and name == "turtle":
        return next((event for event in ranked if event != "end" and not event.startswith("store")), "end")
    return ranked[0]
