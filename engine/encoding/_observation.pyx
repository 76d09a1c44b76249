"""A position as floats, with only what one seat knows. The layout is public."""

from libc.stdint cimport uint32_t

from shipadventure.engine._bits cimport lowest_bit
from shipadventure.engine._contract cimport (
    ANSWERING, BRIBING, BUSINESS, EDDY, FIRING, GUNNERY, LAND, NOBODY, OVER, PAYING, ROLLING, SEATS, SPINNING, Hand,
    State, World,
)
from shipadventure.engine._events cimport UNTOLD, crews_in, ships_in
from shipadventure.engine._position cimport Position, StateBox
from shipadventure.engine.conquest._state cimport (
    MAX_AREAS, NO_AREA, NO_CELL, ConquestState, ConquestWorld, Point, force_at,
)
from shipadventure.engine.treasure._state cimport (
    CELLS, FIGHTERS, LEVELS, MAX_TOKENS, NOWHERE, PIECES, PIRATES, ROVERS, TEMPLES, ZONES, Goods, Meeting, Player,
    Rover, Token, TreasureState, TreasureWorld, has_cell, is_player, site_of,
)

from math import prod

from shipadventure.engine.setup_line import MAX_LIMIT


cdef enum:
    HOLDERS = 13    # of goods: what each seat carries, what each stores, the pirates and the galleon

cdef enum Ground:
    LAND_PLANE
    EDDY_PLANE
    SKULL_PLANE
    TEMPLE_PLANE
    GROUNDS


cdef class Observer:
    """The parts that both games have. Every position given to it must be of the same game and size."""

    cdef readonly dict parts    # each part's shape and highest value, in order
    cdef readonly int size
    cdef int side, cells, card_count
    cdef int terrain, seated, turn, active, first, decision, cards, rounds  # where each part starts

    def __init__(self, Position position not None):
        cdef const World* world = position.world
        self.parts, self.side, self.cells, self.card_count = {}, world.side, world.cell_count, world.card_count
        self.terrain = self.add_planes("terrain", GROUNDS, 1)

    cdef int add(self, str name, tuple shape, int highest) except -1:
        cdef int start = self.size
        self.parts[name] = shape, highest
        self.size += prod(shape)
        return start

    cdef int add_planes(self, str name, int count, int highest) except -1:
        return self.add(name, (count, self.side, self.side), highest)

    cdef void add_shared_numbers(self, components) except *:
        self.seated = self.add("seated", (SEATS,), 1)
        self.turn = self.add("turn", (SEATS,), 1)
        self.active = self.add("active", (SEATS,), 1)
        self.first = self.add("first", (SEATS,), 1)
        self.decision = self.add("decision", (GUNNERY,), 1)
        self.rounds = self.add("rounds", (2,), MAX_LIMIT)
        most_cards = max([card.limit for card in components.cards.values()])
        self.cards = self.add("cards", (SEATS, self.card_count), most_cards)

    def observe(self, Position position not None, seat):
        cdef const World* world = position.world
        cdef int slots[SEATS]
        fill_slots(world, position.seat_of(seat), slots)
        cdef StateBox seen = position.seen_by(seat)
        cdef bytearray observation = bytearray(self.size * sizeof(float))
        cdef float* out = <float*><char*>observation
        self.write_shared(world, seen.state, slots, out)
        self.write(world, seen.state, slots, out)
        return observation

    cdef void write_shared(self, const World* world, const State* state, const int* slots, float* out) noexcept:
        cdef int cell, slot
        for cell in range(self.cells):
            out[self.terrain + LAND_PLANE * self.cells + cell] = (world.terrain[cell] & LAND) != 0
            out[self.terrain + EDDY_PLANE * self.cells + cell] = (world.terrain[cell] & EDDY) != 0
        for slot in range(world.seat_count):
            out[self.seated + slot] = 1
        if state.turn < SEATS:
            out[self.turn + slots[state.turn]] = 1
        if state.phase != OVER and state.phase != SPINNING:
            out[self.active + slots[state.seat]] = 1
        if state.first != NOBODY:
            out[self.first + slots[state.first]] = 1
        if state.phase != OVER:
            out[self.decision + state.phase - 1] = 1
        out[self.rounds], out[self.rounds + 1] = state.round, world.limit - state.round

    cdef void write_hand(self, const Hand* hand, int slot, float* out) noexcept:
        cdef int card
        for card in range(self.card_count):
            out[self.cards + slot * self.card_count + card] = hand.count[card]

    cdef void write(self, const World* world, const State* seen, const int* slots, float* out) noexcept:
        """Writes a game's own parts, from a state that is already masked."""


cdef void fill_slots(const World* world, int seat, int* slots) noexcept:
    """Each colour's slot: the seats clockwise from the observer, and then the colours without a player."""
    cdef int step, colour, seated = 0, unseated = world.seat_count
    for step in range(SEATS):
        colour = (seat + step) % SEATS
        if world.seated >> colour & 1:
            slots[colour] = seated
            seated += 1
        else:
            slots[colour] = unseated
            unseated += 1


