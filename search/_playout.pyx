"""Playing a game out without a tree, and keeping count of its luck."""

from libc.string cimport memset

from shipadventure.engine._contract cimport CHANCE, OVER, World
from shipadventure.engine._dice cimport throw_next
from shipadventure.engine._events cimport Event
from shipadventure.engine._random cimport Random, combine
from shipadventure.search._leaf cimport add_luck
from shipadventure.search._options cimport play_best
from shipadventure.search._strategy cimport MAX_RUN


cdef void begin_playout(Search* search, Playout* playout, State* state, int last_round, uint64_t seed) noexcept nogil:
    """The seed decides the dice, and the guess of any untold backs. The state is played on in place."""
    cdef Random random = Random(combine(seed, 1))
    if search.tables.strategy.determinize != NULL:
        search.tables.strategy.determinize(search.tables, state, &random)
    memset(playout, 0, sizeof(Playout))
    playout.state, playout.last_round, playout.seed = state, last_round, random.state
    playout.dice.seed = combine(seed, 2)


cdef bint play_on(Search* search, Playout* playout) noexcept nogil:
    """Up to and including the next decision. Returns False once the game or the last round is over."""
    cdef const World* world = search.tables.world
    cdef State* state = playout.state
    cdef Event outcome
    cdef Event events[MAX_RUN]
    while state.phase != OVER and state.round <= playout.last_round:
        if state.turn != CHANCE:
            play_best(search, state, combine(playout.seed, state.round), events)
            return True
        outcome = throw_next(&playout.dice, world, state)
        add_luck(search, state, outcome, combine(playout.seed, state.round), playout.luck)
        world.rules.apply(world, state, outcome, NULL)
    return False
