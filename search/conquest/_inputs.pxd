from libc.stdint cimport uint64_t

from shipadventure.engine._contract cimport SEATS, State
from shipadventure.search._strategy cimport Features, Tables
from shipadventure.search.conquest._analysis cimport Analysis
from shipadventure.search.conquest._changes cimport Changes
from shipadventure.search.conquest._sparse cimport Table
from shipadventure.search.conquest._survey cimport Prospects


cdef struct Notes:      # all that a description worked out
    Analysis analysis
    Changes changes
    Prospects prospects[SEATS]
    Table table


cdef uint64_t notes_key(const Tables* tables, const State* state) noexcept nogil
cdef void describe(const Tables* tables, const State* state, Features* features) noexcept nogil
