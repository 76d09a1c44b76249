"""Selection and backup: what a node's children say of it, and which of them to search next.

A child's *drift* is how far the search has moved its value from the network's. Siblings mostly drift together, since
the network misjudges them for the same reasons. So a chance outcome that is not yet searched borrows their drift.
"""

from libc.math cimport sqrtf
from libc.string cimport memcpy

from shipadventure.engine._contract cimport CHANCE, SEATS
from shipadventure.search._leaf cimport discounted
from shipadventure.search._strategy cimport MAX_CANDIDATES
from shipadventure.search.tree._graph cimport (
    EdgeList, child_of, claim, edges_in, list_of, node_at, publish, published, release,
)

cdef float LEAST_DEVIATION = 0.2


cdef inline float seen_from(const Search* search, const Node* node, const Node* child, float value) noexcept nogil:
    return value if child.round == node.round else discounted(search, value, 1)


cdef float deviation_at(float value) noexcept nogil:
    """The network's errors scale with the deviation of the game's result, which is greatest at even chances."""
    return max(2 * sqrtf(max(value * (1 - value), <float>0)), LEAST_DEVIATION)


cdef float estimate(
    const Graph* graph, const Search* search, const Node* node, const Edge* edges, int count, Estimate* estimates
) noexcept nogil:
    """Fills in a decision's estimates, and returns the scale of their errors."""
    cdef const Node* child
    cdef int index, seat = node.turn
    cdef bint is_proven
    cdef float best = -1e9, static, weight, shift = 0, shifted = 1e-9
    for index in range(count):
        child = child_of(graph, &edges[index])
        estimates[index] = Estimate(edges[index].prior.appraisal.value, 0, False)
        if child == NULL:
            continue
        is_proven, weight = published(&child.is_proven), max(child.visits, 1)
        estimates[index] = Estimate(seen_from(search, node, child, child.values[seat]), weight, is_proven)
        if not is_proven:
            static = seen_from(search, node, child, child.static_values[seat])
            shift, shifted = shift + weight * (static - edges[index].prior.appraisal.value), shifted + weight
    shift /= shifted  # the appraisal was on other guesses and dice
    for index in range(count):
        if estimates[index].visits == 0:
            estimates[index].value += shift
        best = max(best, estimates[index].value)
        estimates[index].value += edges[index].prior.appraisal.bias
    return deviation_at(best)


cdef int select_choice(
    const Graph* graph, const Search* search, const Node* node, const Edge* edges, int count, float exploration,
    float visits,
) noexcept nogil:
    """The greatest upper confidence bound: value + exploration × (the node's visits)^¼ / √(the edge's visits + 1)."""
    cdef Estimate estimates[MAX_CANDIDATES]
    cdef int index, best = 0
    cdef float score, best_score = -1e9
    cdef float bonus = exploration * estimate(graph, search, node, edges, count, estimates) * sqrtf(sqrtf(visits))
    for index in range(count):
        score = estimates[index].value
        if not estimates[index].is_proven:
            score += bonus / sqrtf(estimates[index].visits + 1)
        if score > best_score:
            best, best_score = index, score
    return best


cdef int select_outcome(const Graph* graph, const Edge* edges, int count, int first) noexcept nogil:
    """Visits are dealt out by the odds. Of equals, it is the next from `first` on."""
    cdef const Node* child
    cdef int index, best = first
    cdef float score, best_score = 0
    for index in range(first, first + count):
        index -= count * (index >= count)
        child = child_of(graph, &edges[index])
        score = 0 if child.is_proven else edges[index].prior.odds / (child.visits + <float>0.5)
        if score > best_score:
            best, best_score = index, score
    return best


cdef bint mean_of_outcomes(const Graph* graph, const Search* search, const Node* node, float* values) noexcept nogil:
    """The exact mean. With one outcome searched, that is its value less its luck. Returns whether it is proven."""
    cdef const EdgeList* listed = list_of(graph, node)
    cdef const Edge* edges = edges_in(listed)
    cdef const Node* child
    cdef int index, seat
    cdef bint is_proven
    cdef float sums[SEATS]
    cdef float drifts[SEATS]
    cdef float searched = 0, unsearched = 0, odds
    for seat in range(SEATS):
        sums[seat] = drifts[seat] = 0
    for index in range(<int>listed.count):
        child, odds = node_at(graph, edges[index].node), edges[index].prior.odds
        is_proven = published(&child.is_proven)
        for seat in range(SEATS):
            sums[seat] += odds * seen_from(search, node, child, child.values[seat])
        if is_proven:
            continue
        if child.visits < 2:
            unsearched += odds
            continue
        searched += odds
        for seat in range(SEATS):
            drifts[seat] += odds * (child.values[seat] - child.static_values[seat])
    odds = search.tuning.outcome_drift * unsearched / searched if searched else 0
    for seat in range(SEATS):
        values[seat] = sums[seat] + odds * drifts[seat]
    return not (searched or unsearched)


cdef bint mean_of_choices(const Graph* graph, const Search* search, const Node* node, float* values) noexcept nogil:
    """Weighted by visits, since the maximum of noisy values is too high. Returns whether it is proven."""
    cdef Estimate estimates[MAX_CANDIDATES]
    cdef const EdgeList* listed = list_of(graph, node)
    cdef const Edge* edges = edges_in(listed)
    cdef const Node* child
    cdef int index, seat, best = -1, proven = 0, count = listed.count
    cdef float sums[SEATS]
    cdef float weight, weights = search.tuning.static_weight if node.is_turn else 0
    estimate(graph, search, node, edges, count, estimates)
    for index in range(count):
        proven += estimates[index].is_proven
        if estimates[index].visits and (best < 0 or estimates[index].value > estimates[best].value):
            best = index
    if best < 0:
        memcpy(values, node.values, sizeof(sums))
        return False
    child = child_of(graph, &edges[best])
    if estimates[best].is_proven and (child.values[node.turn] == 1 or (proven == count and listed.is_complete)):
        for seat in range(SEATS):
            values[seat] = seen_from(search, node, child, child.values[seat])
        return True
    for seat in range(SEATS):
        sums[seat] = weights * node.static_values[seat]
    for index in range(count):
        if estimates[index].visits:
            child = child_of(graph, &edges[index])
            weight = estimates[index].visits
            weights += weight
            for seat in range(SEATS):
                sums[seat] += weight * seen_from(search, node, child, child.values[seat])
    for seat in range(SEATS):
        values[seat] = sums[seat] / weights
    return False


cdef void back_up(const Graph* graph, const Search* search, Node* node) noexcept nogil:
    """One thread writes at a time, or a slow one could put its stale values over a proof. The other's are dropped."""
    cdef float values[SEATS]
    cdef bint is_proven
    if not node.edges or node.is_proven:
        return
    if node.turn == CHANCE:
        is_proven = mean_of_outcomes(graph, search, node, values)
    else:
        is_proven = mean_of_choices(graph, search, node, values)
    if claim(&node.is_updating):
        if not node.is_proven:
            node.values = values
            publish(&node.is_proven, is_proven)
        release(&node.is_updating)
