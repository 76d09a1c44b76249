"""Conquest's sparse features for each seat: of each point, stack, area and rival.

A distance has 12 `fine` bands or 7 `coarse` ones. The families and their kinds are part of the weights' format.
A large board has too many things to list in full, so there the points that nobody reaches in a turn are only counted.
"""

from libc.stdint cimport uint8_t

from shipadventure.engine._contract cimport NOBODY, SEATS, is_land
from shipadventure.engine._events cimport crews_in, ships_in
from shipadventure.engine.conquest._state cimport (
    MAX_AREAS, NO_AREA, NO_POINT, Army, ConquestState, Point, force_at, members_in, units_in,
)
from shipadventure.search._parts cimport ENCODING, TOURING, now_in
from shipadventure.search._strategy cimport contest_odds
from shipadventure.search.conquest._analysis cimport Power, attack_odds, can_shoot
from shipadventure.search.conquest._tables cimport (
    DISTANT, ConquestTables, Fleet, melee_odds, muster, steps_from, steps_onward, steps_to,
)
from shipadventure.search.conquest._tours cimport MAX_STOPS, Movers, Tour, list_movers, plan_tour
from shipadventure.search.network._inputs cimport turns_until
from shipadventure.search.network._sparse cimport (
    Sparse, cross, cross2, fact, activate, odds_band, open_sparse, order_of, timing_of,
)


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


cdef struct Outlook:    # one seat's
    int wait
    int missing[MAX_AREAS]
    Tour areas[MAX_AREAS]
    Tour majority
    int majority_missing
    Fleet fleet


cdef struct Table:
    const Analysis* analysis
    const ConquestTables* tables
    const ConquestState* state
    Outlook seats[SEATS]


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
    cdef int index, point, holder, members
    for index in range(count):
        point, holder = stops[index], table.state.holders[stops[index]]
        tour.steps = min(tour.steps + table.analysis.powers[seat].reach[point], DISTANT)
        if holder != NOBODY:
            members = members_in(force_at(table.state, holder, table.tables.world.points[point].cell))
            tour.odds *= attack_odds(table.analysis, seat, point, holder, members)
    return tour


cdef void look_out(Table* table, int seat) noexcept nogil:
    """The tour to each area that is nearly whole, and to the majority by the easiest of them."""
    cdef const ConquestTables* tables = table.tables
    cdef Outlook* outlook = &table.seats[seat]
    cdef Movers movers
    cdef uint8_t stops[MAX_STOPS]
    cdef int efforts[MAX_AREAS]
    cdef int area, easiest, missing, count = 0
    outlook.wait, outlook.majority_missing = turns_until(&tables.world.base, &table.state.base, seat), 0
    muster(table.state, seat, &outlook.fleet)
    if tables.boxes == 1:
        list_movers(table.analysis, seat, &movers)
    for area in range(tables.world.area_count):
        outlook.missing[area] = tables.world.area_size - table.analysis.tally.held[seat][area]
        outlook.areas[area] = Tour(DISTANT, 0)
        if outlook.missing[area] <= 3:
            missing = list_missing(table, seat, area, stops)
            if tables.boxes == 1:
                outlook.areas[area] = plan_tour(table.analysis, seat, &movers, stops, missing)
            else:
                outlook.areas[area] = rough_tour(table, seat, stops, missing)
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
        return table.tables.coarse[powers[seat].reach[point]] < 5 + (holder == NOBODY)
    while rival != seat:
        if table.tables.coarse[powers[rival].reach[point]] < 5 or powers[rival].guns[point]:
            return True
        rival = table.tables.world.base.next_seat[rival]
    return False


