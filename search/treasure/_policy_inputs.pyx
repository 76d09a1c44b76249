"""What the policy is told of each move in Treasure Map: how its end lies to each goal and danger.

It reads no back but the mover's own. The families and their kinds are part of the weights' format.
"""

from libc.stdint cimport uint8_t, uint16_t, uint32_t

from shipadventure.engine._bits cimport count_bits, lowest_bit
from shipadventure.engine._contract cimport FAR, SEATS
from shipadventure.engine._events cimport first_of, second_of
from shipadventure.engine.treasure._state cimport (
    NOWHERE, PIRATES, TEMPLES, Player, TreasureState, carries_map, has_cell, site_of,
)
from shipadventure.search._strategy cimport KINDS, MAX_CANDIDATES
from shipadventure.search.network._inputs cimport turns_until
from shipadventure.search.network._sparse cimport cross, cross2, fact, next_column, odds_band
from shipadventure.search.treasure._tables cimport (
    DISTANT, TreasureTables, kinds_in, owned_pieces, piece_set, pieces_in, steps_to, steps_to_fire,
)
from shipadventure.search.treasure._values cimport odds_against

cdef int MOST_SITES = 4


cdef enum Family:
    STANDING
    STAGE
    HEURISTIC
    TEMPLE
    SITE
    TARGETS
    NEXT_LEVEL
    ELDORADO
    SHOP
    HOME
    PREY
    SHOT
    THREAT
    UNDER_GUNS
    PLACE
    ROVERS


cdef struct Spot:       # a move's end
    uint8_t ship
    uint8_t crew
    uint8_t boarding    # the steps until the crew can sail
    uint8_t is_marooned


cdef struct Moves:
    const TreasureTables* tables
    const TreasureState* state
    const Player* player
    PolicyInputs* out
    int seat
    int missing
    int is_last_to_move
    int count
    Spot spots[MAX_CANDIDATES]


cdef inline int steps_from(const TreasureTables* tables, Spot spot, int goal) noexcept nogil:
    cdef int sailing = tables.ferried[goal][spot.crew] if spot.is_marooned else tables.by_ship[goal][spot.ship]
    return min(spot.boarding + sailing, <int>tables.on_foot[goal][spot.crew])


cdef inline int rivals_steps(const Moves* moves, int goal) noexcept nogil:
    cdef int steps = DISTANT, rival = moves.tables.world.base.next_seat[moves.seat]
    while rival != moves.seat:
        steps = min(steps, steps_to(moves.tables, &moves.state.players[rival], goal))
        rival = moves.tables.world.base.next_seat[rival]
    return steps


cdef void encode_goal(const Moves* moves, int family, int kind, int goal, uint8_t* nearest) noexcept nogil:
    """Crosses the kind with 12 bands of the steps from each end, of which `nearest` keeps the least."""
    cdef const TreasureTables* tables = moves.tables
    cdef uint16_t* column = next_column(moves.out)
    cdef int index, steps, first = family * KINDS + 12 * kind
    for index in range(moves.count):
        steps = steps_from(tables, moves.spots[index], goal)
        column[index] = first + tables.fine[steps]
        nearest[index] = min(nearest[index], steps)


cdef void lower_to(const Moves* moves, int goal, uint8_t* nearest) noexcept nogil:
    cdef int index
    for index in range(moves.count):
        nearest[index] = min(nearest[index], steps_from(moves.tables, moves.spots[index], goal))


cdef inline void far_off(const Moves* moves, uint8_t* nearest) noexcept nogil:
    cdef int index
    for index in range(moves.count):
        nearest[index] = DISTANT


cdef void encode_nearest(const Moves* moves, int family, int kind, const uint8_t* nearest) noexcept nogil:
    cdef uint16_t* column = next_column(moves.out)
    cdef int index
    for index in range(moves.count):
        column[index] = family * KINDS + 12 * kind + moves.tables.fine[nearest[index]]


