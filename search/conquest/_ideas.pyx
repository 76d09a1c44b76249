"""The Conquest heuristic's candidates for a seat that overlooks part of the position."""

from shipadventure.engine._contract cimport ORDERS, SEATS, State
from shipadventure.engine._position cimport Position
from shipadventure.engine.conquest._state cimport ConquestState
from shipadventure.search._ideas cimport close_armoury, copy_to_distort, disarm, ideas_in
from shipadventure.search._workspace cimport Workspace


def ideas(Workspace workspace not None, Position view not None, int count, *, bint gold, bint weapons, bint threats):
    """It may overlook its own `gold`, the `weapons` on sale, and `threats`: rivals' cards and where they can go."""
    cdef State* seen = copy_to_distort(workspace, view, "conquest")
    cdef ConquestState* state = <ConquestState*>seen
    cdef int other
    if seen.phase == ORDERS:
        if gold:
            state.armies[seen.turn].gold = 0
        if weapons:
            close_armoury(view.world, &state.armies[seen.turn].hand)
        if threats:
            for other in range(SEATS):
                if other != seen.turn:
                    disarm(view.world, &state.armies[other].hand)
                    state.armies[other].stack_count = 0  # their forces still bar the way
    return ideas_in(workspace, view, seen, count)
