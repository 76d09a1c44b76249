"""Working out a Conquest Analysis, and each seat's Prospects in it."""

from libc.string cimport memset

from shipadventure.engine._common_rules cimport can_buy
from shipadventure.engine._contract cimport NOBODY, World, is_land
from shipadventure.engine._events cimport crews_in, ships_in
from shipadventure.engine.conquest._rules cimport count_points
from shipadventure.engine.conquest._state cimport NO_AREA, NO_CELL, Army, Point, force_at, members_in, units_in
from shipadventure.search.conquest._tables cimport DISTANT, Fleet, lower, lower_by_stack, melee_odds, muster, steps_to
from shipadventure.search.network._inputs cimport turns_until


cdef inline void bring(
    const ConquestTables* tables, uint8_t* units, const uint8_t* steps, int delay, uint8_t count
) noexcept nogil:
    """Raises `units` to `count` at each point that is within a turn."""
    cdef uint8_t beyond = max(tables.world.movement + 1 - delay, 0)
    cdef int point
    for point in range(tables.row_length & ~15):
        units[point] = max(units[point], <uint8_t>(count & -(steps[point] < beyond)))


cdef void count_purse(const Analysis* analysis, int seat, Power* power) noexcept nogil:
    cdef const World* world = &analysis.tables.world.base
    cdef const Army* army = &analysis.state.armies[seat]
    cdef int card, gold = army.gold
    if analysis.state.base.first != NOBODY and turns_until(world, &analysis.state.base, seat) < 0:
        gold += analysis.tally.scores[seat]
    power.gold, power.melee = gold, army.hand.melee
    power.is_armed = army.hand.count[world.cannonball] or gold >= world.cards[world.cannonball].price
    for card in range(world.card_count):
        if world.cards[card].melee and can_buy(world, &army.hand, gold, card):
            gold -= world.cards[card].price
            power.melee += world.cards[card].melee


cdef void measure_stacks(const Analysis* analysis, int seat, Power* power) noexcept nogil:
    cdef const ConquestTables* tables = analysis.tables
    cdef const Army* army = &analysis.state.armies[seat]
    cdef Fleet fleet
    cdef int index, ship, cell, force, fetch, flagship_units = 0
    muster(analysis.state, seat, &fleet)
    for index in range(army.stack_count):
        cell = army.stacks[index]
        force = force_at(analysis.state, seat, cell)
        power.largest = max(power.largest, units_in(force))
        lower_by_stack(tables, power.reach, cell, force)
        bring(tables, power.punch, tables.with_crew[cell], 0, crews_in(force))
        if not is_land(&tables.world.base, cell):
            power.afloat += crews_in(force)
            bring(tables, power.punch, tables.ship_only[cell], 0, units_in(force))
            bring(tables, power.guns, tables.with_crew[cell], -1, power.is_armed)
            if units_in(force) > flagship_units:
                flagship_units, power.flagship = units_in(force), cell
            continue
        fetch = DISTANT
        for ship in range(fleet.count):
            fetch = min(fetch, steps_to(tables, cell)[fleet.cells[ship]])
        power.stranded += crews_in(force) * (fetch > tables.world.movement)
        fetch = max(fetch - tables.to_shore[cell], 0)
        lower(tables, power.reach, tables.ferried[cell], fetch)
        bring(tables, power.punch, tables.ferried[cell], fetch, crews_in(force))


cdef void measure_recruits(const Analysis* analysis, int seat, Power* power) noexcept nogil:
    cdef const ConquestTables* tables = analysis.tables
    cdef const Point* city
    cdef int index, gold = power.gold
    for index in range(tables.world.city_count if gold >= tables.world.crew_price else 0):
        if analysis.state.holders[tables.world.cities[index]] == seat:
            city = &tables.world.points[tables.world.cities[index]]
            if gold >= tables.world.crew_price + tables.world.ship_price:
                lower(tables, power.reach, tables.ferried[city.cell], 0)
            else:
                lower(tables, power.reach, tables.with_crew[city.cell], 0)
            if gold >= tables.world.ship_price:
                lower(tables, power.reach, tables.ship_only[city.port], 0)


cdef void analyse(Analysis* analysis, const ConquestTables* tables, const ConquestState* state) noexcept nogil:
    cdef Power* power
    cdef int place, seat
    analysis.tables = tables
    analysis.state = state
    count_points(tables.world, state, &analysis.tally)
    for place in range(tables.world.base.seat_count):
        seat = tables.world.base.seats[place]
        power = &analysis.powers[seat]
        memset(power, 0, sizeof(Power))
        memset(power.reach, DISTANT, POINT_ROW)
        power.flagship = NO_CELL
        count_purse(analysis, seat, power)
        measure_stacks(analysis, seat, power)
        measure_recruits(analysis, seat, power)


