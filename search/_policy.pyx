"""The candidates that the policy expects a search to choose."""

from libc.string cimport memcpy

from shipadventure.search._parts cimport ENCODING_CHOICES, PROPOSING, RANKING_CHOICES, Part
from shipadventure.search._strategy cimport MAX_CANDIDATES, UNSORTED, Choice, Shortlist, offer, shortlist_best
from shipadventure.search._workspace cimport enter
from shipadventure.search.network._evaluator cimport score_choices


cdef void keep_likeliest(Shortlist* shortlist, float* likelihoods, int count) noexcept nogil:
    """The heuristic's best stays, and comes first: an impatient seat falls back on it."""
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


cdef bint shortlist_likely(Search* search, const State* state, int count) noexcept nogil:
    """Shortlists up to `count`, with the heuristic's scores. False where no policy serves."""
    cdef float likelihoods[MAX_CANDIDATES]
    if not count or state.phase != search.tables.strategy.policy_phase:
        return False
    cdef Part part = enter(search, PROPOSING)
    shortlist_best(search.tables, state, UNSORTED, &search.shortlist)
    enter(search, ENCODING_CHOICES)
    search.tables.strategy.encode_choices(search.tables, state, &search.shortlist, &search.policy_inputs)
    enter(search, RANKING_CHOICES)
    score_choices(search.network, &search.policy_inputs, search.shortlist.count, likelihoods)
    keep_likeliest(&search.shortlist, likelihoods, min(count, MAX_CANDIDATES))
    enter(search, part)
    return True
