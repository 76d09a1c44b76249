"""Treasure Map as the search sees it: its tables, and its Strategy."""

from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memcpy, memset

from shipadventure.engine._bits cimport count_bits, nth_bit
from shipadventure.engine._contract cimport DRAWING, MOVING, PAYING, REVEALING, SPINNING, State, World, is_land
from shipadventure.engine._events cimport DIE, ELDORADO, TOKEN, UNTOLD, Event, event_of, first_of
from shipadventure.engine._random cimport Random, fraction
from shipadventure.engine._rulebook cimport Rulebook
from shipadventure.engine.treasure._rules cimport apply
from shipadventure.engine.treasure._state cimport (
    CELLS, ZONES, TreasureState, TreasureWorld, is_marooned, is_neutral, undrawn_zones,
)
from shipadventure.search._maths cimport hash_words
from shipadventure.search._strategy cimport Choice, Outcomes, Strategy, Tables, add_outcome
from shipadventure.search._tables cimport BoardTables, fold_common, list_common_outcomes
from shipadventure.search.network._sparse cimport tabulate_bands
from shipadventure.search.treasure._board_inputs cimport survey_board
from shipadventure.search.treasure._candidates cimport propose
from shipadventure.search.treasure._policy_inputs cimport encode_choices
from shipadventure.search.treasure._inputs cimport describe
from shipadventure.search.treasure._tables cimport DISTANT, TreasureTables


cdef int play(const Tables* tables, State* state, Choice choice, Event* events) noexcept nogil:
    if events != NULL:
        events[0] = choice
    apply(tables.world, state, choice, NULL)
    return 1


