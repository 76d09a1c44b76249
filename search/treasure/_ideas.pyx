"""The Treasure Map heuristic's candidates for a seat that overlooks part of the position."""

from shipadventure.engine._contract cimport BUSINESS, MOVING, NOBODY, SEATS, State
from shipadventure.engine._position cimport Position
from shipadventure.engine.treasure._state cimport PIRATES, TreasureState
from shipadventure.search._ideas cimport close_armoury, copy_to_distort, disarm, ideas_in
from shipadventure.search._workspace cimport Workspace


def ideas(Workspace workspace not None, Position view not None, int count, *, bint gold, bint weapons, bint threats):
    """It may overlook its own `gold`, the `weapons` on sale, and `threats`: rivals' cards and the pirates' chase."""
    cdef State* seen = copy_to_distort(workspace, view, "treasure")
    cdef TreasureState* state = <TreasureState*>seen
    cdef int other
    if seen.phase == MOVING or seen.phase == BUSINESS:
        if gold:
            state.players[seen.turn].carried.gold = 0
        if weapons:
            close_armoury(view.world, &state.players[seen.turn].hand)
        if threats:
            for other in range(SEATS):
                if other != seen.turn:
                    disarm(view.world, &state.players[other].hand)
            for other in range(PIRATES):
                state.rovers[other].chasing = NOBODY
    return ideas_in(workspace, view, seen, count)
