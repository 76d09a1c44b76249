# The searched states, which all threads share. A node is found by its state's key, so transpositions meet in it.
#
# Nodes, lists of edges and plans lie in one pool, and link by index. Threads keep to three rules:
# - Each of them is written whole before its index, or a node's key, is published.
# - An edge keeps the first child that it is given.
# - A proven node's values never change, and a reader looks at `is_proven` before it reads them.
# Other values are worked out anew from the children, so a race between two backups heals at the next.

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
    void publish_long(uint64_t* target, uint64_t value)
    void publish_over(uint32_t* target, uint32_t old, uint32_t value)  # unless another thread has replaced `old`
    uint32_t published(const uint32_t* source)
    uint64_t published_long(const uint64_t* source)
    bint claim(uint8_t* flag)
    void release(uint8_t* flag)


cdef enum:
    NOTHING = 0     # the pool's first unit is never used
    UNIT = 16       # bytes


cdef struct Node:
    float values[SEATS]         # by the search so far, discounted from this node's round
    float static_values[SEATS]  # by the network, before any search
    uint64_t key
    uint32_t visits             # counted on the way down, which turns other threads aside as a virtual loss does
    uint32_t edges              # its EdgeList; NOTHING until it is expanded
    uint32_t is_proven
    uint16_t round
    uint8_t turn
    uint8_t is_turn             # a quiet decision
    uint8_t has_plans           # its edges play plans
    uint8_t is_expanding        # a thread is listing its edges
    uint8_t is_updating         # a thread is writing its values


cdef union Action:      # what an edge plays. The root's edges and its guesses need none: their place says it
    Choice choice       # a seat's choice or an outcome of chance, for Strategy.play
    uint32_t plan       # a Plan in the pool, if the node `has_plans`


cdef struct Appraisal:
    float value         # for the deciding seat, by the network
    float bias          # what the heuristic adds to that in choosing


cdef union Prior:       # what is known of an edge before it is searched
    Appraisal appraisal     # at a decision
    float odds              # at chance


cdef struct Edge:
    Action action
    Prior prior
    uint32_t node       # NOTHING until it is first taken


cdef struct EdgeList:   # its edges follow it. It never changes: a node that widens gets a new one
    uint32_t count
    uint32_t level      # of the effort that listed it
    bint is_complete    # no listing would add an edge
    uint32_t padding


cdef struct Plan:       # its events follow it
    uint64_t key        # the same for all of one turn's plans that lead to one state
    uint32_t length


cdef struct Graph:
    char* pool
    uint64_t used           # in units. It goes on counting once the pool is full
    uint32_t capacity
    uint32_t* table         # nodes by key. A newer one displaces an older, which then goes unshared
    uint32_t table_mask
    uint64_t salt           # in every key, so that a new one forgets all nodes at once
    uint64_t nodes


cdef uint32_t node_for(Graph* graph, Search* search, const State* state, uint64_t seed) noexcept nogil
cdef uint32_t store_edges(Graph* graph, const Edge* edges, int count, int level, bint is_complete) noexcept nogil
cdef uint32_t store_plan(Graph* graph, const Event* events, int length, uint64_t key) noexcept nogil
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


cdef inline Plan* plan_at(const Graph* graph, uint32_t index) noexcept nogil:
    return <Plan*>(graph.pool + <size_t>index * UNIT)


cdef inline EdgeList* list_of(const Graph* graph, const Node* node) noexcept nogil:
    """The node must be expanded."""
    return <EdgeList*>(graph.pool + <size_t>published(&node.edges) * UNIT)


cdef inline Edge* edges_in(const EdgeList* listed) noexcept nogil:
    return <Edge*>(listed + 1)


cdef inline Node* child_of(const Graph* graph, const Edge* edge) noexcept nogil:
    cdef uint32_t index = published(&edge.node)
    return node_at(graph, index) if index != NOTHING else NULL


cdef inline int play_edge(
    const Graph* graph, const Search* search, const Node* node, const Edge* edge, State* state, Event* events
) noexcept nogil:
    """As Strategy.play."""
    cdef const Plan* plan
    cdef uint32_t index
    if not node.has_plans:
        return search.tables.strategy.play(search.tables, state, edge.action.choice, events)
    plan = plan_at(graph, edge.action.plan)
    for index in range(plan.length):
        search.tables.strategy.play(
            search.tables, state, (<Event*>(plan + 1))[index], events + index if events else NULL
        )
    return plan.length
