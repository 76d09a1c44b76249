"""What Treasure Map works out once for each board: landmarks, distances and the ends of every move."""

from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport abs, calloc, free, realloc
from libc.string cimport memcpy, memset

from shipadventure.engine._contract cimport FAR, World, in_one_eddy, is_land
from shipadventure.engine.treasure._state cimport (
    CELLS, END_BLOCK, MAX_ENDS, NOWHERE, ZONES, Level, Nearby, add_cell, is_marooned, list_ends,
)

from shipadventure.engine.board import BOX_SIDE, COLOURS, ZONE_SIDE, cell_name, zone_of

cdef dict CORNER_OFFSETS = {"nw": 0, "ne": 1, "sw": BOX_SIDE, "se": BOX_SIDE + 1}
# Ends are stored in the order of their text, so that sorting the legal events finds them sorted.
cdef uint8_t TEXT_ORDER[CELLS]
TEXT_ORDER[:] = sorted(range(CELLS), key=cell_name)
cdef uint8_t ZONE_AT[CELLS]
ZONE_AT[:] = list(map(zone_of, range(CELLS)))
cdef size_t USUAL_ENDS = 400_000
cdef uint8_t GAPS[CELLS][CELLS]


cdef void measure_gaps(int side) noexcept:
    cdef int start, goal, rows, columns
    for start in range(CELLS):
        for goal in range(CELLS):
            rows, columns = abs(start // side - goal // side), abs(start % side - goal % side)
            GAPS[start][goal] = max(min(rows, side - rows), min(columns, side - columns))


measure_gaps(BOX_SIDE)


cdef int find_site(const World* world, int zone, str order) except -1:
    """T4."""
    cdef int tile, cell, corner = ((zone - 1) // 3 * BOX_SIDE + (zone - 1) % 3) * ZONE_SIDE
    offsets = [CORNER_OFFSETS[name] for name in order.split()]
    for tile in offsets:
        for cell in offsets:
            if is_land(world, corner + 2 * tile + cell):
                return corner + 2 * tile + cell
    return NOWHERE


cdef void place_levels(TreasureWorld* world, levels) except *:
    cdef Level* level
    cdef int number, zone
    for number, printed in enumerate(levels, 1):
        level = &world.levels[number]
        level.dice = printed.dice
        level.pirate_melee = printed.pirate_melee
        level.pirate_guns = printed.pirate_ranged is not None
        level.pirate_ranged = printed.pirate_ranged or 0
        level.bounty = printed.galleon_bounty
        level.sites[0] = NOWHERE
        for zone in range(1, ZONES + 1):
            level.sites[zone] = find_site(&world.base, zone, printed.token_orders[zone - 1])
            world.usable_zones |= (level.sites[zone] != NOWHERE) << zone


cdef void place_landmarks(TreasureWorld* world, board) except *:
    cdef int index, cell
    for index, colour in enumerate(COLOURS):
        world.ports[index] = board.cells.index(colour)
        world.cities[index] = board.cells.index(colour.upper())
    for index, cell in enumerate(board.find("x")):
        world.skulls[index] = cell
    memcpy(world.zone_at, ZONE_AT, CELLS)
    memset(world.temple_at, NOWHERE, CELLS)
    from_centre = []
    for index, cell in enumerate(board.find("T")):
        world.temples[index] = cell
        world.temple_at[cell] = index
        from_centre.append(sum([(2 * place + 1 - BOX_SIDE) ** 2 for place in divmod(cell, BOX_SIDE)]))
    world.central_temple = from_centre.index(min(from_centre))
    for cell in board.find("JT"):
        world.hideouts[world.hideout_count] = cell
        world.hideout_count += 1


cdef inline bint shorten(uint8_t* steps, const uint8_t* via, uint8_t cost) noexcept:
    """Lets a cell's steps to every goal go by way of a neighbour. It has no branch, so that it runs in vectors."""
    cdef uint8_t through, changed = 0, last = FAR - cost
    cdef int goal
    for goal in range(CELLS):
        through = min(via[goal], last)
        through = min(<uint8_t>(through + cost), steps[goal])
        changed |= through ^ steps[goal]
        steps[goal] = through
    return changed != 0


cdef void spread(const World* world, uint8_t (*steps)[CELLS], bint over_land, bint free_eddies) noexcept:
    """Writes the steps between any two land cells, or any two sea cells (Bellman and Ford, for all goals at once)."""
    cdef int cell, direction, other
    cdef bint changed = True
    for cell in range(CELLS):
        if is_land(world, cell) == over_land:
            steps[cell][cell] = 0
    while changed:
        changed = False
        for cell in range(CELLS):
            for direction in range(8 if is_land(world, cell) == over_land else 0):
                other = world.neighbours[cell][direction]
                if is_land(world, other) == over_land:
                    changed |= shorten(steps[cell], steps[other], not (free_eddies and in_one_eddy(world, cell, other)))


cdef inline void prefer(uint8_t* toward, uint8_t neighbour, const uint8_t* own, const uint8_t* its) noexcept:
    cdef uint8_t kept
    cdef int goal
    for goal in range(CELLS):
        kept = toward[goal]
        toward[goal] = neighbour if its[goal] < own[goal] else kept


cdef void measure(TreasureWorld* world) noexcept:
    cdef const World* base = &world.base
    cdef int start, goal, direction, cell
    memcpy(world.gap, GAPS, CELLS * CELLS)
    memset(world.by_sea, FAR, CELLS * CELLS)
    memset(world.travel, FAR, CELLS * CELLS)
    spread(base, world.by_sea, False, False)
    spread(base, world.travel, False, True)
    spread(base, world.travel, True, False)
    for start in range(CELLS):
        for direction in range(-1 if is_land(base, start) else 7, -1, -1):  # T7: the first nearer one is written last
            cell = base.neighbours[start][direction]
            if is_land(base, cell):
                shorten(world.travel[start], world.travel[cell], 1)
            else:
                prefer(world.toward[start], cell, world.by_sea[start], world.by_sea[cell])
    for start in range(CELLS):
        for goal in range(0 if is_land(base, start) else CELLS):
            if is_land(base, goal):
                world.travel[goal][start] = world.travel[start][goal]
            elif world.travel[start][goal] <= world.steps:
                add_cell(&world.in_reach[start], goal)


cdef void find_nearby(const TreasureWorld* world, int cell, int steps, Nearby* nearby) noexcept:
    cdef int other, seas = 0, lands = 0
    cdef bint is_near, is_ashore
    for other in TEXT_ORDER:
        is_near, is_ashore = world.travel[cell][other] <= steps, is_land(&world.base, other)
        if other == cell:
            nearby.own = seas
        nearby.sea[seas].ship = nearby.land[lands].crew = other
        seas += is_near & (not is_ashore)
        lands += is_near & is_ashore
    nearby.sea_count, nearby.land_count = seas, lands


cdef inline int complete(End* ends, const End* halves, int count, End other_half) noexcept nogil:
    """A word at a time, so it writes past the last. There is room, and the next ends replace those."""
    cdef uint16_t half
    cdef uint64_t word
    cdef int block
    memcpy(&half, &other_half, sizeof(End))
    for block in range((count + END_BLOCK - 1) // END_BLOCK):
        memcpy(&word, halves + END_BLOCK * block, sizeof(word))
        word |= half * 0x0001000100010001ULL
        memcpy(ends + END_BLOCK * block, &word, sizeof(word))
    return count


cdef int find_marooned_ends(const Nearby* nearby, int ship, int crew, End* ends) noexcept nogil:
    """T10. The walks come where the ship's own cell would."""
    cdef const Nearby* sailed = &nearby[ship]
    cdef int count = complete(ends, sailed.sea, sailed.own, End(0, crew))
    count += complete(ends + count, nearby[crew].land, nearby[crew].land_count, End(ship, 0))
    return count + complete(ends + count, sailed.sea + sailed.own + 1, sailed.sea_count - sailed.own - 1, End(0, crew))


cdef int find_joint_ends(const TreasureWorld* world, int ship, int crew, End* ends) noexcept nogil:
    """T9."""
    cdef int sailing = world.steps - world.travel[ship][crew]
    cdef int row, column, sea, land, left, on_foot, count = 0
    cdef const Nearby* nearby = &world.nearby[0]
    cdef const Nearby* ashore
    for row in range(nearby[ship].sea_count):
        sea = nearby[ship].sea[row].ship
        left = sailing - world.travel[ship][sea]
        ends[count] = End(sea, sea)
        count += left >= 0
        if left > 0 or sea == ship:
            ashore = &nearby[CELLS if sea == ship else sea]
            on_foot = world.steps if sea == ship else -1
            for column in range(ashore.land_count):
                land = ashore.land[column].crew
                ends[count] = End(sea, land)
                count += (world.travel[sea][land] <= left) | (world.travel[crew][land] <= on_foot)
    return count


cdef int find_ends(const TreasureWorld* world, int ship, int crew, End* room, const End** ends) noexcept nogil:
    """As list_ends, tabulated or not. `room` holds MAX_ENDS."""
    if world.ends != NULL:
        return list_ends(world, ship, crew, ends)
    ends[0] = room
    if is_marooned(world, ship, crew):
        return find_marooned_ends(world.nearby, ship, crew, room)
    return find_joint_ends(world, ship, crew, room)


cdef void tabulate_moves(TreasureWorld* world) except *:
    cdef int ship, crew
    cdef size_t used = 0, room = 0
    cdef End* ends = NULL
    cdef End* grown
    cdef const End* found
    if world.first_end == NULL:
        world.first_end = <uint32_t*>calloc(CELLS * CELLS + 1, sizeof(uint32_t))
    for ship in range(CELLS if world.ends == NULL else 0):
        for crew in range(CELLS):
            if room < used + MAX_ENDS:
                room = max(2 * room, USUAL_ENDS)
                grown = <End*>realloc(ends, room * sizeof(End)) if world.first_end != NULL else NULL
                if grown == NULL:
                    free(ends)
                    raise MemoryError
                ends = grown
            if not is_land(&world.base, ship) and (crew == ship or is_land(&world.base, crew)):
                used += find_ends(world, ship, crew, ends + used, &found)
            world.first_end[ship * CELLS + crew + 1] = used
    if ends != NULL:
        world.ends = ends


cdef void build_tables(TreasureWorld* world, object board, object treasure) except *:
    cdef int cell
    world.steps = treasure.steps
    world.pirate_steps = treasure.pirate_steps
    world.galleon_steps = treasure.galleon_steps
    world.bribe = treasure.bribe
    world.last_level = 3 if world.base.seat_count > 2 else 2
    place_levels(world, treasure.levels)
    place_landmarks(world, board)
    measure(world)
    for cell in range(CELLS):
        find_nearby(world, cell, world.steps, &world.nearby[cell])
    find_nearby(world, 0, FAR, &world.nearby[CELLS])
