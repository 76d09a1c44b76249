"""One simulation of information-set Monte Carlo tree search.

Each simulation guesses the backs that the searching seat has not seen. Every seat maximises its own entry of a
vector of values. Before a seat that holds guessed backs decides, the tree branches on them, so that its choices
follow only what it knows, and each of them is available at every visit of its node.
"""

from libc.math cimport sqrtf
from libc.stdint cimport uint8_t, uint32_t

from shipadventure.engine._contract cimport CHANCE, NOBODY, ORDERS, OVER, SEATS, State, World, copy_state
from shipadventure.engine._events cimport Event
from shipadventure.engine._random cimport combine
from shipadventure.search._expansion cimport expand, expand_by_plans
from shipadventure.search._leaf cimport evaluate_leaf, outcome_at, play_out
from shipadventure.search._search cimport BACKING_UP, DETERMINIZING, EVALUATING, PLAYING_OUT, SELECTING, charge
from shipadventure.search._strategy cimport MAX_CANDIDATES, Shortlist, Tables, offer
from shipadventure.search._tree cimport Node, branch, prefetch_children

cdef uint32_t GOLDEN_STRIDE = 0x9E3779B9U   # its multiples spread evenly, however many are taken
cdef float DOUBT = 0.15     # about the deviation of one simulation's value


cdef enum:
    MAX_DEPTH = 192
    COMPARING_CYCLE = 16    # while lines are compared, of this many simulations
    FREE_TURNS = 8          # this many go where they would, and the rest to the neglected line


cdef struct Path:
    int length
    int throws
    bint is_planned                 # it ends in a node whose turn has just been planned
    Node* nodes[MAX_DEPTH]
    uint8_t choosers[MAX_DEPTH]     # NOBODY for an outcome or a key


cdef inline int select(const Search* search, const Node* node, int must_try) noexcept nogil:
    """The child with the greatest mean + exploration × prior × √(N + 1) / 2n, for N visits of the node, n of its own.

    AlphaZero's PUCT divides by n + 1. The two agree at n = 1; later, 2n explores half as much, and it lets the mean
    and the bonus share one division. An untried child gets the whole bonus, on the others' mean less `first_play`.
    Only the first of those competes, so a node widens with its visits, in the order of the priors.
    """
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


cdef int neglected_line(Search* search) noexcept nogil:
    """The least visited of the lines that would be reported: the best events, by mean − DOUBT / √visits."""
    cdef const Node* children = search.pool.nodes + search.root.first_child
    cdef Shortlist* best = &search.shortlist
    cdef int place, earlier, line, found = 0, neglected = 0
    best.count, best.room = 0, min(4 * search.compared_lines, MAX_CANDIDATES)
    for line in range(search.root.child_count):
        if children[line].visits:
            offer(best, line, children[line].total / children[line].visits - DOUBT / sqrtf(children[line].visits))
    for place in range(best.count):
        line = best.choices[place]
        for earlier in range(place):
            if search.root_events[best.choices[earlier]] == search.root_events[line]:
                break
        else:
            if not found or children[line].visits < children[neglected].visits:
                neglected = line
            found += 1
            if found == search.compared_lines:
                break
    return neglected


