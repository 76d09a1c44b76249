from shipadventure.search._search cimport Search


cdef void play_out(Search* search) noexcept nogil
cdef void judge(const Search* search, float* values) noexcept nogil
cdef void appraise(Search* search, int room) noexcept nogil
