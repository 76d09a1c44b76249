from libc.stdint cimport uint64_t

from shipadventure.engine._contract cimport State
from shipadventure.search._workspace cimport Search
from shipadventure.search.tree._graph cimport EdgeList, Graph, Node, list_of


cdef enum:
    MAX_LEVEL = 4


cdef bint expand(Graph* graph, Search* search, Node* node, const State* state, uint64_t seed) noexcept nogil


cdef inline bint is_due_to_widen(const Graph* graph, const Search* search, const Node* node) noexcept nogil:
    """Progressive widening. The node must be expanded."""
    cdef const EdgeList* listed = list_of(graph, node)
    cdef uint64_t visits = search.tuning.widen_after
    if listed.is_complete or listed.level == MAX_LEVEL:
        return False
    for _ in range(listed.level):
        visits *= search.tuning.widen_growth
    return node.visits >= visits
