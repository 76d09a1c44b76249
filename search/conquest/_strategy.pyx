"""Conquest as the search sees it: its tables, and its Strategy."""

from libc.stdint cimport uint8_t, uint16_t, uint64_t
from libc.string cimport memset

from shipadventure.engine._contract cimport MAX_CELLS, ORDERS, SPINNING, State, is_land
from shipadventure.engine._events cimport BUY_CARD, STEP, kind_of
from shipadventure.engine._random cimport combine, scramble
from shipadventure.engine._rulebook cimport Rulebook
from shipadventure.engine.conquest._state cimport (
    HELD, MAX_AREAS, NO_AREA, NO_POINT, Army, ConquestState, ConquestWorld, enemies_at, force_at,
)
from shipadventure.search._maths cimport hash_words
from shipadventure.search._strategy cimport (
    MAX_MARGIN, Choice, Shortlist, Strategy, Tables, contest_odds, shortlist_best,
)
from shipadventure.search._tables cimport BoardTables, fold_common, list_common_outcomes
from shipadventure.search.conquest._candidates cimport propose
from shipadventure.search.conquest._policy_inputs cimport encode_choices
from shipadventure.search.conquest._inputs cimport Notes, describe, notes_key
from shipadventure.search.conquest._missions cimport play
from shipadventure.search.conquest._tables cimport DISTANT, MAX_MEMBERS, POINT_ROW, ConquestTables, steps_to
from shipadventure.search.network._sparse cimport tabulate_bands


cdef uint64_t state_key(const Tables* tables, const State* base) noexcept nogil:
    """The order of an army's stacks is no part of it, nor what the last fight left in a quiet state."""
    cdef const ConquestState* state = <const ConquestState*>base
    cdef const Army* army
    cdef State progress = base[0]
    cdef uint64_t key = hash_words(state.holders, (<const ConquestWorld*>tables.world).point_count) + state.movement
    cdef int place, seat
    if base.phase in (ORDERS, SPINNING):
        memset(progress.bonuses, 0, sizeof(progress.bonuses))
        memset(progress.throwers, 0, sizeof(progress.throwers))
    else:
        key = combine(key, <uint64_t>state.gun_cell << 16 | state.target_cell)
    key = combine(key, hash_words(&progress, sizeof(State)))
    for place in range(tables.world.seat_count):
        seat = tables.world.seats[place]
        army = &state.armies[seat]
        key = combine(key, army_key(state, seat) + army.gold)
    return key


cdef uint64_t sight_key(const Tables* tables, const State* base) noexcept nogil:
    """Between stacks that are equally near, a description takes the first."""
    cdef const Army* army
    cdef uint64_t order = 0
    cdef int place, index
    for place in range(tables.world.seat_count):
        army = &(<const ConquestState*>base).armies[tables.world.seats[place]]
        for index in range(army.stack_count):
            order = order * 0x9E3779B97F4A7C15ULL + army.stacks[index]
    return state_key(tables, base) + scramble(order)


cdef bint is_quiet(const Tables* tables, const State* state) noexcept nogil:
    cdef int movement = (<const ConquestWorld*>tables.world).movement
    return state.phase == SPINNING or (state.phase == ORDERS and (<const ConquestState*>state).movement == movement)


cdef void pace(const Tables* base, const State* state, float* decisions, float* rounds) noexcept nogil:
    cdef const ConquestTables* tables = <const ConquestTables*>base
    decisions[0] = tables.world.movement + (3 if tables.boxes == 1 else 7)
    rounds[0] = 6 if tables.boxes == 1 else 20 * tables.boxes


cdef int steps_left(const State* state) noexcept nogil:
    return (<const ConquestState*>state).movement


cdef inline uint64_t army_key(const ConquestState* state, int seat) noexcept nogil:
    cdef const Army* army = &state.armies[seat]
    cdef int index
    cdef uint64_t key = hash_words(army.hand.count, sizeof(army.hand.count))
    for index in range(army.stack_count):
        key += scramble(army.stacks[index] << 8 | force_at(state, seat, army.stacks[index]))
    return key


cdef uint64_t orders_key(const State* base) noexcept nogil:
    """Orders change only the seat's own units and cards, and its gold follows from those."""
    return army_key(<const ConquestState*>base, base.seat)


cdef uint64_t orders_cluster(const Tables* tables, const State* base) noexcept nogil:
    cdef const ConquestState* state = <const ConquestState*>base
    cdef const Army* army = &state.armies[base.seat]
    cdef int index, cell
    cdef uint64_t cluster = hash_words(army.hand.count, sizeof(army.hand.count)) + combine(army.ships, army.crews)
    for index in range(army.stack_count):
        cell = army.stacks[index]
        if enemies_at(state, base.seat, cell) or (
            (<const ConquestWorld*>tables.world).point_at[cell] != NO_POINT
            and not force_at(state, base.seat, cell) & HELD
        ):
            cluster += scramble(cell + 1)
    return cluster


