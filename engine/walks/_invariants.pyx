"""What holds in every state, and random games that check it after each event."""

from libc.stdint cimport uint32_t, uint64_t

from shipadventure.engine._contract cimport (
    ANSWERING, CHANCE, MAX_EVENTS, MOVING, NOBODY, ORDERS, OVER, SEATS, SPINNING, Hand, State, World, copy_state,
    is_land,
)
from shipadventure.engine._events cimport Event, crews_in, ships_in
from shipadventure.engine._position cimport Position, StateBox
from shipadventure.engine._random cimport Random
from shipadventure.engine.conquest._state cimport (
    HELD, Army, ConquestState, ConquestWorld, enemies_at, force_at, units_in,
)
from shipadventure.engine.treasure._state cimport (
    CELLS, NOWHERE, PIECES, ROVERS, Goods, Player, Rover, TreasureState, TreasureWorld,
)

# Each check gives what is wrong, or NULL.
ctypedef const char* Fault
ctypedef Fault (*Check)(const World*, const State*) noexcept nogil

cdef enum:
    LISTING_INTERVAL = 16   # listing the legal events costs more than all the rest, so it is done this rarely


class InvariantError(AssertionError):
    """The rules reached a state that cannot be. This is a fault of the engine."""


cdef Fault check_progress(const World* world, const State* state) noexcept nogil:
    if not 1 <= state.round <= world.limit:
        return "the round is outside the game"
    if (state.phase == OVER) != (state.turn == NOBODY) or (SPINNING <= state.phase < MOVING) != (state.turn == CHANCE):
        return "the turn does not suit the next event"
    if not world.seated >> state.seat & 1 or (state.turn < SEATS and not world.seated >> state.turn & 1):
        return "a colour plays that is not seated"
    if state.turn < SEATS and (state.phase == ANSWERING) == (state.turn == state.seat):
        return "a seat decides out of turn"
    if state.phase == OVER and (state.winners & ~world.seated or (not state.winners and world.seat_count > 1)):
        return "the winners are not among the seats"
    return NULL


cdef inline bint is_sound_hand(const World* world, const Hand* hand) noexcept nogil:
    cdef int card, melee = 0, ranged = 0
    for card in range(world.card_count):
        if hand.count[card] > world.cards[card].limit:
            return False
        melee += hand.count[card] * world.cards[card].melee
        ranged += hand.count[card] * world.cards[card].ranged
    return melee == hand.melee and ranged == hand.ranged


cdef struct Inventory:
    bint is_sound
    uint32_t tokens
    int pieces[PIECES]


cdef inline void take_stock(Inventory* inventory, const Goods* goods) noexcept nogil:
    cdef int piece
    inventory.is_sound &= goods.gold >= 0 and not goods.tokens & inventory.tokens
    inventory.tokens |= goods.tokens
    for piece in range(PIECES):
        inventory.pieces[piece] += goods.pieces[piece]


cdef Fault check_treasure(const World* world, const State* base) noexcept nogil:
    cdef const TreasureState* state = <const TreasureState*>base
    cdef const Player* player
    cdef const Rover* rover
    cdef Inventory inventory
    cdef int index, seat
    cdef uint32_t back, backs = 0
    inventory.is_sound, inventory.tokens = True, 0
    for index in range(PIECES):
        inventory.pieces[index] = state.supply[index]
    for index in range(world.seat_count):
        seat = world.seats[index]
        player = &state.players[seat]
        if player.ship >= CELLS or player.crew >= CELLS or is_land(world, player.ship):
            return "a ship is not at sea"
        if player.crew != player.ship and not is_land(world, player.crew):
            return "a crew is in the sea"
        if not is_sound_hand(world, &player.hand):
            return "a hand is over its limit, or its bonuses are wrong"
        if (player.carried.tokens | player.stored.tokens) & ~world.rules.known_secrets(base, seat):
            return "a player owns a token without knowing its back"
        take_stock(&inventory, &player.carried)
        take_stock(&inventory, &player.stored)
    for index in range(ROVERS):
        rover = &state.rovers[index]
        if rover.chasing != NOBODY and (rover.at == NOWHERE or not world.seated >> rover.chasing & 1):
            return "a pirate chases although it is sunk, or chases an empty seat"
        if rover.at != NOWHERE and (rover.at >= CELLS or is_land(world, rover.at)):
            return "a pirate or the galleon is not at sea"
        take_stock(&inventory, &rover.hoard)
    if not inventory.is_sound or inventory.tokens >> state.token_count:
        return "gold is negative, or a token is undrawn or in two places"
    for index in range(PIECES):
        if inventory.pieces[index] != (state.level if world.seat_count > 1 else 1):
            return "a map piece has appeared or vanished"
    for index in range(state.token_count):
        back = <uint32_t>1 << (9 * (state.tokens[index].level - 1) + state.tokens[index].zone)
        if backs & back or not (<const TreasureWorld*>world).usable_zones >> state.tokens[index].zone & 1:
            return "a token is drawn twice, or from a zone without land"
        backs |= back
    return NULL


