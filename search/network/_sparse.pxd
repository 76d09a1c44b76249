# The network's sparse features. An active one says that a thing on the board, such as a point, is of one kind.
#
# A kind is a few small facts crossed, and has a row of weights of its own. A board may have any number of things.

from libc.stdint cimport uint8_t, uint16_t

from shipadventure.search._strategy cimport KINDS, PolicyInputs, Features


cdef struct Sparse:      # a cursor that the compiler can keep in registers
    uint16_t* rows
    int count


cdef inline Sparse open_sparse(Features* features, int place) noexcept nogil:
    return Sparse(&features.sparse[place][0], 0)


cdef inline int fact(int value, int choices) noexcept nogil:
    return max(0, min(value, choices - 1))


cdef inline int cross(int kind, int value, int choices) noexcept nogil:
    return kind * choices + fact(value, choices)


cdef inline int cross2(int kind, int first, int firsts, int second, int seconds) noexcept nogil:
    return cross(cross(kind, first, firsts), second, seconds)


cdef inline void activate(Sparse* sparse, int family, int kind) noexcept nogil:
    """A family has at most KINDS kinds."""
    sparse.rows[sparse.count] = family * KINDS + kind
    sparse.count += 1


cdef inline uint16_t* next_column(PolicyInputs* sparse) noexcept nogil:
    sparse.width += 1
    return sparse.columns[sparse.width - 1]


cdef inline int odds_band(float odds, int bands) noexcept nogil:
    return fact(<int>(odds * bands), bands)


cdef inline int timing_of(int wait) noexcept nogil:
    """From `turns_until`: the seat moves now, later in this round, or after the next spin."""
    return 2 if wait < 0 else wait > 0


cdef inline int order_of(int wait, int rivals_wait) noexcept nogil:
    """Who moves next of two: the seat, the rival, or whom the spin picks."""
    return 2 if wait == rivals_wait else <unsigned>wait > <unsigned>rivals_wait


cdef inline void tabulate_bands(uint8_t* bands, int move, int usual_move, const char* band_at) noexcept nogil:
    """`band_at` has a letter, from a, for each distance with the usual move. Other moves scale the distances."""
    cdef int steps, last = 0
    while band_at[last + 1]:
        last += 1
    for steps in range(256):
        bands[steps] = band_at[min((steps * usual_move + move - 1) // move, last)] - 97
