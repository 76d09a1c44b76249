from shipadventure.engine._contract cimport Journal, Rules, State, World
from shipadventure.engine._events cimport Event
from shipadventure.engine.conquest._state cimport ConquestState, ConquestWorld, Tally

cdef Rules RULES

cdef void apply(const World* base_world, State* base, Event event, Journal* journal) noexcept nogil
cdef void throw_dice(ConquestState* state) noexcept nogil
cdef void count_points(const ConquestWorld* world, const ConquestState* state, Tally* tally) noexcept nogil
