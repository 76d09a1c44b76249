# The decision that is searched. Its options lie outside the pool, as runs of events.

from libc.stdint cimport uint8_t, uint64_t

from shipadventure.engine._contract cimport State
from shipadventure.engine._events cimport Event
from shipadventure.engine._random cimport combine
from shipadventure.search._strategy cimport MAX_CANDIDATES, MAX_RUN, Choice
from shipadventure.search._workspace cimport Search
from shipadventure.search.tree._graph cimport Edge, Graph, Node, atomic_add_long
from shipadventure.search.tree._results cimport Results


cdef enum:  # a simulation is the unit of work, so that a count of them takes about as long in any position
    EVALUATIONS_PER_SIMULATION = 4


cdef struct Run:
    uint64_t key            # of the state after it
    uint64_t simulations
    Results rolled          # its rollouts, less the root's surprises
    int length
    Event events[MAX_RUN]


cdef struct Root:
    Graph* graph
    const State* state      # as the searching seat knows it
    Node node
    uint64_t seed
    int guesses             # of the hidden backs. Every option is searched on the same ones
    int compared_lines      # this many are reported, so each needs enough search to be believed
    double budget           # about how many simulations the search will have
    uint64_t simulations
    uint64_t descents
    uint64_t inherited      # the visits that its lines had before they were opened
    uint64_t depth_total
    int deepest
    uint64_t rolled_simulations
    uint64_t games_begun
    Results surprises       # by how much all lines together did better than was expected
    uint8_t is_claimed      # a thread is adding an option or a result
    bint is_complete        # planning again would find no other option
    uint64_t plannings
    uint64_t planned_drafts
    int threads
    int first_count
    Event firsts[MAX_CANDIDATES]    # if there are any, the events that options may begin with
    unsigned int count
    Edge edges[MAX_CANDIDATES]      # each leads to a node whose edges are the guesses
    Run runs[MAX_CANDIDATES]


cdef void claim_root(Root* root, Search* search) noexcept nogil
cdef int add_run(Root* root, Search* search, const Event* events, int length, float value, float bias) noexcept nogil
cdef int play_from_root(const Root* root, Search* search, Choice choice, Event* events) noexcept nogil
cdef void add_options(Root* root, Search* search, const Event* first) noexcept nogil
cdef void plan_root(Root* root, Search* search, int effort, uint64_t noise) noexcept nogil
cdef void plan_if_due(Root* root, Search* search) noexcept nogil
cdef bint open_line(Root* root, Search* search, int line) noexcept nogil
cdef State* guess_after(const Root* root, Search* search, int line, int guess) noexcept nogil
cdef void line_values(const Root* root, const Search* search, int line, float* values) noexcept nogil
cdef void rank_lines(const Root* root, Search* search, int count) noexcept nogil
cdef int neglected_line(const Root* root, Search* search) noexcept nogil


cdef inline uint64_t seed_of(const Root* root, int guess) noexcept nogil:
    return combine(root.seed + 1, guess)


cdef inline uint64_t credit_line(Root* root, int line, uint64_t evaluations, uint64_t most) noexcept nogil:
    """Counts this work as the line's and the root's. Returns how many simulations it was, up to `most`."""
    cdef uint64_t simulations = min(evaluations // EVALUATIONS_PER_SIMULATION + 1, most)
    atomic_add_long(&root.runs[line].simulations, simulations)
    atomic_add_long(&root.simulations, simulations)
    return simulations
