# Chance as the engine throws it from `dice=N`. The same N must give the same game in every release.
#
# Each kind of chance has its own stream, and dice and draws have one for each seat. The k-th event of a stream
# depends on N and k alone, so two games with one N share their luck as far as they can.

from libc.stdint cimport uint32_t, uint64_t

from shipadventure.engine._common_rules cimport random_roll
from shipadventure.engine._contract cimport DRAWING, PAYING, REVEALING, ROLLING, State, World
from shipadventure.engine._events cimport Event
from shipadventure.engine._random cimport Random, combine


cdef enum:
    SPIN_STREAM = 0
    ELDORADO_STREAM = 1
    TOKEN_STREAMS = 2
    TEMPLE_STREAMS = 6
    CONTEST_STREAMS = 10    # the seats', then one for pirates and the galleon
    STREAMS = 15


cdef struct Dice:
    uint64_t seed
    uint32_t thrown[STREAMS]


cdef inline Random advance(Dice* dice, int stream) noexcept nogil:
    dice.thrown[stream] += 1
    return Random(combine(combine(dice.seed, stream), dice.thrown[stream]))


cdef inline Event throw_next(Dice* dice, const World* world, const State* state) noexcept nogil:
    """The chance event that is next. Its streams advance, whether or not the caller plays it."""
    cdef Random random, defender
    if state.phase == ROLLING:
        random = advance(dice, CONTEST_STREAMS + state.throwers[0])
        defender = advance(dice, CONTEST_STREAMS + state.throwers[1])
        return random_roll(world, state, &random, &defender)
    if state.phase == DRAWING:
        random = advance(dice, TOKEN_STREAMS + state.seat)
    elif state.phase == PAYING:
        random = advance(dice, TEMPLE_STREAMS + state.seat)
    else:
        random = advance(dice, ELDORADO_STREAM if state.phase == REVEALING else SPIN_STREAM)
    return world.rules.random_event(world, state, &random)
