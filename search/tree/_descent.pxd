from libc.stdint cimport uint64_t

from shipadventure.search._workspace cimport Search
from shipadventure.search.tree._root cimport Root


cdef uint64_t simulate(Root* root, Search* search, uint64_t most) noexcept nogil
