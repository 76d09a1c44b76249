from libc.stdint cimport uint64_t

from shipadventure.search._search cimport Search
from shipadventure.search._tree cimport Node


cdef bint add_children(Search* search, Node* node) noexcept nogil
cdef bint expand(Search* search, Node* node) noexcept nogil
cdef void shortlist_orders(Search* search, uint64_t plans, int depth) noexcept nogil
cdef void add_later_orders(Search* search, const Node* node, uint64_t plans, int depth) noexcept nogil
cdef bint expand_by_plans(Search* search, Node* node, int effort) noexcept nogil


cdef inline uint64_t every_plan() noexcept nogil:
    """Sets of plans have a bit for each."""
    return ~<uint64_t>0
