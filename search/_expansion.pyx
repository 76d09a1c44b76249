"""Giving a node its children: the heuristic's candidates, or a branch for each plan of a whole turn."""

from libc.stdint cimport uint32_t

from shipadventure.engine._events cimport END, Event
from shipadventure.search._leaf cimport appraise
from shipadventure.search._maths cimport decay
from shipadventure.search._search cimport APPRAISING, GENERATING, MAX_PLAN_EVENTS, SELECTING, Plans, charge
from shipadventure.search._strategy cimport Shortlist, offer, shortlist_best
from shipadventure.search._tree cimport NO_NODE, allocate, fresh_node
from shipadventure.search.conquest._planner cimport plan_turn


cdef bint add_children(Search* search, Node* node) noexcept nogil:
    """Gives the node the shortlist's choices, or returns False when the pool is full.

    A prior is softmax(score / temperature), with the share `prior_floor` spread evenly in case the scores are wrong.
    """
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


cdef inline void book_expansion(Search* search, const Node* node) noexcept nogil:
    if search.profile != NULL:
        search.profile.expansions += 1
        search.profile.candidates += node.child_count
    charge(search, GENERATING)


cdef bint expand(Search* search, Node* node) noexcept nogil:
    if search.pool.capacity - search.pool.used < <uint32_t>search.tuning.width:
        return False
    charge(search, SELECTING)
    shortlist_best(search.tables, search.state, search.tuning.breadth or search.tuning.width, &search.shortlist)
    if search.tuning.breadth:
        charge(search, GENERATING)
        appraise(search, search.tuning.width)
        charge(search, APPRAISING)
    add_children(search, node)
    book_expansion(search, node)
    return True


cdef uint64_t plans_with(const Plans* plans, uint64_t among, int depth, Event order) noexcept nogil:
    cdef uint64_t found = 0
    cdef int index
    for index in range(plans.count):
        if among >> index & 1 and plans.each[index].events[depth] == order:
            found |= <uint64_t>1 << index
    return found


cdef void shortlist_orders(Search* search, uint64_t plans, int depth) noexcept nogil:
    """The orders that these plans have at this depth, each scored by its best plan."""
    cdef const Plans* made = &search.planner.plans
    cdef float scale = search.tuning.temperature / search.tuning.value_temperature
    cdef int index
    search.shortlist.count, search.shortlist.room = 0, made.count
    for index in range(made.count):
        if plans >> index & 1:
            offer(&search.shortlist, made.each[index].events[depth], scale * made.each[index].value)
            plans &= ~plans_with(made, plans, depth, made.each[index].events[depth])


cdef void add_later_orders(Search* search, const Node* node, uint64_t plans, int depth) noexcept nogil:
    """The node's children are these plans' orders at this depth. Plans share nodes for as long as they agree."""
    cdef Node* child
    cdef uint64_t onward
    cdef int index
    for index in range(node.child_count):
        child = search.pool.nodes + node.first_child + index
        if child.choice != END:
            onward = plans_with(&search.planner.plans, plans, depth, child.choice)
            shortlist_orders(search, onward, depth + 1)
            if add_children(search, child):
                add_later_orders(search, child, onward, depth + 1)


cdef bint expand_by_plans(Search* search, Node* node, int effort) noexcept nogil:
    if search.pool.capacity - search.pool.used < <uint32_t>(search.tuning.width * MAX_PLAN_EVENTS):
        return False
    charge(search, SELECTING)
    plan_turn(search, search.state, effort, search.tuning.width)
    charge(search, APPRAISING)
    shortlist_orders(search, every_plan(), 0)
    add_children(search, node)
    add_later_orders(search, node, every_plan(), 0)
    book_expansion(search, node)
    return True
