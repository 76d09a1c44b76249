"""The candidates that the policy expects a search to choose."""

from libc.string cimport memcpy

from shipadventure.search._maths cimport decay
from shipadventure.search._parts cimport MARKING_CHOICES, PROPOSING, RANKING_CHOICES, Part
from shipadventure.search._strategy cimport MAX_CANDIDATES, UNSORTED, Shortlist, offer, shortlist_best
from shipadventure.search._workspace cimport enter
from shipadventure.search.network._evaluator cimport score_choices


cdef void keep_likeliest(Shortlist* shortlist, float* likelihoods, int count) noexcept nogil:
    """The heuristic's best stays, and comes first: it is the errand of an impatient seat."""
    cdef Choice choices[MAX_CANDIDATES]
    cdef float scores[MAX_CANDIDATES]
    cdef int index, best = 0, listed = shortlist.count
    memcpy(choices, shortlist.choices, listed * sizeof(Choice))
    memcpy(scores, shortlist.scores, listed * sizeof(float))
    for index in range(listed):
        if scores[index] > scores[best]:
            best = index
    likelihoods[best] = 1e9
    shortlist.count, shortlist.room = 0, count
    for index in range(listed):
        offer(shortlist, index, likelihoods[index])
    for index in range(shortlist.count):
        shortlist.scores[index] = scores[shortlist.choices[index]]
        shortlist.choices[index] = choices[shortlist.choices[index]]


cdef void score_all(Search* search, const State* state, float* scores) noexcept nogil:
    """Shortlists every candidate, and gives the policy's score of each."""
    cdef Part part = enter(search, PROPOSING)
    shortlist_best(search.tables, state, UNSORTED, &search.shortlist)
    enter(search, MARKING_CHOICES)
    search.tables.strategy.mark_choices(search.tables, state, &search.shortlist, &search.choice_marks)
    enter(search, RANKING_CHOICES)
    score_choices(search.network, &search.choice_marks, search.shortlist.count, scores)
    enter(search, part)


cdef float likelihood_of(Search* search, const State* state, Choice choice) noexcept nogil:
    """The policy's chance that this is chosen."""
    cdef float scores[MAX_CANDIDATES]
    cdef float weight, own = 0, total = 0, best = -1e9
    cdef int index
    score_all(search, state, scores)
    for index in range(search.shortlist.count):
        best = max(best, scores[index])
    for index in range(search.shortlist.count):
        weight = decay(best - scores[index])
        total += weight
        own += weight * (search.shortlist.choices[index] == choice)
    return own / total


cdef bint shortlist_likely(Search* search, const State* state, int count) noexcept nogil:
    """Shortlists up to `count`, with the heuristic's scores. False where no policy serves."""
    cdef float likelihoods[MAX_CANDIDATES]
    if not count or search.network.policy.rows == NULL or state.phase != search.tables.strategy.policy_phase:
        return False
    cdef Part part = enter(search, RANKING_CHOICES)
    score_all(search, state, likelihoods)
    keep_likeliest(&search.shortlist, likelihoods, min(count, MAX_CANDIDATES))
    enter(search, part)
    return True
