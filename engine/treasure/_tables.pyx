"""What Treasure Map works out once for each board: landmarks, distances and the ends of every move."""

from libc.stdint cimport uint8_t
from libc.stdlib cimport abs, realloc
from libc.string cimport memset

from shipadventure.engine._contract cimport FAR, World, in_one_eddy, is_land
from shipadventure.engine.treasure._state cimport CELLS, NOWHERE, ZONES, End, Level, add_cell, is_marooned

from shipadventure.engine.board import BOX_SIDE, COLOURS, ZONE_SIDE, cell_name, zone_of

cdef dict CORNER_OFFSETS = {"nw": 0, "ne": 1, "sw": BOX_SIDE, "se": BOX_SIDE + 1}
# Ends are stored in the order of their text, so that sorting the legal events finds them sorted.
cdef uint8_t TEXT_ORDER[CELLS]
TEXT_ORDER[:] = sorted(range(CELLS), key=cell_name)


cdef int find_site(board, int zone, str order) except -1:
    """T4."""
    corner = ((zone - 1) // 3 * BOX_SIDE + (zone - 1) % 3) * ZONE_SIDE
    offsets = [CORNER_OFFSETS[name] for name in order.split()]
    for tile in offsets:
        for cell in offsets:
            if board.is_land(corner + 2 * tile + cell):
                return corner + 2 * tile + cell
    return NOWHERE


cdef void place_levels(TreasureWorld* world, board, levels) except *:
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
            level.sites[zone] = find_site(board, zone, printed.token_orders[zone - 1])
            world.usable_zones |= (level.sites[zone] != NOWHERE) << zone


cdef void place_landmarks(TreasureWorld* world, board) except *:
    cdef int index, cell
    for index, colour in enumerate(COLOURS):
        world.ports[index] = board.cells.index(colour)
        world.cities[index] = board.cells.index(colour.upper())
    for index, cell in enumerate(board.find("x")):
        world.skulls[index] = cell
    for cell in range(CELLS):
        world.zone_at[cell] = zone_of(cell)
        world.temple_at[cell] = NOWHERE
    from_centre = []
    for index, cell in enumerate(board.find("T")):
        world.temples[index] = cell
        world.temple_at[cell] = index
        from_centre.append(sum([(2 * place + 1 - BOX_SIDE) ** 2 for place in divmod(cell, BOX_SIDE)]))
    world.central_temple = from_centre.index(min(from_centre))
    for cell in board.find("JT"):
        world.hideouts[world.hideout_count] = cell
        world.hideout_count += 1


cdef void flood(const World* world, int start, bint over_land, bint free_eddies, uint8_t* steps) noexcept:
    """Writes the steps from `start` to each land cell, or each sea cell, that it reaches."""
    cdef uint8_t queue[CELLS]
    cdef int head = 0, tail = 0, direction, cell
    tail = reach(world, start, 0, free_eddies, steps, queue, tail)
    while head < tail:
        for direction in range(8):
            cell = world.neighbours[queue[head]][direction]
            if is_land(world, cell) == over_land and steps[cell] == FAR:
                tail = reach(world, cell, steps[queue[head]] + 1, free_eddies, steps, queue, tail)
        head += 1


cdef int reach(
    const World* world, int cell, int count, bint free_eddies, uint8_t* steps, uint8_t* queue, int tail
) noexcept:
    """Queues a cell, and the rest of its eddy if that is free. Returns the queue's new length."""
    cdef int direction, other
    steps[cell] = count
    queue[tail] = cell
    for direction in range(8 if free_eddies else 0):
        other = world.neighbours[cell][direction]
        if in_one_eddy(world, cell, other):
            tail += 1
            steps[other] = count
            queue[tail] = other
    return tail + 1


cdef inline int wrapped(int difference, int side) noexcept:
    return min(abs(difference), side - abs(difference))


cdef void measure(TreasureWorld* world) noexcept:
    cdef const World* base = &world.base
    cdef int start, goal, direction, cell, side = base.side
    memset(world.by_sea, FAR, CELLS * CELLS)
    memset(world.travel, FAR, CELLS * CELLS)
    for start in range(CELLS):
        flood(base, start, True, False, world.travel[start])
        if not is_land(base, start):
            flood(base, start, False, True, world.travel[start])
            flood(base, start, False, False, world.by_sea[start])
    for start in range(CELLS):
        for goal in range(CELLS):
            world.gap[start][goal] = max(
                wrapped(start % side - goal % side, side), wrapped(start // side - goal // side, side)
            )
            if is_land(base, goal):
                world.travel[goal][start] = world.travel[start][goal]
            elif not is_land(base, start):
                if world.travel[start][goal] <= world.steps:
                    add_cell(&world.in_reach[start], goal)
                for direction in range(7, -1, -1):  # T7: the first nearer neighbour is written last
                    cell = base.neighbours[start][direction]
                    if world.by_sea[goal][cell] < world.by_sea[goal][start]:
                        world.toward[start][goal] = cell


cdef struct Coast:
    int sea_count
    int land_count
    uint8_t sea[CELLS]
    uint8_t land[CELLS]


cdef int find_ends(const TreasureWorld* world, const Coast* cells, int ship, int crew, End* ends) noexcept:
    """T9, T10."""
    cdef bint marooned = is_marooned(world, ship, crew)
    cdef int sailing = world.steps - (0 if marooned else world.travel[ship][crew])
    cdef int row, column, sea, land, left, count = 0
    cdef bint by_ship, on_foot
    for row in range(cells.sea_count):
        sea = cells.sea[row]
        left = sailing - world.travel[ship][sea]
        if left >= 0 and (not marooned or sea != ship):
            ends[count] = End(sea, crew if marooned else sea)
            count += 1
        if sea == ship or (left > 0 and not marooned):
            for column in range(cells.land_count):
                land = cells.land[column]
                by_ship = not marooned and world.travel[sea][land] <= left
                on_foot = sea == ship and world.travel[crew][land] <= world.steps
                if by_ship or on_foot:
                    ends[count] = End(sea, land)
                    count += 1
    return count


cdef void tabulate_moves(TreasureWorld* world) except *:
    cdef Coast cells
    cdef int pair, ship, crew, cell
    cdef size_t used = 0, room = 0
    cdef End* grown
    cells.sea_count = cells.land_count = 0
    for cell in TEXT_ORDER:
        if is_land(&world.base, cell):
            cells.land[cells.land_count] = cell
            cells.land_count += 1
        else:
            cells.sea[cells.sea_count] = cell
            cells.sea_count += 1
    for pair in range(CELLS * CELLS):
        ship, crew = pair // CELLS, pair % CELLS
        if room < used + CELLS * CELLS:
            room = 2 * (used + CELLS * CELLS)
            grown = <End*>realloc(world.ends, room * sizeof(End))
            if grown == NULL:
                raise MemoryError
            world.ends = grown
        if not is_land(&world.base, ship) and (crew == ship or is_land(&world.base, crew)):
            used += find_ends(world, &cells, ship, crew, world.ends + used)
        world.first_end[pair + 1] = used


cdef void build_tables(TreasureWorld* world, object board, object treasure) except *:
    world.steps = treasure.steps
    world.pirate_steps = treasure.pirate_steps
    world.galleon_steps = treasure.galleon_steps
    world.bribe = treasure.bribe
    world.last_level = 3 if world.base.seat_count > 2 else 2
    place_levels(world, board, treasure.levels)
    place_landmarks(world, board)
    measure(world)
    tabulate_moves(world)
