# The network's latest answers, by their states' keys. Threads share it without locks: a torn entry fails its check.

from libc.stdint cimport uint64_t
from libc.string cimport memcpy


cdef enum:
    CACHE_ENTRIES = 1 << 17


cdef struct Cached:
    uint64_t check
    uint64_t values[2]      # the bits of each seat's


cdef inline bint recall(const Cached* cache, uint64_t key, float* values) noexcept nogil:
    cdef Cached entry = cache[key % CACHE_ENTRIES]
    memcpy(values, entry.values, sizeof(entry.values))
    return entry.check ^ entry.values[0] ^ entry.values[1] == key


cdef inline void remember(Cached* cache, uint64_t key, const float* values) noexcept nogil:
    cdef Cached entry
    memcpy(entry.values, values, sizeof(entry.values))
    entry.check = key ^ entry.values[0] ^ entry.values[1]
    cache[key % CACHE_ENTRIES] = entry
