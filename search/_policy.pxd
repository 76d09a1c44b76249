from shipadventure.engine._contract cimport State
from shipadventure.search._workspace cimport Search


cdef bint shortlist_likely(Search* search, const State* state, int count) noexcept nogil
