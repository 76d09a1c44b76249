# Distances in Conquest, which the heuristic and the features both measure by.

from libc.stdint cimport uint8_t, uint16_t

from shipadventure.engine._contract cimport MAX_CELLS
from shipadventure.engine._events cimport crews_in, ships_in
from shipadventure.engine.conquest._state cimport MAX_AREAS, MAX_STACKS, Army, ConquestState, ConquestWorld, force_at
from shipadventure.search._strategy cimport MAX_MARGIN, Tables


cdef enum:
    DISTANT = 100       # stands for every longer distance, so that two of them add up within a byte
    POINT_ROW = 128     # the points, padded to whole vectors
    MAX_AREA_SIZE = 9
    CITIES = MAX_AREAS  # where they count as one more area
    MAX_MEMBERS = 8     # the highest stack limit, and a point


cdef struct ConquestTables:
    Tables base
    uint8_t fine[256]   # the band of each distance, for sparse features
    uint8_t coarse[256]
    const ConquestWorld* world
    int boxes
    int row_length      # the part of a POINT_ROW that this board uses
    # By goal, then by cell: for crews ashore on foot, and for a ship at sea, whose crews land for the last part.
    uint8_t* steps
    uint8_t with_crew[MAX_CELLS][POINT_ROW]     # `steps` by cell, then by point
    uint8_t ship_only[MAX_CELLS][POINT_ROW]     # the same, for the points at sea alone
    uint8_t ferried[MAX_CELLS][POINT_ROW]       # the same, for crews that find a ship wherever it suits
    uint8_t nearest[MAX_CELLS][POINT_ROW]       # the points in the order of `ferried`
    uint8_t to_shore[MAX_CELLS]                 # the steps from land to the nearest sea
    uint8_t is_coastal[POINT_ROW]               # whether a ship can lie within a shot of each point
    uint8_t area_points[MAX_AREAS][MAX_AREA_SIZE]
    # The chance to win a whole melee: by the lead in card bonuses, then own members, then the enemy's.
    float melee_odds[2 * MAX_MARGIN + 1][MAX_MEMBERS + 1][MAX_MEMBERS + 1]


cdef inline const uint8_t* steps_to(const ConquestTables* tables, int goal) noexcept nogil:
    return tables.steps + goal * tables.world.base.cell_count


cdef inline int area_of_point(const ConquestTables* tables, int point) noexcept nogil:
    return min(tables.world.points[point].area, <uint8_t>CITIES)


cdef inline float melee_odds(const ConquestTables* tables, int lead, int own, int enemies) noexcept nogil:
    return tables.melee_odds[MAX_MARGIN + max(-MAX_MARGIN, min(MAX_MARGIN, lead))][min(own, MAX_MEMBERS)][enemies]


cdef inline void lower(const ConquestTables* tables, uint8_t* reach, const uint8_t* steps) noexcept nogil:
    cdef int point
    for point in range(tables.row_length & ~15):
        reach[point] = min(reach[point], steps[point])


cdef inline const uint8_t* steps_from(const ConquestTables* tables, int cell, int crews) noexcept nogil:
    """To each point, for a stack with or without crews."""
    if crews:
        return tables.with_crew[cell]
    return tables.ship_only[cell]


cdef inline void lower_by_stack(const ConquestTables* tables, uint8_t* reach, int cell, int force) noexcept nogil:
    lower(tables, reach, steps_from(tables, cell, crews_in(force)))


cdef inline int steps_onward(
    const ConquestTables* tables, const ConquestState* state, int seat, int cell
) noexcept nogil:
    """To the nearest other point that the seat does not hold, with a ship wherever it suits."""
    cdef int index, point
    for index in range(tables.world.point_count):
        point = tables.nearest[cell][index]
        if state.holders[point] != seat and tables.ferried[cell][point]:
            return tables.ferried[cell][point]
    return DISTANT


cdef struct Fleet:
    int count
    uint16_t cells[MAX_STACKS]
    uint8_t forces[MAX_STACKS]


cdef inline void muster(const ConquestState* state, int seat, Fleet* fleet) noexcept nogil:
    """The cells with the seat's ships."""
    cdef const Army* army = &state.armies[seat]
    cdef int index, cell, force, count = 0
    for index in range(army.stack_count):
        cell = army.stacks[index]
        force = force_at(state, seat, cell)
        fleet.cells[count], fleet.forces[count] = cell, force
        count += ships_in(force) > 0
    fleet.count = count
