"""Treasure Map as the search sees it: its tables, and its Strategy."""

from libc.stdint cimport uint8_t
from libc.string cimport memset

from shipadventure.engine._contract cimport DRAWING, MOVING, PAYING, ROLLING, SPINNING, State, is_land
from shipadventure.engine._events cimport DIE, TOKEN, UNTOLD, Event, event_of, first_of
from shipadventure.engine._rulebook cimport Rulebook
from shipadventure.engine._treasure cimport CELLS, TreasureWorld, is_marooned, is_neutral
from shipadventure.engine._treasure_rules cimport apply
from shipadventure.search._chart cimport Charts, fold_roll
from shipadventure.search._strategy cimport Chart, Choice, Strategy
from shipadventure.search._treasure_chart cimport DISTANT, TreasureChart
from shipadventure.search._treasure_features cimport describe
from shipadventure.search._treasure_policy cimport propose
from shipadventure.search._treasure_secrets cimport determinize, infer, private_key


cdef int play(const Chart* chart, State* state, Choice choice, Event* events) noexcept nogil:
    if events != NULL:
        events[0] = choice
    apply(chart.world, state, choice, NULL)
    return 1


cdef Event fold(const Chart* chart, const State* state, Event* outcome) noexcept nogil:
    cdef int face
    if state.phase == DRAWING:  # a back matters only once its owner decides, and the tree branches on it there
        return event_of(TOKEN, UNTOLD, 0)
    if state.phase == ROLLING:
        outcome[0] = fold_roll(chart, state, outcome[0])
    elif state.phase == PAYING and first_of(outcome[0]) != chart.world.skull:
        face = chart.world.faces[(chart.world.face_count - 1) // 2]
        if face != chart.world.skull:
            outcome[0] = event_of(DIE, face, 0)
    return outcome[0]


cdef bint is_quiet(const Chart* chart, const State* state) noexcept nogil:
    return state.phase == MOVING or state.phase == SPINNING


cdef void pace(const Chart* chart, const State* state, float* decisions, float* rounds) noexcept nogil:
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


cdef void measure(TreasureChart* chart) noexcept:
    cdef const TreasureWorld* world = chart.world
    cdef uint8_t sailing[CELLS][CELLS]
    cdef uint8_t boarding[CELLS][CELLS]
    cdef int goal, cell, direction, steps
    for cell in range(CELLS):
        chart.ashore[cell] = 255 * is_land(&world.base, cell)
        chart.exposed[cell] = 0 if is_neutral(world, cell) else 255
    for goal in range(CELLS):
        for cell in range(CELLS):
            steps = min(world.travel[goal][cell], DISTANT)
            sailing[goal][cell] = DISTANT if chart.ashore[goal] or chart.ashore[cell] else steps
            boarding[goal][cell] = steps if chart.ashore[cell] and not chart.ashore[goal] else DISTANT
            chart.on_foot[goal][cell] = steps if chart.ashore[goal] and chart.ashore[cell] else DISTANT
    memset(chart.by_ship, DISTANT, CELLS * CELLS)
    memset(chart.to_fire, DISTANT, CELLS * CELLS)
    memset(chart.rescue, DISTANT, CELLS * CELLS)
    for goal in range(CELLS):
        shorten(chart.by_ship[goal], sailing[goal], 0)
        for cell in range(CELLS):
            shorten(chart.by_ship[goal], sailing[cell], boarding[cell][goal])
        chart.ferried[goal] = chart.on_foot[goal]
        for cell in range(CELLS):
            shorten(chart.ferried[goal], boarding[cell], chart.by_ship[goal][cell])
            chart.from_ship[cell][goal] = chart.by_ship[goal][cell]
        for direction in range(8):
            cell = world.base.neighbours[goal][direction]
            if chart.exposed[cell] and chart.exposed[goal]:
                shorten(chart.to_fire[goal], sailing[cell], 0)
        for cell in range(CELLS):
            if chart.ashore[goal] and not is_marooned(world, cell, goal):
                shorten(chart.rescue[goal], sailing[cell], 0)
    transpose(chart.to_fire)
    transpose(chart.rescue)
    for cell in range(CELLS):
        for goal in range(CELLS):
            steps = chart.rescue[cell][goal]
            chart.rescue[cell][goal] = min(steps + (world.steps - steps % world.steps) % world.steps, DISTANT)


cdef void transpose(uint8_t (*table)[CELLS]) noexcept:
    cdef int row, column
    for row in range(CELLS):
        for column in range(row):
            table[row][column], table[column][row] = table[column][row], table[row][column]


cdef class TreasureCharts(Charts):
    def __init__(self, Rulebook rulebook not None):
        self.rulebook = rulebook
        self.model = "treasure"
        self.allocate(sizeof(TreasureChart), &STRATEGY)
        (<TreasureChart*>self.chart).world = <const TreasureWorld*>rulebook.world
        measure(<TreasureChart*>self.chart)
