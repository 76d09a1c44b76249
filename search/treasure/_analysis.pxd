# What the Treasure Map features are read from: each seat's way to its goals, and its attacks on the others.

from shipadventure.engine._contract cimport SEATS
from shipadventure.engine.treasure._state cimport TEMPLES, TreasureState
from shipadventure.search.treasure._tables cimport TreasureTables


cdef struct Strike:     # one seat's next attack on another's crew
    int steps           # to the nearest way of attacking
    int melee_steps
    int gun_steps       # DISTANT unless it may fire at that crew
    float odds          # of winning by the best way that is within one move
    float later_odds    # of winning by the best way, wherever the crew is
    bint hits_ship      # the empty ship is within one move


cdef struct Tour:       # of the sites that a seat needs, nearest first, and then El Dorado
    int sites           # that it carries tokens for
    int barred          # those under a pirate's guns
    int first_steps
    int second_steps
    int steps           # each leg to a site counts in whole moves
    int goal            # its first stop, or NOWHERE
    int last_site


cdef struct Race:       # for the full temples, if each seat goes from one to the nearest that is left
    int taken
    int turns           # until its last one
    int closest         # the fewest half-turns by which it wins or loses one
    int last            # that temple's cell, or NOWHERE


cdef struct Analysis:
    const TreasureTables* tables
    const TreasureState* state
    int move
    int waits[SEATS]
    int temple_steps[SEATS][TEMPLES]
    Tour tours[SEATS]
    Strike strikes[SEATS][SEATS]    # by attacker, then by target


cdef bint is_under_guns(const Analysis* analysis, int seat, int cell) noexcept nogil
cdef void analyse(Analysis* analysis, const TreasureTables* tables, const TreasureState* state) noexcept nogil
cdef void run_race(const Analysis* analysis, Race* races) noexcept nogil
