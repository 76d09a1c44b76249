"""The part of the state object that both games share, and how a written one is checked."""

from collections.abc import Iterable
from typing import Annotated, Final, Literal, TypedDict

import msgspec
from msgspec import Meta

from shipadventure.engine.board import Board
from shipadventure.engine.components import Components
from shipadventure.engine.errors import StateError
from shipadventure.engine.input.text import quoted
from shipadventure.engine.setup_line import MAX_LIMIT

FORMAT: Final = 1
# In the order of the compiled Phase and Reason.
DECISIONS: Final = (
    *(None, "spin", "roll", "eldorado", "token", "die"),
    *("move", "bribe", "fire", "answer", "business", "orders", "gunnery"),
)
REASONS: Final = ("eldorado", "sunk", "limit", "areas", "elimination")

Seat = Literal["r", "b", "y", "g"]


class Result(TypedDict):
    winners: str
    reason: str


class Part(msgspec.Struct, kw_only=True, forbid_unknown_fields=True):
    pass


class WrittenResult(Part, kw_only=True):
    winners: str
    reason: str


class WrittenState(Part, kw_only=True, tag_field="game"):
    format: Annotated[int, Meta(ge=1, le=FORMAT)] = FORMAT
    seats: str
    board: str
    limit: Annotated[int, Meta(ge=1, le=MAX_LIMIT)]
    round: Annotated[int, Meta(ge=1, le=MAX_LIMIT)]
    first: Seat | None
    turn: Literal["r", "b", "y", "g", "chance"] | None
    result: WrittenResult | None = None


def require(holds: object, field: str, complaint: str) -> None:
    if not holds:
        raise StateError(f"{field}: {complaint}")


def cell_in(board: Board, name: str, field: str, kinds: str, what: str) -> int:
    """The named cell, which must be one of `kinds`."""
    try:
        cell = board.index(name)
    except ValueError as fault:
        raise StateError(f"{field}: {fault}") from None
    require(board.cells[cell] in kinds, field, f"{name} is not {what}")
    return cell


def check_cells(board: Board, names: Iterable[str], field: str, kinds: str, what: str) -> None:
    seen = set()
    for name in names:
        cell_in(board, name, field, kinds, what)
        require(name not in seen, field, f"{name} is listed twice")
        seen.add(name)


def check_seats(named: str, state: WrittenState, field: str) -> None:
    different = len(set(named)) == len(named)
    require(
        different and set(named) <= set(state.seats), field, f"{quoted(named)} must be out of the seats {state.seats}"
    )


def check_cards(cards: dict[str, int], components: Components, field: str) -> None:
    for name, count in cards.items():
        require(name in components.cards, field, f"there is no card {quoted(name)} (B7)")
        limit = components.cards[name].limit
        require(0 <= count <= limit, f"{field}.{name}", f"a player holds from 0 to {limit} (B7)")


def check_progress(
    state: WrittenState, players: Iterable[str], reasons: Iterable[str], pending_seat: str | None
) -> None:
    """Checks that seats, round, turn and result agree with each other."""
    require(sorted(players) == sorted(state.seats), "players", f"there must be one for each of the seats {state.seats}")
    require(state.round <= state.limit, "round", f"{state.round} is past the limit of {state.limit}")
    require((state.turn is None) == (state.result is not None), "turn", "it is null exactly when there is a result")
    check_seats(state.first or "", state, "first")
    check_seats(pending_seat or "", state, "pending.seat")
    if state.result is not None:
        check_seats(state.result.winners, state, "result.winners")
        require(state.result.winners or len(state.seats) == 1, "result.winners", "only a solo game has no winner")
        require(state.result.reason in reasons, "result.reason", f"it must be one of {', '.join(reasons)}")
        require(pending_seat is None, "pending", "the game is over")
    elif state.turn == "chance" and pending_seat is None:
        require(state.first is None, "first", "it is null until the spin")
    else:
        require(state.first is not None, "first", "a round that has begun has a first seat")
        require(state.turn in ("chance", *state.seats), "turn", f"{state.turn} is not one of the seats {state.seats}")
