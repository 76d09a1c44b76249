"""The Treasure Map heuristic for the move.

It paints errands, fights and threats over the whole board, a row of a table at a time, so that scoring each of
a hundred or more ends takes only a few look-ups.
"""

from libc.stdint cimport uint8_t, uint32_t
from libc.string cimport memset

from shipadventure.engine._bits cimport count_bits, lowest_bit
from shipadventure.engine._common_rules cimport can_buy
from shipadventure.engine._contract cimport FAR, SEATS
from shipadventure.engine._events cimport MOVE, event_of
from shipadventure.engine._treasure cimport (
    CELLS, FIGHTERS, FIRST_PIRATE, NOWHERE, TEMPLES, End, Player, carries_map, cell_of, has_cell,
    is_crew_ashore, is_marooned, is_pirate, is_player, list_ends, site_of,
)
from shipadventure.search._strategy cimport offer
from shipadventure.search._treasure_chart cimport DISTANT, kinds_in, owned_pieces, piece_set, steps_to
from shipadventure.search._treasure_worth cimport (
    BALL_WORTH, SETBACK, TOKEN_WORTH, card_worth, contest_worth, odds_against, penalty, prize, stake,
)

cdef float STEP_WORTH = 1.6
cdef float WIN_WORTH = 1000
cdef float THREAT_TAKEN_UP = 0.4    # a rival that can strike may move too late, or have better things to do


cdef struct Outlook:
    const TreasureChart* chart
    const TreasureState* state
    const Player* player
    int seat
    bint is_barred              # guns cover one of its errands
    float arrival[CELLS]        # the worth of ending with the crew here
    float fights[CELLS]         # the worth of the fights of a mover that ends here
    uint8_t by_ship[CELLS]      # steps to the best later errand, with a handicap for the lesser ones
    uint8_t on_foot[CELLS]
    uint8_t ferried[CELLS]
    uint8_t danger[CELLS]       # the chance, out of 255, that a rival beats a crew that is here
    uint8_t hunted[CELLS]       # whether a chasing pirate reaches a ship that is here


cdef inline void lower(uint8_t* field, const uint8_t* steps, uint8_t handicap) noexcept nogil:
    cdef int cell
    for cell in range(CELLS):
        field[cell] = min(field[cell], <uint8_t>(steps[cell] + handicap))


cdef void head_for(Outlook* outlook, int goal, int handicap) noexcept nogil:
    lower(outlook.by_ship, outlook.chart.by_ship[goal], handicap)
    lower(outlook.on_foot, outlook.chart.on_foot[goal], handicap)
    lower(outlook.ferried, outlook.chart.ferried[goal], handicap)


cdef void add_errand(Outlook* outlook, int goal, float worth, int handicap) noexcept nogil:
    """An errand in reach pays on arrival, which leaves the distances to say where to stand for the next one."""
    if outlook.fights[goal] < -worth:
        outlook.is_barred = True
    elif steps_to(outlook.chart, outlook.player, goal) <= outlook.chart.world.steps:
        outlook.arrival[goal] += worth
    else:
        head_for(outlook, goal, handicap)


cdef int race_handicap(const Outlook* outlook, int temple) noexcept nogil:
    """A temple that a rival is nearer to will probably be empty."""
    cdef const TreasureChart* chart = outlook.chart
    cdef int rival = chart.world.base.next_seat[outlook.seat], lag = 0
    while rival != outlook.seat:
        lag = max(lag, steps_to(chart, outlook.player, temple) - steps_to(chart, &outlook.state.players[rival], temple))
        rival = chart.world.base.next_seat[rival]
    return min(lag, 8) // 2


cdef bint paint_shopping(Outlook* outlook) noexcept nogil:
    """Returns whether any card is worth the trip."""
    cdef const Player* player = outlook.player
    cdef int card, city
    cdef float worth = 0
    for card in range(outlook.chart.world.base.card_count):
        if can_buy(&outlook.chart.world.base, &player.hand, player.carried.gold, card):
            worth = max(worth, card_worth(outlook.chart, player, card))
    if worth > 4:
        for city in range(SEATS):
            add_errand(outlook, outlook.chart.world.cities[city], worth, 9)
    return worth > 4


