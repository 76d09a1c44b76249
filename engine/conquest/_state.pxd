# Conquest's World and State, and the small questions that rules and search both ask of them.

from libc.stdint cimport int32_t, uint8_t, uint16_t, uint32_t

from shipadventure.engine._bits cimport lowest_bit
from shipadventure.engine._contract cimport MAX_CELLS, NOBODY, SEATS, Hand, State, World, is_land
from shipadventure.engine._events cimport crews_in, ships_in


cdef enum:
    MAX_POINTS = 117
    MAX_CITIES = 36
    MAX_AREAS = 9
    MAX_STACKS = 216    # each unit on a cell of its own, at the components' highest limits
    MAX_SAILINGS = 35   # from an eddy with eddies all round it
    NO_POINT = 255
    NO_AREA = 255
    NO_CELL = 0x7FF
    UNITS = 0x3F        # in a force: the group of units
    HELD = 0x40         # in a force: the point


cdef struct Army:
    int32_t gold
    Hand hand
    uint16_t ships
    uint16_t crews
    uint16_t stack_count
    uint16_t stacks[MAX_STACKS]     # the cells with units, in no order


cdef struct ConquestState:
    State base
    uint16_t gun_cell               # while a shot is answered or rolled; NO_CELL in a melee
    uint16_t target_cell
    uint8_t movement
    uint8_t holders[MAX_POINTS]     # a seat or NOBODY
    Army armies[SEATS]
    # A byte for each seat's force in each cell. It comes last, so that a small board copies only its own cells.
    uint32_t forces[MAX_CELLS]


cdef struct Point:
    uint16_t cell
    uint16_t port       # NO_CELL unless it is a city
    uint8_t area        # from 0; NO_AREA for a city
    uint8_t colour      # a city's, else NOBODY


cdef struct ConquestWorld:
    World base
    int movement
    int stack
    int ship_price
    int crew_price
    int max_ships
    int max_crews
    int area_count
    int area_size
    int point_count
    int city_count
    Point points[MAX_POINTS]        # in reading order
    uint8_t cities[MAX_CITIES]      # their points
    uint8_t point_at[MAX_CELLS]
    uint8_t sailing_count[MAX_CELLS]
    uint16_t sailings[MAX_CELLS][MAX_SAILINGS]  # C7: where one step takes a group with a ship


cdef struct Tally:
    int scores[SEATS]
    int whole_areas[SEATS]
    uint8_t held[SEATS][MAX_AREAS]  # points in each area


cdef inline int force_at(const ConquestState* state, int seat, int cell) noexcept nogil:
    return state.forces[cell] >> 8 * seat & 0xFF


cdef inline uint32_t enemies_at(const ConquestState* state, int seat, int cell) noexcept nogil:
    return state.forces[cell] & ~(<uint32_t>0xFF << 8 * seat)


cdef inline int enemy_at(const ConquestState* state, int seat, int cell) noexcept nogil:
    """The cell must hold an enemy. It never holds two, since every contest ends within its turn."""
    return lowest_bit(enemies_at(state, seat, cell)) >> 3


cdef inline int units_in(int force) noexcept nogil:
    return ships_in(force) + crews_in(force)


cdef inline int guns_in(int force) noexcept nogil:
    return ships_in(force) + (force >> 6)


cdef inline int members_in(int force) noexcept nogil:
    return guns_in(force) + crews_in(force)


cdef inline int contest_bonus(const Army* army, int members, bint ranged) noexcept nogil:
    """C8, C9. At range, the members are the guns."""
    return (army.hand.ranged if ranged else army.hand.melee) + members - 1


cdef inline bint may_answer(const World* world, const ConquestState* state, int seat, int cell) noexcept nogil:
    """C8."""
    return guns_in(force_at(state, seat, cell)) and state.armies[seat].hand.count[world.cannonball]


cdef inline bint is_contested(const ConquestState* state, int seat, int cell) noexcept nogil:
    return (force_at(state, seat, cell) != 0) & (enemies_at(state, seat, cell) != 0)


cdef inline bint may_leave(const ConquestWorld* world, int cell, int force, int group) noexcept nogil:
    """C7: no crew stays at sea without a ship."""
    return is_land(&world.base, cell) or ships_in(force - group) or not crews_in(force - group)


cdef inline bint may_enter(
    const ConquestWorld* world, const ConquestState* state, int seat, int cell, int group
) noexcept nogil:
    """C7, C4."""
    cdef int force = force_at(state, seat, cell)
    if not (ships_in(group) or ships_in(force) or is_land(&world.base, cell)):
        return False
    return units_in(force) + units_in(group) <= world.stack


cdef inline bint may_buy_crew(
    const ConquestWorld* world, const ConquestState* state, int seat, int city
) noexcept nogil:
    """C6."""
    cdef const Army* army = &state.armies[seat]
    return (
        state.holders[city] == seat and army.gold >= world.crew_price and army.crews < world.max_crews
        and units_in(force_at(state, seat, world.points[city].cell)) < world.stack
    )


cdef inline bint may_buy_ship(
    const ConquestWorld* world, const ConquestState* state, int seat, int city
) noexcept nogil:
    """C6."""
    cdef const Army* army = &state.armies[seat]
    cdef int port = world.points[city].port
    return (
        state.holders[city] == seat and army.gold >= world.ship_price and army.ships < world.max_ships
        and units_in(force_at(state, seat, port)) < world.stack and not enemies_at(state, seat, port)
    )


cdef inline bint is_target(const ConquestWorld* world, const ConquestState* state, int seat, int cell) noexcept nogil:
    """C8: whether the seat may shoot at this cell."""
    if not enemies_at(state, seat, cell) or force_at(state, seat, cell):
        return False
    cdef int enemy = enemy_at(state, seat, cell)
    return not (
        is_land(&world.base, cell) and crews_in(force_at(state, enemy, cell))
        and state.armies[enemy].hand.count[world.base.camouflage]
    )


cdef inline void add_units(ConquestState* state, int seat, int cell, int group) noexcept nogil:
    cdef Army* army = &state.armies[seat]
    if not force_at(state, seat, cell) & UNITS:
        army.stacks[army.stack_count] = cell
        army.stack_count += 1
    state.forces[cell] += <uint32_t>group << 8 * seat
    army.ships += ships_in(group)
    army.crews += crews_in(group)


cdef inline void remove_units(ConquestState* state, int seat, int cell, int group) noexcept nogil:
    cdef Army* army = &state.armies[seat]
    cdef int index = 0
    state.forces[cell] -= <uint32_t>group << 8 * seat
    army.ships -= ships_in(group)
    army.crews -= crews_in(group)
    if not force_at(state, seat, cell) & UNITS:
        while army.stacks[index] != cell:
            index += 1
        army.stack_count -= 1
        army.stacks[index] = army.stacks[army.stack_count]
        army.stacks[army.stack_count] = 0


cdef inline void set_holder(const ConquestWorld* world, ConquestState* state, int point, int seat) noexcept nogil:
    cdef int cell = world.points[point].cell
    state.holders[point] = seat
    state.forces[cell] &= UNITS * 0x01010101U
    if seat != NOBODY:
        state.forces[cell] |= <uint32_t>HELD << 8 * seat
