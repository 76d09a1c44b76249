"""One simulation of information-set Monte Carlo tree search.

Each simulation guesses the backs that the searching seat has not seen. Every seat maximises its own entry of a
vector of values. Before a seat that holds guessed backs decides, the tree branches on them, so that its choices
follow only what it knows, and each of them is available at every visit of its node.
"""

from libc.math cimport sqrtf
from libc.stdint cimport uint8_t, uint32_t

from shipadventure.engine._contract cimport CHANCE, NOBODY, OVER, SEATS, State, World, copy_state
from shipadventure.engine._events cimport Event
from shipadventure.engine._random cimport combine
from shipadventure.search._leaf cimport appraise, judge, play_out
from shipadventure.search._maths cimport decay
from shipadventure.search._search cimport (
    APPRAISING, BACKING_UP, DETERMINIZING, EVALUATING, GENERATING, PLAYING_OUT, SELECTING, charge,
)
from shipadventure.search._strategy cimport Chart, Shortlist, shortlist_best
from shipadventure.search._tree cimport NO_NODE, allocate, branch, fresh_node, prefetch_children


cdef enum:
    MAX_DEPTH = 192


cdef struct Path:
    int length
    Node* nodes[MAX_DEPTH]
    uint8_t choosers[MAX_DEPTH]     # NOBODY for an outcome or a key


cdef bint add_children(Search* search, Node* node) noexcept nogil:
    """Gives the node the shortlist's choices, with priors from their scores. False when the pool is full."""
    cdef Shortlist* shortlist = &search.shortlist
    cdef uint32_t first = allocate(&search.pool, shortlist.count)
    cdef Node* children = search.pool.nodes + first
    cdef float total = 0, floor = search.tuning.prior_floor
    cdef int index
    if first == NO_NODE:
        return False
    for index in range(shortlist.count):
        children[index] = fresh_node(
            shortlist.choices[index], decay((shortlist.scores[0] - shortlist.scores[index]) / search.tuning.temperature)
        )
        total += children[index].prior
    for index in range(shortlist.count):
        children[index].prior = (1 - floor) * children[index].prior / total + floor / shortlist.count
    node.first_child, node.child_count = first, shortlist.count
    return True


cdef inline bint expand(Search* search, Node* node) noexcept nogil:
    if search.pool.capacity - search.pool.used < <uint32_t>search.tuning.width:
        return False
    charge(search, SELECTING)
    shortlist_best(search.chart, search.state, search.tuning.breadth or search.tuning.width, &search.shortlist)
    if search.tuning.breadth:
        charge(search, GENERATING)
        appraise(search, search.tuning.width)
        charge(search, APPRAISING)
    add_children(search, node)
    if search.profile != NULL:
        search.profile.expansions += 1
        search.profile.candidates += node.child_count
    charge(search, GENERATING)
    return True


cdef inline int select(const Search* search, const Node* node, int must_try) noexcept nogil:
    """PUCT. Only the first untried child competes, so a node widens with its visits, in the order of the priors."""
    cdef const Node* children = search.pool.nodes + node.first_child
    cdef float pull = search.tuning.exploration * sqrtf(node.visits + 1), score, best_score = -1, share
    cdef double total = 0, visits = 0
    cdef int index, best = 0
    for index in range(node.child_count):
        if not children[index].visits:
            if index < must_try:
                return index
            score = <float>(total / visits) - search.tuning.first_play + pull * children[index].prior
            return index if score > best_score else best
        share = 1 / <float>children[index].visits
        score = (<float>children[index].total + pull * children[index].prior * <float>0.5) * share
        total += children[index].total
        visits += children[index].visits
        if score > best_score:
            best, best_score = index, score
    return best


cdef inline Node* take_chance(Search* search, Node* node) noexcept nogil:
    cdef const World* world = search.chart.world
    cdef Event outcome = world.rules.random_event(world, search.state, &search.random)
    cdef Event key = search.chart.strategy.fold(search.chart, search.state, &outcome)
    world.rules.apply(world, search.state, outcome, NULL)
    return branch(&search.pool, node, key)


cdef inline void descend(Search* search, Node* node, Path* path) noexcept nogil:
    """Follows the tree to a node that no simulation has reached, or to the end of the game."""
    cdef const Chart* chart = search.chart
    cdef State* state = search.state
    cdef uint32_t keys[SEATS]
    cdef uint32_t key = 0
    cdef int chooser
    keys[0] = keys[1] = keys[2] = keys[3] = 0
    while node.visits and state.phase != OVER and path.length < MAX_DEPTH:
        chooser = NOBODY
        if state.turn != CHANCE and chart.strategy.private_key != NULL:
            key = chart.strategy.private_key(state, search.known)
        if state.turn == CHANCE:
            node = take_chance(search, node)
        elif key and key != keys[state.turn]:
            keys[state.turn] = key
            node = branch(&search.pool, node, key)
        elif node.child_count or expand(search, node):
            chooser = state.turn
            node = search.pool.nodes + node.first_child + select(search, node, 1)
            prefetch_children(&search.pool, node)
            chart.strategy.play(chart, state, node.choice, NULL)
        else:
            return
        if node == NULL:
            return
        path.nodes[path.length], path.choosers[path.length] = node, chooser
        path.length += 1


cdef inline void back_up(Search* search, int line, const Path* path, const float* values) noexcept nogil:
    cdef int index
    for index in range(path.length):
        path.nodes[index].visits += 1
        if path.choosers[index] != NOBODY:
            path.nodes[index].total += values[path.choosers[index]]
    for index in range(SEATS):
        search.root_totals[line][index] += values[index]
    search.root.visits += 1
    search.simulations += 1
    search.depth_total += path.length
    search.deepest = max(search.deepest, path.length)


cdef void simulate(Search* search) noexcept nogil:
    cdef const Chart* chart = search.chart
    cdef Path path
    cdef float values[SEATS]
    cdef int widened = min(search.root.visits // <uint32_t>search.tuning.root_widening, search.root.child_count)
    cdef int line = select(search, &search.root, max(search.wanted_lines, widened))
    cdef Node* child = search.pool.nodes + search.root.first_child + line
    charge(search, SELECTING)

    # The n-th visit of every root move gets the same guesses and dice, which takes luck out of comparing them.
    search.random.state = combine(search.seed, child.visits)
    copy_state(chart.world, search.state, search.root_state)
    if chart.strategy.determinize != NULL:
        chart.strategy.determinize(chart, search.state, &search.belief, &search.random)
    charge(search, DETERMINIZING)

    path.nodes[0], path.choosers[0], path.length = child, search.state.turn, 1
    chart.strategy.play(chart, search.state, child.choice, NULL)
    descend(search, child, &path)
    charge(search, SELECTING)
    play_out(search)
    charge(search, PLAYING_OUT)
    judge(search, values)
    charge(search, EVALUATING)
    back_up(search, line, &path, values)
    charge(search, BACKING_UP)