cdef void paint_errands(Outlook* outlook) noexcept nogil:
    cdef const TreasureChart* chart = outlook.chart
    cdef const TreasureState* state = outlook.state
    cdef const Player* player = outlook.player
    cdef int index, owned = owned_pieces(player), home = chart.world.cities[outlook.seat]
    cdef bint digging_helps = piece_set(state.supply) & ~owned
    cdef uint32_t tokens = player.carried.tokens
    cdef int diggable = min(count_bits(tokens), kinds_in(piece_set(state.supply) & ~owned))
    cdef bint has_enough = kinds_in(owned) + diggable >= state.needed
    if carries_map(state, outlook.seat) and state.eldorado != NOWHERE:
        if outlook.fights[state.eldorado] > -stake(state, outlook.seat) or not paint_shopping(outlook):
            add_errand(outlook, state.eldorado, WIN_WORTH, 0)
            head_for(outlook, state.eldorado, 0)
        return
    if kinds_in(owned) >= state.needed:
        add_errand(outlook, home, 60, 0)
        head_for(outlook, home, 0)
        return
    if player.stored.tokens:
        add_errand(outlook, home, TOKEN_WORTH, 3)
    while tokens:
        index = site_of(chart.world, &state.tokens[lowest_bit(tokens)])
        add_errand(outlook, index, 26 if digging_helps else 4, 1 if digging_helps else 12)
        tokens &= tokens - 1
    for index in range(0 if has_enough else TEMPLES):
        if state.temples >> index & 1:
            add_errand(outlook, chart.world.temples[index], 32, race_handicap(outlook, chart.world.temples[index]))
    if outlook.is_barred or (not has_enough and chart.world.base.seat_count > 1):  # solo is a race against the limit
        paint_shopping(outlook)


cdef float range_worth(const Outlook* outlook, int own, int enemy, bint ashore) noexcept nogil:
    """T14, for a mover that would end next to this enemy."""
    cdef const TreasureChart* chart = outlook.chart
    cdef const TreasureState* state = outlook.state
    cdef int ball = chart.world.base.cannonball, cover = chart.world.base.camouflage
    cdef bint can_shoot = not ashore and outlook.player.hand.count[ball]
    cdef bint is_armed = is_pirate(enemy) and chart.world.levels[state.level].pirate_guns
    if is_crew_ashore(state, enemy):
        can_shoot = can_shoot and not state.players[enemy >> 1].hand.count[cover]
    elif is_player(enemy):
        is_armed = state.players[enemy >> 1].hand.count[ball]
    if is_armed and not (ashore and outlook.player.hand.count[cover]):
        if can_shoot:
            return contest_worth(chart, state, own, enemy, True) - BALL_WORTH
        return -penalty(chart, state, own, enemy)
    return max(prize(chart, state, outlook.seat, enemy) - BALL_WORTH, 0) if can_shoot else 0


