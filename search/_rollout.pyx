"""Playing candidates out to the end of the game. Each seat plays the network's first choice, from what it knows."""

from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport uint64_t
from libc.string cimport memset

from shipadventure.engine._contract cimport CHANCE, OVER, SEATS, State
from shipadventure.engine._dice cimport Dice, throw_next
from shipadventure.engine._events cimport Event
from shipadventure.engine._position cimport Position
from shipadventure.engine._random cimport Random, combine
from shipadventure.search._leaf cimport NO_CHOICE, add_luck, values_after
from shipadventure.search._options cimport play_best
from shipadventure.search._strategy cimport MAX_RUN, Tables
from shipadventure.search._workspace cimport PLAYED, Search, Workspace, copy_to

cdef enum:
    DECISIONS_BETWEEN_CHECKS = 4


cdef int check(object checkpoint) except -1:
    PyErr_CheckSignals()
    if checkpoint is not None:
        checkpoint()
    return 0


cdef float play_out(
    Search* search, const State* start, int seat, int last_round, uint64_t seed, object checkpoint
) except? -1 nogil:
    """The seat's share of the win, or its value after the last round, less its luck."""
    cdef const Tables* tables = search.tables
    cdef State* state = copy_to(search, PLAYED, start)
    cdef Random random = Random(combine(seed, 1))
    cdef Dice dice
    cdef Event outcome
    cdef int decisions = 0
    cdef Event events[MAX_RUN]
    cdef float values[SEATS]
    cdef float luck[SEATS]
    memset(&dice, 0, sizeof(Dice))
    memset(luck, 0, sizeof(luck))
    dice.seed = combine(seed, 2)
    if tables.strategy.determinize != NULL:
        tables.strategy.determinize(tables, state, &random)
    while state.phase != OVER and state.round <= last_round:
        if state.turn == CHANCE:
            outcome = throw_next(&dice, tables.world, state)
            add_luck(search, state, outcome, combine(random.state, state.round), luck)
            tables.world.rules.apply(tables.world, state, outcome, NULL)
        else:
            play_best(search, state, combine(random.state, state.round), events)
            decisions += 1
            if decisions % DECISIONS_BETWEEN_CHECKS == 0:
                with gil:
                    check(checkpoint)
    values_after(search, state, NO_CHOICE, 0, values)
    return values[seat] - luck[seat]


def roll_out(
    Workspace workspace not None, Position view not None, list events, uint64_t seed, games, int rounds, checkpoint=None
):
    """The deciding seat's result after these events, in each of these numbered games of at most so many rounds.

    A game's number decides its dice and its guess of the hidden backs, whatever the events. `checkpoint` is called
    often, since one game on a large board takes seconds, and may raise to end the work.
    """
    workspace.admit(view)
    cdef Position after = view.clone()
    cdef int seat = view.now.state.turn, last_round = view.now.state.round + rounds - 1
    cdef uint64_t game
    cdef float result
    cdef list results = []
    if seat >= SEATS:
        raise ValueError("no seat is to decide in this position")
    after.throws_dice = False
    for text in events:
        after.step(text)
    for game in games:
        check(checkpoint)
        with nogil:
            result = play_out(&workspace.search, after.now.state, seat, last_round, combine(seed, game), checkpoint)
        results.append(result)
    return results
