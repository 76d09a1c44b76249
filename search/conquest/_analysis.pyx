"""Working out a Conquest Analysis."""

from libc.string cimport memset

from shipadventure.engine._common_rules cimport can_buy
from shipadventure.engine._contract cimport NOBODY, World, is_land
from shipadventure.engine._events cimport crews_in
from shipadventure.engine.conquest._rules cimport count_points
from shipadventure.engine.conquest._state cimport NO_CELL, Army, Point, force_at, units_in
from shipadventure.search.conquest._tables cimport DISTANT, lower, muster, steps_from, steps_to
from shipadventure.search.network._inputs cimport turns_until


cdef void count_purse(Analysis* analysis, int seat) noexcept nogil:
    """It needs the tally."""
    cdef const World* world = &analysis.tables.world.base
    cdef const Army* army = &analysis.state.armies[seat]
    cdef Power* power = &analysis.powers[seat]
    cdef int card, gold = army.gold, melee = army.hand.melee
    power.wait = turns_until(world, &analysis.state.base, seat)
    if analysis.state.base.first != NOBODY and power.wait < 0:
        gold += analysis.tally.scores[seat]
    power.gold = gold
    power.is_armed = army.hand.count[world.cannonball] > 0 or gold >= world.cards[world.cannonball].price
    for card in range(world.card_count):
        if world.cards[card].melee and can_buy(world, &army.hand, gold, card):
            gold -= world.cards[card].price
            melee += world.cards[card].melee
    power.melee = melee


cdef inline void add_afloat(const ConquestTables* tables, Rows* rows, int cell, int force, uint8_t guns) noexcept nogil:
    cdef const uint8_t* own = steps_from(tables, cell, crews_in(force))
    cdef const uint8_t* with_crew = tables.with_crew[cell]
    cdef const uint8_t* ship_only = tables.ship_only[cell]
    cdef uint8_t crews = crews_in(force), units = units_in(force), movement = tables.world.movement, landed, sailed
    cdef uint8_t firing = movement + 1
    cdef int point
    for point in range(tables.row_length & ~15):
        rows.reach[point] = min(rows.reach[point], own[point])
        landed, sailed = crews & -(with_crew[point] <= movement), units & -(ship_only[point] <= movement)
        rows.punch[point] = max(rows.punch[point], max(landed, sailed))
        rows.guns[point] |= guns & -(with_crew[point] <= firing)


cdef inline void add_ashore(
    const ConquestTables* tables, Rows* rows, int cell, uint8_t crews, uint8_t fetch
) noexcept nogil:
    """They walk, or wait `fetch` steps for a ship."""
    cdef const uint8_t* on_foot = tables.with_crew[cell]
    cdef const uint8_t* ferried = tables.ferried[cell]
    cdef uint8_t steps, movement = tables.world.movement
    cdef int point
    for point in range(tables.row_length & ~15):
        steps = min(on_foot[point], <uint8_t>(ferried[point] + fetch))
        rows.reach[point] = min(rows.reach[point], steps)
        rows.punch[point] = max(rows.punch[point], <uint8_t>(crews & -(steps <= movement)))


cdef inline void add_stacks(const Analysis* analysis, int seat, Power* power, Rows* rows) noexcept nogil:
    cdef const ConquestTables* tables = analysis.tables
    cdef const Army* army = &analysis.state.armies[seat]
    cdef const uint8_t* steps
    cdef int index, ship, cell, force, to_ship, flagship_units = 0
    power.largest, power.afloat, power.stranded, power.flagship = 0, 0, 0, NO_CELL
    for index in range(army.stack_count):
        cell = army.stacks[index]
        force = force_at(analysis.state, seat, cell)
        power.largest = max(power.largest, units_in(force))
        if is_land(&tables.world.base, cell):
            steps, to_ship = steps_to(tables, cell), DISTANT
            for ship in range(power.fleet.count):
                to_ship = min(to_ship, steps[power.fleet.cells[ship]])
            power.to_ship[index] = to_ship
            power.stranded += crews_in(force) * (to_ship > tables.world.movement)
            add_ashore(tables, rows, cell, crews_in(force), max(to_ship - tables.to_shore[cell], 0))
        else:
            power.afloat += crews_in(force)
            add_afloat(tables, rows, cell, force, power.is_armed)
            if units_in(force) > flagship_units:
                flagship_units, power.flagship = units_in(force), cell


cdef inline void add_recruits(const Analysis* analysis, int seat, int gold, Rows* rows) noexcept nogil:
    cdef const ConquestTables* tables = analysis.tables
    cdef const Point* city
    cdef int index
    for index in range(tables.world.city_count if gold >= tables.world.crew_price else 0):
        if analysis.state.holders[tables.world.cities[index]] == seat:
            city = &tables.world.points[tables.world.cities[index]]
            if gold >= tables.world.crew_price + tables.world.ship_price:
                lower(tables, rows.reach, tables.ferried[city.cell])
            else:
                lower(tables, rows.reach, tables.with_crew[city.cell])
            if gold >= tables.world.ship_price:
                lower(tables, rows.reach, tables.ship_only[city.port])


cdef void measure_reach(Analysis* analysis, int seat) noexcept nogil:
    """All of the seat's Power that `count_purse` leaves."""
    cdef Power* power = &analysis.powers[seat]
    cdef Rows rows  # the compiler knows that no table overlaps a local, and uses whole vectors
    memset(&rows, 0, sizeof(Rows))
    memset(rows.reach, DISTANT, POINT_ROW)
    muster(analysis.state, seat, &power.fleet)
    add_stacks(analysis, seat, power, &rows)
    add_recruits(analysis, seat, power.gold, &rows)
    power.rows = rows


cdef void analyse(Analysis* analysis, const ConquestTables* tables, const ConquestState* state) noexcept nogil:
    cdef int place
    analysis.tables = tables
    analysis.state = state
    count_points(tables.world, state, &analysis.tally)
    for place in range(tables.world.base.seat_count):
        count_purse(analysis, tables.world.base.seats[place])
        measure_reach(analysis, tables.world.base.seats[place])
