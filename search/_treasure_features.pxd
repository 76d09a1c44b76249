from shipadventure.engine._contract cimport State
from shipadventure.search._strategy cimport Chart, Features


cdef void describe(const Chart* chart, const State* state, Features* features) noexcept nogil
