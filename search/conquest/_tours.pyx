"""A greedy tour: the nearest pair of a mover and a point comes first, and the mover goes on with one unit fewer."""

from libc.string cimport memcpy

from shipadventure.engine._contract cimport NOBODY, is_land
from shipadventure.engine._events cimport crews_in, ships_in
from shipadventure.engine.conquest._state cimport Army, Point, force_at, members_in
from shipadventure.search.conquest._analysis cimport Power
from shipadventure.search.conquest._tables cimport DISTANT, ConquestTables, melee_odds, steps_from


cdef inline void add_mover(
    const ConquestTables* tables, Movers* movers, int cell, int ships, int crews, int fetch
) noexcept nogil:
    cdef Mover* mover = &movers.each[movers.count]
    mover.direct = steps_from(tables, cell, crews)
    mover.ferried = tables.ferried[cell]
    mover.saved, mover.fetch, mover.ships, mover.crews = 0, fetch, ships, crews
    movers.count += movers.count < MAX_MOVERS - 1


cdef void list_movers(const Analysis* analysis, int seat, Movers* movers) noexcept nogil:
    """Gold goes to units here, so the tour's odds count only the cards in hand."""
    cdef const ConquestTables* tables = analysis.tables
    cdef const Army* army = &analysis.state.armies[seat]
    cdef const Point* city
    cdef const Power* power = &analysis.powers[seat]
    cdef int index, cell, force, fetch, gold = power.gold
    movers.count = 0
    for index in range(army.stack_count):
        cell, fetch = army.stacks[index], DISTANT
        force = force_at(analysis.state, seat, cell)
        if power.fleet.count and is_land(&tables.world.base, cell):
            fetch = max(power.to_ship[index] - tables.to_shore[cell], 0)
        add_mover(tables, movers, cell, ships_in(force), crews_in(force), fetch)
    for index in range(tables.world.city_count if gold >= tables.world.crew_price else 0):
        if analysis.state.holders[tables.world.cities[index]] == seat:
            city = &tables.world.points[tables.world.cities[index]]
            fetch = 0 if gold >= tables.world.crew_price + tables.world.ship_price else DISTANT
            add_mover(tables, movers, city.cell, 0, 1 + (gold >= 2 * tables.world.crew_price and fetch != 0), fetch)
            if gold >= tables.world.ship_price:
                add_mover(tables, movers, city.port, 1, 0, DISTANT)


cdef inline void leave_one(const ConquestTables* tables, Mover* mover, int point, bint was_ferried) noexcept nogil:
    cdef int cell = tables.world.points[point].cell
    mover.ships += was_ferried
    mover.saved, mover.fetch = 0, DISTANT
    mover.direct = tables.with_crew[cell]
    if not is_land(&tables.world.base, cell):
        mover.ships -= 1
        mover.crews *= mover.ships > 0
        return
    mover.crews -= 1
    if mover.ships:  # it waited at the shore with the rest
        mover.saved = tables.to_shore[cell]
        mover.direct = tables.ferried[cell]


cdef Tour plan_tour(
    const Analysis* analysis, int seat, const Movers* start, const uint8_t* stops, int count
) noexcept nogil:
    cdef const ConquestTables* tables = analysis.tables
    cdef Mover movers[MAX_MOVERS]
    cdef uint8_t left[MAX_STOPS]
    cdef Mover* mover
    cdef Tour tour = Tour(0, 1)
    cdef int index, stop, point, cell, holder, steps, best, units
    cdef bint ashore
    memcpy(movers, start.each, start.count * sizeof(Mover))
    memcpy(left, stops, count)
    while count:
        best = DISTANT << 16
        for stop in range(count):
            point = left[stop]
            ashore = is_land(&tables.world.base, tables.world.points[point].cell)
            for index in range(start.count):
                mover = &movers[index]
                steps = mover.direct[point] - mover.saved if (mover.crews if ashore else mover.ships) else DISTANT
                best = min(best, max(steps, 0) << 16 | stop << 8 | index)
                best = min(best, (mover.fetch + mover.ferried[point]) << 16 | 1 << 12 | stop << 8 | index)
        if best >> 16 >= DISTANT:
            return Tour(DISTANT, 0)
        mover, stop = &movers[best & 0xFF], best >> 8 & 0xF
        point = left[stop]
        cell, holder = tables.world.points[point].cell, analysis.state.holders[point]
        if holder != NOBODY:
            units = mover.crews if is_land(&tables.world.base, cell) else mover.crews + max(mover.ships, 1)
            tour.odds *= melee_odds(
                tables, analysis.state.armies[seat].hand.melee - analysis.state.armies[holder].hand.melee, units,
                members_in(force_at(analysis.state, holder, cell)),
            )
        tour.steps = min(tour.steps + (best >> 16), DISTANT)
        leave_one(tables, mover, point, best >> 12 & 1)
        count -= 1
        left[stop] = left[count]
    return tour
