"""Conquest's tables for one board, and the way between its compiled state and the state object."""

from libc.stdint cimport uint16_t, uint32_t
from libc.string cimport memmove

from shipadventure.engine._contract cimport (
    ANSWERING, EDDY, GUNNERY, MAX_CELLS, NOBODY, ORDERS, ROLLING, SEATS, State, World, is_land,
)
from shipadventure.engine._events cimport Event, crews_in, group_of, ships_in
from shipadventure.engine._rulebook cimport Rulebook, phase_name, seat_index, turn_name
from shipadventure.engine.conquest._events cimport MAX_SHOTS, list_shots
from shipadventure.engine.conquest._rules cimport RULES, throw_dice
from shipadventure.engine.conquest._state cimport (
    NO_AREA, NO_CELL, NO_POINT, UNITS, Army, ConquestState, ConquestWorld, Point, add_units, enemy_at, force_at,
    guns_in, is_contested, is_target, set_holder,
)

from shipadventure.engine.board import CITIES, POINTS
from shipadventure.engine.errors import StateError


cdef void place_points(ConquestWorld* world, board, str areas) except *:
    cdef int cell, number, grouped = 0
    world.area_count = int(max(areas))
    world.area_size = len(areas) // world.area_count
    for cell in range(world.base.cell_count):
        world.point_at[cell] = NO_POINT
    for number, cell in enumerate(board.find(POINTS)):
        world.point_at[cell] = number
        world.point_count += 1
        if board.cells[cell] in CITIES:
            world.points[number] = Point(cell, board.port_of(cell), NO_AREA, CITIES.index(board.cells[cell]))
            world.cities[world.city_count] = number
            world.city_count += 1
        else:
            world.points[number] = Point(cell, NO_CELL, int(areas[grouped]) - 1, NOBODY)
            grouped += 1


cdef int list_place(const World* world, int cell, int* cells) noexcept:
    """The cell, or its whole eddy, which to a ship is one place (C7)."""
    cdef int corner = world.tile[cell]
    if not world.terrain[cell] & EDDY:
        cells[0] = cell
        return 1
    cells[0], cells[1], cells[2], cells[3] = corner, corner + 1, corner + world.side, corner + world.side + 1
    return 4


cdef void add_sailing(ConquestWorld* world, int cell, int target) noexcept:
    """Keeps a cell's targets in reading order, each once."""
    cdef uint16_t* targets = world.sailings[cell]
    cdef int place = 0, count = world.sailing_count[cell]
    while place < count and targets[place] < target:
        place += 1
    if place == count or targets[place] != target:
        memmove(targets + place + 1, targets + place, (count - place) * sizeof(uint16_t))
        targets[place] = target
        world.sailing_count[cell] += 1


cdef void chart_sailings(ConquestWorld* world) noexcept:
    cdef const World* base = &world.base
    cdef int members[4]
    cdef int targets[4]
    cdef int cell, member, direction, target
    for cell in range(base.cell_count):
        for member in range(0 if is_land(base, cell) else list_place(base, cell, members)):
            for direction in range(8):
                for target in range(list_place(base, base.neighbours[members[member]][direction], targets)):
                    if targets[target] != cell and not is_land(base, targets[target]):
                        add_sailing(world, cell, targets[target])


cdef bint is_possible(const ConquestWorld* world, const ConquestState* state) noexcept:
    """Whether play could have stopped at this point of the gunnery or the melee."""
    cdef Event shots[MAX_SHOTS]
    cdef int enemy, seat = state.base.seat, gun = state.gun_cell, target = state.target_cell
    if state.base.phase == GUNNERY:
        return state.armies[seat].hand.count[world.base.cannonball] and list_shots(world, state, shots)
    if gun == NO_CELL:
        return state.base.phase == ROLLING and is_contested(state, seat, target)
    if not (guns_in(force_at(state, seat, gun)) and is_target(world, state, seat, target)):
        return False
    enemy = enemy_at(state, seat, target)
    if is_contested(state, seat, gun) or not guns_in(force_at(state, enemy, target)):
        return False
    return state.base.phase == ROLLING or (
        state.base.turn == enemy and state.armies[enemy].hand.count[world.base.cannonball]
    )


cdef class ConquestRulebook(Rulebook):
    cdef ConquestWorld* tables

    def __init__(self, setup, components):
        super().__init__(setup, components)
        self.allocate(sizeof(ConquestWorld))
        self.tables = <ConquestWorld*>self.world
        self.world.rules = &RULES
        self.world.state_size = sizeof(ConquestState) - sizeof(uint32_t) * (MAX_CELLS - self.world.cell_count)
        printed = components.conquest
        self.tables.movement = printed.movement
        self.tables.stack = printed.stack
        self.tables.ship_price = printed.ship_price
        self.tables.crew_price = printed.crew_price
        self.tables.max_ships = printed.ships_per_box * self.board.boxes
        self.tables.max_crews = printed.crews_per_box * self.board.boxes
        place_points(self.tables, self.board, setup.areas)
        chart_sailings(self.tables)

    cdef dict dump(self, const State* base):
        cdef const ConquestState* state = <const ConquestState*>base
        document = Rulebook.dump(self, base) | {
            "areas": self.setup.areas,
            "movement": state.movement,
            "players": {seat: self.dump_army(state, seat_index(seat)) for seat in self.setup.seats},
        }
        if base.phase in (GUNNERY, ANSWERING, ROLLING):
            pending = document["pending"] = {"decision": phase_name(base.phase), "seat": turn_name(base.seat)}
            if base.phase != GUNNERY:
                pending["guns"] = None if state.gun_cell == NO_CELL else self.board.name(state.gun_cell)
                pending["target"] = self.board.name(state.target_cell)
        return document

    cdef dict dump_army(self, const ConquestState* state, int seat):
        cdef const Army* army = &state.armies[seat]
        cdef int index, group
        units = {}
        for cell in sorted([army.stacks[index] for index in range(army.stack_count)]):
            group = force_at(state, seat, cell) & UNITS
            units[self.board.name(cell)] = "s" * ships_in(group) + "c" * crews_in(group)
        points = [
            self.board.name(self.tables.points[index].cell)
            for index in range(self.tables.point_count)
            if state.holders[index] == seat
        ]
        return {"gold": army.gold, "cards": self.dump_hand(&army.hand), "units": units, "points": points}

    cdef void load(self, State* base, object document) except *:
        cdef ConquestState* state = <ConquestState*>base
        cdef int index, seat
        Rulebook.load(self, base, document)
        state.movement = document.movement
        for index in range(self.tables.point_count):
            state.holders[index] = NOBODY
        for colour in self.setup.seats:
            seat, written = seat_index(colour), document.players[colour]
            state.armies[seat].gold = written.gold
            self.load_hand(&state.armies[seat].hand, written.cards)
            for name, group in written.units.items():
                add_units(state, seat, self.board.index(name), group_of(group.count("s"), group.count("c")))
            for name in written.points:
                index = self.board.index(name)
                set_holder(self.tables, state, self.tables.point_at[index], seat)
        if document.pending is not None:
            self.load_pending(state, document.pending)
        elif base.turn < SEATS:
            base.phase = ORDERS

    cdef void load_pending(self, ConquestState* state, pending) except *:
        state.gun_cell = NO_CELL if pending.guns is None else self.board.index(pending.guns)
        state.target_cell = 0 if pending.target is None else self.board.index(pending.target)
        if not is_possible(self.tables, state):
            raise StateError(f"pending: the forces on the board allow no such {pending.decision} (C8, C9)")
        if state.base.phase == ROLLING:
            throw_dice(state)