cdef inline int fighter_slot(int fighter, const int* slots) noexcept:
    return 2 * slots[fighter >> 1] + (fighter & 1) if is_player(fighter) else fighter


cdef class TreasureObserver(Observer):
    cdef int cities, ports, ships, crews, rovers, full_temples, last_emptied, coins, eldorado, sites
    cdef int gold, pieces, chasing, supply, level, needed, lull, galleon_due, dice_left, has_acted
    cdef int token_level, token_holder, token_known, token_zone, fighters, shots

    def __init__(self, Position position not None, int most_gold):
        super().__init__(position)
        components = position._rulebook.components
        self.cities = self.add_planes("cities", SEATS, 1)
        self.ports = self.add_planes("ports", SEATS, 1)
        self.ships = self.add_planes("ships", SEATS, 1)
        self.crews = self.add_planes("crews", SEATS, 1)
        self.rovers = self.add_planes("rovers", ROVERS, 1)
        self.full_temples = self.add_planes("full_temples", 1, 1)
        self.last_emptied = self.add_planes("last_emptied", 1, 1)
        self.coins = self.add_planes("coins", 1, 1)
        self.eldorado = self.add_planes("eldorado", 1, 1)
        self.sites = self.add_planes("sites", 2 * SEATS + 1, LEVELS)
        self.add_shared_numbers(components)
        self.gold = self.add("gold", (HOLDERS,), most_gold)
        self.pieces = self.add("pieces", (HOLDERS, PIECES), LEVELS)
        self.supply = self.add("supply", (PIECES,), LEVELS)
        self.chasing = self.add("chasing", (PIRATES, SEATS), 1)
        self.level = self.add("level", (LEVELS,), 1)
        self.needed = self.add("needed", (1,), PIECES)
        self.lull = self.add("lull", (2,), MAX_LIMIT)
        self.galleon_due = self.add("galleon_due", (1,), 1)
        self.dice_left = self.add("dice_left", (1,), max([level.dice for level in components.treasure.levels]))
        self.has_acted = self.add("has_acted", (1,), 1)
        self.fighters = self.add("fighters", (4, FIGHTERS), 1)
        self.shots = self.add("shots", (2,), 1)
        self.token_level = self.add("token_level", (MAX_TOKENS, LEVELS), 1)
        self.token_holder = self.add("token_holder", (MAX_TOKENS, HOLDERS), 1)
        self.token_known = self.add("token_known", (MAX_TOKENS, SEATS), 1)
        self.token_zone = self.add("token_zone", (MAX_TOKENS, ZONES), 1)

    cdef void write(self, const World* base, const State* seen, const int* slots, float* out) noexcept:
        cdef const TreasureWorld* world = <const TreasureWorld*>base
        cdef const TreasureState* state = <const TreasureState*>seen
        self.write_board(world, state, slots, out)
        self.write_pieces(world, state, slots, out)
        self.write_tokens(state, slots, out)
        self.write_pending(state, slots, out)
        out[self.level + state.level - 1] = 1
        out[self.needed] = state.needed
        out[self.lull], out[self.lull + 1] = world.lull, seen.round - state.last_progress
        out[self.galleon_due] = state.galleon_due

    cdef void write_board(
        self, const TreasureWorld* world, const TreasureState* state, const int* slots, float* out
    ) noexcept:
        cdef int index
        for index in range(SEATS):
            out[self.cities + slots[index] * CELLS + world.cities[index]] = 1
            out[self.ports + slots[index] * CELLS + world.ports[index]] = 1
        for index in range(PIRATES):
            out[self.terrain + SKULL_PLANE * CELLS + world.skulls[index]] = 1
        for index in range(TEMPLES):
            out[self.terrain + TEMPLE_PLANE * CELLS + world.temples[index]] = 1
            out[self.full_temples + world.temples[index]] = state.temples >> index & 1
            out[self.last_emptied + world.temples[index]] = state.last_emptied == index
        for index in range(CELLS):
            out[self.coins + index] = has_cell(&state.coins, index)
        for index in range(PIECES):
            out[self.supply + index] = state.supply[index]
        if state.eldorado != NOWHERE:
            out[self.eldorado + state.eldorado] = 1

    cdef void write_pieces(
        self, const TreasureWorld* world, const TreasureState* state, const int* slots, float* out
    ) noexcept:
        cdef const Player* player
        cdef const Rover* rover
        cdef int index, slot
        for index in range(world.base.seat_count):
            player = &state.players[world.base.seats[index]]
            slot = slots[world.base.seats[index]]
            out[self.ships + slot * CELLS + player.ship] = 1
            out[self.crews + slot * CELLS + player.crew] = 1
            self.write_hand(&player.hand, slot, out)
            self.write_goods(world, state, &player.carried, slot, out)
            self.write_goods(world, state, &player.stored, SEATS + slot, out)
        for index in range(ROVERS):
            rover = &state.rovers[index]
            self.write_goods(world, state, &rover.hoard, 2 * SEATS + index, out)
            if rover.at != NOWHERE:
                out[self.rovers + index * CELLS + rover.at] = 1
            if rover.chasing != NOBODY:
                out[self.chasing + index * SEATS + slots[rover.chasing]] = 1

    cdef void write_goods(
        self, const TreasureWorld* world, const TreasureState* state, const Goods* goods, int holder, float* out
    ) noexcept:
        cdef uint32_t tokens = goods.tokens
        cdef int index
        out[self.gold + holder] = goods.gold
        for index in range(PIECES):
            out[self.pieces + holder * PIECES + index] = goods.pieces[index]
        while tokens:
            index = lowest_bit(tokens)
            tokens &= tokens - 1
            out[self.token_holder + index * HOLDERS + holder] = 1
            if state.tokens[index].zone != UNTOLD:
                out[self.sites + min(holder, 2 * SEATS) * CELLS + site_of(world, &state.tokens[index])] += 1

    cdef void write_tokens(self, const TreasureState* state, const int* slots, float* out) noexcept:
        cdef const Token* token
        cdef int index, seat
        for index in range(state.token_count):
            token = &state.tokens[index]
            out[self.token_level + index * LEVELS + token.level - 1] = 1
            for seat in range(SEATS):
                out[self.token_known + index * SEATS + slots[seat]] = token.known >> seat & 1
            if token.zone != UNTOLD:
                out[self.token_zone + index * ZONES + token.zone - 1] = 1

    cdef void write_pending(self, const TreasureState* state, const int* slots, float* out) noexcept:
        """Outside its own phase, each of these fields holds whatever was last put there."""
        cdef const Meeting* meeting = &state.meeting
        cdef int fighter, column
        if state.base.phase == PAYING:
            out[self.dice_left] = state.dice_left
        elif state.base.phase == BUSINESS:
            out[self.has_acted] = state.has_acted
        elif state.base.phase in (BRIBING, FIRING, ANSWERING, ROLLING):
            out[self.shots], out[self.shots + 1] = meeting.ranged, meeting.fired
            for fighter in range(FIGHTERS):
                column = self.fighters + fighter_slot(fighter, slots)
                out[column] = fighter == meeting.attacker
                out[column + FIGHTERS] = fighter == meeting.defender
                out[column + 2 * FIGHTERS] = meeting.in_melee >> fighter & 1
                out[column + 3 * FIGHTERS] = meeting.at_range >> fighter & 1


