from libc.stdint cimport uint64_t

from shipadventure.search._workspace cimport Search
from shipadventure.search.tree._root cimport Root


cdef enum:
    HEAD_START = 300    # the simulations that the tree has to itself


cdef uint64_t roll_out_best(Root* root, Search* search, uint64_t most) noexcept nogil


cdef inline bint is_due_to_roll_out(const Root* root, const Search* search) noexcept nogil:
    return root.rolled_simulations < search.tuning.rollout_share * (<double>root.simulations - HEAD_START)
