from shipadventure.engine.treasure._state cimport TreasureWorld


cdef void build_tables(TreasureWorld* world, object board, object treasure) except *
