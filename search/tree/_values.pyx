"""Selection and backup: what a node's children say of it, and which of them to search next.

A child's *drift* is how far the search has moved its value from the network's. Siblings mostly drift together, since
the network misjudges them for the same reasons. So a child that has been searched little borrows its siblings' drift.
"""

from libc.math cimport sqrtf

from shipadventure.engine._contract cimport CHANCE, SEATS
from shipadventure.search._leaf cimport even_share
from shipadventure.search._maths cimport decay
from shipadventure.search._strategy cimport MAX_CANDIDATES
from shipadventure.search.tree._graph cimport child_of, list_edges

cdef float LEAST_DOUBT = 0.2


cdef inline float seen_from(const Search* search, const Node* node, const Node* child, float value) noexcept nogil:
    cdef float even
    if child.round == node.round:
        return value
    even = even_share(search.tables.world)
    return even + (value - even) * decay(search.tuning.discount)


cdef inline float doubt_at(float value) noexcept nogil:
    """The network's errors scale with the deviation of the game's result, which is greatest at even chances."""
    return max(2 * sqrtf(max(value * (1 - value), <float>0)), LEAST_DOUBT)


cdef float estimate(
    const Graph* graph, const Search* search, const Node* node, const Edge* edges, int count, Estimate* estimates
) noexcept nogil:
    """Fills in a decision's estimates, and returns the scale of their errors."""
    cdef const Node* child
    cdef int index, seat = node.turn
    cdef float best = -1e9, static, weight, shift = 0, shifted = 1e-9, drift = 0, drifted = 1
    for index in range(count):
        child = child_of(graph, &edges[index])
        estimates[index] = Estimate(edges[index].value, 0)
        if child == NULL:
            continue
        estimates[index].value = seen_from(search, node, child, child.values[seat])
        estimates[index].visits = -1 if child.is_exact else <float>max(child.visits, 1)
        if not child.is_exact:
            static, weight = seen_from(search, node, child, child.statics[seat]), estimates[index].visits
            shift, shifted = shift + weight * (static - edges[index].value), shifted + weight
            drift, drifted = drift + (weight - 1) * (estimates[index].value - static), drifted + weight - 1
    shift /= shifted  # the appraisal was on other guesses and dice
    drift *= search.tuning.drift_share / drifted
    for index in range(count):
        weight = estimates[index].visits
        if weight == 0:
            estimates[index].value += shift + drift
        elif weight > 0:
            estimates[index].value += drift * search.tuning.drift_visits / (search.tuning.drift_visits + weight - 1)
        best = max(best, estimates[index].value)
        estimates[index].value += edges[index].bias
    return doubt_at(best)


cdef int select_choice(const Estimate* estimates, int count, float pull) noexcept nogil:
    """The greatest value + pull / √(visits + 1): an upper confidence bound, which needs no prior."""
    cdef int index, best = 0
    cdef float score, best_score = -1e9
    for index in range(count):
        score = estimates[index].value
        if estimates[index].visits >= 0:
            score += pull / sqrtf(estimates[index].visits + 1)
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
        score = 0 if child.is_exact else edges[index].value / (child.visits + <float>0.5)
        if score > best_score:
            best, best_score = index, score
    return best


cdef void back_up_outcomes(const Graph* graph, const Search* search, Node* node) noexcept nogil:
    """The exact mean. With one outcome searched, that is its value less its luck, as in a rollout."""
    cdef Edge* edges
    cdef const Node* child
    cdef int index, seat, count = list_edges(graph, node, &edges)
    cdef float sums[SEATS]
    cdef float drifts[SEATS]
    cdef float searched = 0, unsearched = 0, odds
    for seat in range(SEATS):
        sums[seat] = drifts[seat] = 0
    for index in range(count):
        child, odds = child_of(graph, &edges[index]), edges[index].value
        for seat in range(SEATS):
            sums[seat] += odds * seen_from(search, node, child, child.values[seat])
        if child.is_exact:
            continue
        if child.visits < 2:
            unsearched += odds
            continue
        searched += odds
        for seat in range(SEATS):
            drifts[seat] += odds * (child.values[seat] - child.statics[seat])
    odds = search.tuning.outcome_drift * unsearched / searched if searched else 0
    for seat in range(SEATS):
        node.values[seat] = sums[seat] + odds * drifts[seat]
    node.is_exact = not (searched or unsearched)


cdef void back_up_choices(const Graph* graph, const Search* search, Node* node) noexcept nogil:
    """A mean weighted by visits × exp(−gap to the best / softness). The plain maximum of noisy values is too high."""
    cdef Estimate estimates[MAX_CANDIDATES]
    cdef Edge* edges
    cdef const Node* child
    cdef int index, seat, best = -1, proven = 0, count = list_edges(graph, node, &edges)
    cdef float softness = search.tuning.softness * estimate(graph, search, node, edges, count, estimates)
    cdef float sums[SEATS]
    cdef float weight, weights = search.tuning.static_weight if node.is_turn else 0
    for index in range(count):
        proven += estimates[index].visits < 0
        if estimates[index].visits and (best < 0 or estimates[index].value > estimates[best].value):
            best = index
    if best < 0:
        return
    child = child_of(graph, &edges[best])
    if child.is_exact and (child.values[node.turn] == 1 or (proven == count and node.is_complete)):
        for seat in range(SEATS):
            node.values[seat] = seen_from(search, node, child, child.values[seat])
        node.is_exact = True
        return
    for seat in range(SEATS):
        sums[seat] = weights * node.statics[seat]
    for index in range(count):
        if estimates[index].visits:
            child = child_of(graph, &edges[index])
            weight = max(child.visits, 1) * decay((estimates[best].value - estimates[index].value) / softness)
            weights += weight
            for seat in range(SEATS):
                sums[seat] += weight * seen_from(search, node, child, child.values[seat])
    for seat in range(SEATS):
        node.values[seat] = sums[seat] / weights


cdef void back_up(const Graph* graph, const Search* search, Node* node) noexcept nogil:
    if node.edges and not node.is_exact:
        if node.turn == CHANCE:
            back_up_outcomes(graph, search, node)
        else:
            back_up_choices(graph, search, node)
