from shipadventure.search._search cimport Search
from shipadventure.search._tree cimport Node


cdef bint add_children(Search* search, Node* node) noexcept nogil
cdef void simulate(Search* search) noexcept nogil
