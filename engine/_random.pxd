# SplitMix64. It is our own so that `deal` and `dice` never change with a library's version.

from libc.stdint cimport uint32_t, uint64_t


cdef struct Random:
    uint64_t state


cdef inline uint64_t scramble(uint64_t bits) noexcept nogil:
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9ULL
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBULL
    return bits ^ (bits >> 31)


cdef inline uint64_t next_bits(Random* random) noexcept nogil:
    random.state += 0x9E3779B97F4A7C15ULL
    return scramble(random.state)


cdef inline uint64_t combine(uint64_t seed, uint64_t value) noexcept nogil:
    return scramble(scramble(seed + 0x9E3779B97F4A7C15ULL) ^ value)


cdef inline int below(Random* random, uint32_t bound) noexcept nogil:
    return <int>(((next_bits(random) >> 32) * bound) >> 32)


cdef inline float fraction(Random* random) noexcept nogil:
    return <float>(next_bits(random) >> 40) / <float>(1 << 24)
