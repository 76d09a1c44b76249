"""What narration asks the rules of Conquest, so that it need not say them again."""

from shipadventure.engine._position cimport Position
from shipadventure.engine._rulebook cimport turn_name
from shipadventure.engine.board import cell_index
from shipadventure.engine.conquest._rules cimport count_points
from shipadventure.engine.conquest._state cimport (
    ConquestState, ConquestWorld, Tally, contest_bonus, enemies_at, enemy_at, force_at, guns_in, members_in,
)


cdef const ConquestState* state_of(Position position) except NULL:
    if position is None or position._rulebook.setup.game != "conquest":
        raise ValueError("this is no game of Conquest")
    return <const ConquestState*>position.now.state


def force(Position position, str seat, str cell, *, bint ranged=False):
    """C4, C8: the members of the seat's force in a cell or, at range, its guns."""
    cdef int found = force_at(state_of(position), position.seat_of(seat), cell_index(cell, position.world.side))
    return guns_in(found) if ranged else members_in(found)


def bonus(Position position, str seat, int members):
    """C9."""
    return contest_bonus(&state_of(position).armies[position.seat_of(seat)], members, False)


def enemy_in(Position position, str seat, str cell):
    cdef const ConquestState* state = state_of(position)
    cdef int own = position.seat_of(seat), index = cell_index(cell, position.world.side)
    return turn_name(enemy_at(state, own, index)) if enemies_at(state, own, index) else None


def standing(Position position, str seat):
    """C12: the seat's score, and the areas that it holds whole."""
    cdef const ConquestState* state = state_of(position)
    cdef Tally tally
    count_points(<const ConquestWorld*>position.world, state, &tally)
    return tally.scores[position.seat_of(seat)], tally.whole_areas[position.seat_of(seat)]
