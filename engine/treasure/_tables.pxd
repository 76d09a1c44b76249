from shipadventure.engine.treasure._state cimport End, TreasureWorld


cdef void build_tables(TreasureWorld* world, object board, object treasure) except *
cdef void tabulate_moves(TreasureWorld* world) except *
cdef int find_ends(const TreasureWorld* world, int ship, int crew, End* room, const End** ends) noexcept nogil
