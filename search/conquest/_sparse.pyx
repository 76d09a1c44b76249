"""Conquest's sparse features for each seat: of each point, stack, area and rival.

A distance has 12 `fine` bands or 7 `coarse` ones. The families and their kinds are part of the weights' format.
A large board has too many things to list in full, so there the points that nobody reaches in a turn are only counted.
"""

from libc.string cimport memset

from shipadventure.engine._bits cimport lowest_bit
from shipadventure.engine._contract cimport NOBODY, is_land
from shipadventure.engine._events cimport crews_in, ships_in
from shipadventure.engine.conquest._state cimport NO_AREA, NO_POINT, Army, Point, force_at, members_in, units_in
from shipadventure.search._parts cimport ENCODING, TOURING, now_in
from shipadventure.search._strategy cimport contest_odds
from shipadventure.search.conquest._analysis cimport Power, attack_odds, can_shoot
from shipadventure.search.conquest._tables cimport (
    CITIES, DISTANT, Fleet, melee_odds, steps_from, steps_onward, steps_to,
)
from shipadventure.search.conquest._tours cimport MAX_STOPS, Movers, list_movers, plan_tour
from shipadventure.search.network._slots cimport EMPTY, Slots, close_slots, empty_until, fill, open_slots
from shipadventure.search.network._sparse cimport cross, cross2, fact, odds_band, order_of, timing_of


cdef enum Family:
    POINT_RACE
    POINT_STANDING
    POINT_TO_HOLD
    POINT_TO_TAKE
    POINT_TO_SPOIL
    POINT_UNDER_GUNS
    STACK_GOAL
    STACK_DANGER
    STACK_ASHORE
    AREA_TOUR
    AREA_RACE
    MAJORITY_TOUR
    RIVAL_RACE
    RIVAL_ARMS
    RIVAL_FORCES
    RIVAL_SCORE
    PURSE
    STACK_CHAIN
    AREA_SHARE
    POINT_WORTH


cdef inline int wait_of(const Table* table, int seat) noexcept nogil:
    return table.analysis.powers[seat].wait


cdef inline int list_missing(const Table* table, int seat, int area, uint8_t* stops) noexcept nogil:
    cdef int index, point, count = 0
    for index in range(table.tables.world.area_size):
        point = table.tables.area_points[area][index]
        if table.state.holders[point] != seat:
            stops[count] = point
            count += 1
    return count


cdef inline Tour rough_tour(const Table* table, int seat, const uint8_t* stops, int count) noexcept nogil:
    """As if each point had a stack to itself."""
    cdef Tour tour = Tour(0, 1)
    cdef int index, point, holder
    for index in range(count):
        point, holder = stops[index], table.state.holders[stops[index]]
        tour.steps = min(tour.steps + table.analysis.powers[seat].rows.reach[point], DISTANT)
        if holder != NOBODY:
            tour.odds *= attack_odds(table.analysis, seat, point, holder, table.changes.members[point])
    return tour