cdef void encode_targets(const Moves* moves) noexcept nogil:
    cdef const TreasureTables* tables = moves.tables
    cdef const TreasureState* state = moves.state
    cdef uint8_t temples[MAX_CANDIDATES]
    cdef uint8_t sites[MAX_CANDIDATES]
    cdef uint32_t tokens = moves.player.carried.tokens
    cdef int index, goal, kind, full = count_bits(state.temples), lacking = fact(moves.missing - count_bits(tokens), 3)
    cdef int use = 1 + (moves.missing == 1) if piece_set(state.supply) & ~owned_pieces(moves.player) else 0
    far_off(moves, temples)
    far_off(moves, sites)
    for index in range(TEMPLES):
        if state.temples >> index & 1:
            goal = tables.world.temples[index]
            kind = cross2(tables.coarse[rivals_steps(moves, goal)], moves.is_last_to_move, 2, lacking, 2)
            encode_goal(moves, TEMPLE, kind, goal, temples)
    for _ in range(min(count_bits(tokens), MOST_SITES)):
        goal = site_of(tables.world, &state.tokens[lowest_bit(tokens)])
        encode_goal(moves, SITE, cross(tables.coarse[rivals_steps(moves, goal)], use, 3), goal, sites)
        tokens &= tokens - 1
    cdef uint16_t* column = next_column(moves.out)
    for index in range(moves.count):
        column[index] = TARGETS * KINDS + (12 * lacking + tables.fine[temples[index]]) * 12 + tables.fine[sites[index]]
    if full <= 2 and state.level < tables.world.last_level:
        far_off(moves, temples)
        for index in range(TEMPLES):
            if not state.temples >> index & 1:
                lower_to(moves, tables.world.temples[index], temples)
        encode_nearest(moves, NEXT_LEVEL, cross(full, moves.is_last_to_move, 2), temples)
    if state.eldorado != NOWHERE:
        kind = state.needed - kinds_in(piece_set(moves.player.carried.pieces))
        kind = cross(tables.coarse[rivals_steps(moves, state.eldorado)], kind, 4)
        encode_goal(moves, ELDORADO, kind, state.eldorado, sites)


