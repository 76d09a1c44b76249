"""Treasure Map's sparse features for one seat: of each temple, site, rival, kind of piece and pirate.

A distance has 12 `fine` bands or 8 `coarse` ones. The families and their kinds are part of the weights' format.
"""

from libc.stdint cimport uint32_t

from shipadventure.engine._bits cimport count_bits, lowest_bit
from shipadventure.engine._contract cimport SEATS
from shipadventure.engine.treasure._state cimport (
    FIRST_PIRATE, MAX_TOKENS, NOWHERE, PIECES, PIRATES, ROVERS, TEMPLES, Player, Rover, TreasureState, site_of,
    undrawn_zones,
)
from shipadventure.search.network._sparse cimport (
    Sparse, cross, cross2, fact, activate, odds_band, open_sparse, order_of, timing_of,
)
from shipadventure.search.treasure._analysis cimport Race, Strike, Tour, is_under_guns, run_race
from shipadventure.search.treasure._tables cimport (
    DISTANT, TreasureTables, kinds_in, owned_pieces, piece_set, pieces_in, steps_to, steps_to_fire,
)
from shipadventure.search.treasure._values cimport odds_against


cdef enum Family:
    TEMPLE_RACE
    TEMPLE_NEED
    TEMPLE_ONWARD
    EMPTY_TEMPLE
    SITE_RACE
    SITE_ONWARD
    SITE_AMBUSH
    RIVAL_DISTANCE
    RIVAL_AS_PREY
    RIVAL_AS_THREAT
    RIVAL_PROGRESS
    RIVAL_ARMS
    RIVAL_STANDOFF
    RIVAL_TOUR
    RIVAL_RESTART
    PIECE
    PIRATE
    PURSE
    ELDORADO
    HOME
    STAGE
    RACE
    RACE_END
    TEMPLE_PORTS
    TEMPLE_COVER
    SITE_PORTS
    GOAL_RACE
    RIVAL_REVENGE
    SHELTER
    ELDORADO_PORTS
    HIDEOUTS
    NEXT_SITE


cdef struct Seat:
    const Analysis* analysis
    const TreasureTables* tables
    const TreasureState* state
    const Player* player
    int seat
    int owned
    int missing
    int is_last_level
    int site_count
    int sites[MAX_TOKENS]


cdef inline int tokens_of(const Player* player) noexcept nogil:
    return count_bits(player.carried.tokens | player.stored.tokens)


cdef inline bint has_loot(const Player* player) noexcept nogil:
    return player.carried.tokens or pieces_in(&player.carried)


cdef inline int missing_of(const TreasureState* state, const Player* player) noexcept nogil:
    return state.needed - kinds_in(owned_pieces(player))


cdef inline int steps_to_temple(const Seat* me, int start) noexcept nogil:
    """The nearest full one but that on the start."""
    cdef int index, temple, steps = DISTANT
    for index in range(TEMPLES):
        temple = me.tables.world.temples[index]
        if me.state.temples >> index & 1 and temple != start:
            steps = min(steps, me.tables.ferried[temple][start])
    return steps


cdef inline int steps_to_site(const Seat* me, int start, int skipped) noexcept nogil:
    cdef int index, steps = DISTANT
    for index in range(me.site_count):
        if index != skipped:
            steps = min(steps, me.tables.ferried[me.sites[index]][start])
    return steps


cdef inline void encode_temples(Sparse* sparse, const Seat* me) noexcept nogil:
    cdef const TreasureTables* tables = me.tables
    cdef int index, cell, own, rival, theirs, order, kind, full = count_bits(me.state.temples)
    for index in range(TEMPLES):
        if me.is_last_level and not me.state.temples >> index & 1:
            continue
        cell, own, theirs, order = tables.world.temples[index], me.analysis.temple_steps[me.seat][index], DISTANT, 0
        rival = tables.world.base.next_seat[me.seat]
        while rival != me.seat:
            if me.analysis.temple_steps[rival][index] < theirs:
                theirs = me.analysis.temple_steps[rival][index]
                order = order_of(me.analysis.waits[me.seat], me.analysis.waits[rival])
            rival = tables.world.base.next_seat[rival]
        if not me.state.temples >> index & 1:
            kind = cross2(tables.coarse[own], tables.coarse[theirs], 8, full, 4)
            activate(sparse, EMPTY_TEMPLE, cross(kind, index == me.state.last_emptied, 2))
            continue
        activate(sparse, TEMPLE_RACE, cross2(tables.fine[own], tables.fine[theirs], 12, order, 3))
        kind = cross2(tables.fine[own], me.missing - me.site_count, 4, is_under_guns(me.analysis, me.seat, cell), 2)
        activate(sparse, TEMPLE_NEED, cross2(kind, me.is_last_level, 2, full > 1, 2))
        kind = cross(tables.coarse[own], tables.coarse[steps_to_temple(me, cell)], 8)
        activate(sparse, TEMPLE_ONWARD, cross(kind, tables.coarse[steps_to_site(me, cell, -1)], 8))


