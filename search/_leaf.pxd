from libc.stdint cimport uint64_t

from shipadventure.engine._contract cimport State, World
from shipadventure.engine._events cimport Event
from shipadventure.search._maths cimport decay
from shipadventure.search._strategy cimport Choice
from shipadventure.search._workspace cimport Search


cdef enum:
    NO_CHOICE = 0x0FFFFFFF  # no event has this code


cdef bint values_after(Search* search, const State* start, Choice choice, uint64_t seed, float* values) noexcept nogil
cdef void add_luck(Search* search, const State* state, Event outcome, uint64_t seed, float* luck) noexcept nogil
cdef void final_shares(const State* state, float* shares) noexcept nogil


cdef inline float even_share(const World* world) noexcept nogil:
    """What a value tends to as its game drags on. A solo game is then lost."""
    return <float>1 / world.seat_count if world.seat_count > 1 else 0


cdef inline float discounted(const Search* search, float value, int rounds) noexcept nogil:
    """A value's distance from even shrinks by exp(−discount × rounds), so that the quicker win is the better one."""
    cdef float even = even_share(search.tables.world)
    return even + (value - even) * (decay(search.tuning.discount * rounds) if rounds else 1)