cdef void encode_cities(const Moves* moves) noexcept nogil:
    cdef const TreasureTables* tables = moves.tables
    cdef const Player* player = moves.player
    cdef uint8_t cities[MAX_CANDIDATES]
    cdef int colour, ball = tables.world.base.cannonball
    cdef int kind = cross2(fact(pieces_in(&player.stored), 3), pieces_in(&player.carried), 4, moves.missing, 3)
    far_off(moves, cities)
    encode_goal(moves, HOME, kind, tables.world.cities[moves.seat], cities)
    for colour in range(SEATS):
        if colour != moves.seat:
            lower_to(moves, tables.world.cities[colour], cities)
    kind = fact(player.carried.gold // max(tables.world.base.cards[ball].price, 1), 5)
    kind = cross2(kind, player.hand.count[tables.world.base.camouflage], 2, player.hand.count[ball], 2)
    encode_nearest(moves, SHOP, cross(kind, player.hand.melee >= 3, 2), cities)


cdef inline int loot_band(const TreasureState* state, int victim, int robber) noexcept nogil:
    cdef const Player* player = &state.players[victim]
    if carries_map(state, victim) or kinds_in(owned_pieces(player)) + count_bits(player.carried.tokens) >= state.needed:
        return 3
    if piece_set(player.carried.pieces) & ~owned_pieces(&state.players[robber]):
        return 2
    return player.carried.tokens != 0 or pieces_in(&player.carried) > 0


cdef void encode_rival(const Moves* moves, int rival) noexcept nogil:
    cdef const TreasureTables* tables = moves.tables
    cdef const Player* other = &moves.state.players[rival]
    cdef uint8_t unused[MAX_CANDIDATES]
    cdef uint16_t* column
    cdef Spot spot
    cdef int index, steps, kind, ball = tables.world.base.cannonball, cover = tables.world.base.camouflage
    cdef int odds = odds_band(odds_against(tables, moves.state, 2 * moves.seat, 2 * rival, False), 4)
    cdef int prize = loot_band(moves.state, rival, moves.seat), stake = loot_band(moves.state, moves.seat, rival)
    far_off(moves, unused)
    encode_goal(moves, PREY, cross2(odds, prize, 4, tables.exposed[other.crew], 2), other.crew, unused)
    if moves.player.hand.count[ball]:
        column = next_column(moves.out)
        kind = 2 * (other.hand.count[cover] > 0) if other.crew != other.ship else 1 + 2 * (other.hand.count[ball] > 0)
        kind = SHOT * KINDS + 24 * cross(kind, prize, 4)
        for index in range(moves.count):
            spot = moves.spots[index]
            steps = tables.to_fire[spot.ship][other.crew] + spot.boarding * (not spot.is_marooned)
            column[index] = kind + 2 * tables.fine[steps] + (tables.world.gap[other.ship][spot.ship] <= 1)
    column = next_column(moves.out)
    kind = THREAT * KINDS + 12 * cross2(odds, stake, 4, moves.is_last_to_move, 2)
    for index in range(moves.count):
        spot = moves.spots[index]
        column[index] = kind + (tables.fine[steps_to(tables, other, spot.crew)] if tables.exposed[spot.crew] else 11)
    if other.hand.count[ball]:
        column = next_column(moves.out)
        kind = cross2(stake, moves.player.hand.count[cover], 2, moves.player.hand.count[ball], 2)
        kind = UNDER_GUNS * KINDS + 32 * kind
        for index in range(moves.count):
            spot = moves.spots[index]
            steps = 2 * tables.coarse[steps_to_fire(tables, other, spot.crew)] + (spot.crew != spot.ship)
            column[index] = kind + 2 * steps + (steps_to_fire(tables, other, spot.ship) <= tables.world.steps)


cdef void encode_places(const Moves* moves, int idle) noexcept nogil:
    cdef const TreasureTables* tables = moves.tables
    cdef const TreasureState* state = moves.state
    cdef uint16_t* places = next_column(moves.out)
    cdef uint16_t* rovers = next_column(moves.out)
    cdef Spot spot
    cdef int index, kind, chaser = NOWHERE, nearest = FAR, galleon = state.rovers[PIRATES].at
    cdef bint is_armed = moves.player.hand.count[tables.world.base.cannonball] > 0
    cdef int means = cross(is_armed, moves.player.carried.gold >= tables.world.bribe, 2)
    for index in range(PIRATES):
        kind = state.rovers[index].at
        if kind == NOWHERE or state.rovers[index].chasing != moves.seat:
            continue
        if tables.world.by_sea[kind][moves.player.ship] < nearest:
            chaser, nearest = kind, tables.world.by_sea[kind][moves.player.ship]
    for index in range(moves.count):
        spot = moves.spots[index]
        kind = cross(idle, 7 if spot.is_marooned else min(spot.boarding, 6), 8)
        kind = 4 * kind + (tables.exposed[spot.crew] & 2) + (tables.exposed[spot.ship] & 1)
        kind = 4 * kind + 2 * has_cell(&state.coins, spot.ship) + (spot.crew == moves.player.crew)
        places[index] = PLACE * KINDS + kind
        kind = 7 if chaser == NOWHERE else min(tables.world.by_sea[chaser][spot.ship], 6)
        kind = 8 * kind + (7 if galleon == NOWHERE else min(tables.world.gap[galleon][spot.ship], 6))
        rovers[index] = ROVERS * KINDS + 8 * kind + 2 * means + (spot.crew == spot.ship)


cdef void encode_scores(const Moves* moves, const Shortlist* shortlist, int kind) noexcept nogil:
    cdef uint16_t* column = next_column(moves.out)
    cdef int index, gap
    cdef float best = -1e9
    for index in range(moves.count):
        best = max(best, shortlist.scores[index])
    for index in range(moves.count):
        gap = <int>min(best - shortlist.scores[index], <float>80)
        column[index] = HEURISTIC * KINDS + 20 * kind + (gap if gap < 10 else 9 + gap // 8)


cdef void encode_choices(
    const Tables* base, const State* position, Shortlist* shortlist, PolicyInputs* out
) noexcept nogil:
    cdef const TreasureTables* tables = <const TreasureTables*>base
    cdef const TreasureState* state = <const TreasureState*>position
    cdef Moves moves
    cdef int index, ship, crew, boarding, kind, rivals_missing = 4, rival = base.world.next_seat[position.seat]
    cdef int idle = fact((position.round - state.last_progress) // 2, 4)
    cdef bint is_last_level = state.level == tables.world.last_level
    moves.tables, moves.state, moves.out = tables, state, out
    moves.player = &state.players[position.seat]
    moves.seat, moves.count, out.width = position.seat, shortlist.count, 0
    moves.missing = fact(state.needed - kinds_in(owned_pieces(moves.player)), 5)
    moves.is_last_to_move = turns_until(base.world, position, rival) <= 0
    for index in range(moves.count):
        ship, crew = first_of(shortlist.choices[index]), second_of(shortlist.choices[index])
        boarding = tables.world.travel[ship][crew]
        moves.spots[index] = Spot(ship, crew, boarding, boarding == FAR)
        if boarding == FAR:
            moves.spots[index].boarding = tables.rescue[ship][crew]
    encode_scores(&moves, shortlist, cross2(moves.missing, is_last_level, 2, base.world.seat_count > 2, 2))
    encode_targets(&moves)
    encode_cities(&moves)
    encode_places(&moves, idle)
    while rival != moves.seat:
        encode_rival(&moves, rival)
        rivals_missing = min(rivals_missing, state.needed - kinds_in(owned_pieces(&state.players[rival])))
        rival = base.world.next_seat[rival]
    kind = cross2(moves.missing, count_bits(moves.player.carried.tokens), 4, rivals_missing, 5)
    out.common[0] = STANDING * KINDS + cross2(kind, is_last_level, 2, moves.is_last_to_move, 2)
    kind = cross2(count_bits(state.temples), idle, 4, base.world.seat_count - 1, 4)
    out.common[1] = STAGE * KINDS + cross(kind, pieces_in(&moves.player.carried), 4)