cdef inline void encode_sites(Sparse* sparse, const Seat* me) noexcept nogil:
    cdef const TreasureTables* tables = me.tables
    cdef const Player* other
    cdef int index, cell, own, rival, steps, theirs, attack, kind, use = 1 - me.is_last_level
    cdef bint is_hidden = me.player.hand.count[tables.world.base.camouflage]
    cdef float odds, worst
    if piece_set(me.state.supply) & ~me.owned and me.missing > 0:
        use = 2 + (me.missing == 1)
    for index in range(me.site_count):
        cell, theirs, attack, worst = me.sites[index], DISTANT, DISTANT, 0
        own, rival = steps_to(tables, me.player, cell), tables.world.base.next_seat[me.seat]
        while rival != me.seat:
            other = &me.state.players[rival]
            steps, odds = steps_to(tables, other, cell), odds_against(tables, me.state, 2 * rival, 2 * me.seat, False)
            theirs = min(theirs, steps)
            if other.hand.count[tables.world.base.cannonball] and not is_hidden:
                steps, odds = min(steps, steps_to_fire(tables, other, cell)), 1
            if steps < attack:
                attack, worst = steps, odds * (tables.exposed[cell] != 0)
            rival = tables.world.base.next_seat[rival]
        activate(sparse, SITE_RACE, cross2(tables.fine[own], tables.coarse[theirs], 8, use, 4))
        kind = cross(tables.coarse[own], tables.coarse[steps_to_site(me, cell, index)], 8)
        activate(sparse, SITE_ONWARD, cross(kind, tables.coarse[steps_to_temple(me, cell)], 8))
        kind = cross2(tables.coarse[own], tables.coarse[attack], 8, odds_band(worst, 4), 4)
        activate(sparse, SITE_AMBUSH, cross(kind, is_under_guns(me.analysis, me.seat, cell), 2))


cdef inline int strike_kind(const Analysis* analysis, int attacker, int target) noexcept nogil:
    cdef const TreasureState* state = analysis.state
    cdef const Strike* strike = &analysis.strikes[attacker][target]
    cdef const Player* victim = &state.players[target]
    cdef int gained = kinds_in(piece_set(victim.carried.pieces) & ~owned_pieces(&state.players[attacker]))
    cdef int loot = min(gained, 2) + (gained > 0 or victim.carried.tokens != 0)
    cdef int turns = analysis.tables.turns[strike.steps]
    if gained >= missing_of(state, &state.players[attacker]) > 0:
        loot = 4
    if not analysis.tables.exposed[victim.crew]:
        turns = 5
    return cross2(
        cross(odds_band(strike.later_odds, 6), turns - 1, 5), loot, 5,
        order_of(analysis.waits[attacker], analysis.waits[target]), 3,
    )


