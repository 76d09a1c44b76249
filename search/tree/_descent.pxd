from libc.stdint cimport uint64_t

from shipadventure.engine._contract cimport State
from shipadventure.search._workspace cimport Search
from shipadventure.search.tree._graph cimport Graph, Node


cdef int descend(Graph* graph, Search* search, Node* node, State* state, uint64_t seed) noexcept nogil
