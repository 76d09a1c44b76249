# A game in which each seat plays the network's first choice, from what it knows.

from libc.stdint cimport uint64_t

from shipadventure.engine._contract cimport SEATS, State
from shipadventure.engine._dice cimport Dice
from shipadventure.search._workspace cimport Search


cdef struct Playout:
    State* state
    int last_round
    uint64_t seed           # of the seats' guesses
    Dice dice
    float luck[SEATS]       # what chance has given each seat beyond its due


cdef void begin_playout(Search* search, Playout* playout, State* state, int last_round, uint64_t seed) noexcept nogil
cdef bint play_on(Search* search, Playout* playout) noexcept nogil
