from shipadventure.search._workspace cimport Search
from shipadventure.search.tree._graph cimport Edge, Graph, Node


cdef struct Estimate:   # of one edge, for the deciding seat
    float value         # with the edge's bias
    float visits        # 0 until it is first taken
    bint is_proven


cdef float deviation_at(float value) noexcept nogil
cdef float estimate(
    const Graph* graph, const Search* search, const Node* node, const Edge* edges, int count, Estimate* estimates
) noexcept nogil
cdef int select_choice(
    const Graph* graph, const Search* search, const Node* node, const Edge* edges, int count, float exploration,
    float visits,
) noexcept nogil
cdef int select_outcome(const Graph* graph, const Edge* edges, int count, int first) noexcept nogil
cdef void back_up(const Graph* graph, const Search* search, Node* node) noexcept nogil
