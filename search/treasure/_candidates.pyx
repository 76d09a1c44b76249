"""The Treasure Map heuristic. Its first choice is the `greedy` player.

For the move, it paints targets, fights and threats over the whole board, a row of a table at a time, so that scoring
each of a hundred or more ends takes only a few look-ups.
"""

from libc.stdint cimport uint32_t, uint8_t
from libc.string cimport memset

from shipadventure.engine._bits cimport count_bits, lowest_bit
from shipadventure.engine._common_rules cimport can_buy
from shipadventure.engine._contract cimport BRIBING, BUSINESS, CITY, FAR, FIRING, MOVING, SEATS
from shipadventure.engine._events cimport (
    BRIBE, BUY_CARD, DIG, END, FIGHT, FIRE, HOLD, MOVE, STORE_GOLD, STORE_PIECE, TAKE, event_of,
)
from shipadventure.engine.treasure._state cimport (
    CELLS, FIGHTERS, FIRST_PIRATE, NOWHERE, PIECES, TEMPLES, End, Player, TreasureState, can_fire, carries_map, cell_of,
    has_cell, has_goods, is_crew_ashore, is_marooned, is_pirate, is_player, list_ends, site_of,
)
from shipadventure.search._strategy cimport offer
from shipadventure.search.treasure._tables cimport (
    DISTANT, TreasureTables, kinds_in, owned_pieces, piece_set, pieces_in, steps_to,
)
from shipadventure.search.treasure._values cimport (
    BALL_VALUE, SETBACK, TOKEN_VALUE, card_value, contest_value, odds_against, penalty, prize, stake,
)

cdef float STEP_VALUE = 1.6
cdef float WIN_VALUE = 1000
cdef float THREAT_TAKEN_UP = 0.4    # a rival that can strike may move too late, or have better things to do
cdef float DIGGING = 40
cdef float TAKING = 60      # before digging, since only the first action may take
cdef float STORING = -6


cdef struct MoveContext:
    const TreasureTables* tables
    const TreasureState* state
    const Player* player
    int seat
    bint is_barred              # guns cover one of its targets
    float arrival[CELLS]        # the value of ending with the crew here
    float fights[CELLS]         # the value of the fights of a mover that ends here
    uint8_t by_ship[CELLS]      # steps to the best later target, with a handicap for the lesser ones
    uint8_t on_foot[CELLS]
    uint8_t ferried[CELLS]
    uint8_t danger[CELLS]       # the chance, out of 255, that a rival beats a crew that is here
    uint8_t hunted[CELLS]       # whether a chasing pirate reaches a ship that is here


cdef inline void lower(uint8_t* field, const uint8_t* steps, uint8_t handicap) noexcept nogil:
    cdef int cell
    for cell in range(CELLS):
        field[cell] = min(field[cell], <uint8_t>(steps[cell] + handicap))


cdef void head_for(MoveContext* context, int goal, int handicap) noexcept nogil:
    lower(context.by_ship, context.tables.by_ship[goal], handicap)
    lower(context.on_foot, context.tables.on_foot[goal], handicap)
    lower(context.ferried, context.tables.ferried[goal], handicap)


cdef void add_target(MoveContext* context, int goal, float value, int handicap) noexcept nogil:
    """A target in reach pays on arrival, which leaves the distances to say where to stand for the next one."""
    if context.fights[goal] < -value:
        context.is_barred = True
    elif steps_to(context.tables, context.player, goal) <= context.tables.world.steps:
        context.arrival[goal] += value
    else:
        head_for(context, goal, handicap)


cdef int race_handicap(const MoveContext* context, int temple) noexcept nogil:
    """A temple that a rival is nearer to will probably be empty."""
    cdef const TreasureTables* tables = context.tables
    cdef int rival = tables.world.base.next_seat[context.seat], lag = 0
    cdef int own_steps = steps_to(tables, context.player, temple)
    while rival != context.seat:
        lag = max(lag, own_steps - steps_to(tables, &context.state.players[rival], temple))
        rival = tables.world.base.next_seat[rival]
    return min(lag, 8) // 2


cdef bint paint_shopping(MoveContext* context) noexcept nogil:
    """Returns whether any card is worth the trip."""
    cdef const Player* player = context.player
    cdef int card, city
    cdef float value = 0
    for card in range(context.tables.world.base.card_count):
        if can_buy(&context.tables.world.base, &player.hand, player.carried.gold, card):
            value = max(value, card_value(context.tables, player, card))
    if value > 4:
        for city in range(SEATS):
            add_target(context, context.tables.world.cities[city], value, 9)
    return value > 4


