from shipadventure.engine._contract cimport State, World
from shipadventure.engine._events cimport Event
from shipadventure.engine._random cimport Random


cdef int legal(const World* base_world, const State* base, Event* events) noexcept nogil
cdef Event random_event(const World* base_world, const State* base, Random* random) noexcept nogil
