from shipadventure.engine._contract cimport Journal
from shipadventure.engine._treasure cimport TreasureState, TreasureWorld


cdef void travel(const TreasureWorld* world, TreasureState* state, int ship, int crew, Journal* journal) noexcept nogil
