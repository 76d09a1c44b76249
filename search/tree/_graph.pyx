"""Finding and making nodes, and making room when the pool is full."""

from libc.string cimport memcpy, memset

from shipadventure.engine._contract cimport CHANCE, OVER
from shipadventure.engine._random cimport scramble
from shipadventure.search._leaf cimport NO_CHOICE, values_after
from shipadventure.search._options cimport is_planned
from shipadventure.search._parts cimport FINDING, Part
from shipadventure.search._strategy cimport MAX_RUN
from shipadventure.search._workspace cimport enter

cdef uint32_t MOVED = 0xFFFFFFFFU   # as a node's visits while pruning: its `edges` then hold its new place
cdef int UNITS_PER_VISIT = 100      # about what a root's visit keeps along its path


cdef inline uint32_t* table_entry(const Graph* graph, uint64_t key) noexcept nogil:
    """The salt has no say in it, so that what was forgotten cannot change which nodes collide."""
    return &graph.table[(key - graph.salt) & graph.table_mask]


cdef uint32_t node_for(Graph* graph, Search* search, const State* state, uint64_t seed) noexcept nogil:
    """The state's node, which is made and evaluated if need be. NOTHING when the pool is full."""
    cdef Part part = enter(search, FINDING)
    cdef uint32_t index = find_or_make(graph, search, state, seed)
    enter(search, part)
    return index


cdef inline uint32_t find_or_make(Graph* graph, Search* search, const State* state, uint64_t seed) noexcept nogil:
    cdef uint64_t key = search.tables.strategy.state_key(search.tables, state) + graph.salt
    cdef uint32_t index = published(table_entry(graph, key))
    cdef Node* node
    search.counts.lookups += 1
    if index != NOTHING and node_at(graph, index).key == key:
        search.counts.nodes_found += 1
        return index
    index = allocate(graph, sizeof(Node))
    if index == NOTHING:
        return NOTHING
    node = node_at(graph, index)
    memset(node, 0, sizeof(Node))
    node.key, node.round, node.turn, node.is_exact = key, state.round, state.turn, state.phase == OVER
    node.is_turn = state.turn < CHANCE and search.tables.strategy.is_quiet(search.tables, state)
    node.has_plans = is_planned(search, state)
    values_after(search, state, NO_CHOICE, seed, node.statics)
    node.values = node.statics
    graph.nodes += 1
    publish(table_entry(graph, key), index)
    return index


cdef uint32_t store_plan(Graph* graph, const Event* events, int count, uint64_t key) noexcept nogil:
    cdef uint32_t index = allocate(graph, sizeof(Header) + count * sizeof(Event))
    if index != NOTHING:
        header_at(graph, index)[0] = Header(count, 0, key)
        memcpy(header_at(graph, index) + 1, events, count * sizeof(Event))
    return index


cdef void forget(Graph* graph) noexcept nogil:
    graph.used, graph.nodes, graph.salt = NOTHING + 1, 0, scramble(graph.salt + 1)


cdef struct Pruning:    # a breadth-first copy to the spare units behind the pool, with the indices that it will have
    Graph* graph
    Graph nodes         # the first half, which is also the queue
    Graph rest


cdef uint32_t keep(Graph* kept, const void* source, size_t size) noexcept nogil:
    cdef uint32_t index = allocate(kept, size)
    memcpy(node_at(kept, index), source, size)
    return index


cdef inline size_t plan_size(const Graph* graph, uint32_t index) noexcept nogil:
    return sizeof(Header) + header_at(graph, index).count * sizeof(Event)


cdef void keep_child(Pruning* pruning, Edge* edge) noexcept nogil:
    cdef Node* child = child_of(pruning.graph, edge)
    if child != NULL and child.visits != MOVED:
        if pruning.nodes.used + units_for(sizeof(Node)) > pruning.nodes.capacity:
            edge.node = NOTHING
            return
        child.edges = keep(&pruning.nodes, child, sizeof(Node))
        child.visits = MOVED
    if child != NULL:
        edge.node = child.edges


cdef bint keep_edges(Pruning* pruning, Node* node) noexcept nogil:
    """The node is a copy whose edges are still in the pool. Returns whether there was room for them."""
    cdef Edge* edges
    cdef int index, count = list_edges(pruning.graph, node, &edges)
    cdef size_t most_units = 1 + count * (1 + node.has_plans * units_for(sizeof(Header) + MAX_RUN * sizeof(Event)))
    if pruning.rest.used + most_units > pruning.rest.capacity:
        return False
    if pruning.nodes.used + count * units_for(sizeof(Node)) > pruning.nodes.capacity:
        return False
    node.edges = keep(&pruning.rest, header_at(pruning.graph, node.edges), sizeof(Header) + count * sizeof(Edge))
    list_edges(&pruning.rest, node, &edges)
    for index in range(count):
        if node.has_plans:
            edges[index].choice = keep(
                &pruning.rest, header_at(pruning.graph, edges[index].choice),
                plan_size(pruning.graph, edges[index].choice),
            )
        keep_child(pruning, &edges[index])
    return True


cdef void prune(Graph* graph, Edge* roots, int count, uint32_t visits, uint32_t spare) noexcept nogil:
    """Keeps the most visited part of what the roots lead to. A node that loses its edges keeps its values."""
    cdef Pruning pruning
    cdef Node* node
    cdef uint64_t old_salt = graph.salt, least_visits = 2 + <uint64_t>visits * UNITS_PER_VISIT // spare
    cdef uint32_t index = NOTHING + 1
    cdef int root
    pruning.graph = graph
    pruning.nodes.pool = pruning.rest.pool = <char*>node_at(graph, graph.capacity)
    pruning.nodes.used, pruning.nodes.capacity = NOTHING + 1, spare // 2
    pruning.rest.used, pruning.rest.capacity = spare // 2, spare
    for root in range(count):
        keep_child(&pruning, &roots[root])
    forget(graph)
    while index < pruning.nodes.used:
        node = node_at(&pruning.nodes, index)
        if node.edges != NOTHING and (node.visits < least_visits or not keep_edges(&pruning, node)):
            node.edges = NOTHING
        node.key += graph.salt - old_salt
        table_entry(graph, node.key)[0] = index
        graph.nodes += 1
        index += units_for(sizeof(Node))
    memcpy(graph.pool, pruning.nodes.pool, pruning.nodes.used * UNIT)
    memcpy(node_at(graph, spare // 2), node_at(&pruning.rest, spare // 2), (pruning.rest.used - spare // 2) * UNIT)
    graph.used = pruning.rest.used
