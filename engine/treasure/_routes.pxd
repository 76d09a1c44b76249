from shipadventure.engine._contract cimport Journal
from shipadventure.engine.treasure._state cimport TreasureState, TreasureWorld


cdef void travel(const TreasureWorld* world, TreasureState* state, int ship, int crew, Journal* journal) noexcept nogil
