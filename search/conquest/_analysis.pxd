# What the Conquest features are read from: what each seat can reach in its next turn, and with what odds.

from libc.stdint cimport uint8_t

from shipadventure.engine._contract cimport SEATS
from shipadventure.engine.conquest._state cimport MAX_STACKS, ConquestState, Tally
from shipadventure.search.conquest._tables cimport POINT_ROW, ConquestTables, Fleet, melee_odds


cdef struct Rows:       # by point
    uint8_t reach[POINT_ROW]    # a seat's fewest steps there
    uint8_t punch[POINT_ROW]    # the most units that it can bring there in one group, in its next turn
    uint8_t guns[POINT_ROW]     # whether a ship of its can fire there in that turn


cdef struct Power:      # one seat at the start of its next turn, with what it could buy then
    Rows rows
    int gold
    int melee
    bint is_armed
    int afloat          # crews aboard
    int stranded        # crews with no ship within a turn
    int largest         # units in the largest stack
    int flagship        # the cell of the largest stack at sea, or NO_CELL
    int wait            # see `turns_until`
    Fleet fleet
    uint8_t to_ship[MAX_STACKS]     # for each stack ashore, the steps of the nearest of its ships


cdef struct Analysis:
    const ConquestTables* tables
    const ConquestState* state
    Tally tally
    Power powers[SEATS]


cdef void analyse(Analysis* analysis, const ConquestTables* tables, const ConquestState* state) noexcept nogil
cdef void count_purse(Analysis* analysis, int seat) noexcept nogil
cdef void measure_reach(Analysis* analysis, int seat) noexcept nogil


cdef inline float attack_odds(const Analysis* analysis, int seat, int point, int holder, int members) noexcept nogil:
    """A point that no stack is in reach of gets one unit."""
    cdef const Power* power = &analysis.powers[seat]
    cdef int lead = power.melee - analysis.state.armies[holder].hand.melee
    return melee_odds(analysis.tables, lead, max(power.rows.punch[point], 1), members)


cdef inline bint can_shoot(const Analysis* analysis, int seat, int point) noexcept nogil:
    return analysis.powers[seat].rows.guns[point] & analysis.tables.is_coastal[point]
