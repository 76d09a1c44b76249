from libc.stdint cimport uint64_t

from shipadventure.engine._contract cimport State
from shipadventure.engine._events cimport Event
from shipadventure.search._workspace cimport Search


cdef void appraise(Search* search, const State* state, uint64_t seed, int room) noexcept nogil
cdef void list_options(Search* search, const State* state, uint64_t seed, int level) noexcept nogil
cdef int play_best(Search* search, State* state, uint64_t seed, Event* events) noexcept nogil


cdef inline bint is_planned(const Search* search, const State* state) noexcept nogil:
    """Whether this decision's options are the planner's drafts, each of which runs to the end of the orders."""
    return search.planner != NULL and state.phase == search.tables.strategy.policy_phase
