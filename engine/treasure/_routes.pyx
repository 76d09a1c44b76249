"""T9 to T11: the route to a move's end, which matters only for its coins and for telling the move."""

from libc.stdint cimport uint8_t, uint64_t

from shipadventure.engine._bits cimport lowest_bit
from shipadventure.engine._contract cimport EDDY, in_one_eddy, is_land, note2, note3
from shipadventure.engine.treasure._state cimport CELLS, MAX_STEPS, CellSet, Player, add_cell, has_cell, is_marooned


cdef struct Route:
    CellSet coins
    int count
    uint8_t stops[4 * (MAX_STEPS + 1)]  # the coins in the order collected; an eddy gives four for one step


cdef struct Hunt:
    const TreasureWorld* world
    int goal
    int coin_count
    uint8_t coins[CELLS]    # those that some route passes
    Route best


cdef inline bint is_better(const Route* route, const Route* rival) noexcept nogil:
    """T11: more coins, or as many and the first in reading order where they differ."""
    cdef int word
    cdef uint64_t differing
    if route.count != rival.count:
        return route.count > rival.count
    for word in range(3):
        differing = route.coins.words[word] ^ rival.coins.words[word]
        if differing:
            return route.coins.words[word] >> lowest_bit(differing) & 1
    return False


cdef inline void add_stop(Route* route, int cell) noexcept nogil:
    add_cell(&route.coins, cell)
    route.stops[route.count] = cell
    route.count += 1


cdef void extend(Hunt* hunt, Route route, int at, int steps) noexcept nogil:
    """Tries every order in which the remaining steps can collect coins."""
    cdef const uint8_t* distance = hunt.world.travel[at]
    cdef CellSet tried  # an eddy's coins all lead to the same routes, so its first cell stands for them
    cdef int index, coin, place
    tried.words[0] = tried.words[1] = tried.words[2] = 0
    for index in range(hunt.coin_count):
        coin = hunt.coins[index]
        if distance[coin] == 0 and not has_cell(&route.coins, coin):
            add_stop(&route, coin)
    if is_better(&route, &hunt.best):
        hunt.best = route
    for index in range(hunt.coin_count):
        coin = hunt.coins[index]
        if distance[coin] + hunt.world.travel[hunt.goal][coin] <= steps and not has_cell(&route.coins, coin):
            place = hunt.world.base.tile[coin] if hunt.world.base.terrain[coin] & EDDY else coin
            if not has_cell(&tried, place):
                add_cell(&tried, place)
                extend(hunt, route, coin, steps - distance[coin])


cdef inline void find_route(Hunt* hunt, const CellSet* coins, int start, int steps) noexcept nogil:
    """`steps` is what the move leaves for sailing; below zero, the ship cannot stir."""
    cdef const TreasureWorld* world = hunt.world
    cdef int word, coin
    cdef uint64_t near
    hunt.best.count = hunt.coin_count = 0
    for word in range(3):
        hunt.best.coins.words[word] = 0
        near = coins.words[word] & world.in_reach[start].words[word] & world.in_reach[hunt.goal].words[word]
        while near:
            coin = 64 * word + lowest_bit(near)
            near &= near - 1
            if coin == start or world.travel[start][coin] + world.travel[hunt.goal][coin] <= steps:
                hunt.coins[hunt.coin_count] = coin
                hunt.coin_count += 1
    if hunt.coin_count == 1:
        add_stop(&hunt.best, hunt.coins[0])
    elif hunt.coin_count:
        extend(hunt, hunt.best, start, steps)


cdef int paid_step(const TreasureWorld* world, int at, int goal, bint on_land) noexcept nogil:
    """A neighbour one step nearer to the goal, or -1."""
    cdef int direction, cell
    for direction in range(8):
        cell = world.base.neighbours[at][direction]
        if is_land(&world.base, cell) == on_land and world.travel[goal][cell] + 1 == world.travel[goal][at]:
            return cell
    return -1


cdef void tell_sailing(const TreasureWorld* world, int seat, int at, int goal, Journal* journal) noexcept nogil:
    cdef int direction, cell
    while at != goal:
        cell = goal if in_one_eddy(&world.base, at, goal) else paid_step(world, at, goal, False)
        direction = 0
        while cell < 0:  # the way out starts from another cell of this eddy
            cell = world.base.neighbours[at][direction]
            if not in_one_eddy(&world.base, at, cell) or paid_step(world, cell, goal, False) < 0:
                cell = -1
            direction += 1
        note3(journal, "sail", seat, at, cell)
        at = cell


cdef void tell_walking(const TreasureWorld* world, int seat, int at, int goal, Journal* journal) noexcept nogil:
    """Either end may be the ship."""
    cdef int cell
    while at != goal:
        cell = goal if world.travel[goal][at] == 1 else paid_step(world, at, goal, True)
        if not is_land(&world.base, at):
            note3(journal, "land", seat, at, cell)
        elif not is_land(&world.base, cell):
            note3(journal, "board", seat, at, cell)
        else:
            note3(journal, "walk", seat, at, cell)
        at = cell


cdef void tell(
    const TreasureWorld* world, int seat, const Player* player, const Route* route, int ship, int crew, Journal* journal
) noexcept nogil:
    cdef int index, at = player.ship
    cdef bint stirs = ship != at or route.count > has_cell(&route.coins, at)
    cdef bint crosses_deck = world.travel[at][player.crew] + world.travel[at][crew] < world.travel[player.crew][crew]
    cdef bint carries_crew = (stirs or crosses_deck) and not is_marooned(world, player.ship, player.crew)
    if has_cell(&route.coins, at):
        note2(journal, "coin", seat, at)
    if carries_crew:
        tell_walking(world, seat, player.crew, at, journal)
    for index in range(route.count):
        if route.stops[index] != player.ship:
            tell_sailing(world, seat, at, route.stops[index], journal)
            at = route.stops[index]
            note2(journal, "coin", seat, at)
    tell_sailing(world, seat, at, ship, journal)
    tell_walking(world, seat, ship if carries_crew else player.crew, crew, journal)


cdef void travel(const TreasureWorld* world, TreasureState* state, int ship, int crew, Journal* journal) noexcept nogil:
    """Takes the present seat's ship and crew to the end of a legal move, with the coins on the way."""
    cdef Player* player = &state.players[state.base.seat]
    cdef int word, steps = world.steps - world.travel[player.ship][player.crew] - world.travel[ship][crew]
    cdef Hunt hunt
    if ship != player.ship and is_marooned(world, player.ship, player.crew):
        steps = world.steps
    hunt.world, hunt.goal = world, ship
    find_route(&hunt, &state.coins, player.ship, steps)
    if journal != NULL:
        tell(world, state.base.seat, player, &hunt.best, ship, crew, journal)
    for word in range(3):
        state.coins.words[word] &= ~hunt.best.coins.words[word]
    player.carried.gold += hunt.best.count
    player.ship, player.crew = ship, crew
