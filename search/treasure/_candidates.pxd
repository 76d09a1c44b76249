from shipadventure.engine._contract cimport State
from shipadventure.search._strategy cimport Shortlist, Tables


cdef void propose(const Tables* base_tables, const State* base, Shortlist* shortlist) noexcept nogil
