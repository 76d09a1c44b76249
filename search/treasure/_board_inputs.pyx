"""What the evaluator is told about a Treasure Map board, and about each seat's place on it.

This is worked out once for each deal. It then costs a search nothing, since the first layer skips what is unchanged.
"""

from libc.string cimport memcpy

from shipadventure.engine._bits cimport count_bits
from shipadventure.engine._contract cimport SEATS
from shipadventure.engine.treasure._state cimport CELLS, LEVELS, NOWHERE, PIRATES, TEMPLES, ZONES, TreasureWorld
from shipadventure.search.network._inputs cimport begin_third_layout, put, put_ratio
from shipadventure.search.treasure._tables cimport BOARD_FEATURES, DISTANT


cdef struct Places:
    int count
    int cells[CELLS]


cdef inline int steps_between(const TreasureTables* tables, int start, int goal) noexcept nogil:
    return tables.ferried[goal][start] if tables.ashore[start] else tables.by_ship[goal][start]


cdef void list_places(const TreasureWorld* world, Places* temples, Places* sites, Places* hideouts) noexcept nogil:
    cdef int index, level
    temples.count, sites.count, hideouts.count = TEMPLES, 0, world.hideout_count
    for index in range(TEMPLES):
        temples.cells[index] = world.temples[index]
    for index in range(world.hideout_count):
        hideouts.cells[index] = world.hideouts[index]
    for level in range(1, min(world.last_level, LEVELS) + 1):
        for index in range(1, ZONES + 1):
            if world.levels[level].sites[index] != NOWHERE:
                sites.cells[sites.count] = world.levels[level].sites[index]
                sites.count += 1


cdef float mean_steps(const TreasureTables* tables, int start, const Places* goals) noexcept nogil:
    cdef int index, steps = 0
    for index in range(goals.count):
        steps += steps_between(tables, start, goals.cells[index])
    return <float>steps / max(goals.count, 1)


cdef float share_within(const TreasureTables* tables, int start, const Places* goals, int moves) noexcept nogil:
    cdef int index, count = 0
    for index in range(goals.count):
        count += steps_between(tables, start, goals.cells[index]) <= moves * tables.world.steps
    return <float>count / max(goals.count, 1)


cdef inline float in_moves(const TreasureTables* tables, float steps) noexcept nogil:
    """Counted from a move and a half, which is about the usual distance."""
    return steps / tables.world.steps - <float>1.5


cdef void put_terrain(Row* row, const TreasureTables* tables, const Places* places) noexcept nogil:
    cdef int index, cell, pirate, inland = 0, under_guns = 0, shelter = 0, count = max(places.count, 1)
    for index in range(places.count):
        cell = places.cells[index]
        inland, shelter = inland + tables.inland[cell], shelter + tables.to_shelter[cell]
        for pirate in range(PIRATES):
            if tables.world.gap[cell][tables.world.skulls[pirate]] == 1:
                under_guns += 1
                break
    put_ratio(row, "places_inland", 2 * inland, count)
    put_ratio(row, "places_beside_skulls", 2 * under_guns, count)
    put(row, "places_to_shelter", in_moves(tables, <float>shelter / count) + 1)


cdef void put_access(Row* row, const TreasureTables* tables, int seat, const Places* places) noexcept nogil:
    cdef int port = tables.world.ports[seat], city = tables.world.cities[seat]
    put(row, "port_to_places", in_moves(tables, mean_steps(tables, port, places)))
    put(row, "city_to_places", in_moves(tables, mean_steps(tables, city, places)))
    put(row, "places_in_one_from_port", 2 * share_within(tables, port, places, 1))
    put(row, "places_in_two_from_port", 2 * share_within(tables, port, places, 2) - 1)


cdef void put_neighbours(Row* row, const TreasureTables* tables, int seat) noexcept nogil:
    cdef const TreasureWorld* world = tables.world
    cdef int index, port = world.ports[seat], rival = world.base.next_seat[seat], room = 0
    cdef int rivals_port = DISTANT, rivals_city = DISTANT, other_city = DISTANT, skull = DISTANT
    while rival != seat:
        rivals_port = min(rivals_port, tables.by_ship[world.ports[rival]][port])
        rivals_city = min(rivals_city, tables.by_ship[world.cities[rival]][port])
        rival = world.base.next_seat[rival]
    for index in range(SEATS):
        if index != seat:
            other_city = min(other_city, tables.by_ship[world.cities[index]][port])
    for index in range(PIRATES):
        skull = min(skull, world.by_sea[world.skulls[index]][port])
    for index in range(3):
        room += count_bits(world.in_reach[port].words[index])
    put(row, "port_to_rivals_port", in_moves(tables, rivals_port))
    put(row, "port_to_rivals_city", in_moves(tables, rivals_city))
    put(row, "port_to_other_city", in_moves(tables, other_city))
    put(row, "port_to_skull", in_moves(tables, skull))
    put_ratio(row, "sea_round_port", room - 30, 30)


cdef void put_spread(Row* row, const TreasureTables* tables, const Places* starts, const Places* goals) noexcept nogil:
    cdef int index
    cdef float steps = 0, near = 0
    for index in range(starts.count):
        steps += mean_steps(tables, starts.cells[index], goals)
        near += share_within(tables, starts.cells[index], goals, 1)
    put(row, "places_apart", in_moves(tables, steps / max(starts.count, 1)))
    put(row, "places_one_apart", 2 * near / max(starts.count, 1))


cdef void describe_board(Row* row, const TreasureTables* tables, int seat) noexcept nogil:
    """Features that repeat are of the temples, the sites and El Dorado's hideouts, in that order."""
    cdef Places places[3]
    cdef int index
    list_places(tables.world, &places[0], &places[1], &places[2])
    for index in range(3):
        put_terrain(row, tables, &places[index])
        put_access(row, tables, seat, &places[index])
        put_spread(row, tables, &places[max(index - 1, 0)], &places[index])
    put_neighbours(row, tables, seat)


cdef void survey_board(TreasureTables* tables) noexcept nogil:
    cdef const TreasureWorld* world = tables.world
    cdef Places temples, sites, hideouts
    cdef Row row
    cdef int cell, index, steps
    list_places(world, &temples, &sites, &hideouts)
    for cell in range(CELLS):
        steps = DISTANT
        for index in range(SEATS):
            steps = min(steps, steps_between(tables, cell, world.cities[index]))
            steps = min(steps, steps_between(tables, cell, world.ports[index]))
        tables.to_shelter[cell] = steps
        tables.to_hideouts[cell] = <int>(mean_steps(tables, cell, &hideouts) + <float>0.5)
        tables.inland[cell] = tables.to_fire[world.ports[0]][cell] == DISTANT
    for index in range(world.base.seat_count):
        row = Row(&tables.board_features[world.base.seats[index]][0], NULL, 0)
        describe_board(&row, tables, world.base.seats[index])


cdef void put_board(Row* row, const TreasureTables* tables, int seat) noexcept nogil:
    begin_third_layout(row)
    if row.names != NULL:
        describe_board(row, tables, seat)
    else:
        memcpy(row.values + row.count, tables.board_features[seat], sizeof(tables.board_features[seat]))
        row.count += BOARD_FEATURES
