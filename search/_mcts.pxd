from shipadventure.search._search cimport Search


cdef void simulate(Search* search) noexcept nogil
