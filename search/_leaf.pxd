from shipadventure.engine._contract cimport State
from shipadventure.engine._events cimport Event
from shipadventure.search._search cimport Search
from shipadventure.search._strategy cimport Tables


cdef enum:
    MAX_FORKS = 7   # `expect` needs this many spare states after its own: each fork at least halves the weight


cdef void play_out(Search* search) noexcept nogil
cdef void evaluate_leaf(const Search* search, const State* state, float* values) noexcept nogil
cdef void appraise(Search* search, int room) noexcept nogil
cdef Event outcome_at(const Tables* tables, const State* state, double lot) noexcept nogil
cdef void expect(Search* search, State* state, float weight, float* sums) noexcept nogil
