"""Judging states beyond the tree: the heuristic finishes the turn, and the network says how things stand."""

from libc.stdint cimport uint64_t
from libc.string cimport memcpy

from shipadventure.engine._bits cimport count_bits
from shipadventure.engine._contract cimport CHANCE, OVER, ROLLING, SEATS, World, copy_state
from shipadventure.engine._events cimport SPIN, event_of
from shipadventure.engine._random cimport combine
from shipadventure.search._maths cimport decay
from shipadventure.search._strategy cimport MAX_CANDIDATES, Choice, contest_odds, offer, shortlist_best
from shipadventure.search._tables cimport contest_result
from shipadventure.search.network._evaluator cimport evaluate

cdef int THROWS = 4                 # for a choice that leads to dice
cdef float HEURISTIC_SHARE = 0.1    # enough to order the choices in a game that is as good as decided
cdef float LEAST_WEIGHT = 0.01      # a less likely run of contests is counted with the likelier one


cdef void play_out(Search* search) noexcept nogil:
    """The heuristic finishes the turn in progress. Playing further lost its matches at equal time."""
    cdef const Tables* tables = search.tables
    cdef const World* world = tables.world
    cdef State* state = search.state
    while state.phase != OVER and not tables.strategy.is_quiet(tables, state):
        if state.turn == CHANCE:
            world.rules.apply(world, state, world.rules.random_event(world, state, &search.random), NULL)
        else:
            shortlist_best(tables, state, 1, &search.shortlist)
            tables.strategy.play(tables, state, search.shortlist.choices[0], NULL)
            if search.profile != NULL:
                search.profile.playout_choices += 1


cdef void evaluate_leaf(const Search* search, const State* state, float* values) noexcept nogil:
    """Each seat's value of a quiet or finished state.

    Its distance from even shrinks by exp(−discount × rounds from the root), so that the quicker win is the better one.
    """
    cdef int seat, seat_count = search.tables.world.seat_count
    cdef float even = <float>1 / seat_count if seat_count > 1 else 0
    cdef float kept = decay(search.tuning.discount * (state.round - search.root_state.round))
    for seat in range(SEATS):
        values[seat] = <float>1 / count_bits(state.winners) if state.phase == OVER and state.winners >> seat & 1 else 0
    if state.phase != OVER:
        evaluate(search.network, search.tables, state, values)
    for seat in range(SEATS):
        values[seat] = even + (values[seat] - even) * kept


cdef Event outcome_at(const Tables* tables, const State* state, double lot) noexcept nogil:
    """For a lot from 0 to below 1, in a game where chance only settles contests and who is first."""
    cdef int seat
    if state.phase == ROLLING:
        return contest_result(tables.world, lot < contest_odds(tables, state.bonuses[0], state.bonuses[1]))
    seat = tables.world.seats[<int>(lot * tables.world.seat_count)]
    return event_of(SPIN, seat, seat)


cdef void expect(Search* search, State* state, float weight, float* sums) noexcept nogil:
    """Adds each seat's value as the turn ends, over its contests by their exact odds. The state is used up."""
    cdef const Tables* tables = search.tables
    cdef const World* world = tables.world
    cdef State* fork = <State*>(<char*>state + world.state_size)
    cdef float values[SEATS]
    cdef float odds, upset
    cdef int seat
    while state.phase != OVER and not tables.strategy.is_quiet(tables, state):
        if state.phase != ROLLING:
            shortlist_best(tables, state, 1, &search.shortlist)
            tables.strategy.play(tables, state, search.shortlist.choices[0], NULL)
            continue
        odds = contest_odds(tables, state.bonuses[0], state.bonuses[1])
        upset = weight * min(odds, 1 - odds)
        if upset > LEAST_WEIGHT:
            copy_state(world, fork, state)
            world.rules.apply(world, fork, contest_result(world, odds <= 0.5), NULL)
            expect(search, fork, upset, sums)
            weight -= upset
        world.rules.apply(world, state, contest_result(world, odds > 0.5), NULL)
    evaluate_leaf(search, state, values)
    for seat in range(SEATS):
        sums[seat] += weight * values[seat]


cdef float try_out(Search* search, const State* start, Choice choice, uint64_t seed) noexcept nogil:
    """The deciding seat's mean value after this choice."""
    cdef float values[SEATS]
    cdef float total = 0
    cdef int throws = 0
    while throws < THROWS:
        throws += 1
        copy_state(search.tables.world, search.state, start)
        search.random.state = combine(seed, throws)
        search.tables.strategy.play(search.tables, search.state, choice, NULL)
        play_out(search)
        evaluate_leaf(search, search.state, values)
        total += values[start.turn]
        if search.random.state == combine(seed, throws):
            break
    return total / throws


cdef void appraise(Search* search, int room) noexcept nogil:
    """Ranks the shortlist anew by the network, every choice on the same dice, and keeps the best.

    The network sees every back, so those that the deciding seat does not know are guessed afresh for it.
    """
    cdef State* start = search.state
    cdef Choice choices[MAX_CANDIDATES]
    cdef float scores[MAX_CANDIDATES]
    cdef float scale = search.tuning.temperature / search.tuning.value_temperature
    cdef int index, count = search.shortlist.count
    if count == 1:
        return
    copy_state(search.tables.world, search.imagined, start)
    if search.tables.strategy.determinize != NULL:
        search.tables.world.rules.mask(search.tables.world, search.imagined, start.turn)
        search.tables.strategy.determinize(search.tables, search.imagined, &search.belief, &search.random)
    cdef uint64_t seed = search.random.state
    memcpy(choices, search.shortlist.choices, count * sizeof(Choice))  # playing out uses the shortlist
    memcpy(scores, search.shortlist.scores, count * sizeof(float))
    search.state = search.spare
    for index in range(count):
        scores[index] = HEURISTIC_SHARE * scores[index] + scale * try_out(search, search.imagined, choices[index], seed)
    search.state = start
    search.random.state = seed
    search.shortlist.count, search.shortlist.room = 0, room
    for index in range(count):
        offer(&search.shortlist, choices[index], scores[index])
