from shipadventure.engine._contract cimport State, World
from shipadventure.engine._events cimport Event
from shipadventure.engine._random cimport Random
from shipadventure.engine.conquest._state cimport ConquestState, ConquestWorld


cdef enum:
    MAX_SHOTS = 1512    # eight from each ship and each point


cdef int list_shots(const ConquestWorld* world, const ConquestState* state, Event* events) noexcept nogil
cdef int legal(const World* base_world, const State* base, Event* events) noexcept nogil
cdef Event random_event(const World* base_world, const State* base, Random* random) noexcept nogil
