"""One whole iteration of the search: select from the root down, expand, and back up.

Every seat maximises its own entry of a vector of values.
"""

from shipadventure.engine._contract cimport CHANCE, State
from shipadventure.engine._random cimport combine
from shipadventure.search._parts cimport BACKING_UP, DESCENDING, SELECTING, SELECTING_LINE
from shipadventure.search._workspace cimport enter
from shipadventure.search.tree._expansion cimport expand, is_due_to_widen
from shipadventure.search.tree._graph cimport (
    NOTHING, Edge, EdgeList, Graph, Node, atomic_add, atomic_add_long, child_of, edges_in, list_of, node_for,
    play_edge, publish_over, published,
)
from shipadventure.search.tree._root cimport (
    EVALUATIONS_PER_SIMULATION, guess_after, neglected_line, open_line, plan_if_due, seed_of,
)
from shipadventure.search.tree._values cimport back_up, select_choice, select_outcome

cdef enum:
    MAX_DEPTH = 256


cdef inline int select_line(Root* root, Search* search) noexcept nogil:
    cdef int line = neglected_line(root, search) if root.compared_lines > 1 else -1
    if line >= 0:
        return line
    return select_choice(
        root.graph, search, &root.node, root.edges, published(&root.count), search.tuning.root_exploration,
        root.descents + 1,
    )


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
    cdef int line = select_line(root, search)
    enter(search, DESCENDING)
    descend(root, search, line)
    work = min((search.counts.evaluations - before) // EVALUATIONS_PER_SIMULATION + 1, most)
    atomic_add_long(&root.runs[line].simulations, work)
    atomic_add_long(&root.simulations, work)
    return work