cdef void paint_targets(MoveContext* context) noexcept nogil:
    cdef const TreasureTables* tables = context.tables
    cdef const TreasureState* state = context.state
    cdef const Player* player = context.player
    cdef int index, owned = owned_pieces(player), home = tables.world.cities[context.seat]
    cdef bint digging_helps = piece_set(state.supply) & ~owned
    cdef uint32_t tokens = player.carried.tokens
    cdef int diggable = min(count_bits(tokens), kinds_in(piece_set(state.supply) & ~owned))
    cdef bint has_enough = kinds_in(owned) + diggable >= state.needed
    if carries_map(state, context.seat) and state.eldorado != NOWHERE:
        if context.fights[state.eldorado] > -stake(state, context.seat) or not paint_shopping(context):
            add_target(context, state.eldorado, WIN_VALUE, 0)
            head_for(context, state.eldorado, 0)
        return
    if kinds_in(owned) >= state.needed:
        add_target(context, home, 60, 0)
        head_for(context, home, 0)
        return
    if player.stored.tokens:
        add_target(context, home, TOKEN_VALUE, 3)
    while tokens:
        index = site_of(tables.world, &state.tokens[lowest_bit(tokens)])
        add_target(context, index, 26 if digging_helps else 4, 1 if digging_helps else 12)
        tokens &= tokens - 1
    for index in range(0 if has_enough else TEMPLES):
        if state.temples >> index & 1:
            add_target(context, tables.world.temples[index], 32, race_handicap(context, tables.world.temples[index]))
    if context.is_barred or (not has_enough and tables.world.base.seat_count > 1):  # solo is a race against the limit
        paint_shopping(context)


cdef float range_value(const MoveContext* context, int own, int enemy, bint ashore) noexcept nogil:
    """T14, for a mover that would end next to this enemy."""
    cdef const TreasureTables* tables = context.tables
    cdef const TreasureState* state = context.state
    cdef int ball = tables.world.base.cannonball, cover = tables.world.base.camouflage
    cdef bint can_shoot = not ashore and context.player.hand.count[ball]
    cdef bint is_armed = is_pirate(enemy) and tables.world.levels[state.level].pirate_guns
    if is_crew_ashore(state, enemy):
        can_shoot = can_shoot and not state.players[enemy >> 1].hand.count[cover]
    elif is_player(enemy):
        is_armed = state.players[enemy >> 1].hand.count[ball]
    if is_armed and not (ashore and context.player.hand.count[cover]):
        if can_shoot:
            return contest_value(tables, state, own, enemy, True) - BALL_VALUE
        return -penalty(tables, state, own, enemy)
    return max(prize(tables, state, context.seat, enemy) - BALL_VALUE, 0) if can_shoot else 0


