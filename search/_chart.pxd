from shipadventure.engine._contract cimport State
from shipadventure.engine._events cimport Event
from shipadventure.engine._rulebook cimport Rulebook
from shipadventure.search._strategy cimport Chart, Strategy


cdef class Charts:
    cdef Chart* chart
    cdef readonly Rulebook rulebook
    cdef readonly str model

    cdef void allocate(self, size_t size, const Strategy* strategy) except *


cdef Event fold_roll(const Chart* chart, const State* state, Event roll) noexcept nogil
