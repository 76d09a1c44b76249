"""Giving a node its edges: all of chance's outcomes, or the best few options of a decision."""

from libc.stdint cimport uint32_t
from libc.string cimport memcpy

from shipadventure.engine._contract cimport CHANCE
from shipadventure.engine._events cimport Event
from shipadventure.search._options cimport list_options
from shipadventure.search._parts cimport EXPANDING
from shipadventure.search._planner cimport plan_events, plan_key
from shipadventure.search._strategy cimport MAX_CANDIDATES, MAX_RUN, Choice, Outcomes
from shipadventure.search._workspace cimport IMAGINED, Option, copy_to, enter
from shipadventure.search.tree._graph cimport (
    NOTHING, Appraisal, Edge, claim, edges_in, node_for, plan_at, publish, release, store_edges, store_plan,
)


cdef void attach(Graph* graph, Node* node, const Edge* edges, int count, int level, bint is_complete) noexcept nogil:
    cdef uint32_t index = store_edges(graph, edges, count, level, is_complete)
    if index != NOTHING:
        publish(&node.edges, index)


cdef void add_outcomes(Graph* graph, Search* search, Node* node, const State* state, uint64_t seed) noexcept nogil:
    cdef Outcomes outcomes
    cdef Edge edges[MAX_CANDIDATES]
    cdef State* after
    cdef int index
    search.tables.strategy.list_outcomes(search.tables, state, &outcomes)
    for index in range(outcomes.count):
        after = copy_to(search, IMAGINED, state)
        search.tables.world.rules.apply(search.tables.world, after, outcomes.events[index], NULL)
        edges[index].action.choice, edges[index].prior.odds = outcomes.events[index], outcomes.odds[index]
        edges[index].node = node_for(graph, search, after, seed)
        if edges[index].node == NOTHING:
            return
    attach(graph, node, edges, outcomes.count, 0, True)


cdef bint is_among(
    const Graph* graph, const Search* search, const Node* node, Choice choice, const Edge* edges, int count
) noexcept nogil:
    cdef int index
    for index in range(count):
        if node.has_plans:
            if plan_at(graph, edges[index].action.plan).key == plan_key(search, choice):
                return True
        elif edges[index].action.choice == choice:
            return True
    return False


cdef void add_choices(Graph* graph, Search* search, Node* node, const State* state, uint64_t seed) noexcept nogil:
    """Adds the options of the next level that the node lacks."""
    cdef Edge edges[MAX_CANDIDATES]
    cdef Event events[MAX_RUN]
    cdef const Option* option
    cdef int index, level = 0, known = 0
    if node.edges != NOTHING:
        level, known = list_of(graph, node).level + 1, list_of(graph, node).count
        memcpy(edges, edges_in(list_of(graph, node)), known * sizeof(Edge))
    cdef int count = known
    list_options(search, state, seed, level)
    for index in range(min(search.options.count, MAX_CANDIDATES - known)):
        option = &search.options.each[index]
        if is_among(graph, search, node, option.choice, edges, known):
            continue
        edges[count].prior.appraisal, edges[count].node = Appraisal(option.value, option.bias), NOTHING
        if node.has_plans:
            edges[count].action.plan = store_plan(
                graph, events, plan_events(search, option.choice, events), plan_key(search, option.choice)
            )
            if edges[count].action.plan == NOTHING:
                return
        else:
            edges[count].action.choice = option.choice
        count += 1
    search.counts.expansions += 1
    search.counts.candidates += count
    attach(graph, node, edges, count, level, search.options.is_complete)


cdef bint expand(Graph* graph, Search* search, Node* node, const State* state, uint64_t seed) noexcept nogil:
    """Returns whether the node has edges now. One that another thread is at work on is left to it."""
    enter(search, EXPANDING)
    if claim(&node.is_expanding):
        if node.edges == NOTHING or is_due_to_widen(graph, search, node):
            if node.turn == CHANCE:
                add_outcomes(graph, search, node, state, seed)
            else:
                add_choices(graph, search, node, state, seed)
        release(&node.is_expanding)
    else:
        search.counts.collisions += 1
    return node.edges != NOTHING
