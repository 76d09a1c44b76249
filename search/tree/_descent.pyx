"""One descent from a node: select, expand and back up. Every seat maximises its own entry of a vector of values."""

from libc.math cimport sqrtf
from libc.stdint cimport uint32_t
from libc.string cimport memcpy

from shipadventure.engine._contract cimport CHANCE
from shipadventure.engine._events cimport Event
from shipadventure.engine._random cimport combine
from shipadventure.search._options cimport list_options
from shipadventure.search._parts cimport BACKING_UP, DESCENDING, EXPANDING, SELECTING
from shipadventure.search._strategy cimport MAX_CANDIDATES, MAX_RUN, Outcomes
from shipadventure.search._workspace cimport IMAGINED, Option, copy_to, enter
from shipadventure.search.conquest._planner cimport plan_events, plan_key
from shipadventure.search.tree._graph cimport (
    NOTHING, Edge, Header, allocate, atomic_add, child_of, claim, header_at, list_edges, node_for, play_edge,
    publish, release, store_plan,
)
from shipadventure.search.tree._values cimport Estimate, back_up, estimate, select_choice, select_outcome

cdef enum:
    MAX_DEPTH = 256
    MAX_LEVEL = 4


cdef bint attach(Graph* graph, Node* node, const Edge* edges, int count) noexcept nogil:
    cdef uint32_t index = allocate(graph, sizeof(Header) + count * sizeof(Edge))
    if index != NOTHING:
        header_at(graph, index)[0] = Header(count, 0, 0)
        memcpy(header_at(graph, index) + 1, edges, count * sizeof(Edge))
        publish(&node.edges, index)
    return index != NOTHING


cdef bint add_outcomes(Graph* graph, Search* search, Node* node, const State* state, uint64_t seed) noexcept nogil:
    cdef Outcomes outcomes
    cdef Edge edges[MAX_CANDIDATES]
    cdef State* after
    cdef int index
    search.tables.strategy.list_outcomes(search.tables, state, &outcomes)
    for index in range(outcomes.count):
        after = copy_to(search, IMAGINED, state)
        search.tables.world.rules.apply(search.tables.world, after, outcomes.events[index], NULL)
        edges[index] = Edge(outcomes.events[index], outcomes.odds[index], 0, node_for(graph, search, after, seed))
        if edges[index].node == NOTHING:
            return False
    return attach(graph, node, edges, outcomes.count)


cdef bint is_known(const Graph* graph, const Search* search, const Node* node, const Option* option) noexcept nogil:
    cdef Edge* edges
    cdef int index
    for index in range(list_edges(graph, node, &edges)):
        if node.has_plans:
            if header_at(graph, edges[index].choice).key == plan_key(search, option.choice):
                return True
        elif edges[index].choice == option.choice:
            return True
    return False


cdef bint add_choices(
    Graph* graph, Search* search, Node* node, const State* state, uint64_t seed, int level
) noexcept nogil:
    """Adds the options of this level that the node lacks."""
    cdef Edge edges[MAX_CANDIDATES]
    cdef Edge* known
    cdef Event events[MAX_RUN]
    cdef const Option* option
    cdef int index, count = list_edges(graph, node, &known)
    memcpy(edges, known, count * sizeof(Edge))
    list_options(search, state, seed, level)
    for index in range(min(search.options.count, MAX_CANDIDATES - count)):
        option = &search.options.each[index]
        if is_known(graph, search, node, option):
            continue
        edges[count] = Edge(option.choice, option.value, option.bias, NOTHING)
        if node.has_plans:
            edges[count].choice = store_plan(
                graph, events, plan_events(search, option.choice, events), plan_key(search, option.choice)
            )
            if edges[count].choice == NOTHING:
                return False
        count += 1
    search.counts.expansions += 1
    search.counts.candidates += count
    if not attach(graph, node, edges, count):
        return False
    node.level, node.is_complete = level, search.options.is_complete
    return True


cdef inline bint is_due_to_widen(const Search* search, const Node* node) noexcept nogil:
    cdef uint64_t visits = search.tuning.widen_after
    if node.turn == CHANCE or node.is_complete or node.level == MAX_LEVEL:
        return False
    for _ in range(node.level):
        visits *= search.tuning.widen_growth
    return node.visits >= visits


cdef bint expand(Graph* graph, Search* search, Node* node, const State* state, uint64_t seed) noexcept nogil:
    """Returns whether the node has edges now. One that another thread is at work on is left to it."""
    enter(search, EXPANDING)
    if claim(&node.is_claimed):
        if node.edges != NOTHING:
            if is_due_to_widen(search, node):
                add_choices(graph, search, node, state, seed, node.level + 1)
        elif node.turn == CHANCE:
            add_outcomes(graph, search, node, state, seed)
        else:
            add_choices(graph, search, node, state, seed, 0)
        release(&node.is_claimed)
    else:
        search.counts.collisions += 1
    return node.edges != NOTHING


cdef inline Edge* select(const Graph* graph, const Search* search, const Node* node, uint64_t seed) noexcept nogil:
    cdef Estimate estimates[MAX_CANDIDATES]
    cdef Edge* edges
    cdef int count = list_edges(graph, node, &edges)
    cdef float pull
    if count == 1:
        return edges
    if node.turn == CHANCE:
        return edges + select_outcome(graph, edges, count, (seed >> 32) % count)
    pull = search.tuning.exploration * estimate(graph, search, node, edges, count, estimates)
    return edges + select_choice(estimates, count, pull * sqrtf(sqrtf(node.visits)))


cdef int descend(Graph* graph, Search* search, Node* node, State* state, uint64_t seed) noexcept nogil:
    """`state` is the node's, and is used up. It goes `extension` turns beyond the tree. Returns how deep it went."""
    cdef Node* path[MAX_DEPTH]
    cdef Edge* edge
    cdef uint64_t lot
    cdef int index, length = 0, turns_left = search.tuning.extension
    while node != NULL:
        path[length] = node
        length += 1
        lot = combine(seed, node.round)
        if node.is_exact or length == MAX_DEPTH or (node.edges == NOTHING and not turns_left):
            atomic_add(&node.visits, 1)
            break
        atomic_add(&node.visits, 1 + (node.visits == 0))  # the first visit is its evaluation
        if node.edges == NOTHING:
            turns_left -= node.is_turn
            if not expand(graph, search, node, state, lot):
                break
        elif is_due_to_widen(search, node):
            expand(graph, search, node, state, lot)
        enter(search, SELECTING)
        edge = select(graph, search, node, lot)
        enter(search, DESCENDING)
        play_edge(graph, search, node, edge, state, NULL)
        if edge.node == NOTHING:
            publish(&edge.node, node_for(graph, search, state, lot))
        node = child_of(graph, edge)
    enter(search, BACKING_UP)
    for index in reversed(range(length)):
        back_up(graph, search, path[index])
    return length