cdef inline void survey_own(
    const Analysis* analysis, int seat, int point, int members, AreaView* area, Prospects* prospects
) noexcept nogil:
    cdef int steps = DISTANT, rival = analysis.tables.world.base.next_seat[seat]
    cdef float odds = 0
    cdef bint is_under_guns = False
    while rival != seat:
        steps = min(steps, analysis.powers[rival].reach[point])
        is_under_guns |= can_shoot(analysis, rival, point)
        if analysis.powers[rival].reach[point] <= analysis.tables.world.movement:
            odds = max(odds, attack_odds(analysis, rival, point, seat, members))
        rival = analysis.tables.world.base.next_seat[rival]
    prospects.points += 1
    prospects.under_guns += is_under_guns and members == 1
    area.enemy_steps = min(area.enemy_steps, steps)
    if steps <= analysis.tables.world.movement:
        area.exposed += 1
        area.guards += members - 1
        area.losing = max(area.losing, odds)
        prospects.losses += odds
        prospects.exposed_bare += members == 1
        prospects.exposed_guarded += members > 1


cdef inline void rank_nearest(int* nearest, int steps) noexcept nogil:
    nearest[2] = min(nearest[2], max(nearest[1], steps))
    nearest[1] = min(nearest[1], max(nearest[0], steps))
    nearest[0] = min(nearest[0], steps)


cdef inline void survey_other(
    const Analysis* analysis, int seat, int point, int members, AreaView* area, Prospects* prospects
) noexcept nogil:
    cdef int holder = analysis.state.holders[point], rival = analysis.tables.world.base.next_seat[seat]
    cdef int reach = analysis.powers[seat].reach[point], steps = min(reach, HORIZON)
    cdef bint is_nearest = True
    cdef float odds
    area.missing += 1
    area.steps += steps
    area.furthest = max(area.furthest, steps)
    area.defenders += members
    rank_nearest(prospects.nearest, steps + members - (members > 0))
    if holder == NOBODY:
        while rival != seat:
            is_nearest &= reach < analysis.powers[rival].reach[point]
            rival = analysis.tables.world.base.next_seat[rival]
        area.free += 1
        prospects.free_in_reach += steps <= analysis.tables.world.movement
        prospects.free_closeness += (HORIZON - steps) * (HORIZON - steps)
        prospects.free_nearest_to += is_nearest
        return
    odds = attack_odds(analysis, seat, point, holder, members)
    area.winning *= odds
    prospects.enemy_closeness += (HORIZON - steps) * (HORIZON - steps) // members
    prospects.in_own_guns += members == 1 and can_shoot(analysis, seat, point)
    if steps <= analysis.tables.world.movement:
        area.spoiling = max(area.spoiling, odds)
        prospects.bare_in_reach += members == 1
        prospects.gains += odds
        prospects.best_rate = max(prospects.best_rate, odds / (1 + steps))


cdef inline void watch_flagship(const Analysis* analysis, int seat, Prospects* prospects) noexcept nogil:
    cdef const ConquestState* state = analysis.state
    cdef int index, cell, force, steps, flagship = analysis.powers[seat].flagship
    cdef int movement = analysis.tables.world.movement
    cdef int rival = analysis.tables.world.base.next_seat[seat]
    cdef float odds
    prospects.flagship_steps = HORIZON
    while rival != seat and flagship != NO_CELL:
        for index in range(state.armies[rival].stack_count):
            cell = state.armies[rival].stacks[index]
            force = force_at(state, rival, cell)
            if not ships_in(force):
                continue
            steps = steps_to(analysis.tables, flagship)[cell]
            prospects.flagship_steps = min(prospects.flagship_steps, steps)
            prospects.flagship_under_guns |= analysis.powers[rival].is_armed and steps <= movement + 1
            if steps <= movement:
                odds = melee_odds(
                    analysis.tables, analysis.powers[rival].melee - state.armies[seat].hand.melee, units_in(force),
                    members_in(force_at(state, seat, flagship)),
                )
                prospects.flagship_risk = max(prospects.flagship_risk, odds)
        rival = analysis.tables.world.base.next_seat[rival]


cdef void survey(const Analysis* analysis, int seat, Prospects* prospects) noexcept nogil:
    cdef const ConquestTables* tables = analysis.tables
    cdef const Point* place
    cdef AreaView* area
    cdef int index, holder, members
    memset(prospects, 0, sizeof(Prospects))
    prospects.nearest[0] = prospects.nearest[1] = prospects.nearest[2] = HORIZON
    for index in range(tables.world.area_count):
        prospects.areas[index].enemy_steps, prospects.areas[index].winning = HORIZON, 1
    for index in range(tables.world.point_count):
        place = &tables.world.points[index]
        holder = analysis.state.holders[index]
        area = &prospects.cities if place.area == NO_AREA else &prospects.areas[place.area]
        members = 0 if holder == NOBODY else members_in(force_at(analysis.state, holder, place.cell))
        if holder == seat:
            prospects.city_count += place.area == NO_AREA
            survey_own(analysis, seat, index, members, area, prospects)
        else:
            survey_other(analysis, seat, index, members, area, prospects)
    watch_flagship(analysis, seat, prospects)
