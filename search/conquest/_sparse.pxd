from shipadventure.search._strategy cimport Features
from shipadventure.search.conquest._analysis cimport Analysis


cdef void put_sparse(Features* features, const Analysis* analysis) noexcept nogil
