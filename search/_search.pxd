# Everything that one thread searches with.

from cpython.time cimport perf_counter
from libc.stdint cimport uint32_t, uint64_t

from shipadventure.engine._contract cimport SEATS, State
from shipadventure.engine._random cimport Random
from shipadventure.search._evaluator cimport Network
from shipadventure.search._strategy cimport MAX_CANDIDATES, Belief, Chart, Shortlist
from shipadventure.search._tree cimport Node, Pool


cdef enum Stage:
    DETERMINIZING
    SELECTING
    GENERATING
    APPRAISING
    PLAYING_OUT
    EVALUATING
    BACKING_UP
    STAGES


cdef struct Tuning:     # see tuning.py
    float exploration
    float first_play
    float temperature
    float prior_floor
    float discount
    int width
    int root_width
    int root_widening
    int breadth
    float value_temperature


cdef struct Profile:
    double seconds[STAGES]
    double last
    uint64_t expansions
    uint64_t candidates
    uint64_t playout_choices


cdef struct Search:
    const Chart* chart
    const Network* network
    Tuning tuning
    Pool pool
    Profile* profile        # NULL unless profiling
    State* root_state       # as the searching seat knows it
    State* state            # the present simulation's
    State* spare            # for trying a choice out
    Belief belief
    uint32_t known          # the secrets that the searching seat knows
    uint64_t seed
    Random random
    Node root
    int wanted_lines        # this many of the root's children are tried before any is tried twice
    double root_totals[MAX_CANDIDATES][SEATS]   # every seat's values, for each of the root's children
    uint64_t simulations
    uint64_t depth_total
    int deepest
    Shortlist shortlist


cdef inline void charge(Search* search, Stage stage) noexcept nogil:
    """Books the time since the last call to this stage."""
    cdef double now
    if search.profile != NULL:
        now = perf_counter()
        search.profile.seconds[<int>stage] += now - search.profile.last
        search.profile.last = now
