from shipadventure.engine.treasure._state cimport TreasureState
from shipadventure.search._strategy cimport Shortlist
from shipadventure.search.treasure._tables cimport TreasureTables


cdef void propose_moves(const TreasureTables* tables, const TreasureState* state, Shortlist* shortlist) noexcept nogil
