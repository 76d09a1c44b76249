# A search must agree on every platform, and the C library's exp need not.

from libc.stdint cimport uint64_t
from libc.string cimport memcpy

from shipadventure.engine._random cimport scramble


cdef inline uint64_t hash_words(const void* data, size_t size) noexcept nogil:
    cdef uint64_t word, total = 0
    cdef size_t index
    for index in range(size // 8):
        memcpy(&word, <const char*>data + 8 * index, 8)
        total += scramble(word + (index + 1) * 0x9E3779B97F4A7C15ULL)
    word = 0
    memcpy(&word, <const char*>data + size // 8 * 8, size % 8)
    return total + scramble(word)


cdef inline float decay(float amount) noexcept nogil:
    """Close to exp(-amount), for an amount of 0 or more."""
    cdef float small = min(amount, <float>30) * <float>(1.0 / 64)
    cdef float result = 1 - small * (1 - small * (<float>0.5 - small * <float>(1.0 / 6)))
    for _ in range(6):
        result *= result
    return result
