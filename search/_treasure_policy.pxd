from shipadventure.engine._contract cimport State
from shipadventure.search._strategy cimport Chart, Shortlist


cdef void propose(const Chart* base_chart, const State* base, Shortlist* shortlist) noexcept nogil