cdef inline Event plain_die(const World* world) noexcept nogil:
    """The middle face stands for all but the skull."""
    cdef int index, face = world.faces[(world.face_count - 1) // 2]
    for index in range(world.face_count):
        if face == world.skull:
            face = world.faces[index]
    return event_of(DIE, face, 0)


cdef void list_outcomes(const Tables* tables, const State* base, Outcomes* outcomes) noexcept nogil:
    cdef const TreasureWorld* world = <const TreasureWorld*>tables.world
    cdef const TreasureState* state = <const TreasureState*>base
    cdef int index, zones, skulls = 0, faces = world.base.face_count
    list_common_outcomes(tables, base, outcomes)
    if base.phase == DRAWING:
        zones = undrawn_zones(world, state, state.level)
        for index in range(1, ZONES + 1):
            add_outcome(outcomes, event_of(TOKEN, index, 0), <float>(zones >> index & 1) / count_bits(zones))
    elif base.phase == PAYING:
        for index in range(faces):
            skulls += world.base.faces[index] == world.base.skull
        add_outcome(outcomes, plain_die(tables.world), <float>(faces - skulls) / faces)
        add_outcome(outcomes, event_of(DIE, world.base.skull, 0), <float>skulls / faces)
    elif base.phase == REVEALING:
        for index in range(world.hideout_count):
            add_outcome(outcomes, event_of(ELDORADO, world.hideouts[index], 0), <float>1 / world.hideout_count)


cdef Event fold(const Tables* tables, const State* state, Event outcome) noexcept nogil:
    if state.phase == PAYING and first_of(outcome) != tables.world.skull:
        return plain_die(tables.world)
    return fold_common(tables, state, outcome)


cdef uint64_t state_key(const Tables* tables, const State* base) noexcept nogil:
    """What the last turn left of its meetings and business is no part of a quiet state."""
    cdef TreasureState state
    memcpy(&state, base, sizeof(TreasureState))
    if is_quiet(tables, base):
        memset(&state.meeting, 0, sizeof(state.meeting))
        memset(state.base.bonuses, 0, sizeof(state.base.bonuses))
        memset(state.base.throwers, 0, sizeof(state.base.throwers))
        state.dice_left = state.has_acted = 0
    return hash_words(&state, sizeof(TreasureState))


cdef bint is_quiet(const Tables* tables, const State* state) noexcept nogil:
    return state.phase == MOVING or state.phase == SPINNING


cdef void pace(const Tables* tables, const State* state, float* decisions, float* rounds) noexcept nogil:
    decisions[0] = 2
    rounds[0] = max(10, 22 - state.round // 2)


cdef int idle_rounds(const Tables* tables, const State* base, bint* is_deadlock) noexcept nogil:
    cdef const TreasureState* state = <const TreasureState*>base
    is_deadlock[0] = state.needed == 1 or not (<const TreasureWorld*>tables.world).lull
    return base.round - state.last_progress if tables.world.seat_count > 1 else 0


cdef void determinize(const Tables* tables, State* base, Random* random) noexcept nogil:
    cdef TreasureState* state = <TreasureState*>base
    cdef int token, zones, count
    for token in range(state.token_count):
        if state.tokens[token].zone == UNTOLD:
            zones = undrawn_zones(<const TreasureWorld*>tables.world, state, state.tokens[token].level)
            count = count_bits(zones)
            state.tokens[token].zone = nth_bit(zones, min(<int><float>(fraction(random) * count), count - 1))


cdef Strategy STRATEGY = Strategy(
    propose, play, list_outcomes, fold, state_key, state_key, is_quiet, describe, 0, NULL, pace, idle_rounds,
    determinize, MOVING, encode_choices, False, NULL, NULL, NULL, NULL, NULL,
)


cdef inline void shorten(uint8_t* row, const uint8_t* onward, int first_leg) noexcept:
    cdef int cell
    if first_leg < DISTANT:
        for cell in range(CELLS):
            row[cell] = min(row[cell], <uint8_t>(onward[cell] + first_leg))


cdef void measure(TreasureTables* tables) noexcept:
    cdef const TreasureWorld* world = tables.world
    cdef uint8_t sailing[CELLS][CELLS]
    cdef uint8_t boarding[CELLS][CELLS]
    cdef int goal, cell, direction, steps
    tabulate_bands(tables.fine, world.steps, 4, "abbcdefghiijjkkkkl")
    tabulate_bands(tables.coarse, world.steps, 4, "aaabbccddeeffggggh")
    for steps in range(256):
        tables.turns[steps] = (steps + world.steps - 1) // world.steps
    for cell in range(CELLS):
        tables.ashore[cell] = 255 * is_land(&world.base, cell)
        tables.exposed[cell] = 0 if is_neutral(world, cell) else 255
    for goal in range(CELLS):
        for cell in range(CELLS):
            steps = min(world.travel[goal][cell], DISTANT)
            sailing[goal][cell] = DISTANT if tables.ashore[goal] or tables.ashore[cell] else steps
            boarding[goal][cell] = steps if tables.ashore[cell] and not tables.ashore[goal] else DISTANT
            tables.on_foot[goal][cell] = steps if tables.ashore[goal] and tables.ashore[cell] else DISTANT
    memset(tables.by_ship, DISTANT, CELLS * CELLS)
    memset(tables.to_fire, DISTANT, CELLS * CELLS)
    memset(tables.rescue, DISTANT, CELLS * CELLS)
    for goal in range(CELLS):
        shorten(tables.by_ship[goal], sailing[goal], 0)
        for cell in range(CELLS):
            shorten(tables.by_ship[goal], sailing[cell], boarding[cell][goal])
        tables.ferried[goal] = tables.on_foot[goal]
        for cell in range(CELLS):
            shorten(tables.ferried[goal], boarding[cell], tables.by_ship[goal][cell])
            tables.from_ship[cell][goal] = tables.by_ship[goal][cell]
        for direction in range(8):
            cell = world.base.neighbours[goal][direction]
            if tables.exposed[cell] and tables.exposed[goal]:
                shorten(tables.to_fire[goal], sailing[cell], 0)
        for cell in range(CELLS):
            if tables.ashore[goal] and not is_marooned(world, cell, goal):
                shorten(tables.rescue[goal], sailing[cell], 0)
    transpose(tables.to_fire)
    transpose(tables.rescue)
    for cell in range(CELLS):
        for goal in range(CELLS):
            steps = tables.rescue[cell][goal]
            tables.rescue[cell][goal] = min(steps + (world.steps - steps % world.steps) % world.steps, DISTANT)


cdef void transpose(uint8_t (*table)[CELLS]) noexcept:
    cdef int row, column
    for row in range(CELLS):
        for column in range(row):
            table[row][column], table[column][row] = table[column][row], table[row][column]


cdef class TreasureBoardTables(BoardTables):
    def __init__(self, Rulebook rulebook not None):
        self.rulebook = rulebook
        self.model = "treasure"
        self.allocate(sizeof(TreasureTables), &STRATEGY)
        (<TreasureTables*>self.tables).world = <const TreasureWorld*>rulebook.world
        measure(<TreasureTables*>self.tables)
        survey_board(<TreasureTables*>self.tables)
