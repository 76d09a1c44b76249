# Writing the evaluator's inputs, and the ones that both games share.

from libc.stdint cimport int16_t

from shipadventure.engine._contract cimport SPINNING, State, World
from shipadventure.search._strategy cimport FEATURES, FEATURE_ONE, SECOND_LAYOUT_FEATURES, Features


cdef struct Row:        # a cursor that the compiler can keep in registers
    int16_t* values
    const char** names
    int count


cdef inline Row open_row(Features* features, int place) noexcept nogil:
    return Row(&features.rows[place][0], features.names, 0)


cdef inline void pad(Row* row, int count) noexcept nogil:
    while row.count < count:
        row.values[row.count] = 0
        row.count += 1


cdef inline void begin_third_layout(Row* row) noexcept nogil:
    """Older networks have weights for the blanks at the end of their layout, so those stay blank."""
    pad(row, SECOND_LAYOUT_FEATURES)


cdef inline void close_row(Row* row) noexcept nogil:
    pad(row, FEATURES)


cdef inline void put_fixed(Row* row, const char* name, int value) noexcept nogil:
    if row.names != NULL:
        row.names[row.count] = name
    row.values[row.count] = value
    row.count += 1


cdef inline void put_flag(Row* row, const char* name, bint holds) noexcept nogil:
    put_fixed(row, name, FEATURE_ONE * (holds != 0))


cdef inline void put(Row* row, const char* name, float value) noexcept nogil:
    """The bounds keep the network's sums within their integers."""
    put_fixed(row, name, max(-2 * FEATURE_ONE, min(2 * FEATURE_ONE, <int>(value * FEATURE_ONE))))


cdef inline void put_ratio(Row* row, const char* name, int value, int scale) noexcept nogil:
    put_fixed(row, name, max(-2 * scale, min(2 * scale, value)) * FEATURE_ONE // scale)


cdef inline int turns_until(const World* world, const State* state, int seat) noexcept nogil:
    """How many seats still play before this one in the round, or -1 if it has no turn coming in it."""
    cdef int turns = 0, mover = state.seat
    if state.phase == SPINNING:
        return -1
    while mover != seat:
        mover = world.next_seat[mover]
        turns += 1
        if mover == state.first:
            return -1
    return turns


cdef inline void put_progress(Row* row, const World* world, const State* state, int seat) noexcept nogil:
    cdef int wait = turns_until(world, state, seat), rounds_left = world.limit - state.round
    put_flag(row, "moves_now", wait == 0)
    put_flag(row, "moves_later", wait > 0)
    put_flag(row, "before_spin", state.phase == SPINNING)
    put_flag(row, "three_seats", world.seat_count >= 3)
    put_flag(row, "four_seats", world.seat_count == 4)
    put_flag(row, "last_round", rounds_left == 0)
    put_ratio(row, "limit_close", max(0, 4 - rounds_left), 4)
    put_ratio(row, "limit_near", max(0, 12 - rounds_left), 12)
    put_ratio(row, "limit_in_sight", max(0, 32 - rounds_left), 32)
