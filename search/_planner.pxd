from libc.stdint cimport uint64_t

from shipadventure.engine._contract cimport State
from shipadventure.engine._events cimport Event
from shipadventure.search._workspace cimport Search


cdef void plan_turn(Search* search, const State* start, int effort, int count, uint64_t noise) noexcept nogil
cdef int plan_events(Search* search, int draft, Event* events) noexcept nogil
cdef uint64_t plan_key(const Search* search, int draft) noexcept nogil