cdef void look_out(Table* table, int seat, int areas) noexcept nogil:
    """The tour to each of these areas that is nearly whole, and to the majority by the easiest of all."""
    cdef const ConquestTables* tables = table.tables
    cdef Outlook* outlook = &table.seats[seat]
    cdef Movers movers
    cdef uint8_t stops[MAX_STOPS]
    cdef int efforts[MAX_AREAS]
    cdef int area, easiest, missing, count = 0
    outlook.majority_missing = 0
    if tables.boxes == 1:
        list_movers(table.analysis, seat, &movers)
    areas &= (1 << tables.world.area_count) - 1
    while areas:
        area, areas = lowest_bit(areas), areas & (areas - 1)
        outlook.missing[area] = tables.world.area_size - table.analysis.tally.held[seat][area]
        outlook.areas[area] = Tour(DISTANT, 0)
        if outlook.missing[area] <= 3:
            missing = list_missing(table, seat, area, stops)
            if tables.boxes == 1:
                outlook.areas[area] = plan_tour(table.analysis, seat, &movers, stops, missing)
            else:
                outlook.areas[area] = rough_tour(table, seat, stops, missing)
    for area in range(tables.world.area_count):
        efforts[area] = 4 * outlook.missing[area] + min(outlook.areas[area].steps, 20)
        efforts[area] += <int>(6 * (1 - outlook.areas[area].odds))
    for _ in range(tables.world.area_count // 2 + 1):
        easiest = 0
        for area in range(tables.world.area_count):
            if efforts[area] < efforts[easiest]:
                easiest = area
        efforts[easiest] = 1000
        outlook.majority_missing += outlook.missing[easiest]
        if outlook.majority_missing <= 4:
            count += list_missing(table, seat, easiest, stops + count)
    outlook.majority = Tour(DISTANT, 0)
    if outlook.majority_missing <= 4:
        if tables.boxes > 1:
            list_movers(table.analysis, seat, &movers)
        outlook.majority = plan_tour(table.analysis, seat, &movers, stops, count)


cdef inline int stake_in(const Table* table, int seat, int area, int least) noexcept nogil:
    """How near the seat is to the whole area, in three bands from `least` missing points; 3 for a city."""
    return 3 if area == NO_AREA else fact(table.seats[seat].missing[area] - least, 3)


cdef inline bint is_in_play(const Table* table, int seat, int point) noexcept nogil:
    cdef const Power* powers = &table.analysis.powers[0]
    cdef int holder = table.state.holders[point], rival = table.tables.world.base.next_seat[seat]
    if holder != seat:
        return table.tables.coarse[powers[seat].rows.reach[point]] < 5 + (holder == NOBODY)
    while rival != seat:
        if table.tables.coarse[powers[rival].rows.reach[point]] < 5 or powers[rival].rows.guns[point]:
            return True
        rival = table.tables.world.base.next_seat[rival]
    return False


cdef inline void encode_point(Slots* slots, const Table* table, int seat, int point) noexcept nogil:
    cdef const ConquestTables* tables = table.tables
    cdef const Analysis* analysis = table.analysis
    cdef const Point* place = &tables.world.points[point]
    cdef int holder = table.state.holders[point], own = analysis.powers[seat].rows.reach[point], theirs = DISTANT
    cdef int members = table.changes.members[point]
    cdef int standing = 0 if holder == seat else 1 if holder == NOBODY else 2, wait = wait_of(table, seat)
    cdef int kind, nearest = tables.world.base.next_seat[seat], rival = nearest, rivals_missing = 3, gunner = NOBODY
    cdef int beyond = 6 if tables.boxes == 1 else 5
    while rival != seat:
        if analysis.powers[rival].rows.reach[point] < theirs:
            nearest, theirs = rival, analysis.powers[rival].rows.reach[point]
        if place.area != NO_AREA:
            rivals_missing = min(rivals_missing, table.seats[rival].missing[place.area])
        if holder == seat and can_shoot(analysis, rival, point):
            gunner = rival
        rival = tables.world.base.next_seat[rival]
    if tables.boxes == 1 or holder == NOBODY:
        fill(slots, POINT_RACE, cross2(standing, tables.fine[own], 12, tables.fine[theirs], 12))
    if tables.boxes == 1:
        kind = 16 if place.area == NO_AREA else cross(rivals_missing, table.seats[seat].missing[place.area], 4)
        kind = cross2(cross(kind, standing, 3), members, 5, is_land(&tables.world.base, place.cell), 2)
        fill(slots, POINT_STANDING, kind)
    if holder == seat:
        if tables.coarse[theirs] < beyond:
            kind = cross(stake_in(table, seat, place.area, 0), tables.coarse[theirs], 6)
            kind = cross(kind, odds_band(attack_odds(analysis, nearest, point, seat, members), 6), 6)
            fill(slots, POINT_TO_HOLD, cross(kind, order_of(wait, wait_of(table, nearest)), 3))
    elif tables.coarse[own] < beyond:
        kind = 6 if holder == NOBODY else odds_band(attack_odds(analysis, seat, point, holder, members), 6)
        kind = cross2(kind, tables.coarse[own], 6, order_of(wait, wait_of(table, nearest)), 3)
        fill(slots, POINT_TO_TAKE, cross(kind, stake_in(table, seat, place.area, 1), 4))
        if holder != NOBODY:
            fill(slots, POINT_TO_SPOIL, cross(kind, stake_in(table, holder, place.area, 0), 4))
            gunner = seat if can_shoot(analysis, seat, point) else NOBODY
    if gunner != NOBODY:
        kind = cross2(gunner == seat, stake_in(table, holder, place.area, 0), 4, members - 1, 3)
        kind = cross(kind, table.state.armies[holder].hand.count[tables.world.base.cannonball], 2)
        fill(slots, POINT_UNDER_GUNS, cross(kind, order_of(wait_of(table, gunner), wait_of(table, holder)), 3))


cdef inline void find_goal(const Table* table, int seat, uint32_t stack, Goal* goal) noexcept nogil:
    cdef const ConquestTables* tables = table.tables
    cdef int index, point, cell = stack >> 8, steps = DISTANT, found = 0, sight = 0, onward = DISTANT
    cdef const uint8_t* own = steps_from(tables, cell, crews_in(stack & 0xFF))
    for index in range(min(tables.world.point_count, 16)):
        point = tables.nearest[cell][index]
        if tables.ferried[cell][point] >= steps:
            break
        sight = tables.ferried[cell][point]
        if table.state.holders[point] != seat and own[point] < steps:
            steps, found = own[point], point
    if tables.coarse[steps] < 6:
        onward = steps_onward(tables, table.state, seat, tables.world.points[found].cell)
        sight = steps + onward
    goal[0] = Goal(stack, found, steps, onward, sight)


cdef inline bint has_news(const Table* table, uint32_t stack, const Goal* goal) noexcept nogil:
    """Whether the goal was found for another stack, or a point within its sight has changed hands."""
    cdef bint found = stack != goal.stack
    cdef int index
    for index in range(table.changes.taken_count):
        found |= table.tables.ferried[stack >> 8][table.changes.taken[index]] <= goal.sight
    return found


cdef inline void encode_danger(Slots* slots, const Table* table, int seat, int cell, bint ashore) noexcept nogil:
    """From the nearest enemy that could fight the stack."""
    cdef const ConquestTables* tables = table.tables
    cdef const ConquestState* state = table.state
    cdef const uint8_t* steps = steps_to(tables, cell)
    cdef const Fleet* fleet
    cdef int index, other, crews, kind, force = force_at(state, seat, cell), nearest = DISTANT << 24, turn = 0
    cdef int rival = tables.world.base.next_seat[seat]
    while rival != seat:  # the least of these numbers is the first of the nearest
        fleet = &table.analysis.powers[rival].fleet
        for index in range(0 if ashore else fleet.count):
            other = (turn + index) << 8 | rival << 4 | units_in(fleet.forces[index])
            nearest = min(nearest, steps[fleet.cells[index]] << 24 | other)
        for index in range(state.armies[rival].stack_count if ashore else 0):
            other = state.armies[rival].stacks[index]
            crews = crews_in(force_at(state, rival, other))
            other = steps[other] if crews else DISTANT
            nearest = min(nearest, other << 24 | (turn + index) << 8 | rival << 4 | crews)
        rival, turn = tables.world.base.next_seat[rival], turn + MAX_STACKS
    cdef int danger = tables.coarse[nearest >> 24], attacker = nearest >> 4 & 15
    if danger < 6:
        kind = table.analysis.powers[attacker].melee - state.armies[seat].hand.melee
        kind = cross(odds_band(melee_odds(tables, kind, nearest & 15, members_in(force)), 5), danger, 6)
        kind = cross2(kind, units_in(force) - 1, 4, ashore, 2)
        fill(slots, STACK_DANGER, cross(kind, order_of(wait_of(table, seat), wait_of(table, attacker)) == 0, 2))


cdef inline void encode_stack(Slots* slots, Table* table, int seat, int index) noexcept nogil:
    cdef const ConquestTables* tables = table.tables
    cdef Goal* goal = &table.seats[seat].goals[index]
    cdef uint32_t stack = table.changes.seats[seat].stacks[index]
    cdef int point, kind, cell = stack >> 8, force = stack & 0xFF
    cdef bint ashore = is_land(&tables.world.base, cell) != 0, is_watched = tables.boxes == 1 or not ashore
    cdef int ferries = table.changes.fleets & ashore << seat
    cdef int enemies = (table.changes.armies if ashore else table.changes.fleets) & ~(1 << seat)
    if index >= table.seats[seat].stack_count or has_news(table, stack, goal):
        find_goal(table, seat, stack, goal)
    elif not (table.changes.is_total or ferries or (is_watched and enemies)):
        return
    slots.next = table.active[seat].stacks[index]
    if tables.coarse[goal.steps] < 6:
        kind = cross2(tables.coarse[goal.onward], tables.coarse[goal.steps], 6, units_in(force) - 1, 3)
        fill(slots, STACK_CHAIN, cross2(kind, ships_in(force), 2, table.state.holders[goal.point] == NOBODY, 2))
    kind = cross2(fact(ships_in(force), 4), crews_in(force), 5, tables.coarse[goal.steps], 7)
    fill(slots, STACK_GOAL, cross(kind, timing_of(wait_of(table, seat)), 3))
    if is_watched:
        encode_danger(slots, table, seat, cell, ashore)
    if ashore:
        point = tables.world.point_at[cell]
        kind = 0 if point == NO_POINT else 1 + (tables.world.points[point].area == NO_AREA)
        kind = cross2(kind, crews_in(force) - 1, 3, tables.fine[table.analysis.powers[seat].to_ship[index]], 12)
        fill(slots, STACK_ASHORE, cross(kind, goal.steps < DISTANT, 2))
    empty_until(slots, &table.active[seat].stacks[index][0] + STACK_SLOTS)


cdef inline void encode_share(Slots* slots, const Table* table, int seat, int area) noexcept nogil:
    """On large boards, whose areas are too large for `missing` to tell apart."""
    cdef const ConquestTables* tables = table.tables
    cdef const Analysis* analysis = table.analysis
    cdef int index, point, steps, kind, theirs = 0, size = tables.world.area_size
    cdef int held = analysis.tally.held[seat][area], rival = tables.world.base.next_seat[seat]
    cdef bint is_near = False
    while rival != seat:
        theirs, rival = max(theirs, analysis.tally.held[rival][area]), tables.world.base.next_seat[rival]
    for index in range(size if size > 4 and held < size else 0):
        point = tables.area_points[area][index]
        steps = tables.coarse[analysis.powers[seat].rows.reach[point]]
        if steps < 5 and table.state.holders[point] != seat:
            kind = cross2(held // 2, theirs // 2, 5, table.state.holders[point] == NOBODY, 2)
            fill(slots, POINT_WORTH, cross(kind, steps, 6))
            is_near = True
    fill(slots, AREA_SHARE, cross2(cross(held, theirs, 10), size > 4, 2, is_near, 2))


cdef inline int turns_for(const Table* table, Tour tour) noexcept nogil:
    """Five bands: done, likely in one turn, unlikely in one, in two, and later."""
    if tour.steps <= table.tables.world.movement:
        return (tour.steps > 0) + (tour.odds < 0.5)
    return 3 + (tour.steps > 2 * table.tables.world.movement)


cdef inline void encode_area(Slots* slots, const Table* table, int seat, int area) noexcept nogil:
    cdef const Outlook* own = &table.seats[seat]
    cdef int rival = table.tables.world.base.next_seat[seat], missing = 3, turns = 4, kind
    while rival != seat:
        missing = min(missing, table.seats[rival].missing[area])
        turns = min(turns, turns_for(table, table.seats[rival].areas[area]))
        rival = table.tables.world.base.next_seat[rival]
    if own.missing[area] and (table.tables.boxes == 1 or own.missing[area] <= 3):
        kind = cross(fact(own.missing[area] - 1, 3), table.tables.fine[own.areas[area].steps], 12)
        fill(slots, AREA_TOUR, cross2(kind, odds_band(own.areas[area].odds, 4), 4, timing_of(wait_of(table, seat)), 3))
    if table.tables.boxes == 1:
        kind = cross(missing, own.missing[area], 5)
        fill(slots, AREA_RACE, cross2(kind, turns, 5, turns_for(table, own.areas[area]), 5))


cdef inline void encode_rival(Slots* slots, const Table* table, int seat, int rival) noexcept nogil:
    cdef const ConquestTables* tables = table.tables
    cdef const Analysis* analysis = table.analysis
    cdef const Army* army = &table.state.armies[seat]
    cdef const Army* other = &table.state.armies[rival]
    cdef int kind, order = order_of(wait_of(table, seat), wait_of(table, rival))
    cdef int ball = tables.world.base.cannonball
    cdef int lead = analysis.tally.scores[seat] - analysis.tally.scores[rival], units = other.ships + other.crews
    cdef int majority = tables.world.area_count // 2 + 1
    kind = cross(turns_for(table, table.seats[seat].majority), turns_for(table, table.seats[rival].majority), 5)
    fill(slots, RIVAL_RACE, cross2(kind, order, 3, (lead + 9) // 3, 6))
    kind = odds_band(contest_odds(&tables.base, analysis.powers[seat].melee, other.hand.melee), 6)
    kind = cross(kind, odds_band(contest_odds(&tables.base, analysis.powers[rival].melee, army.hand.melee), 6), 6)
    kind = cross(kind, odds_band(contest_odds(&tables.base, army.hand.ranged, other.hand.ranged), 3), 3)
    fill(slots, RIVAL_ARMS, cross2(kind, army.hand.count[ball], 2, other.hand.count[ball], 2))
    kind = cross(fact(army.ships + army.crews - units + 3, 7), analysis.tally.scores[rival], 6)
    fill(slots, RIVAL_FORCES, cross2(kind, units, 4, order, 3))
    kind = cross(fact(lead // tables.boxes + 7, 15), majority - analysis.tally.whole_areas[seat], 4)
    fill(
        slots, RIVAL_SCORE, cross2(kind, majority - analysis.tally.whole_areas[rival], 4, army.gold > other.gold, 2)
    )


cdef inline void encode_own(Slots* slots, const Table* table, int seat) noexcept nogil:
    cdef const ConquestTables* tables = table.tables
    cdef const Outlook* own = &table.seats[seat]
    cdef const Army* army = &table.state.armies[seat]
    cdef int kind = cross(tables.fine[own.majority.steps], odds_band(own.majority.odds, 4), 4)
    fill(slots, MAJORITY_TOUR, cross2(kind, own.majority_missing - 1, 3, timing_of(wait_of(table, seat)), 3))
    kind = cross(fact(3 * table.analysis.powers[seat].gold // tables.world.crew_price, 16), army.hand.melee, 7)
    fill(slots, PURSE, cross2(kind, army.hand.count[tables.world.base.cannonball], 2, army.ships, 2))


cdef inline void encode_seat(Slots* slots, Table* table, int seat) noexcept nogil:
    cdef const ConquestTables* tables = table.tables
    cdef Active* active = &table.active[seat]
    cdef int index, point, rival = tables.world.base.next_seat[seat], stacks = table.state.armies[seat].stack_count
    cdef int areas = table.changes.areas if table.changes.powers >> seat & 1 else table.changes.defended
    slots.next = active.seats
    encode_own(slots, table, seat)
    while rival != seat:
        encode_rival(slots, table, seat, rival)
        rival = tables.world.base.next_seat[rival]
    for index in range(tables.world.area_count):
        encode_area(slots, table, seat, index)
    empty_until(slots, active.seats + SEAT_SLOTS)
    areas &= 0 if tables.boxes == 1 else ~(1 << CITIES)
    while areas:
        index, areas = lowest_bit(areas), areas & (areas - 1)
        slots.next = active.shares[index]
        encode_share(slots, table, seat, index)
        empty_until(slots, &active.shares[index][0] + SHARE_SLOTS)
    for index in range(stacks):
        encode_stack(slots, table, seat, index)
    for index in range(stacks, table.seats[seat].stack_count):
        slots.next = active.stacks[index]
        empty_until(slots, slots.next + STACK_SLOTS)
    table.seats[seat].stack_count = stacks
    for index in range(table.changes.point_count):
        point = table.changes.points[index]
        slots.next = active.points[point]
        if tables.boxes == 1 or is_in_play(table, seat, point):
            encode_point(slots, table, seat, point)
        empty_until(slots, &active.points[point][0] + POINT_SLOTS)


cdef void put_sparse(Features* features, const Analysis* analysis, const Changes* changes, Table* table) noexcept nogil:
    cdef const ConquestTables* tables = analysis.tables
    cdef Slots slots
    cdef int place, seat, areas
    table.analysis, table.changes, table.tables, table.state = analysis, changes, tables, analysis.state
    now_in(features.whereabouts, TOURING)
    for place in range(tables.world.base.seat_count):
        seat = tables.world.base.seats[place]
        if not features.continues:
            table.seats[seat].stack_count = 0
            memset(&table.active[seat], EMPTY & 0xFF, sizeof(Active))
        areas = -1 if changes.is_total or changes.powers >> seat & 1 else changes.defended & ~(1 << CITIES)
        if areas:
            look_out(table, seat, areas)
    now_in(features.whereabouts, ENCODING)
    for place in range(tables.world.base.seat_count):
        seat, slots = tables.world.base.seats[place], open_slots(features, place)
        encode_seat(&slots, table, seat)
        close_slots(&slots, features, place)
