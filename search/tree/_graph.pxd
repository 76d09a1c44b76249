# The searched states, which all threads share. A node is found by its state's key, so transpositions meet in it.
#
# Nodes, lists of edges and plans lie in one pool, and link by index. Each is written whole before its index is
# published. A node's values are worked out anew from its children, so a race between two backups heals at the next.

from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t

from shipadventure.engine._contract cimport SEATS, State
from shipadventure.engine._events cimport Event
from shipadventure.search._strategy cimport Choice
from shipadventure.search._workspace cimport Search


cdef extern from "pool_memory.h" nogil:
    void* allocate_large(size_t size)


cdef extern from "atomics.h" nogil:
    uint32_t atomic_add(uint32_t* target, uint32_t amount)
    uint64_t atomic_add_long(uint64_t* target, uint64_t amount)
    void publish(uint32_t* target, uint32_t value)
    uint32_t published(const uint32_t* source)
    bint claim(uint8_t* flag)
    void release(uint8_t* flag)


cdef enum:
    NOTHING = 0     # the pool's first unit is never used
    UNIT = 16       # bytes


cdef struct Node:
    float values[SEATS]     # by the search so far, discounted from this node's round
    float statics[SEATS]    # by the network, before any search
    uint64_t key
    uint32_t visits
    uint32_t edges          # NOTHING until it is expanded
    uint16_t round
    uint8_t turn
    uint8_t level           # of the last listing of its options
    uint8_t is_turn         # a quiet decision
    uint8_t has_plans       # its edges' choices are plans in the pool
    uint8_t is_complete     # no listing would add an edge
    uint8_t is_exact        # its values are proven
    uint8_t is_claimed      # a thread is expanding it


cdef struct Edge:
    Choice choice           # or an outcome, a plan, or the number of a guess
    float value             # as the deciding seat appraised it; for an outcome or a guess, its odds
    float bias
    uint32_t node           # NOTHING until it is first taken


cdef struct Header:         # edges, or a plan's events, follow it
    uint32_t count
    uint32_t unused
    uint64_t key            # a plan's


cdef struct Graph:
    char* pool
    uint64_t used           # in units. It goes on counting once the pool is full
    uint32_t capacity
    uint32_t* table         # nodes by key. A newer one displaces an older, which then goes unshared
    uint32_t table_mask
    uint64_t salt           # in every key, so that a new one forgets all nodes at once
    uint64_t nodes


cdef uint32_t node_for(Graph* graph, Search* search, const State* state, uint64_t seed) noexcept nogil
cdef uint32_t store_plan(Graph* graph, const Event* events, int count, uint64_t key) noexcept nogil
cdef void forget(Graph* graph) noexcept nogil
cdef void prune(Graph* graph, Edge* roots, int count, uint32_t visits, uint32_t spare) noexcept nogil


cdef inline uint32_t units_for(size_t size) noexcept nogil:
    return <uint32_t>((size + UNIT - 1) // UNIT)


cdef inline uint32_t allocate(Graph* graph, size_t size) noexcept nogil:
    """NOTHING when the pool is full."""
    cdef uint64_t first = atomic_add_long(&graph.used, units_for(size))
    return <uint32_t>first if first + units_for(size) <= graph.capacity else NOTHING


cdef inline bint is_full(const Graph* graph) noexcept nogil:
    return graph.used > graph.capacity


cdef inline Node* node_at(const Graph* graph, uint32_t index) noexcept nogil:
    return <Node*>(graph.pool + <size_t>index * UNIT)


cdef inline Header* header_at(const Graph* graph, uint32_t index) noexcept nogil:
    return <Header*>(graph.pool + <size_t>index * UNIT)


cdef inline int list_edges(const Graph* graph, const Node* node, Edge** edges) noexcept nogil:
    """Returns how many the node has."""
    cdef uint32_t index = published(&node.edges)
    edges[0] = <Edge*>(header_at(graph, index) + 1)
    return published(&header_at(graph, index).count) if index != NOTHING else 0


cdef inline Node* child_of(const Graph* graph, const Edge* edge) noexcept nogil:
    cdef uint32_t index = published(&edge.node)
    return node_at(graph, index) if index != NOTHING else NULL


cdef inline int play_edge(
    const Graph* graph, const Search* search, const Node* node, const Edge* edge, State* state, Event* events
) noexcept nogil:
    """As Strategy.play."""
    cdef const Header* plan
    cdef uint32_t index
    if not node.has_plans:
        return search.tables.strategy.play(search.tables, state, edge.choice, events)
    plan = header_at(graph, edge.choice)
    for index in range(plan.count):
        search.tables.strategy.play(
            search.tables, state, (<Event*>(plan + 1))[index], events + index if events else NULL
        )
    return plan.count
