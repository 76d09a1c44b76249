"""Evaluating a state without a tree: the heuristic finishes the turn, and the network says how things stand."""

from libc.stdint cimport uint32_t
from libc.string cimport memset

from shipadventure.engine._bits cimport count_bits
from shipadventure.engine._contract cimport CHANCE, OVER, ROLLING, SEATS, copy_state
from shipadventure.engine._random cimport combine
from shipadventure.search._parts cimport PROPOSING, RECALLING, SETTLING, Part
from shipadventure.search._strategy cimport Features, Outcomes, Strategy, Tables, contest_odds, shortlist_best
from shipadventure.search._tables cimport contest_result
from shipadventure.search._workspace cimport NOTEBOOKS, SETTLED, Notebook, copy_to, enter
from shipadventure.search.network._cache cimport recall, remember
from shipadventure.search.network._evaluator cimport evaluate, reset

cdef int THROWS = 4  # for a turn with chance other than contests


cdef struct Settling:
    uint64_t seed
    int throw
    int draws
    int round           # values are discounted from this one
    float sums[SEATS]


cdef void final_shares(const State* state, float* shares) noexcept nogil:
    cdef int seat
    for seat in range(SEATS):
        shares[seat] = <float>1 / count_bits(state.winners) if state.winners >> seat & 1 else 0


cdef void judge_anew(Search* search, const State* state, float* values) noexcept nogil:
    cdef const Strategy* strategy = search.tables.strategy
    cdef size_t number = strategy.notes_key(search.tables, state) % NOTEBOOKS if strategy.notes_size else 0
    cdef Notebook* notebook = &search.notebooks[number]
    cdef Features* features = &search.features
    features.names, features.notes = NULL, search.notes + number * strategy.notes_size
    features.continues = notebook.is_begun and strategy.notes_size > 0
    if not notebook.is_begun:
        reset(search.network, notebook.accumulators)
        notebook.is_begun = True
    strategy.describe(search.tables, state, features)
    memset(values, 0, SEATS * sizeof(float))
    search.counts.network_runs += 1
    search.counts.multiply_adds += evaluate(
        search.network, notebook.accumulators, search.tables.world, features, values
    )


cdef inline void judge(Search* search, const State* state, float* values) noexcept nogil:
    cdef uint64_t key = search.tables.strategy.sight_key(search.tables, state)
    if recall(search.cache, key, values):
        search.counts.cache_hits += 1
    else:
        judge_anew(search, state, values)
        remember(search.cache, key, values)


cdef inline void add_leaf(Search* search, const State* state, float weight, Settling* settling) noexcept nogil:
    cdef float values[SEATS]
    cdef int seat, rounds = state.round != settling.round
    enter(search, RECALLING)
    if state.phase == OVER:
        final_shares(state, values)
    else:
        judge(search, state, values)
    search.counts.evaluations += 1
    for seat in range(SEATS):
        settling.sums[seat] += weight * discounted(search, values[seat], rounds)
    enter(search, SETTLING)


cdef Event draw(const Tables* tables, const State* state, Settling* settling) noexcept nogil:
    """Latin hypercube sampling: over the throws, each draw falls once in each quarter of its outcomes."""
    cdef Outcomes outcomes
    cdef int index = 0
    cdef uint32_t stride = <uint32_t>(2 * settling.draws + 1) << 30
    cdef float quantile = (<uint32_t>combine(settling.seed, settling.draws) + settling.throw * stride) / 4294967296.0
    settling.draws += 1
    tables.strategy.list_outcomes(tables, state, &outcomes)
    while index < outcomes.count - 1 and quantile >= outcomes.odds[index]:
        quantile -= outcomes.odds[index]
        index += 1
    return outcomes.events[index]


cdef void settle(Search* search, State* state, float weight, Settling* settling) noexcept nogil:
    """Finishes the turn, over its contests by their exact odds. The state is used up."""
    cdef const Tables* tables = search.tables
    cdef const World* world = tables.world
    cdef State* fork = <State*>(<char*>state + world.state_size)
    cdef float odds, upset
    while state.phase != OVER and not tables.strategy.is_quiet(tables, state):
        if state.phase == ROLLING:
            odds = contest_odds(tables, state.bonuses[0], state.bonuses[1])
            upset = weight * min(odds, 1 - odds)
            if upset > search.tuning.least_weight:
                copy_state(world, fork, state)
                world.rules.apply(world, fork, contest_result(world, odds <= 0.5), NULL)
                settle(search, fork, upset, settling)
                weight -= upset
            world.rules.apply(world, state, contest_result(world, odds > 0.5), NULL)
        elif state.turn == CHANCE:
            world.rules.apply(world, state, draw(tables, state, settling), NULL)
        else:
            enter(search, PROPOSING)
            shortlist_best(tables, state, 1, &search.shortlist)
            enter(search, SETTLING)
            tables.strategy.play(tables, state, search.shortlist.choices[0], NULL)
            search.counts.playout_choices += 1
    add_leaf(search, state, weight, settling)


cdef bint values_after(Search* search, const State* start, Choice choice, uint64_t seed, float* values) noexcept nogil:
    """Each seat's value after a choice, an outcome or NO_CHOICE. Returns whether the seed mattered."""
    cdef Settling settling
    cdef State* state
    cdef int seat
    cdef Part part = enter(search, SETTLING)
    memset(&settling, 0, sizeof(Settling))
    settling.seed, settling.round = seed, start.round
    while settling.throw == 0 or (settling.draws and settling.throw < THROWS):
        settling.draws = 0
        state = copy_to(search, SETTLED, start)
        if choice != NO_CHOICE:
            search.tables.strategy.play(search.tables, state, choice, NULL)
        settle(search, state, 1, &settling)
        settling.throw += 1
    for seat in range(SEATS):
        values[seat] = settling.sums[seat] / settling.throw
    enter(search, part)
    return settling.throw > 1


cdef void add_luck(Search* search, const State* state, Event outcome, uint64_t seed, float* luck) noexcept nogil:
    """What this outcome gives each seat beyond the mean of all. However wrong the network is, that averages 0."""
    cdef Outcomes outcomes
    cdef float values[SEATS]
    cdef int index, seat
    cdef Event drawn = search.tables.strategy.fold(search.tables, state, outcome)
    search.tables.strategy.list_outcomes(search.tables, state, &outcomes)
    for index in range(outcomes.count if outcomes.count > 1 else 0):
        values_after(search, state, outcomes.events[index], seed, values)
        for seat in range(SEATS):
            luck[seat] += values[seat] * ((outcomes.events[index] == drawn) - outcomes.odds[index])
