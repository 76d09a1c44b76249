from libc.stdint cimport uint8_t, uint16_t, uint32_t

from shipadventure.engine._contract cimport SEATS
from shipadventure.engine.conquest._state cimport MAX_AREAS, MAX_POINTS, MAX_STACKS, ConquestState
from shipadventure.search._strategy cimport Features
from shipadventure.search.conquest._analysis cimport Analysis
from shipadventure.search.conquest._changes cimport Changes
from shipadventure.search.conquest._tables cimport MAX_AREA_SIZE, ConquestTables
from shipadventure.search.conquest._tours cimport Tour


cdef enum:      # the most features of each thing. With all of them, a seat has fewer than MAX_ACTIVE
    SEAT_SLOTS = 2 + 4 * (SEATS - 1) + 2 * MAX_AREAS
    SHARE_SLOTS = MAX_AREA_SIZE + 1
    STACK_SLOTS = 4
    POINT_SLOTS = 5


cdef struct Goal:       # a stack's nearest point to take
    uint32_t stack      # the one that it was found for
    uint8_t point
    uint8_t steps
    uint8_t onward      # to the next point after that
    uint8_t sight       # no point further from the stack than this had a say


cdef struct Outlook:    # one seat's
    int missing[MAX_AREAS]
    Tour areas[MAX_AREAS]
    Tour majority
    int majority_missing
    int stack_count
    Goal goals[MAX_STACKS]


cdef struct Active:     # one seat's features
    uint16_t seats[SEAT_SLOTS]
    uint16_t shares[MAX_AREAS][SHARE_SLOTS]
    uint16_t points[MAX_POINTS][POINT_SLOTS]
    uint16_t stacks[MAX_STACKS][STACK_SLOTS]


cdef struct Table:
    const Analysis* analysis
    const Changes* changes
    const ConquestTables* tables
    const ConquestState* state
    Outlook seats[SEATS]
    Active active[SEATS]


cdef void put_sparse(Features* features, const Analysis* analysis, const Changes* changes, Table* table) noexcept nogil
