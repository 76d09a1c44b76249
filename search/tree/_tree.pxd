from libc.stdint cimport uint32_t, uint64_t

from shipadventure.engine._position cimport StateBox
from shipadventure.search._workspace cimport Workspace
from shipadventure.search.tree._graph cimport Graph
from shipadventure.search.tree._root cimport Root, Run


cdef class Tree:
    cdef Graph graph
    cdef Root* root
    cdef uint32_t spare
    cdef bint has_filled
    cdef Workspace leader
    cdef StateBox seen

    cdef void set_root(self, StateBox seen, uint64_t seed, double budget, int threads) except *
    cdef void list_root(self, list only, list others, int lines, bint appraises) except *
    cdef list runs_onward(self, StateBox seen)
    cdef Run* run_at(self, int line) except NULL
    cdef list after(self, int line)