cdef inline void encode_rival(Sparse* sparse, const Seat* me, int rival) noexcept nogil:
    cdef const TreasureTables* tables = me.tables
    cdef const Analysis* analysis = me.analysis
    cdef const Player* other = &me.state.players[rival]
    cdef int kind, missing = missing_of(me.state, other), ball = tables.world.base.cannonball
    cdef int order = order_of(analysis.waits[me.seat], analysis.waits[rival]), lull = tables.world.lull
    cdef int idle = me.state.base.round - me.state.last_progress
    cdef int port = tables.world.ports[me.seat], goal = analysis.tours[rival].goal
    kind = tables.fine[analysis.strikes[me.seat][rival].steps]
    activate(sparse, RIVAL_DISTANCE, cross2(kind, tables.fine[analysis.strikes[rival][me.seat].steps], 12, order, 3))
    activate(sparse, RIVAL_AS_PREY, strike_kind(analysis, me.seat, rival))
    activate(sparse, RIVAL_AS_THREAT, strike_kind(analysis, rival, me.seat))
    kind = cross(fact(me.missing, 5), tokens_of(me.player), 4)
    activate(sparse, RIVAL_PROGRESS, cross2(kind, missing, 5, tokens_of(other), 4))
    kind = odds_band(odds_against(tables, me.state, 2 * me.seat, 2 * rival, False), 6)
    kind = cross(kind, odds_band(odds_against(tables, me.state, 2 * me.seat, 2 * rival, True), 5), 5)
    kind = cross2(kind, me.player.hand.count[ball], 2, other.hand.count[ball], 2)
    kind = cross(kind, me.player.hand.count[tables.world.base.camouflage], 2)
    activate(sparse, RIVAL_ARMS, cross(kind, other.hand.count[tables.world.base.camouflage], 2))
    kind = cross2(tables.exposed[me.player.crew] != 0, tables.exposed[other.crew], 2, me.missing, 4)
    activate(sparse, RIVAL_STANDOFF, cross2(kind, missing, 4, 8 * idle // (lull + 1) if lull else 0, 8))
    kind = fact(analysis.tours[me.seat].steps // analysis.move, 10)
    kind = cross(kind, analysis.tours[rival].steps // analysis.move, 10)
    activate(
        sparse, RIVAL_TOUR, cross2(kind, me.site_count >= me.missing, 2, analysis.tours[rival].sites >= missing, 2)
    )
    if goal != NOWHERE:  # a beaten crew restarts in its port
        kind = cross(tables.coarse[tables.by_ship[goal][port]], tables.coarse[steps_to(tables, me.player, goal)], 8)
        activate(sparse, RIVAL_RESTART, cross(kind, tables.coarse[steps_to(tables, other, goal)], 8))


cdef inline void encode_pieces(Sparse* sparse, const Seat* me) noexcept nogil:
    cdef const Player* other
    cdef int piece, kind, carried = 0, stored = 0, lacked = 0, hoarded = 0
    cdef int rival = me.tables.world.base.next_seat[me.seat]
    while rival != me.seat:
        other = &me.state.players[rival]
        carried, stored = carried | piece_set(other.carried.pieces), stored | piece_set(other.stored.pieces)
        lacked |= ~owned_pieces(other)
        rival = me.tables.world.base.next_seat[rival]
    for rival in range(ROVERS):
        hoarded |= piece_set(me.state.rovers[rival].hoard.pieces)
    for piece in range(PIECES):
        kind = 3 if me.player.stored.pieces[piece] else fact(me.player.carried.pieces[piece], 3)
        kind = cross2(cross(kind, me.state.supply[piece], 3), carried >> piece & 1, 2, stored >> piece & 1, 2)
        activate(
            sparse, PIECE, cross2(cross(kind, lacked >> piece & 1, 2), hoarded >> piece & 1, 2, me.is_last_level, 2)
        )


cdef inline void encode_pirates(Sparse* sparse, const Seat* me) noexcept nogil:
    cdef const Rover* pirate
    cdef int index, kind, steps
    cdef bint is_rich
    cdef float odds
    for index in range(PIRATES):
        pirate = &me.state.rovers[index]
        is_rich = pirate.hoard.tokens or pieces_in(&pirate.hoard)
        if pirate.at != NOWHERE and (is_rich or pirate.chasing == me.seat):
            steps = me.tables.world.by_sea[pirate.at][me.player.ship]
            kind = fact(2 * steps // max(me.tables.world.pirate_steps, 1), 10)
            kind = cross2(kind, pirate.chasing == me.seat, 2, is_rich, 2)
            kind = cross2(kind, me.player.carried.gold >= me.tables.world.bribe, 2, me.player.ship == me.player.crew, 2)
            odds = odds_against(me.tables, me.state, 2 * me.seat, FIRST_PIRATE, False)
            activate(sparse, PIRATE, cross(kind, odds_band(odds, 3), 3))


cdef inline void encode_own(Sparse* sparse, const Seat* me) noexcept nogil:
    cdef const TreasureTables* tables = me.tables
    cdef const Player* player = me.player
    cdef int index, kind, city = DISTANT, theirs = DISTANT, rival = tables.world.base.next_seat[me.seat]
    cdef int price = max(tables.world.base.cards[tables.world.base.cannonball].price, 1)
    for index in range(SEATS):
        city = min(city, steps_to(tables, player, tables.world.cities[index]))
    kind = cross(fact(3 * player.carried.gold // price, 16), tables.coarse[city], 8)
    activate(sparse, PURSE, cross2(kind, player.hand.count[tables.world.base.camouflage], 2, player.hand.melee >= 3, 2))
    kind = cross(tables.coarse[steps_to(tables, player, tables.world.cities[me.seat])], pieces_in(&player.stored), 3)
    activate(sparse, HOME, cross2(kind, me.missing, 4, pieces_in(&player.carried), 4))
    kind = cross(fact(tables.world.last_level - me.state.level, 3), count_bits(me.state.temples), 6)
    activate(sparse, STAGE, cross2(kind, me.missing - me.site_count + 2, 7, timing_of(me.analysis.waits[me.seat]), 3))
    if me.state.eldorado != NOWHERE:
        while rival != me.seat:
            theirs = min(theirs, steps_to(tables, &me.state.players[rival], me.state.eldorado))
            rival = tables.world.base.next_seat[rival]
        kind = cross(tables.fine[steps_to(tables, player, me.state.eldorado)], tables.coarse[theirs], 8)
        activate(sparse, ELDORADO, cross(kind, me.state.needed - kinds_in(piece_set(player.carried.pieces)), 4))


cdef inline void encode_race(Sparse* sparse, const Seat* me, const Race* race) noexcept nogil:
    cdef int kind = cross(fact(race.taken, 5), me.missing - me.site_count, 5)
    activate(
        sparse, RACE, cross2(cross(kind, race.closest, 5), me.is_last_level, 2, me.tables.world.base.seat_count > 2, 2)
    )
    if race.last != NOWHERE:
        kind = cross2(fact(race.taken - 1, 3), race.turns - 1, 8, me.is_last_level, 2)
        activate(sparse, RACE_END, cross(kind, me.tables.coarse[steps_to_site(me, race.last, -1)], 8))


cdef inline int from_rivals_port(const Seat* me, int goal) noexcept nogil:
    """The nearest one's."""
    cdef int steps = DISTANT, rival = me.tables.world.base.next_seat[me.seat]
    while rival != me.seat:
        steps = min(steps, me.tables.by_ship[goal][me.tables.world.ports[rival]])
        rival = me.tables.world.base.next_seat[rival]
    return steps


cdef inline int ports_kind(const Seat* me, int goal) noexcept nogil:
    cdef const TreasureTables* tables = me.tables
    cdef int own = tables.by_ship[goal][tables.world.ports[me.seat]]
    cdef int kind = cross(tables.coarse[own], tables.coarse[from_rivals_port(me, goal)], 8)
    return cross(kind, (tables.to_shelter[goal] + 1) // 2, 4)


cdef inline void encode_ports(Sparse* sparse, const Seat* me) noexcept nogil:
    """A beaten crew restarts in its port, so a fight costs little to the seat whose port lies near the prize."""
    cdef const TreasureTables* tables = me.tables
    cdef int index, cell, kind, is_full, port = tables.world.ports[me.seat], city = tables.world.cities[me.seat]
    for index in range(TEMPLES):
        cell, is_full = tables.world.temples[index], me.state.temples >> index & 1
        if is_full or not me.is_last_level:
            kind = cross(tables.fine[tables.by_ship[cell][port]], tables.fine[from_rivals_port(me, cell)], 12)
            activate(sparse, TEMPLE_PORTS, cross(kind, is_full + (is_full and me.is_last_level), 3))
        if is_full:
            kind = tables.coarse[me.analysis.temple_steps[me.seat][index]]
            kind = cross2(kind, tables.coarse[tables.ferried[city][cell]], 8, tables.inland[cell], 2)
            activate(sparse, TEMPLE_COVER, cross(kind, tables.coarse[tables.to_shelter[cell]], 4))
    for index in range(me.site_count):
        activate(sparse, SITE_PORTS, cross(ports_kind(me, me.sites[index]), tables.inland[me.sites[index]], 2))
    if me.state.eldorado != NOWHERE:
        activate(sparse, ELDORADO_PORTS, cross(ports_kind(me, me.state.eldorado), me.missing, 2))


cdef inline void encode_dangers(Sparse* sparse, const Seat* me) noexcept nogil:
    cdef const TreasureTables* tables = me.tables
    cdef const Analysis* analysis = me.analysis
    cdef const Player* other
    cdef int kind, order, threat = DISTANT, goal = analysis.tours[me.seat].goal, port = tables.world.ports[me.seat]
    cdef int rival = tables.world.base.next_seat[me.seat]
    while rival != me.seat:
        other = &me.state.players[rival]
        order = order_of(analysis.waits[me.seat], analysis.waits[rival])
        threat = min(threat, analysis.strikes[rival][me.seat].steps)
        kind = tables.coarse[tables.by_ship[me.player.crew][tables.world.ports[rival]]]
        kind = cross(kind, tables.coarse[tables.by_ship[other.crew][port]], 8)
        activate(sparse, RIVAL_REVENGE, cross2(kind, has_loot(me.player), 2, has_loot(other), 2))
        if goal != NOWHERE:
            kind = cross(tables.fine[steps_to(tables, me.player, goal)], tables.fine[steps_to(tables, other, goal)], 12)
            activate(sparse, GOAL_RACE, cross(kind, order, 3))
        rival = tables.world.base.next_seat[rival]
    kind = cross(fact(tables.to_shelter[me.player.crew], 7), tables.coarse[threat], 8)
    activate(sparse, SHELTER, cross2(kind, me.missing, 4, has_loot(me.player), 2))


cdef inline void encode_unknowns(Sparse* sparse, const Seat* me) noexcept nogil:
    """How far the places that are yet to be drawn lie on average: El Dorado, and the nearest full temple's site."""
    cdef const TreasureTables* tables = me.tables
    cdef const Tour* tour = &me.analysis.tours[me.seat]
    cdef const int* temple_steps = me.analysis.temple_steps[me.seat]
    cdef int index, site, kind, nearest = -1, steps = 0, inland = 0, zones, count
    if me.state.eldorado == NOWHERE:
        kind = fact(tables.to_hideouts[me.player.crew] - 3, 8)
        kind = cross(kind, 7 if tour.last_site == NOWHERE else min(tables.to_hideouts[tour.last_site] - 3, 6), 8)
        activate(sparse, HIDEOUTS, cross2(kind, me.missing, 4, me.site_count >= me.missing, 2))
    for index in range(TEMPLES):
        if me.state.temples >> index & 1 and (nearest < 0 or temple_steps[index] < temple_steps[nearest]):
            nearest = index
    if nearest < 0 or not (zones := undrawn_zones(tables.world, me.state, me.state.level)):
        return
    count = count_bits(zones)
    while zones:
        site, zones = tables.world.levels[me.state.level].sites[lowest_bit(zones)], zones & (zones - 1)
        steps += tables.ferried[site][tables.world.temples[nearest]]
        inland += tables.inland[site]
    kind = cross(fact(steps // count - 3, 8), tables.coarse[temple_steps[nearest]], 8)
    activate(sparse, NEXT_SITE, cross2(kind, 5 * inland // count, 4, me.is_last_level, 2))


cdef void put_sparse(Features* features, const Analysis* analysis) noexcept nogil:
    cdef Race races[SEATS]
    cdef int place
    run_race(analysis, races)
    for place in range(analysis.tables.world.base.seat_count):
        encode_seat(features, place, analysis, races)


cdef void encode_seat(Features* features, int place, const Analysis* analysis, const Race* races) noexcept nogil:
    cdef Sparse sparse = open_sparse(features, place)
    cdef Seat me
    me.analysis, me.tables, me.state = analysis, analysis.tables, analysis.state
    me.seat = me.tables.world.base.seats[place]
    me.player = &me.state.players[me.seat]
    me.owned, me.missing = owned_pieces(me.player), missing_of(me.state, me.player)
    me.is_last_level, me.site_count = me.state.level == me.tables.world.last_level, 0
    cdef uint32_t tokens = me.player.carried.tokens
    cdef int rival = me.tables.world.base.next_seat[me.seat]
    while tokens:
        me.sites[me.site_count] = site_of(me.tables.world, &me.state.tokens[lowest_bit(tokens)])
        me.site_count += 1
        tokens &= tokens - 1
    encode_temples(&sparse, &me)
    if me.state.temples:
        encode_race(&sparse, &me, &races[me.seat])
    encode_sites(&sparse, &me)
    while rival != me.seat:
        encode_rival(&sparse, &me, rival)
        rival = me.tables.world.base.next_seat[rival]
    encode_pieces(&sparse, &me)
    encode_pirates(&sparse, &me)
    encode_own(&sparse, &me)
    encode_ports(&sparse, &me)
    encode_dangers(&sparse, &me)
    encode_unknowns(&sparse, &me)
    features.sparse_counts[place] = sparse.count
