from shipadventure.search.network._inputs cimport Row
from shipadventure.search.treasure._tables cimport TreasureTables


cdef void survey_board(TreasureTables* tables) noexcept nogil
cdef void put_board(Row* row, const TreasureTables* tables, int seat) noexcept nogil
