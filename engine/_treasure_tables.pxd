from shipadventure.engine._treasure cimport TreasureWorld


cdef void build_tables(TreasureWorld* world, object board, object treasure) except *
