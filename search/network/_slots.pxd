# Sparse features that are kept from one description to the next, so that only their changes reach the network.
#
# Each thing on the board has a few slots of its own. Its features fill them from the first, and the rest are empty.

from libc.stdint cimport uint16_t

from shipadventure.search._strategy cimport KINDS, Features


cdef enum:
    EMPTY = 0xFFFF


cdef struct Slots:      # a cursor that the compiler can keep in registers
    uint16_t* next
    uint16_t* added
    uint16_t* dropped


cdef inline Slots open_slots(Features* features, int place) noexcept nogil:
    return Slots(NULL, &features.sparse[place][0], &features.dropped[place][0])


cdef inline void close_slots(const Slots* slots, Features* features, int place) noexcept nogil:
    features.sparse_counts[place] = slots.added - &features.sparse[place][0]
    features.dropped_counts[place] = slots.dropped - &features.dropped[place][0]


cdef inline void fill(Slots* slots, int family, int kind) noexcept nogil:
    """Without a branch, since the processor cannot foresee which features change."""
    cdef uint16_t old = slots.next[0], row = family * KINDS + kind
    slots.next[0] = slots.added[0] = row
    slots.dropped[0] = old
    slots.next += 1
    slots.added += old != row
    slots.dropped += (old != row) & (old != EMPTY)


cdef inline void empty_until(Slots* slots, const uint16_t* end) noexcept nogil:
    while slots.next < end and slots.next[0] != EMPTY:
        slots.dropped[0], slots.next[0] = slots.next[0], EMPTY
        slots.dropped += 1
        slots.next += 1
