from shipadventure.engine._contract cimport State
from shipadventure.search._strategy cimport Features, Tables


cdef void describe(const Tables* tables, const State* state, Features* features) noexcept nogil
