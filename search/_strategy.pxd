# The contract between the one search and what it needs to know about a game, beyond its rules.

from libc.stdint cimport int16_t, uint16_t, uint32_t, uint64_t

from shipadventure.engine._contract cimport SEATS, Phase, State, World
from shipadventure.engine._events cimport Event
from shipadventure.engine._random cimport Random
from shipadventure.search._parts cimport Whereabouts

# What a seat may choose: any event, or a game's own code for a run of events with one purpose.
ctypedef uint32_t Choice


cdef enum:
    MAX_CANDIDATES = 1024
    UNSORTED = MAX_CANDIDATES + 1   # as a shortlist's room: it keeps every candidate, in the order offered
    FEATURES = 160
    SECOND_LAYOUT_FEATURES = 128
    FEATURE_ONE = 256   # features are fixed-point
    FAMILIES = 32       # of sparse features; each family has up to KINDS
    KINDS = 512
    MAX_ACTIVE = 2048   # for one seat
    CHOICE_FAMILIES = 16
    MAX_POLICY_INPUTS = 32
    COMMON_INPUTS = 2
    MAX_MARGIN = 32     # beyond this difference of bonuses, odds are taken to stay the same
    MAX_OUTCOMES = 144
    MAX_PURCHASES = 16  # in one plan; any more are planned once these are made
    MAX_RUN = 30 + MAX_PURCHASES + 1    # events in a plan: the most movement that components may give, and END


cdef struct Shortlist:  # the best candidates so far, best first
    int room
    int count
    Choice choices[MAX_CANDIDATES]
    float scores[MAX_CANDIDATES]


cdef struct Outcomes:
    int count
    Event events[MAX_OUTCOMES]
    float odds[MAX_OUTCOMES]


cdef struct Features:   # one row for each seat in play, in the order of World.seats
    int16_t rows[SEATS][FEATURES]
    uint16_t sparse[SEATS][MAX_ACTIVE]      # all that are active; or, if it `continues`, the newly active
    uint16_t dropped[SEATS][MAX_ACTIVE]     # if it `continues`, those that are active no longer
    int sparse_counts[SEATS]
    int dropped_counts[SEATS]
    void* notes         # the game's own, of the last state that it described with them
    bint continues      # whether they hold one
    const char** names  # unless it is NULL, the dense features are named here, and the sparse ones left out
    Whereabouts* whereabouts


cdef struct PolicyInputs:    # sparse features. Each choice has the common ones, and one of its own in each column
    uint16_t common[COMMON_INPUTS]
    int width
    uint16_t columns[MAX_POLICY_INPUTS][MAX_CANDIDATES + 32]     # padded, so that they do not share cache sets


cdef struct Tables


cdef struct Strategy:
    # The heuristic: offers the deciding seat's purposeful choices, at least one, using only what that seat knows.
    void (*propose)(const Tables*, const State*, Shortlist*) noexcept nogil
    # Plays a choice. Unless `events` is NULL it writes the events there. Returns how many there were.
    int (*play)(const Tables*, State*, Choice, Event* events) noexcept nogil
    # Chance's outcomes, with one standing for all that are much like it; and the one that stands for a given outcome.
    void (*list_outcomes)(const Tables*, const State*, Outcomes*) noexcept nogil
    Event (*fold)(const Tables*, const State*, Event outcome) noexcept nogil
    # The same for states that play alike.
    uint64_t (*state_key)(const Tables*, const State*) noexcept nogil
    # The same only for quiet states that are described alike.
    uint64_t (*sight_key)(const Tables*, const State*) noexcept nogil
    # Whether the network can judge this state: no turn is half played.
    bint (*is_quiet)(const Tables*, const State*) noexcept nogil
    void (*describe)(const Tables*, const State*, Features*) noexcept nogil
    # A game that keeps notes describes only what changed. States with one notes key mostly differ little.
    size_t notes_size
    uint64_t (*notes_key)(const Tables*, const State*) noexcept nogil
    # The decisions that one seat makes in a round, and the rounds that a game usually has left.
    void (*pace)(const Tables*, const State*, float* decisions, float* rounds) noexcept nogil
    # The rounds since the game last got nearer to its end, and whether waiting will bring any change. It may be NULL.
    int (*idle_rounds)(const Tables*, const State*, bint* is_deadlock) noexcept nogil
    # Guesses the secrets that the state has not been told, with equal chances. NULL in a game without any.
    void (*determinize)(const Tables*, State*, Random*) noexcept nogil
    # The policy serves one kind of decision. Encoding its candidates may drop some from the shortlist.
    Phase policy_phase
    void (*encode_choices)(const Tables*, const State*, Shortlist*, PolicyInputs*) noexcept nogil
    # Whether that decision is a run of orders, up to END, with no dice between them. If not, the rest are NULL.
    bint has_orders
    int (*steps_left)(const State*) noexcept nogil
    # The same for any orders of one turn that lead to the same state, whatever steps they have left.
    uint64_t (*orders_key)(const State*) noexcept nogil
    # The same for those that take the same points, pick the same fights and buy the same things.
    uint64_t (*orders_cluster)(const Tables*, const State*) noexcept nogil
    # What the heuristic would order with no steps left: a purchase or END. It may use the shortlist.
    Choice (*last_order)(const Tables*, State*, Shortlist*) noexcept nogil
    # Whether the planner tries a choice in its last pass, which only buys, or else in the passes before it.
    bint (*suits_pass)(Choice, bint is_last) noexcept nogil


cdef struct Tables:      # the search's tables for one board; each game extends it
    const Strategy* strategy
    const World* world
    float odds[2 * MAX_MARGIN + 1]


cdef inline float contest_odds(const Tables* tables, int own_bonus, int other_bonus) noexcept nogil:
    return tables.odds[MAX_MARGIN + max(-MAX_MARGIN, min(MAX_MARGIN, own_bonus - other_bonus))]


cdef inline void add_outcome(Outcomes* outcomes, Event event, float odds) noexcept nogil:
    if odds > 0:
        outcomes.events[outcomes.count], outcomes.odds[outcomes.count] = event, odds
        outcomes.count += 1


cdef inline bint wants(const Shortlist* shortlist, float score) noexcept nogil:
    return shortlist.count < shortlist.room or score > shortlist.scores[shortlist.count - 1]


cdef inline void offer(Shortlist* shortlist, Choice choice, float score) noexcept nogil:
    if shortlist.room == UNSORTED:
        if shortlist.count < MAX_CANDIDATES:
            shortlist.choices[shortlist.count], shortlist.scores[shortlist.count] = choice, score
            shortlist.count += 1
        return
    if not wants(shortlist, score):
        return
    shortlist.count += shortlist.count < shortlist.room
    cdef int place = shortlist.count - 1
    while place and shortlist.scores[place - 1] < score:
        shortlist.choices[place], shortlist.scores[place] = shortlist.choices[place - 1], shortlist.scores[place - 1]
        place -= 1
    shortlist.choices[place], shortlist.scores[place] = choice, score


cdef inline void shortlist_best(
    const Tables* tables, const State* state, int room, Shortlist* shortlist
) noexcept nogil:
    shortlist.room, shortlist.count = room, 0
    tables.strategy.propose(tables, state, shortlist)