cdef class ConquestObserver(Observer):
    cdef int cities, ports, areas, ships, crews, points, fight, gold, movement

    def __init__(self, Position position not None, int most_gold):
        super().__init__(position)
        components = position._rulebook.components
        self.cities = self.add_planes("cities", 1, 1)
        self.ports = self.add_planes("ports", 1, 1)
        self.areas = self.add_planes("areas", MAX_AREAS, 1)
        self.ships = self.add_planes("ships", SEATS, components.conquest.stack)
        self.crews = self.add_planes("crews", SEATS, components.conquest.stack)
        self.points = self.add_planes("points", SEATS, 1)
        self.fight = self.add_planes("fight", 2, 1)
        self.add_shared_numbers(components)
        self.gold = self.add("gold", (SEATS,), most_gold)
        self.movement = self.add("movement", (1,), components.conquest.movement)

    cdef void write(self, const World* base, const State* seen, const int* slots, float* out) noexcept:
        cdef const ConquestState* state = <const ConquestState*>seen
        cdef int index
        self.write_points(<const ConquestWorld*>base, state, slots, out)
        for index in range(base.seat_count):
            self.write_army(state, base.seats[index], slots[base.seats[index]], out)
        out[self.movement] = state.movement
        if seen.phase == ANSWERING or seen.phase == ROLLING:
            out[self.fight + self.cells + state.target_cell] = 1
            if state.gun_cell != NO_CELL:
                out[self.fight + state.gun_cell] = 1

    cdef void write_points(
        self, const ConquestWorld* world, const ConquestState* state, const int* slots, float* out
    ) noexcept:
        cdef const Point* point
        cdef int index, ground
        for index in range(world.point_count):
            point = &world.points[index]
            if point.area == NO_AREA:
                out[self.cities + point.cell] = out[self.ports + point.port] = 1
            else:
                ground = TEMPLE_PLANE if world.base.terrain[point.cell] & LAND else SKULL_PLANE
                out[self.terrain + ground * self.cells + point.cell] = 1
                out[self.areas + point.area * self.cells + point.cell] = 1
            if state.holders[index] != NOBODY:
                out[self.points + slots[state.holders[index]] * self.cells + point.cell] = 1

    cdef void write_army(self, const ConquestState* state, int seat, int slot, float* out) noexcept:
        cdef int index, cell
        out[self.gold + slot] = state.armies[seat].gold
        self.write_hand(&state.armies[seat].hand, slot, out)
        for index in range(state.armies[seat].stack_count):
            cell = state.armies[seat].stacks[index]
            out[self.ships + slot * self.cells + cell] = ships_in(force_at(state, seat, cell))
            out[self.crews + slot * self.cells + cell] = crews_in(force_at(state, seat, cell))
