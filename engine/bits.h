/* Bit scans that every compiler has, each under its own name. */
#ifndef SHIPADVENTURE_BITS_H
#define SHIPADVENTURE_BITS_H
#include <stdint.h>

#ifdef _MSC_VER
#include <intrin.h>
static inline int lowest_bit(uint64_t bits) {
    unsigned long index;
    _BitScanForward64(&index, bits);
    return (int)index;
}
#else
static inline int lowest_bit(uint64_t bits) { return __builtin_ctzll(bits); }
#endif

#if defined(__POPCNT__) || defined(__aarch64__) || defined(__wasm__)
static inline int count_bits(uint64_t bits) { return __builtin_popcountll(bits); }
#else
/* Our sets are sparse, and the baseline x86-64 has no instruction for this. */
static inline int count_bits(uint64_t bits) {
    int count = 0;
    for (; bits; bits &= bits - 1) count++;
    return count;
}
#endif

static inline int nth_bit(uint64_t bits, int n) {
    for (; n; n--) bits &= bits - 1;
    return lowest_bit(bits);
}
#endif
