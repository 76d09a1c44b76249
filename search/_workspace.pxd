# Everything that one thread needs to judge states and list options, with or without a tree.

from libc.stdint cimport uint8_t, uint16_t, uint64_t

from shipadventure.engine._contract cimport MAX_EVENTS, SEATS, State, copy_state
from shipadventure.engine._position cimport Position
from shipadventure.search._parts cimport Part, Whereabouts, now_in
from shipadventure.search._strategy cimport MAX_CANDIDATES, Choice, Features, PolicyInputs, Shortlist, Tables
from shipadventure.search._tables cimport BoardTables
from shipadventure.search.network._cache cimport Cached
from shipadventure.search.network._evaluator cimport Accumulator, Evaluator, Network


cdef enum Slot:     # the scratch states
    PLAYED          # the state of a simulation or a rollout
    IMAGINED        # the same, as its deciding seat guesses it
    ORDERED         # after a first order that is given
    PARENT          # the planner's two
    CHILD
    SETTLED         # a turn that is being finished; its forks follow
    SLOTS = SETTLED + 8     # each fork at least halves the weight


cdef struct Tuning:     # see tuning.py
    float exploration
    float root_exploration
    float static_weight
    float outcome_drift
    float discount
    float least_weight
    float guidance
    int extension
    int guesses
    int proposals
    int width
    int root_width
    int breadth
    int root_breadth
    int widen_after
    int widen_growth
    int plan_effort
    float root_share
    int step_effort
    int judges_each_purchase
    float variety
    float plan_noise
    float rollout_share
    float rollout_trust
    int rollout_rounds
    float impatience
    int idle_grace
    int idle_cap


cdef struct Option:
    Choice choice       # or the planner's draft
    float value         # for the deciding seat
    float bias          # what the heuristic adds to that in choosing


cdef struct Options:    # best first
    int count
    bint is_complete    # more effort would find no other
    Option each[MAX_CANDIDATES]


cdef enum:
    MAX_DRAFTS = 8192   # in one planning, which bounds how long `stop` waits
    DRAFT_SLOTS = 2 * MAX_DRAFTS
    CLUSTERS = 1024


cdef struct Draft:      # the first orders of a turn: its parent's, and one more choice
    uint64_t key
    Choice choice
    float value         # if the orders end here
    float bias
    float promise       # its value and bias, or those after a last purchase
    uint16_t parent
    uint16_t cluster
    uint8_t steps_left
    uint8_t is_taken    # by the pass that has its steps left


cdef struct Planner:    # see _planner.pyx
    const State* start
    uint64_t noise
    int count
    int room
    int slot_mask
    int proposals
    bint is_cut
    Draft drafts[MAX_DRAFTS]
    uint16_t slots[DRAFT_SLOTS]     # a hash table of the drafts by key, counted from 1
    uint16_t taken[CLUSTERS]           # how many drafts of each cluster this pass has taken
    Choice choices[MAX_EVENTS]
    float scores[MAX_CANDIDATES]    # of the choices that are missions, which come first


cdef struct Counts:
    uint64_t evaluations    # those that the cache answered included
    uint64_t cache_hits
    uint64_t network_runs   # the rest, but for finished games
    uint64_t multiply_adds
    uint64_t playout_choices
    uint64_t expansions
    uint64_t candidates
    uint64_t lookups        # of a state's node
    uint64_t nodes_found
    uint64_t collisions     # with another thread at a node


cdef enum:
    NOTEBOOKS = 16


cdef struct Notebook:   # of the last state that was judged with it. The next one with its key starts from there
    bint is_begun
    Accumulator accumulators[SEATS]


cdef struct Search:
    const Tables* tables
    const Network* network
    Cached* cache
    Notebook notebooks[NOTEBOOKS]
    char* notes             # the game's own, for each notebook
    Tuning tuning
    int impatient_seat      # or NOBODY
    Whereabouts whereabouts
    char* slots
    Planner* planner        # NULL unless the tuning has turns planned
    double deadline         # the planner stops short at this time
    Counts counts
    Shortlist shortlist     # any call may overwrite it
    Options options
    Features features
    PolicyInputs policy_inputs


cdef class Workspace:
    cdef Search search
    cdef BoardTables board_tables
    cdef Evaluator evaluator
    cdef Workspace leader
    cdef Cached* own_cache  # NULL where the leader's serves

    cdef void admit(self, Position position) except *


cdef inline State* slot(const Search* search, int which) noexcept nogil:
    return <State*>(search.slots + <size_t>which * search.tables.world.state_size)


cdef inline State* copy_to(const Search* search, int which, const State* state) noexcept nogil:
    copy_state(search.tables.world, slot(search, which), state)
    return slot(search, which)


cdef inline Part enter(Search* search, Part part) noexcept nogil:
    """Returns the part that the thread was in."""
    cdef Part before = <Part>search.whereabouts.part
    now_in(&search.whereabouts, part)
    return before


cdef inline const Features* describe_afresh(Search* search, const State* state, const char** names) noexcept nogil:
    """With every sparse feature, unless `names` is given. The next judgement overwrites it."""
    search.notebooks[0].is_begun = False
    search.features.names, search.features.notes, search.features.continues = names, search.notes, False
    search.tables.strategy.describe(search.tables, state, &search.features)
    return &search.features
