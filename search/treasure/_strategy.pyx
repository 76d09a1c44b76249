"""Treasure Map as the search sees it: its tables, and its Strategy."""

from libc.stdint cimport uint8_t
from libc.string cimport memset

from shipadventure.engine._contract cimport DRAWING, MOVING, PAYING, ROLLING, SPINNING, State, is_land
from shipadventure.engine._events cimport DIE, TOKEN, UNTOLD, Event, event_of, first_of
from shipadventure.engine._rulebook cimport Rulebook
from shipadventure.engine.treasure._rules cimport apply
from shipadventure.engine.treasure._state cimport CELLS, TreasureWorld, is_marooned, is_neutral
from shipadventure.search._strategy cimport Choice, Strategy, Tables
from shipadventure.search._tables cimport BoardTables, fold_roll
from shipadventure.search.treasure._candidates cimport propose
from shipadventure.search.treasure._inputs cimport describe
from shipadventure.search.treasure._secrets cimport determinize, infer, private_key
from shipadventure.search.treasure._tables cimport DISTANT, TreasureTables


cdef int play(const Tables* tables, State* state, Choice choice, Event* events) noexcept nogil:
    if events != NULL:
        events[0] = choice
    apply(tables.world, state, choice, NULL)
    return 1


cdef Event fold(const Tables* tables, const State* state, Event* outcome) noexcept nogil:
    cdef int face
    if state.phase == DRAWING:  # a back matters only once its owner decides, and the tree branches on it there
        return event_of(TOKEN, UNTOLD, 0)
    if state.phase == ROLLING:
        outcome[0] = fold_roll(tables, state, outcome[0])
    elif state.phase == PAYING and first_of(outcome[0]) != tables.world.skull:
        face = tables.world.faces[(tables.world.face_count - 1) // 2]
        if face != tables.world.skull:
            outcome[0] = event_of(DIE, face, 0)
    return outcome[0]


cdef bint is_quiet(const Tables* tables, const State* state) noexcept nogil:
    return state.phase == MOVING or state.phase == SPINNING


cdef void pace(const Tables* tables, const State* state, float* decisions, float* rounds) noexcept nogil:
    decisions[0] = 2
    rounds[0] = max(10, 22 - state.round // 2)


cdef Strategy STRATEGY = Strategy(
    propose, play, fold, is_quiet, describe, pace, infer, determinize, private_key, NULL, NULL, NULL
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
