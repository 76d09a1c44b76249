# What rollouts have found, and how far that moves a value of the tree's.

from shipadventure.engine._contract cimport SEATS
from shipadventure.search._workspace cimport Search


cdef enum:
    HALF_TRUSTED = 16   # so many games have half of the weight that rollouts can reach


cdef struct Results:
    double games
    double sums[SEATS]


cdef inline float pull_of(const Results* results, const Search* search, int seat, float expected) noexcept nogil:
    cdef double excess = results.sums[seat] - results.games * expected
    return <float>(search.tuning.rollout_trust * excess / (results.games + HALF_TRUSTED))
