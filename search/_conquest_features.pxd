from shipadventure.engine._contract cimport State
from shipadventure.search._strategy cimport Chart, Features


cdef void describe(const Chart* base_chart, const State* base, Features* features) noexcept nogil
