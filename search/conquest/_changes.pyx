"""Bringing a Conquest Analysis up to date, and noting what that changed."""

from libc.string cimport memcpy, memset

from shipadventure.engine._bits cimport lowest_bit
from shipadventure.engine._contract cimport NOBODY
from shipadventure.engine._events cimport ships_in
from shipadventure.engine.conquest._rules cimport count_points
from shipadventure.engine.conquest._state cimport NO_AREA, Army, ConquestWorld, force_at, members_in
from shipadventure.search.conquest._analysis cimport Power, Rows, count_purse, measure_reach
from shipadventure.search.conquest._tables cimport area_of_point


cdef struct Marks:
    uint8_t points[256]     # 1 for each that differs. NO_POINT has a place too


cdef inline int list_marked(const uint8_t* marks, int count, uint8_t* points) noexcept nogil:
    """Eight at a time. Every supported processor is little-endian."""
    cdef uint64_t word
    cdef int block, found = 0
    for block in range((count + 7) // 8):
        memcpy(&word, marks + 8 * block, 8)
        while word:
            points[found] = 8 * block + (lowest_bit(word) >> 3)
            found += 1
            word &= word - 1
    return found


cdef inline void mark_taken(Analysis* analysis, Changes* changes, Marks* marks) noexcept nogil:
    """A point's worth depends on who holds the rest of its area, and a city is where its holder recruits."""
    cdef const ConquestWorld* world = analysis.tables.world
    cdef const uint8_t* holders = &analysis.state.holders[0]
    cdef int index, other, point, area, count = world.point_count
    for point in range(count):
        marks.points[point] = holders[point] != changes.holders[point]
    changes.taken_count = list_marked(marks.points, count, changes.taken)
    for index in range(changes.taken_count):
        point = changes.taken[index]
        area = world.points[point].area
        if area == NO_AREA:
            changes.powers |= 1 << holders[point] | 1 << changes.holders[point]
        for other in range(0 if area == NO_AREA else world.area_size):
            marks.points[analysis.tables.area_points[area][other]] = 1
        changes.holders[point] = holders[point]
    if changes.taken_count or changes.is_total:
        count_points(world, analysis.state, &analysis.tally)


cdef inline void mark_stacks(const Analysis* analysis, int seat, Changes* changes, Marks* marks) noexcept nogil:
    """Marks the points on which a stack came, went or changed."""
    cdef const Army* army = &analysis.state.armies[seat]
    cdef const uint8_t* point_at = &analysis.tables.world.point_at[0]
    cdef Seen* seen = &changes.seats[seat]
    cdef int index, count = army.stack_count
    cdef uint32_t stack, touched = 0
    for index in range(count, seen.stack_count):
        marks.points[point_at[seen.stacks[index] >> 8]] = 1
        touched |= seen.stacks[index]
    for index in range(seen.stack_count, count):
        seen.stacks[index] = army.stacks[index] << 8
    seen.stack_count = count
    for index in range(count):
        stack = army.stacks[index] << 8 | force_at(analysis.state, seat, army.stacks[index])
        if stack != seen.stacks[index]:
            marks.points[point_at[stack >> 8]] = marks.points[point_at[seen.stacks[index] >> 8]] = 1
            touched |= stack | seen.stacks[index]
            seen.stacks[index] = stack
    changes.armies |= (touched != 0) << seat
    changes.fleets |= (ships_in(touched) != 0) << seat


cdef inline int purse_of(const ConquestWorld* world, const Power* power) noexcept nogil:
    cdef int crew = world.crew_price, ship = world.ship_price, gold = power.gold
    return power.is_armed + 2 * ((gold >= crew) + (gold >= ship) + (gold >= 2 * crew) + (gold >= crew + ship))


cdef inline uint64_t arms_of(const ConquestWorld* world, const Power* power, const Army* army) noexcept nogil:
    cdef uint64_t bonuses = <uint64_t>power.melee << 32 | army.hand.melee << 8
    return bonuses | (power.wait + 1) << 1 | (army.hand.count[world.base.cannonball] > 0)


cdef inline void mark_reach(Analysis* analysis, int seat, Marks* marks) noexcept nogil:
    cdef const Rows* rows = &analysis.powers[seat].rows
    cdef Rows before = rows[0]
    cdef int point
    measure_reach(analysis, seat)
    for point in range(analysis.tables.row_length & ~15):
        marks.points[point] |= (
            (before.reach[point] != rows.reach[point]) | (before.punch[point] != rows.punch[point])
            | (before.guns[point] != rows.guns[point])
        )


cdef inline void count_defenders(const Analysis* analysis, Changes* changes) noexcept nogil:
    cdef int index, point, holder, members, area, areas = 0, defended = 0
    for index in range(changes.taken_count):
        defended |= 1 << area_of_point(analysis.tables, changes.taken[index])
    for index in range(changes.point_count):
        point = changes.points[index]
        holder, members = changes.holders[point], 0
        if holder != NOBODY:
            members = members_in(force_at(analysis.state, holder, analysis.tables.world.points[point].cell))
        area = area_of_point(analysis.tables, point)
        areas, defended = areas | 1 << area, defended | (members != changes.members[point]) << area
        changes.members[point] = members
    changes.areas, changes.defended = areas, defended


cdef void revise(
    Analysis* analysis, Changes* changes, const ConquestTables* tables, const ConquestState* state, bint continues
) noexcept nogil:
    cdef const ConquestWorld* world = tables.world
    cdef Marks marks
    cdef Seen* seen
    cdef int place, seat, purse
    cdef uint64_t arms
    if not continues:
        memset(analysis, 0, sizeof(Analysis))
        memset(changes, 0, sizeof(Changes))
    memset(marks.points, 0, POINT_ROW)
    analysis.tables = tables
    analysis.state = state
    changes.is_total, changes.powers = not continues, 0 if continues else world.base.seated
    changes.armies = changes.fleets = 0
    mark_taken(analysis, changes, &marks)
    for place in range(world.base.seat_count):
        seat = world.base.seats[place]
        seen = &changes.seats[seat]
        count_purse(analysis, seat)
        mark_stacks(analysis, seat, changes, &marks)
        purse = purse_of(world, &analysis.powers[seat])
        arms = arms_of(world, &analysis.powers[seat], &state.armies[seat])
        changes.powers |= changes.armies | (purse != seen.purse) << seat
        changes.is_total |= arms != seen.arms
        seen.purse, seen.arms = purse, arms
        if changes.powers >> seat & 1:
            mark_reach(analysis, seat, &marks)
    if changes.is_total:
        memset(marks.points, 0, POINT_ROW)
        memset(marks.points, 1, world.point_count)
    changes.point_count = list_marked(marks.points, world.point_count, changes.points)
    count_defenders(analysis, changes)
