# How a state differs from the last one that was analysed. Siblings differ only near the few units that moved.

from libc.stdint cimport uint8_t, uint32_t, uint64_t

from shipadventure.engine._contract cimport SEATS
from shipadventure.engine.conquest._state cimport MAX_STACKS, ConquestState
from shipadventure.search.conquest._analysis cimport Analysis
from shipadventure.search.conquest._tables cimport POINT_ROW, ConquestTables


cdef struct Seen:       # of one seat, in the last state
    int purse           # what its gold and cards mean for its reach and its tours
    uint64_t arms       # what they and its place in the round mean for any fight
    int stack_count
    uint32_t stacks[MAX_STACKS]     # each one's cell, and below that a byte for its force


cdef struct Changes:
    Seen seats[SEATS]
    uint8_t holders[POINT_ROW]
    uint8_t members[POINT_ROW]      # of each point's holder, there
    bint is_total                   # nothing can be taken over
    int armies                      # a bit for each seat of which any stack differs
    int fleets                      # the same, for stacks with ships
    int powers                      # the same, for the seats whose reach was measured again
    int areas                       # a bit for each area with one of the `points`
    int defended                    # the same, where a point has another holder or other members
    int point_count
    uint8_t points[POINT_ROW]       # those of which anything differs, in their order
    int taken_count
    uint8_t taken[POINT_ROW]        # those that changed hands


cdef void revise(
    Analysis* analysis, Changes* changes, const ConquestTables* tables, const ConquestState* state, bint continues
) noexcept nogil
