from shipadventure.engine._contract cimport State, World
from shipadventure.engine._position cimport StateBox
from shipadventure.search._search cimport Search
from shipadventure.search._tree cimport Node
from libc.stdint cimport uint64_t


cdef uint64_t fingerprint(const World* world, const State* state) noexcept nogil
cdef bint graft(Search* search, const Node* old_root, StateBox old_state) except -1
