from shipadventure.engine._treasure cimport TreasureState
from shipadventure.search._strategy cimport Shortlist
from shipadventure.search._treasure_chart cimport TreasureChart


cdef void propose_moves(const TreasureChart* chart, const TreasureState* state, Shortlist* shortlist) noexcept nogil