cdef inline void encode_point(Sparse* sparse, const Table* table, int seat, int point) noexcept nogil:
    cdef const ConquestTables* tables = table.tables
    cdef const Analysis* analysis = table.analysis
    cdef const Point* place = &tables.world.points[point]
    cdef int holder = table.state.holders[point], own = analysis.powers[seat].reach[point], theirs = DISTANT
    cdef int members = 0 if holder == NOBODY else members_in(force_at(table.state, holder, place.cell))
    cdef int standing = 0 if holder == seat else 1 if holder == NOBODY else 2, wait = table.seats[seat].wait
    cdef int kind, nearest = tables.world.base.next_seat[seat], rival = nearest, rivals_missing = 3, gunner = NOBODY
    cdef int beyond = 6 if tables.boxes == 1 else 5
    while rival != seat:
        if analysis.powers[rival].reach[point] < theirs:
            nearest, theirs = rival, analysis.powers[rival].reach[point]
        if place.area != NO_AREA:
            rivals_missing = min(rivals_missing, table.seats[rival].missing[place.area])
        if holder == seat and can_shoot(analysis, rival, point):
            gunner = rival
        rival = tables.world.base.next_seat[rival]
    if tables.boxes == 1 or holder == NOBODY:
        activate(sparse, POINT_RACE, cross2(standing, tables.fine[own], 12, tables.fine[theirs], 12))
    if tables.boxes == 1:
        kind = 16 if place.area == NO_AREA else cross(rivals_missing, table.seats[seat].missing[place.area], 4)
        kind = cross2(cross(kind, standing, 3), members, 5, is_land(&tables.world.base, place.cell), 2)
        activate(sparse, POINT_STANDING, kind)
    if holder == seat:
        if tables.coarse[theirs] < beyond:
            kind = cross(stake_in(table, seat, place.area, 0), tables.coarse[theirs], 6)
            kind = cross(kind, odds_band(attack_odds(analysis, nearest, point, seat, members), 6), 6)
            activate(sparse, POINT_TO_HOLD, cross(kind, order_of(wait, table.seats[nearest].wait), 3))
    elif tables.coarse[own] < beyond:
        kind = 6 if holder == NOBODY else odds_band(attack_odds(analysis, seat, point, holder, members), 6)
        kind = cross2(kind, tables.coarse[own], 6, order_of(wait, table.seats[nearest].wait), 3)
        activate(sparse, POINT_TO_TAKE, cross(kind, stake_in(table, seat, place.area, 1), 4))
        if holder != NOBODY:
            activate(sparse, POINT_TO_SPOIL, cross(kind, stake_in(table, holder, place.area, 0), 4))
            gunner = seat if can_shoot(analysis, seat, point) else NOBODY
    if gunner != NOBODY:
        kind = cross2(gunner == seat, stake_in(table, holder, place.area, 0), 4, members - 1, 3)
        kind = cross(kind, table.state.armies[holder].hand.count[tables.world.base.cannonball], 2)
        activate(sparse, POINT_UNDER_GUNS, cross(kind, order_of(table.seats[gunner].wait, table.seats[holder].wait), 3))