cdef Choice last_order(const Tables* tables, State* base, Shortlist* shortlist) noexcept nogil:
    cdef ConquestState* state = <ConquestState*>base
    cdef int movement = state.movement
    state.movement = 0
    shortlist_best(tables, base, 1, shortlist)
    state.movement = movement
    return shortlist.choices[0]


cdef bint suits_pass(Choice choice, bint is_last) noexcept nogil:
    """Cards change nothing until the orders end, so they are bought last."""
    return kind_of(choice) != (STEP if is_last else BUY_CARD)


cdef Strategy STRATEGY = Strategy(
    propose, play, list_common_outcomes, fold_common, state_key, sight_key, is_quiet, describe, sizeof(Notes),
    notes_key, pace, NULL, NULL, ORDERS, encode_choices, True, steps_left, orders_key, orders_cluster, last_order,
    &suits_pass,
)


cdef void flood(const ConquestWorld* world, int goal, bint finds_ships, uint8_t* steps) noexcept:
    """The steps from every cell to the goal. Crews may always land; they embark only if they find ships."""
    cdef uint16_t queue[MAX_CELLS]
    cdef int head = 0, tail = 1, index, cell, source
    cdef bint ashore
    memset(steps, DISTANT, world.base.cell_count)
    queue[0], steps[goal] = goal, 0
    while head < tail and steps[queue[head]] < DISTANT - 1:
        cell = queue[head]
        head += 1
        ashore = is_land(&world.base, cell)
        for index in range(8 + world.sailing_count[cell]):
            source = world.base.neighbours[cell][index] if index < 8 else world.sailings[cell][index - 8]
            if steps[source] == DISTANT and (ashore or finds_ships or not is_land(&world.base, source)):
                steps[source] = steps[cell] + 1
                queue[tail] = source
                tail += 1


cdef void measure(ConquestTables* tables) noexcept:
    cdef const ConquestWorld* world = tables.world
    cdef uint8_t ferried[MAX_CELLS]
    cdef int cell, other, point, goal, place, cells = world.base.cell_count
    cdef int filled[MAX_AREAS]
    tabulate_bands(tables.fine, world.movement, 6, "abcdefghiijjjkkkkkkl")
    tabulate_bands(tables.coarse, world.movement, 6, "aabcdeefffffg")
    memset(filled, 0, sizeof(filled))
    for point in range(world.point_count):
        place = world.points[point].area
        if place != NO_AREA:
            tables.area_points[place][filled[place]] = point
            filled[place] += 1
    memset(tables.with_crew, DISTANT, cells * POINT_ROW)
    memset(tables.ship_only, DISTANT, cells * POINT_ROW)
    memset(tables.ferried, DISTANT, cells * POINT_ROW)
    for cell in range(cells):
        flood(world, cell, False, tables.steps + cell * cells)
        tables.to_shore[cell] = DISTANT
        for other in range(cells):
            if not is_land(&world.base, other):
                tables.to_shore[cell] = min(tables.to_shore[cell], steps_to(tables, cell)[other])
    for point in range(world.point_count):
        goal = world.points[point].cell
        tables.is_coastal[point] = tables.to_shore[goal] <= 1
        flood(world, goal, True, ferried)
        for cell in range(cells):
            tables.with_crew[cell][point] = steps_to(tables, goal)[cell]
            if not is_land(&world.base, goal):
                tables.ship_only[cell][point] = steps_to(tables, goal)[cell]
            tables.ferried[cell][point] = ferried[cell]
            place = point
            while place and tables.ferried[cell][tables.nearest[cell][place - 1]] > ferried[cell]:
                tables.nearest[cell][place] = tables.nearest[cell][place - 1]
                place -= 1
            tables.nearest[cell][place] = point


cdef void tabulate_melees(ConquestTables* tables) noexcept:
    """C9: each contest costs its loser one member, and with it one point of bonus."""
    cdef int lead, own, enemies
    cdef float odds
    for lead in range(2 * MAX_MARGIN + 1):
        for own in range(1, MAX_MEMBERS + 1):
            tables.melee_odds[lead][own][0] = 1
            for enemies in range(1, MAX_MEMBERS + 1):
                odds = contest_odds(&tables.base, lead - MAX_MARGIN + own, enemies)
                tables.melee_odds[lead][own][enemies] = (
                    odds * tables.melee_odds[lead][own][enemies - 1]
                    + (1 - odds) * tables.melee_odds[lead][own - 1][enemies]
                )


cdef class ConquestBoardTables(BoardTables):
    cdef bytearray steps

    def __init__(self, Rulebook rulebook not None):
        self.rulebook = rulebook
        self.model = "conquest" if rulebook.board.boxes == 1 else "conquest-large"
        self.allocate(sizeof(ConquestTables), &STRATEGY)
        cdef ConquestTables* tables = <ConquestTables*>self.tables
        tables.world = <const ConquestWorld*>rulebook.world
        tables.boxes = rulebook.board.boxes
        tables.row_length = (tables.world.point_count + 15) & ~15
        self.steps = bytearray(rulebook.world.cell_count * rulebook.world.cell_count)
        tables.steps = <uint8_t*><char*>self.steps
        measure(tables)
        tabulate_melees(tables)
