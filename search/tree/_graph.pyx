"""Finding and making nodes, and making room when the pool is full."""

from libc.string cimport memcpy, memset

from shipadventure.engine._contract cimport CHANCE, OVER
from shipadventure.engine._random cimport scramble
from shipadventure.search._leaf cimport NO_CHOICE, values_after
from shipadventure.search._options cimport is_planned
from shipadventure.search._parts cimport FINDING, Part
from shipadventure.search._strategy cimport MAX_RUN
from shipadventure.search._workspace cimport enter

cdef uint32_t MOVED = 0xFFFFFFFFU   # as the visits of a node that pruning has copied; its key then says where to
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
    if index != NOTHING and published_long(&node_at(graph, index).key) == key:
        search.counts.nodes_found += 1
        return index
    index = allocate(graph, sizeof(Node))
    if index == NOTHING:
        return NOTHING
    node = node_at(graph, index)
    memset(node, 0, sizeof(Node))
    node.round, node.turn, node.is_proven = state.round, state.turn, state.phase == OVER
    node.is_turn = state.turn < CHANCE and search.tables.strategy.is_quiet(search.tables, state)
    node.has_plans = is_planned(search, state)
    values_after(search, state, NO_CHOICE, seed, node.static_values)
    node.values = node.static_values
    graph.nodes += 1
    publish_long(&node.key, key)  # last, since an entry that a forgotten node left may point here already
    publish(table_entry(graph, key), index)
    return index


cdef uint32_t store_edges(Graph* graph, const Edge* edges, int count, int level, bint is_complete) noexcept nogil:
    cdef uint32_t index = allocate(graph, sizeof(EdgeList) + count * sizeof(Edge))
    cdef EdgeList* listed = <EdgeList*>node_at(graph, index)
    if index != NOTHING:
        listed[0] = EdgeList(count, level, is_complete, 0)
        memcpy(edges_in(listed), edges, count * sizeof(Edge))
    return index


cdef uint32_t store_plan(Graph* graph, const Event* events, int length, uint64_t key) noexcept nogil:
    cdef uint32_t index = allocate(graph, sizeof(Plan) + length * sizeof(Event))
    if index != NOTHING:
        plan_at(graph, index)[0] = Plan(key, length)
        memcpy(plan_at(graph, index) + 1, events, length * sizeof(Event))
    return index


cdef void forget(Graph* graph) noexcept nogil:
    graph.used, graph.nodes, graph.salt = NOTHING + 1, 0, scramble(graph.salt + 1)


cdef struct Pruning:    # a breadth-first copy to the spare units behind the pool, with the indices that it will have
    Graph* graph
    Graph nodes         # the first half, which is also the queue
    Graph rest


cdef void keep_child(Pruning* pruning, Edge* edge) noexcept nogil:
    cdef Node* child = child_of(pruning.graph, edge)
    cdef uint32_t place
    if child != NULL and child.visits != MOVED:
        if pruning.nodes.used + units_for(sizeof(Node)) > pruning.nodes.capacity:
            edge.node = NOTHING
            return
        place = allocate(&pruning.nodes, sizeof(Node))
        node_at(&pruning.nodes, place)[0] = child[0]
        child.visits, child.key = MOVED, place
    if child != NULL:
        edge.node = <uint32_t>child.key


cdef bint keep_edges(Pruning* pruning, Node* node) noexcept nogil:
    """The node is a copy whose edges are still in the pool. Returns whether there was room for them."""
    cdef const EdgeList* listed = list_of(pruning.graph, node)
    cdef const Plan* plan
    cdef Edge* edges
    cdef int index, count = listed.count
    cdef size_t most_units = 1 + count * (1 + node.has_plans * units_for(sizeof(Plan) + MAX_RUN * sizeof(Event)))
    if pruning.rest.used + most_units > pruning.rest.capacity:
        return False
    if pruning.nodes.used + count * units_for(sizeof(Node)) > pruning.nodes.capacity:
        return False
    node.edges = store_edges(&pruning.rest, edges_in(listed), count, listed.level, listed.is_complete)
    edges = edges_in(list_of(&pruning.rest, node))
    for index in range(count):
        if node.has_plans:
            plan = plan_at(pruning.graph, edges[index].action.plan)
            edges[index].action.plan = store_plan(&pruning.rest, <const Event*>(plan + 1), plan.length, plan.key)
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
