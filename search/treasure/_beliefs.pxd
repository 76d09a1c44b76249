from shipadventure.engine._position cimport Position
from shipadventure.search._workspace cimport Search


cdef void read_routes(Search* search, Position view) except *
