"""Which events Treasure Map allows next."""

from libc.stdint cimport uint32_t

from shipadventure.engine._bits cimport count_bits, lowest_bit, nth_bit
from shipadventure.engine._common_rules cimport (
    list_cards, list_rolls, list_spins, random_face, random_roll, random_spin, repeats_a_face,
)
from shipadventure.engine._contract cimport (
    BRIBING, BUSINESS, CITY, DRAWING, MAX_CARDS, MOVING, OVER, PAYING, REVEALING, ROLLING, SPINNING,
)
from shipadventure.engine._events cimport (
    BRIBE, DIE, DIG, ELDORADO, END, FIGHT, FIRE, HOLD, MOVE, STORE_GOLD, STORE_PIECE, STORE_TOKEN, TAKE, TOKEN, UNTOLD,
    event_of,
)
from shipadventure.engine._random cimport below
from shipadventure.engine.treasure._state cimport (
    MAX_ENDS, MAX_TOKENS, PIECES, ZONES, End, Player, Token, TreasureState, TreasureWorld, has_goods, site_of,
    undrawn_zones,
)
from shipadventure.engine.treasure._tables cimport find_ends


cdef enum:
    MAX_BUSINESS = 2 + MAX_CARDS + PIECES + MAX_TOKENS * (PIECES + 1)


cdef inline bint may_lie_at(const TreasureWorld* world, const TreasureState* state, int index, int cell) noexcept nogil:
    """Whether the cell is the token's site. An untold token may be that of any zone not known to be drawn."""
    cdef const Token* token = &state.tokens[index]
    cdef int zone = world.zone_at[cell]
    if token.zone != UNTOLD:
        return site_of(world, token) == cell
    return world.levels[token.level].sites[zone] == cell and undrawn_zones(world, state, token.level) >> zone & 1


cdef inline int storable_gold(const TreasureWorld* world, const TreasureState* state) noexcept nogil:
    cdef const Player* player = &state.players[state.base.seat]
    return player.carried.gold if player.crew == world.cities[state.base.seat] else 0


cdef int list_business(const TreasureWorld* world, const TreasureState* state, Event* events) noexcept nogil:
    """T18, but for storing gold."""
    cdef const Player* player = &state.players[state.base.seat]
    cdef bint at_home = player.crew == world.cities[state.base.seat]
    cdef uint32_t tokens = player.carried.tokens
    cdef int token, piece, count = 1
    events[0] = END
    while tokens:
        token = lowest_bit(tokens)
        tokens &= tokens - 1
        if may_lie_at(world, state, token, player.crew):
            for piece in range(PIECES):
                events[count] = event_of(DIG, token, piece)
                count += state.supply[piece] > 0
        events[count] = event_of(STORE_TOKEN, token, 0)
        count += at_home
    if world.base.terrain[player.crew] & CITY:
        count += list_cards(&world.base, &player.hand, player.carried.gold, events + count)
    if at_home:
        events[count] = TAKE
        count += not state.has_acted and has_goods(&player.stored)
        for piece in range(PIECES):
            events[count] = event_of(STORE_PIECE, piece, 0)
            count += player.carried.pieces[piece] > 0
    return count


cdef int legal(const World* base_world, const State* base, Event* events) noexcept nogil:
    cdef const TreasureWorld* world = <const TreasureWorld*>base_world
    cdef const TreasureState* state = <const TreasureState*>base
    cdef const Player* mover = &state.players[base.seat]
    cdef End room[MAX_ENDS]
    cdef const End* ends
    cdef int index, zones, count = 0
    if base.phase == MOVING:
        count = find_ends(world, mover.ship, mover.crew, room, &ends)
        for index in range(count):
            events[index] = event_of(MOVE, ends[index].ship, ends[index].crew)
    elif base.phase == BUSINESS:
        count = list_business(world, state, events)
        for index in range(storable_gold(world, state)):
            events[count] = event_of(STORE_GOLD, index + 1, 0)
            count += 1
    elif base.phase == SPINNING:
        count = list_spins(base_world, events)
    elif base.phase == ROLLING:
        count = list_rolls(base_world, base, events)
    elif base.phase == REVEALING:
        count = world.hideout_count
        for index in range(count):
            events[index] = event_of(ELDORADO, world.hideouts[index], 0)
    elif base.phase == DRAWING:
        zones = undrawn_zones(world, state, state.level)
        for index in range(1, ZONES + 1):
            events[count] = event_of(TOKEN, index, 0)
            count += zones >> index & 1
    elif base.phase == PAYING:
        for index in range(base_world.face_count):
            events[count] = event_of(DIE, base_world.faces[index], 0)
            count += not repeats_a_face(base_world, index)
    elif base.phase == BRIBING:
        events[0], events[1], count = BRIBE, FIGHT, 2
    elif base.phase != OVER:
        events[0], events[1], count = FIRE, HOLD, 2
    return count


cdef Event random_event(const World* base_world, const State* base, Random* random) noexcept nogil:
    cdef const TreasureWorld* world = <const TreasureWorld*>base_world
    cdef const TreasureState* state = <const TreasureState*>base
    cdef const Player* mover = &state.players[base.seat]
    cdef End room[MAX_ENDS]
    cdef const End* ends
    cdef Event events[MAX_BUSINESS]
    cdef int count, pick, zones
    if base.phase == MOVING:
        pick = below(random, find_ends(world, mover.ship, mover.crew, room, &ends))
        return event_of(MOVE, ends[pick].ship, ends[pick].crew)
    if base.phase == SPINNING:
        return random_spin(base_world, random)
    if base.phase == BUSINESS:
        count = list_business(world, state, events)
        pick = below(random, count + storable_gold(world, state))
        return events[pick] if pick < count else event_of(STORE_GOLD, pick - count + 1, 0)
    if base.phase == ROLLING:
        return random_roll(base_world, base, random, random)
    if base.phase == REVEALING:
        return event_of(ELDORADO, world.hideouts[below(random, world.hideout_count)], 0)
    if base.phase == DRAWING:
        zones = undrawn_zones(world, state, state.level)
        return event_of(TOKEN, nth_bit(zones, below(random, count_bits(zones))), 0)
    if base.phase == PAYING:
        return event_of(DIE, random_face(base_world, random), 0)
    count = legal(base_world, base, events)
    return events[below(random, count)]