cdef void paint_fights(MoveContext* context, int own, int enemy, int at) noexcept nogil:
    cdef const TreasureTables* tables = context.tables
    cdef float melee = contest_value(tables, context.state, own, enemy, False)
    cdef float afloat = range_value(context, own, enemy, False)
    cdef float ashore = range_value(context, 2 * context.seat, enemy, True)
    cdef float best = max(melee, afloat), bribed = -<float>0.5 * tables.world.bribe
    cdef int direction, cell
    if is_pirate(enemy) and context.state.rovers[enemy - FIRST_PIRATE].chasing == context.seat:
        if context.player.carried.gold >= tables.world.bribe:
            melee, afloat, ashore = max(melee, bribed), max(afloat, bribed), max(ashore, bribed)
    if best > 8:
        head_for(context, at, max(0, 12 - <int>best // 6))
    elif is_player(enemy):
        head_for(context, at, 24)  # with nothing else to do, stay near a rival
    if not tables.exposed[at]:
        return
    context.fights[at] += melee
    for direction in range(8):
        cell = tables.world.base.neighbours[at][direction]
        if tables.exposed[cell]:
            context.fights[cell] += ashore if tables.ashore[cell] else afloat


cdef void paint_danger(MoveContext* context, int seat) noexcept nogil:
    """Where this rival can strike with its next move."""
    cdef const TreasureTables* tables = context.tables
    cdef const Player* rival = &context.state.players[seat]
    cdef int cell, ball = tables.world.base.cannonball, steps = tables.world.steps
    cdef int boarding = tables.world.travel[rival.ship][rival.crew]
    cdef uint8_t sailing = steps + 1 if boarding == FAR else max(steps + 1 - boarding, 0), walking = steps + 1
    cdef uint8_t melee = <uint8_t>(255 * odds_against(tables, context.state, 2 * seat, 2 * context.seat, False))
    cdef uint8_t shot_ashore = 0, shot_afloat = 0, shot, struck
    cdef const uint8_t* to_fire = tables.to_fire[rival.ship]
    cdef const uint8_t* by_ship = tables.from_ship[rival.ship]
    cdef const uint8_t* on_foot = tables.on_foot[rival.crew]
    if rival.hand.count[ball]:
        shot_ashore = 0 if context.player.hand.count[tables.world.base.camouflage] else 255
        shot_afloat = 255
        if context.player.hand.count[ball]:
            shot_afloat = <uint8_t>(180 * odds_against(tables, context.state, 2 * seat, 2 * context.seat, True))
    melee = melee * melee >> 8  # a rival risks its own goods in a melee
    for cell in range(CELLS):
        shot = (shot_ashore & tables.ashore[cell] | shot_afloat & ~tables.ashore[cell]) & -(to_fire[cell] < sailing)
        struck = melee & -((by_ship[cell] < sailing) | (on_foot[cell] < walking))
        context.danger[cell] = max(context.danger[cell], <uint8_t>(max(shot, struck) & tables.exposed[cell]))


cdef void paint_pursuit(MoveContext* context, int at) noexcept nogil:
    cdef const uint8_t* by_sea = context.tables.world.by_sea[at]
    cdef uint8_t steps = context.tables.world.pirate_steps
    cdef int cell
    for cell in range(CELLS):
        context.hunted[cell] |= (by_sea[cell] <= steps) & context.tables.exposed[cell]


cdef void paint(MoveContext* context, int own) noexcept nogil:
    cdef const TreasureState* state = context.state
    cdef int enemy, at
    memset(context.arrival, 0, sizeof(context.arrival))
    memset(context.fights, 0, sizeof(context.fights))
    memset(context.by_ship, DISTANT, CELLS)
    memset(context.on_foot, DISTANT, CELLS)
    memset(context.ferried, DISTANT, CELLS)
    memset(context.danger, 0, CELLS)
    memset(context.hunted, 0, CELLS)
    context.is_barred = False
    cdef int rivals = context.tables.world.base.seated & ~(1 << context.seat)
    for enemy in range(FIGHTERS):
        if is_player(enemy) and not rivals >> (enemy >> 1) & 1:
            continue
        at = cell_of(state, enemy)
        if at != NOWHERE:
            paint_fights(context, own, enemy, at)
        if is_player(enemy) and not enemy & 1:
            paint_danger(context, enemy >> 1)
        elif is_pirate(enemy) and state.rovers[enemy - FIRST_PIRATE].chasing == context.seat:
            paint_pursuit(context, at)
    paint_targets(context)


cdef void propose_moves(const TreasureTables* tables, const TreasureState* state, Shortlist* shortlist) noexcept nogil:
    cdef MoveContext context
    cdef const Player* player = &state.players[state.base.seat]
    cdef const End* ends
    cdef int index, ship, crew, steps, own = 2 * state.base.seat
    cdef int count = list_ends(tables.world, player.ship, player.crew, &ends)
    cdef bint marooned = is_marooned(tables.world, player.ship, player.crew)
    cdef float score, at_risk = stake(state, state.base.seat)
    cdef float overrun = odds_against(tables, state, FIRST_PIRATE, own, False)
    cdef float caught_aboard = overrun * penalty(tables, state, own, FIRST_PIRATE), caught_empty = overrun * 2 * SETBACK
    if player.carried.gold >= tables.world.bribe:
        caught_aboard = caught_empty = <float>0.5 * tables.world.bribe
    context.tables, context.state, context.player, context.seat = tables, state, player, state.base.seat
    paint(&context, own + marooned)
    for index in range(count):
        ship, crew = ends[index].ship, ends[index].crew
        steps = tables.world.travel[ship][crew]
        steps = tables.rescue[ship][crew] + context.ferried[crew] if steps == FAR else steps + context.by_ship[ship]
        score = context.arrival[crew] + context.fights[ship if marooned and ship != player.ship else crew]
        score -= STEP_VALUE * min(steps, <int>context.on_foot[crew])
        score -= THREAT_TAKEN_UP / 255 * context.danger[crew] * (at_risk + min(context.arrival[crew], <float>12))
        score -= context.hunted[ship] * (caught_aboard if ship == crew else caught_empty)
        offer(shortlist, event_of(MOVE, ship, crew), score + <float>0.5 * has_cell(&state.coins, ship))


cdef void propose_digs(const TreasureTables* tables, const TreasureState* state, Shortlist* shortlist) noexcept nogil:
    """A kind that the player lacks, and of those the scarcest."""
    cdef const Player* player = &state.players[state.base.seat]
    cdef uint32_t tokens = player.carried.tokens
    cdef int token, piece, owned = owned_pieces(player)
    cdef float value
    while tokens:
        token = lowest_bit(tokens)
        tokens &= tokens - 1
        for piece in range(PIECES if site_of(tables.world, &state.tokens[token]) == player.crew else 0):
            if state.supply[piece]:
                value = DIGGING / 4 if owned >> piece & 1 else DIGGING
                offer(shortlist, event_of(DIG, token, piece), value - state.supply[piece])


cdef void propose_storage(
    const TreasureTables* tables, const TreasureState* state, Shortlist* shortlist
) noexcept nogil:
    """Gold is stored in one go, less the price of a bribe.

    A map is never stored, nor is a token: it must be carried to be dug, so storing it only puts the win off.
    """
    cdef const Player* player = &state.players[state.base.seat]
    cdef int piece, spare = player.carried.gold - tables.world.bribe
    if not state.has_acted and has_goods(&player.stored):
        offer(shortlist, TAKE, TAKING if player.stored.tokens or pieces_in(&player.stored) else 12)
    if spare > tables.world.bribe:
        offer(shortlist, event_of(STORE_GOLD, spare, 0), 0.5)
    if carries_map(state, state.base.seat):
        return
    for piece in range(PIECES):
        if player.carried.pieces[piece]:
            offer(shortlist, event_of(STORE_PIECE, piece, 0), 1 if player.carried.pieces[piece] > 1 else STORING)


cdef void propose_business(
    const TreasureTables* tables, const TreasureState* state, Shortlist* shortlist
) noexcept nogil:
    cdef const Player* player = &state.players[state.base.seat]
    cdef int card
    offer(shortlist, END, 0)
    if player.crew == state.eldorado and carries_map(state, state.base.seat):
        return
    propose_digs(tables, state, shortlist)
    if tables.world.base.terrain[player.crew] & CITY:
        for card in range(tables.world.base.card_count):
            if can_buy(&tables.world.base, &player.hand, player.carried.gold, card):
                offer(shortlist, event_of(BUY_CARD, card, 0), card_value(tables, player, card))
    if player.crew == tables.world.cities[state.base.seat]:
        propose_storage(tables, state, shortlist)


cdef void propose_in_meeting(
    const TreasureTables* tables, const TreasureState* state, Shortlist* shortlist
) noexcept nogil:
    cdef int own = state.meeting.attacker, enemy = state.meeting.defender
    cdef bint threatened
    if not is_player(own) or own >> 1 != state.base.turn:
        own, enemy = enemy, own
    cdef float contest = contest_value(tables, state, own, enemy, state.meeting.ranged)
    cdef float beaten = -penalty(tables, state, own, enemy)
    if state.base.phase == BRIBING:
        threatened = state.meeting.ranged and not can_fire(tables.world, state, own, enemy)
        offer(shortlist, BRIBE, -<float>0.5 * tables.world.bribe)
        offer(shortlist, FIGHT, beaten if threatened else contest)
        return
    threatened = can_fire(tables.world, state, enemy, own) if state.base.phase == FIRING else state.meeting.fired
    offer(shortlist, FIRE, (contest if threatened else prize(tables, state, own >> 1, enemy)) - BALL_VALUE)
    offer(shortlist, HOLD, beaten if threatened else 0)


cdef void propose(const Tables* base_tables, const State* base, Shortlist* shortlist) noexcept nogil:
    cdef const TreasureTables* tables = <const TreasureTables*>base_tables
    cdef const TreasureState* state = <const TreasureState*>base
    if base.phase == MOVING:
        propose_moves(tables, state, shortlist)
    elif base.phase == BUSINESS:
        propose_business(tables, state, shortlist)
    else:
        propose_in_meeting(tables, state, shortlist)