cdef Fault check_army(const ConquestWorld* world, const ConquestState* state, int seat) noexcept nogil:
    cdef const Army* army = &state.armies[seat]
    cdef int index, cell, force, mover = state.base.seat, ships = 0, crews = 0
    for index in range(army.stack_count):
        cell = army.stacks[index]
        force = force_at(state, seat, cell)
        if not 1 <= units_in(force) <= world.stack:
            return "a stack is empty or too large"
        if is_land(&world.base, cell) == (ships_in(force) > 0):
            return "a ship is on land, or a crew at sea without one"
        if seat != mover and enemies_at(state, seat, cell) & enemies_at(state, mover, cell):
            return "a cell is contested by two seats that are not in their turn"
        if state.base.phase in (SPINNING, OVER) and enemies_at(state, seat, cell):
            return "a contest has outlasted the round"
        ships += ships_in(force)
        crews += crews_in(force)
    if ships != army.ships or crews != army.crews or ships > world.max_ships or crews > world.max_crews:
        return "an army is miscounted or over its limit"
    if army.gold < 0 or not is_sound_hand(&world.base, &army.hand):
        return "gold is negative, or a hand is wrong"
    return NULL


cdef Fault check_conquest(const World* base_world, const State* base) noexcept nogil:
    cdef const ConquestWorld* world = <const ConquestWorld*>base_world
    cdef const ConquestState* state = <const ConquestState*>base
    cdef Fault fault
    cdef int index, holder
    cdef uint32_t held
    if state.movement > (world.movement if base.phase == ORDERS else 0):
        return "there are movement points too many"
    for index in range(world.point_count):
        holder = state.holders[index]
        held = 0 if holder == NOBODY else <uint32_t>HELD << 8 * holder
        if state.forces[world.points[index].cell] & HELD * 0x01010101U != held:
            return "a point's holder and its force disagree"
    for index in range(base_world.seat_count):
        fault = check_army(world, state, base_world.seats[index])
        if fault != NULL:
            return fault
    return NULL


cdef bint is_listed(const World* world, const State* state, Event event, Event* events) noexcept nogil:
    cdef int index
    for index in range(world.rules.legal(world, state, events)):
        if events[index] == event:
            return True
    return False


cdef Fault play_checked(
    const World* world, State* state, Check check, Random* random, Event* events, uint64_t* played
) noexcept nogil:
    cdef Fault fault = NULL
    cdef Event event
    while state.phase != OVER and fault == NULL:
        event = world.rules.random_event(world, state, random)
        if played[0] % LISTING_INTERVAL == 0 and not is_listed(world, state, event, events):
            return "a random event is not legal"
        world.rules.apply(world, state, event, NULL)
        played[0] += 1
        fault = check_progress(world, state)
        if fault == NULL:
            fault = check(world, state)
    return fault


def checked_games(Position position not None, int games, uint64_t seed):
    """Plays uniformly random games from this position to their end, and returns how many events they took.

    The position must be one that play can reach, with every back told.
    """
    cdef StateBox start = position.now.clone(), box = start.clone()
    cdef Check check = check_conquest
    if position._rulebook.setup.game == "treasure":
        check = check_treasure
    cdef Random random = Random(seed)
    cdef Fault fault = NULL
    cdef uint64_t played = 0
    position._rulebook.tabulate()
    cdef bytearray room = bytearray(MAX_EVENTS * sizeof(Event))
    cdef Event* events = <Event*><char*>room
    with nogil:
        while games > 0 and fault == NULL:
            copy_state(start.world, box.state, start.state)
            fault = play_checked(start.world, box.state, check, &random, events, &played)
            games -= 1
    if fault != NULL:
        raise InvariantError(f"{fault.decode()}, after {played} events from seed {seed}")
    return played