cdef void paint_fights(Outlook* outlook, int own, int enemy, int at) noexcept nogil:
    cdef const TreasureChart* chart = outlook.chart
    cdef float melee = contest_worth(chart, outlook.state, own, enemy, False)
    cdef float afloat = range_worth(outlook, own, enemy, False)
    cdef float ashore = range_worth(outlook, 2 * outlook.seat, enemy, True)
    cdef float best = max(melee, afloat), bribed = -<float>0.5 * chart.world.bribe
    cdef int direction, cell
    if is_pirate(enemy) and outlook.state.rovers[enemy - FIRST_PIRATE].chasing == outlook.seat:
        if outlook.player.carried.gold >= chart.world.bribe:
            melee, afloat, ashore = max(melee, bribed), max(afloat, bribed), max(ashore, bribed)
    if best > 8:
        head_for(outlook, at, max(0, 12 - <int>best // 6))
    elif is_player(enemy):
        head_for(outlook, at, 24)  # with nothing else to do, stay near a rival
    if not chart.exposed[at]:
        return
    outlook.fights[at] += melee
    for direction in range(8):
        cell = chart.world.base.neighbours[at][direction]
        if chart.exposed[cell]:
            outlook.fights[cell] += ashore if chart.ashore[cell] else afloat


cdef void paint_danger(Outlook* outlook, int seat) noexcept nogil:
    """Where this rival can strike with its next move."""
    cdef const TreasureChart* chart = outlook.chart
    cdef const Player* rival = &outlook.state.players[seat]
    cdef int cell, ball = chart.world.base.cannonball, steps = chart.world.steps
    cdef int boarding = chart.world.travel[rival.ship][rival.crew]
    cdef uint8_t sailing = steps + 1 if boarding == FAR else max(steps + 1 - boarding, 0), walking = steps + 1
    cdef uint8_t melee = <uint8_t>(255 * odds_against(chart, outlook.state, 2 * seat, 2 * outlook.seat, False))
    cdef uint8_t shot_ashore = 0, shot_afloat = 0, shot, struck
    cdef const uint8_t* to_fire = chart.to_fire[rival.ship]
    cdef const uint8_t* by_ship = chart.from_ship[rival.ship]
    cdef const uint8_t* on_foot = chart.on_foot[rival.crew]
    if rival.hand.count[ball]:
        shot_ashore = 0 if outlook.player.hand.count[chart.world.base.camouflage] else 255
        shot_afloat = 255
        if outlook.player.hand.count[ball]:
            shot_afloat = <uint8_t>(180 * odds_against(chart, outlook.state, 2 * seat, 2 * outlook.seat, True))
    melee = melee * melee >> 8  # a rival risks its own goods in a melee
    for cell in range(CELLS):
        shot = (shot_ashore & chart.ashore[cell] | shot_afloat & ~chart.ashore[cell]) & -(to_fire[cell] < sailing)
        struck = melee & -((by_ship[cell] < sailing) | (on_foot[cell] < walking))
        outlook.danger[cell] = max(outlook.danger[cell], <uint8_t>(max(shot, struck) & chart.exposed[cell]))


cdef void paint_pursuit(Outlook* outlook, int at) noexcept nogil:
    cdef const uint8_t* by_sea = outlook.chart.world.by_sea[at]
    cdef uint8_t steps = outlook.chart.world.pirate_steps
    cdef int cell
    for cell in range(CELLS):
        outlook.hunted[cell] |= (by_sea[cell] <= steps) & outlook.chart.exposed[cell]


cdef void paint(Outlook* outlook, int own) noexcept nogil:
    cdef const TreasureState* state = outlook.state
    cdef int enemy, at
    memset(outlook.arrival, 0, sizeof(outlook.arrival))
    memset(outlook.fights, 0, sizeof(outlook.fights))
    memset(outlook.by_ship, DISTANT, CELLS)
    memset(outlook.on_foot, DISTANT, CELLS)
    memset(outlook.ferried, DISTANT, CELLS)
    memset(outlook.danger, 0, CELLS)
    memset(outlook.hunted, 0, CELLS)
    outlook.is_barred = False
    for enemy in range(FIGHTERS):
        if is_player(enemy) and (enemy >> 1 == outlook.seat or not outlook.chart.world.base.seated >> (enemy >> 1) & 1):
            continue
        at = cell_of(state, enemy)
        if at != NOWHERE:
            paint_fights(outlook, own, enemy, at)
        if is_player(enemy) and not enemy & 1:
            paint_danger(outlook, enemy >> 1)
        elif is_pirate(enemy) and state.rovers[enemy - FIRST_PIRATE].chasing == outlook.seat:
            paint_pursuit(outlook, at)
    paint_errands(outlook)


cdef void propose_moves(const TreasureChart* chart, const TreasureState* state, Shortlist* shortlist) noexcept nogil:
    cdef Outlook outlook
    cdef const Player* player = &state.players[state.base.seat]
    cdef const End* ends
    cdef int index, ship, crew, steps, own = 2 * state.base.seat
    cdef int count = list_ends(chart.world, player.ship, player.crew, &ends)
    cdef bint marooned = is_marooned(chart.world, player.ship, player.crew)
    cdef float score, at_risk = stake(state, state.base.seat)
    cdef float overrun = odds_against(chart, state, FIRST_PIRATE, own, False)
    cdef float caught_aboard = overrun * penalty(chart, state, own, FIRST_PIRATE), caught_empty = overrun * 2 * SETBACK
    if player.carried.gold >= chart.world.bribe:
        caught_aboard = caught_empty = <float>0.5 * chart.world.bribe
    outlook.chart, outlook.state, outlook.player, outlook.seat = chart, state, player, state.base.seat
    paint(&outlook, own + marooned)
    for index in range(count):
        ship, crew = ends[index].ship, ends[index].crew
        steps = chart.world.travel[ship][crew]
        steps = chart.rescue[ship][crew] + outlook.ferried[crew] if steps == FAR else steps + outlook.by_ship[ship]
        score = outlook.arrival[crew] + outlook.fights[ship if marooned and ship != player.ship else crew]
        score -= STEP_WORTH * min(steps, <int>outlook.on_foot[crew])
        score -= THREAT_TAKEN_UP / 255 * outlook.danger[crew] * (at_risk + min(outlook.arrival[crew], <float>12))
        score -= outlook.hunted[ship] * (caught_aboard if ship == crew else caught_empty)
        offer(shortlist, event_of(MOVE, ship, crew), score + <float>0.5 * has_cell(&state.coins, ship))