cdef inline void encode_stack(Sparse* sparse, const Table* table, int seat, int cell) noexcept nogil:
    cdef const ConquestTables* tables = table.tables
    cdef const ConquestState* state = table.state
    cdef const uint8_t* steps = steps_to(tables, cell)
    cdef const uint8_t* onward
    cdef const Army* army = &state.armies[seat]
    cdef int force = force_at(state, seat, cell), rival = tables.world.base.next_seat[seat]
    cdef int index, point, other, theirs, units, kind, to_goal = DISTANT, danger = DISTANT, ship = DISTANT
    cdef int attackers = 0, attacker = rival, goal = 0
    cdef bint ashore = is_land(&tables.world.base, cell)
    onward = steps_from(tables, cell, crews_in(force))
    for index in range(min(tables.world.point_count, 16)):
        point = tables.nearest[cell][index]
        if tables.ferried[cell][point] >= to_goal:
            break
        if state.holders[point] != seat and onward[point] < to_goal:
            to_goal, goal = onward[point], point
    if tables.coarse[to_goal] < 6:
        kind = tables.coarse[steps_onward(tables, state, seat, tables.world.points[goal].cell)]
        kind = cross2(kind, tables.coarse[to_goal], 6, units_in(force) - 1, 3)
        activate(sparse, STACK_CHAIN, cross2(kind, ships_in(force), 2, state.holders[goal] == NOBODY, 2))
    kind = cross2(fact(ships_in(force), 4), crews_in(force), 5, tables.coarse[to_goal], 7)
    activate(sparse, STACK_GOAL, cross(kind, timing_of(table.seats[seat].wait), 3))
    while rival != seat and (tables.boxes == 1 or not ashore):
        for index in range(state.armies[rival].stack_count):
            other = state.armies[rival].stacks[index]
            theirs = force_at(state, rival, other)
            units = crews_in(theirs) if ashore else units_in(theirs) * (ships_in(theirs) > 0)
            if units and steps[other] < danger:
                danger, attackers, attacker = steps[other], units, rival
        rival = tables.world.base.next_seat[rival]
    if tables.coarse[danger] < 6:
        kind = table.analysis.powers[attacker].melee - army.hand.melee
        kind = cross(odds_band(melee_odds(tables, kind, attackers, members_in(force)), 5), tables.coarse[danger], 6)
        kind = cross2(kind, units_in(force) - 1, 4, ashore, 2)
        activate(
            sparse, STACK_DANGER, cross(kind, order_of(table.seats[seat].wait, table.seats[attacker].wait) == 0, 2)
        )
    if ashore:
        for index in range(table.seats[seat].fleet.count):
            ship = min(ship, steps[table.seats[seat].fleet.cells[index]])
        point = tables.world.point_at[cell]
        kind = 0 if point == NO_POINT else 1 + (tables.world.points[point].area == NO_AREA)
        kind = cross(kind, crews_in(force) - 1, 3)
        activate(sparse, STACK_ASHORE, cross2(kind, tables.fine[ship], 12, to_goal < DISTANT, 2))