cdef inline int select_at_root(Search* search) noexcept nogil:
    """Left to itself, the search would leave all but the best line with a few visits."""
    cdef int widened = min(search.root.visits // <uint32_t>search.tuning.root_widening, search.root.child_count)
    cdef int turn = search.simulations % COMPARING_CYCLE
    if search.compared_lines == 1 or turn < FREE_TURNS or search.simulations - turn < <uint32_t>search.wanted_lines:
        return select(search, &search.root, max(search.wanted_lines, widened))
    if turn == FREE_TURNS:
        search.neglected_line = neglected_line(search)
    return search.neglected_line


cdef inline Node* take_chance(Search* search, Node* node, Path* path) noexcept nogil:
    """Plans differ by less than sampled dice would, so between them the outcomes are dealt out evenly."""
    cdef const World* world = search.tables.world
    cdef uint32_t lot
    cdef Event outcome, key
    if search.plans:
        path.throws += 1
        lot = <uint32_t>combine(search.seed, path.throws) + node.visits * GOLDEN_STRIDE
        key = outcome = outcome_at(search.tables, search.state, lot / 4294967296.0)
    else:
        outcome = world.rules.random_event(world, search.state, &search.random)
        key = search.tables.strategy.fold(search.tables, search.state, &outcome)
    world.rules.apply(world, search.state, outcome, NULL)
    return branch(&search.pool, node, key)


cdef inline bint leads_on(const Search* search, const Node* node) noexcept nogil:
    if node.visits or node.child_count:
        return True
    return search.plans and not search.tables.strategy.is_quiet(search.tables, search.state)


cdef inline bint plan_if_due(Search* search, Node* node) noexcept nogil:
    """A plan costs as much as many simulations, so a turn has to earn it with visits. The root's own turn need not."""
    if search.state.seat == search.root_state.seat and search.state.round == search.root_state.round:
        return expand_by_plans(search, node, search.line_effort)
    if node.visits < <uint32_t>search.tuning.plan_after:
        return False
    return expand_by_plans(search, node, search.tuning.plan_effort)


cdef inline void descend(Search* search, Node* node, Path* path) noexcept nogil:
    """Follows the tree to a node that no simulation has reached, or to the end of the game."""
    cdef const Tables* tables = search.tables
    cdef State* state = search.state
    cdef uint32_t keys[SEATS]
    cdef uint32_t key = 0
    cdef int chooser
    keys[0] = keys[1] = keys[2] = keys[3] = 0
    while state.phase != OVER and path.length < MAX_DEPTH and leads_on(search, node):
        chooser = NOBODY
        if state.turn != CHANCE and tables.strategy.private_key != NULL:
            key = tables.strategy.private_key(state, search.known)
        if state.turn == CHANCE:
            node = take_chance(search, node, path)
        elif key and key != keys[state.turn]:
            keys[state.turn] = key
            node = branch(&search.pool, node, key)
        elif search.plans and state.phase == ORDERS and not node.child_count:
            path.is_planned = plan_if_due(search, node)
            return
        elif node.child_count or expand(search, node):
            chooser = state.turn
            node = search.pool.nodes + node.first_child + select(search, node, 1)
            prefetch_children(&search.pool, node)
            tables.strategy.play(tables, state, node.choice, NULL)
        else:
            return
        if node == NULL:
            return
        path.nodes[path.length], path.choosers[path.length] = node, chooser
        path.length += 1


cdef inline void evaluate_planned(Search* search, const Node* node, float* values) noexcept nogil:
    """The best plan's values, and a correction that makes the node's earlier visits count as if they had had them."""
    cdef const float* planned = search.planner.plans.values
    cdef int seat, earlier = node.visits if search.tables.strategy.is_quiet(search.tables, search.state) else 0
    if earlier:
        evaluate_leaf(search, search.state, values)
    for seat in range(SEATS):
        values[seat] = planned[seat] + (earlier * (planned[seat] - values[seat]) if earlier else 0)
    search.plannings += 1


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
    cdef const Tables* tables = search.tables
    cdef Path path
    cdef float values[SEATS]
    cdef int line = select_at_root(search)
    cdef Node* child = search.pool.nodes + search.root.first_child + line
    charge(search, SELECTING)

    # The n-th visit of every root move gets the same guesses and dice, which takes luck out of comparing them.
    search.random.state = combine(search.seed, child.visits)
    copy_state(tables.world, search.state, search.root_state)
    if tables.strategy.determinize != NULL:
        tables.strategy.determinize(tables, search.state, &search.belief, &search.random)
    charge(search, DETERMINIZING)

    path.nodes[0], path.choosers[0], path.length = child, search.state.turn, 1
    path.throws, path.is_planned = 0, False
    tables.strategy.play(tables, search.state, child.choice, NULL)
    descend(search, child, &path)
    charge(search, SELECTING)
    if path.is_planned:
        evaluate_planned(search, path.nodes[path.length - 1], values)
    else:
        play_out(search)
        charge(search, PLAYING_OUT)
        evaluate_leaf(search, search.state, values)
    charge(search, EVALUATING)
    back_up(search, line, &path, values)
    charge(search, BACKING_UP)
