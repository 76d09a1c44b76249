# Everything that one thread searches with.

from cpython.time cimport perf_counter
from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t

from shipadventure.engine._contract cimport MAX_EVENTS, SEATS, State
from shipadventure.engine._events cimport Event
from shipadventure.engine._random cimport Random
from shipadventure.search._strategy cimport MAX_CANDIDATES, Belief, Choice, Shortlist, Tables
from shipadventure.search._tree cimport Node, Pool
from shipadventure.search.network._evaluator cimport Network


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
    int plan_effort
    int plan_after
    float root_effort
    int step_effort


cdef enum:
    MAX_PLANS = 64
    MAX_PURCHASES = 16      # in one plan; any more are planned once these are made
    MAX_PLAN_EVENTS = 30 + MAX_PURCHASES + 1    # the most movement that components may give, and END
    MAX_DRAFTS = 8192       # planning looks at no clock, so this bounds how long `stop` waits
    DRAFT_SLOTS = 2 * MAX_DRAFTS


cdef struct Plan:
    float value
    Event events[MAX_PLAN_EVENTS]   # up to END


cdef struct Plans:
    int count
    float values[SEATS]     # after the best of them
    Plan each[MAX_PLANS]    # best first


cdef struct Draft:      # the first orders of a turn: its parent's, and one more choice
    uint64_t key
    Choice choice
    float value         # if the orders end here
    float promise       # the same, or after a last purchase
    uint16_t parent
    uint8_t steps_left
    uint8_t has_moved
    uint8_t has_shopped


cdef struct Planner:    # its states follow it in memory
    Plans plans
    const State* start
    int count
    int room
    int slot_mask
    Draft drafts[MAX_DRAFTS]
    uint16_t slots[DRAFT_SLOTS]     # a hash table of the drafts by key, counted from 1
    Choice choices[MAX_EVENTS]


cdef struct Profile:
    double seconds[STAGES]
    double last
    uint64_t expansions
    uint64_t candidates
    uint64_t playout_choices


cdef struct Search:
    const Tables* tables
    const Network* network
    Tuning tuning
    Pool pool
    Profile* profile        # NULL unless profiling
    State* root_state       # as the searching seat knows it
    State* state            # the present simulation's
    State* spare            # for trying a choice out
    State* imagined         # the simulation's state as its deciding seat guesses it
    Planner* planner        # NULL unless the tuning has turns planned
    bint plans              # whether this search does
    int line_effort         # for the rest of the root's turn, after a first order that has no plans
    uint64_t plannings
    Belief belief
    uint32_t known          # the secrets that the searching seat knows
    uint64_t seed
    Random random
    Node root
    int wanted_lines        # this many of the root's children are tried before any is tried twice
    int compared_lines      # this many are reported, so each needs enough visits to be believed
    int neglected_line      # the least visited of those
    Event root_events[MAX_CANDIDATES]   # the first event of each of the root's children, while lines are compared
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