cdef inline void encode_shares(Sparse* sparse, const Table* table, int seat) noexcept nogil:
    """On large boards, whose areas are too large for `missing` to tell apart."""
    cdef const ConquestTables* tables = table.tables
    cdef const Analysis* analysis = table.analysis
    cdef int area, index, point, rival, held, theirs, steps, kind, size = tables.world.area_size
    cdef bint is_near
    for area in range(tables.world.area_count):
        held, theirs, is_near = analysis.tally.held[seat][area], 0, False
        rival = tables.world.base.next_seat[seat]
        while rival != seat:
            theirs, rival = max(theirs, analysis.tally.held[rival][area]), tables.world.base.next_seat[rival]
        for index in range(size if size > 4 and held < size else 0):
            point = tables.area_points[area][index]
            steps = tables.coarse[analysis.powers[seat].reach[point]]
            if steps < 5 and table.state.holders[point] != seat:
                kind = cross2(held // 2, theirs // 2, 5, table.state.holders[point] == NOBODY, 2)
                activate(sparse, POINT_WORTH, cross(kind, steps, 6))
                is_near = True
        activate(sparse, AREA_SHARE, cross2(cross(held, theirs, 10), size > 4, 2, is_near, 2))


cdef inline int turns_for(const Table* table, Tour tour) noexcept nogil:
    """Five bands: done, likely in one turn, unlikely in one, in two, and later."""
    if tour.steps <= table.tables.world.movement:
        return (tour.steps > 0) + (tour.odds < 0.5)
    return 3 + (tour.steps > 2 * table.tables.world.movement)


cdef inline void encode_area(Sparse* sparse, const Table* table, int seat, int area) noexcept nogil:
    cdef const Outlook* own = &table.seats[seat]
    cdef int rival = table.tables.world.base.next_seat[seat], missing = 3, turns = 4, kind
    while rival != seat:
        missing = min(missing, table.seats[rival].missing[area])
        turns = min(turns, turns_for(table, table.seats[rival].areas[area]))
        rival = table.tables.world.base.next_seat[rival]
    if own.missing[area] and (table.tables.boxes == 1 or own.missing[area] <= 3):
        kind = cross(fact(own.missing[area] - 1, 3), table.tables.fine[own.areas[area].steps], 12)
        activate(sparse, AREA_TOUR, cross2(kind, odds_band(own.areas[area].odds, 4), 4, timing_of(own.wait), 3))
    if table.tables.boxes == 1:
        kind = cross(missing, own.missing[area], 5)
        activate(sparse, AREA_RACE, cross2(kind, turns, 5, turns_for(table, own.areas[area]), 5))


cdef inline void encode_rival(Sparse* sparse, const Table* table, int seat, int rival) noexcept nogil:
    cdef const ConquestTables* tables = table.tables
    cdef const Analysis* analysis = table.analysis
    cdef const Army* army = &table.state.armies[seat]
    cdef const Army* other = &table.state.armies[rival]
    cdef int kind, order = order_of(table.seats[seat].wait, table.seats[rival].wait)
    cdef int ball = tables.world.base.cannonball
    cdef int lead = analysis.tally.scores[seat] - analysis.tally.scores[rival], units = other.ships + other.crews
    cdef int majority = tables.world.area_count // 2 + 1
    kind = cross(turns_for(table, table.seats[seat].majority), turns_for(table, table.seats[rival].majority), 5)
    activate(sparse, RIVAL_RACE, cross2(kind, order, 3, (lead + 9) // 3, 6))
    kind = odds_band(contest_odds(&tables.base, analysis.powers[seat].melee, other.hand.melee), 6)
    kind = cross(kind, odds_band(contest_odds(&tables.base, analysis.powers[rival].melee, army.hand.melee), 6), 6)
    kind = cross(kind, odds_band(contest_odds(&tables.base, army.hand.ranged, other.hand.ranged), 3), 3)
    activate(sparse, RIVAL_ARMS, cross2(kind, army.hand.count[ball], 2, other.hand.count[ball], 2))
    kind = cross(fact(army.ships + army.crews - units + 3, 7), analysis.tally.scores[rival], 6)
    activate(sparse, RIVAL_FORCES, cross2(kind, units, 4, order, 3))
    kind = cross(fact(lead // tables.boxes + 7, 15), majority - analysis.tally.whole_areas[seat], 4)
    activate(
        sparse, RIVAL_SCORE, cross2(kind, majority - analysis.tally.whole_areas[rival], 4, army.gold > other.gold, 2)
    )


cdef inline void encode_own(Sparse* sparse, const Table* table, int seat) noexcept nogil:
    cdef const ConquestTables* tables = table.tables
    cdef const Outlook* own = &table.seats[seat]
    cdef const Army* army = &table.state.armies[seat]
    cdef int kind = cross(tables.fine[own.majority.steps], odds_band(own.majority.odds, 4), 4)
    activate(sparse, MAJORITY_TOUR, cross2(kind, own.majority_missing - 1, 3, timing_of(own.wait), 3))
    kind = cross(fact(3 * table.analysis.powers[seat].gold // tables.world.crew_price, 16), army.hand.melee, 7)
    activate(sparse, PURSE, cross2(kind, army.hand.count[tables.world.base.cannonball], 2, army.ships, 2))


cdef void put_sparse(Features* features, const Analysis* analysis) noexcept nogil:
    cdef const ConquestTables* tables = analysis.tables
    cdef Table table
    cdef Sparse sparse
    cdef int place, seat, index, rival
    table.analysis, table.tables, table.state = analysis, tables, analysis.state
    now_in(features.whereabouts, TOURING)
    for place in range(tables.world.base.seat_count):
        look_out(&table, tables.world.base.seats[place])
    now_in(features.whereabouts, ENCODING)
    for place in range(tables.world.base.seat_count):
        seat, sparse = tables.world.base.seats[place], open_sparse(features, place)
        encode_own(&sparse, &table, seat)
        rival = tables.world.base.next_seat[seat]
        while rival != seat:
            encode_rival(&sparse, &table, seat, rival)
            rival = tables.world.base.next_seat[rival]
        for index in range(tables.world.area_count):
            encode_area(&sparse, &table, seat, index)
        if tables.boxes > 1:
            encode_shares(&sparse, &table, seat)
        for index in range(table.state.armies[seat].stack_count):
            encode_stack(&sparse, &table, seat, table.state.armies[seat].stacks[index])
        for index in range(tables.world.point_count):
            if tables.boxes == 1 or is_in_play(&table, seat, index):
                encode_point(&sparse, &table, seat, index)
        features.sparse_counts[place] = sparse.count
