from shipadventure.engine._contract cimport State
from shipadventure.search._strategy cimport Choice
from shipadventure.search._workspace cimport Search


cdef bint shortlist_likely(Search* search, const State* state, int count) noexcept nogil
cdef float likelihood_of(Search* search, const State* state, Choice choice) noexcept nogil
