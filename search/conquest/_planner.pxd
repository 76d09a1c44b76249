from shipadventure.engine._contract cimport State
from shipadventure.search._search cimport Planner, Search


cdef Planner* new_planner(size_t state_size) except NULL
cdef void plan_turn(Search* search, const State* start, int effort, int count) noexcept nogil
cdef void expected_values(Search* search, const State* state, bint ends_orders, float* values) noexcept nogil
