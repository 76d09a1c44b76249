"""One whole iteration of the search: select from the root down, expand, and back up.

Every seat maximises its own entry of a vector of values.
"""

from libc.stdint cimport uint32_t
from libc.string cimport memcpy

from shipadventure.engine._contract cimport CHANCE, State
from shipadventure.engine._events cimport Event
from shipadventure.engine._random cimport combine
from shipadventure.search._options cimport list_options
from shipadventure.search._parts cimport BACKING_UP, DESCENDING, EXPANDING, SELECTING, SELECTING_LINE
from shipadventure.search._planner cimport plan_events, plan_key
from shipadventure.search._strategy cimport MAX_CANDIDATES, MAX_RUN, Choice, Outcomes
from shipadventure.search._workspace cimport IMAGINED, Option, copy_to, enter
from shipadventure.search.tree._graph cimport (
    NOTHING, Appraisal, Edge, EdgeList, Graph, Node, atomic_add, atomic_add_long, child_of, claim, edges_in, list_of,
    node_for, plan_at, play_edge, publish, publish_over, published, release, store_edges, store_plan,
)
from shipadventure.search.tree._rollouts cimport is_due_to_roll_out, roll_out_best
from shipadventure.search.tree._root cimport credit_line, guess_after, neglected_line, open_line, plan_if_due, seed_of
from shipadventure.search.tree._values cimport back_up, select_choice, select_outcome

cdef enum:
    MAX_DEPTH = 256
    MAX_LEVEL = 4   # of widening


cdef inline bint is_due_to_widen(const Graph* graph, const Search* search, const Node* node) noexcept nogil:
    """Progressive widening. The node must be expanded."""
    cdef const EdgeList* listed = list_of(graph, node)
    cdef uint64_t visits = search.tuning.widen_after
    if listed.is_complete or listed.level == MAX_LEVEL:
        return False
    for _ in range(listed.level):
        visits *= search.tuning.widen_growth
    return node.visits >= visits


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
    """Gives a node all of chance's outcomes, or a decision's best few options. Returns whether it has edges now."""
    enter(search, EXPANDING)
    if claim(&node.is_expanding):
        if node.edges == NOTHING or is_due_to_widen(graph, search, node):
            if node.turn == CHANCE:
                add_outcomes(graph, search, node, state, seed)
            else:
                add_choices(graph, search, node, state, seed)
        release(&node.is_expanding)
    else:  # it is left to the thread that is at work on it
        search.counts.collisions += 1
    return node.edges != NOTHING


cdef inline Edge* select(const Graph* graph, const Search* search, const Node* node, uint64_t seed) noexcept nogil:
    cdef const EdgeList* listed = list_of(graph, node)
    cdef Edge* edges = edges_in(listed)
    if listed.count == 1:
        return edges
    if node.turn == CHANCE:
        return edges + select_outcome(graph, edges, listed.count, (seed >> 32) % listed.count)
    return edges + select_choice(graph, search, node, edges, listed.count, search.tuning.exploration, node.visits)


cdef void descend(Root* root, Search* search, int line) noexcept nogil:
    """Through one of the root's lines and one guess of the secrets, to `extension` turns beyond the tree."""
    cdef Graph* graph = root.graph
    cdef Node* path[1 + MAX_DEPTH]
    cdef Node* node = child_of(graph, &root.edges[line])
    if node == NULL or node.edges == NOTHING:  # it is new, or was pruned
        open_line(root, search, line)
        return
    atomic_add(&node.visits, 1)
    cdef Edge* edge = edges_in(list_of(graph, node))
    cdef int index, guess = select_outcome(graph, edge, root.guesses, 0)
    cdef int depth = 0, turns_left = search.tuning.extension
    cdef State* state = guess_after(root, search, line, guess)
    cdef uint64_t seed, guess_seed = seed_of(root, guess)
    path[0], node = node, child_of(graph, edge + guess)
    while node != NULL:
        depth += 1
        path[depth], seed = node, combine(guess_seed, node.round)
        if node.is_proven or depth == MAX_DEPTH or (node.edges == NOTHING and not turns_left):
            atomic_add(&node.visits, 1)
            break
        atomic_add(&node.visits, 1 + (node.visits == 0))  # the first visit is its evaluation
        if node.edges == NOTHING:
            turns_left -= node.is_turn
            if not expand(graph, search, node, state, seed):
                break
        elif is_due_to_widen(graph, search, node):
            expand(graph, search, node, state, seed)
        enter(search, SELECTING)
        edge = select(graph, search, node, seed)
        enter(search, DESCENDING)
        play_edge(graph, search, node, edge, state, NULL)
        if edge.node == NOTHING:
            publish_over(&edge.node, NOTHING, node_for(graph, search, state, seed))
        node = child_of(graph, edge)
    enter(search, BACKING_UP)
    for index in reversed(range(depth + 1)):
        back_up(graph, search, path[index])
    atomic_add_long(&root.descents, 1)
    atomic_add_long(&root.depth_total, depth)
    root.deepest = max(root.deepest, depth)


cdef uint64_t simulate(Root* root, Search* search, uint64_t most) noexcept nogil:
    """Returns how many simulations the iteration counts as, up to `most`."""
    cdef uint64_t work, before = search.counts.evaluations
    enter(search, SELECTING_LINE)
    if root.node.has_plans:
        plan_if_due(root, search)
    cdef int line = neglected_line(root, search) if root.compared_lines > 1 else -1
    if line < 0:
        if is_due_to_roll_out(root, search) and (work := roll_out_best(root, search, most)):
            return work
        line = select_choice(
            root.graph, search, &root.node, root.edges, published(&root.count), search.tuning.root_exploration,
            root.descents + 1,
        )
    enter(search, DESCENDING)
    descend(root, search, line)
    return credit_line(root, line, search.counts.evaluations - before, most)
