"""Short rollouts of the root's best lines, which see what lies beyond the tree.

All contenders play one game, on the same dice and guesses. What surprises them alike is kept for the root as a whole,
and the rest for each line. So lines can be compared even if they have not played the same games.
"""

from cpython.time cimport perf_counter

from shipadventure.engine._contract cimport SEATS
from shipadventure.engine._random cimport combine
from shipadventure.search._leaf cimport NO_CHOICE, discounted, values_after
from shipadventure.search._parts cimport ROLLING_OUT
from shipadventure.search._playout cimport Playout, begin_playout, play_on
from shipadventure.search._workspace cimport enter
from shipadventure.search.tree._graph cimport Node, atomic_add_long, child_of, release
from shipadventure.search.tree._results cimport pull_of
from shipadventure.search.tree._root cimport claim_root, credit_line, guess_after, rank_lines
from shipadventure.search.tree._values cimport deviation_at

cdef enum:
    MOST_CONTENDERS = 4
    MOST_GAMES = 1 << 30    # a game's number fits an int

cdef float MARGIN = 0.06    # how far behind the best a contender may be, at even chances


cdef struct Contender:
    int line
    float expected[SEATS]
    float result[SEATS]


cdef int list_contenders(const Root* root, Search* search, Contender* contenders) noexcept nogil:
    """The best line, and those close behind it. There are none if the best is proven."""
    cdef const Node* node
    cdef int place, line, seat, count = 0
    cdef float value
    rank_lines(root, search, MOST_CONTENDERS)
    cdef float least = search.shortlist.scores[0] - MARGIN * deviation_at(search.shortlist.scores[0])
    for place in range(search.shortlist.count):
        line = search.shortlist.choices[place]
        node = child_of(root.graph, &root.edges[line])
        if node != NULL and not node.is_proven and search.shortlist.scores[place] >= least:
            contenders[count].line = line
            for seat in range(SEATS):
                value = node.values[seat]
                contenders[count].expected[seat] = value + pull_of(&root.runs[line].rolled, search, seat, value)
            count += 1
        if not count:
            break
    return count


cdef bint play_game(const Root* root, Search* search, int game, Contender* contender) noexcept nogil:
    """Its result is less luck, and discounted as the tree's values are. Returns False if time ran out."""
    cdef Playout playout
    cdef int seat, last_round = root.node.round + search.tuning.rollout_rounds - 1
    begin_playout(
        search, &playout, guess_after(root, search, contender.line, root.guesses + game), last_round,
        combine(root.seed + 2, game),
    )
    cdef int first_round = playout.state.round
    while play_on(search, &playout):
        if perf_counter() > search.deadline:
            return False
    values_after(search, playout.state, NO_CHOICE, 0, contender.result)
    cdef int rounds = playout.state.round - first_round
    for seat in range(SEATS):
        contender.result[seat] = discounted(search, contender.result[seat] - playout.luck[seat], rounds)
    return True


cdef void enter_results(Root* root, Search* search, const Contender* contenders, int count) noexcept nogil:
    cdef int index, seat
    cdef float surprise
    claim_root(root, search)
    for seat in range(SEATS):
        surprise = 0
        for index in range(count):
            surprise += (contenders[index].result[seat] - contenders[index].expected[seat]) / count
        root.surprises.sums[seat] += surprise
        for index in range(count):
            root.runs[contenders[index].line].rolled.sums[seat] += contenders[index].result[seat] - surprise
    root.surprises.games += 1
    for index in range(count):
        root.runs[contenders[index].line].rolled.games += 1
    release(&root.is_claimed)


cdef uint64_t roll_out_best(Root* root, Search* search, uint64_t most) noexcept nogil:
    """Plays one game for each contender. Returns how many simulations that counts as, up to `most`."""
    cdef Contender contenders[MOST_CONTENDERS]
    cdef int index, game, count = list_contenders(root, search, contenders)
    cdef uint64_t before, total = 0
    if not count:
        return 0
    enter(search, ROLLING_OUT)
    game = atomic_add_long(&root.games_begun, 1) % MOST_GAMES
    for index in range(count):
        before = search.counts.evaluations
        if not play_game(root, search, game, &contenders[index]):
            break
        total += credit_line(root, contenders[index].line, search.counts.evaluations - before, most - total)
    else:
        enter_results(root, search, contenders, count)
    atomic_add_long(&root.rolled_simulations, total)
    return total
