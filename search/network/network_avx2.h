/* network.h's kernels for x86-64 processors that have AVX2. */
#include <immintrin.h>

#include "bits.h"

#if defined(__GNUC__) || defined(__clang__)
#define AVX2 __attribute__((target("avx2,popcnt")))
#define INLINE_AVX2 static inline __attribute__((target("avx2,popcnt"), always_inline))
#else /* MSVC lets any function use any instruction */
#define AVX2
#define INLINE_AVX2 static __forceinline
#endif

#if defined(_MSC_VER) && defined(__clang__) /* its immintrin.h then leaves out what the command line did not enable */
#include <smmintrin.h>
#include <popcntintrin.h>
#include <avxintrin.h>
#include <avx2intrin.h>
#endif

#ifdef _MSC_VER
#ifdef __clang__
__attribute__((target("xsave")))
#endif
static int has_avx2(void) {
    const int avx_and_xgetbv = 3 << 27, saves_vectors = 6, avx2 = 1 << 5;
    int registers[4];
    __cpuid(registers, 0);
    if (registers[0] < 7) return 0;
    __cpuid(registers, 1);
    if ((registers[2] & avx_and_xgetbv) != avx_and_xgetbv || (_xgetbv(0) & saves_vectors) != saves_vectors) return 0;
    __cpuidex(registers, 7, 0);
    return registers[1] & avx2;
}
#else
static int has_avx2(void) { return __builtin_cpu_supports("avx2"); }
#endif

/* `parts` vectors of eight outputs, over the input pairs whose bits are set in `live`. */
INLINE_AVX2 void dense_block(const int16_t *in, const uint64_t *live, int words, const int16_t *weights,
                             const int32_t *start, int32_t *sums, const int16_t *added, int16_t *out, int outputs,
                             const int parts) {
    __m256i totals[8];
    for (int part = 0; part < parts; part++) totals[part] = _mm256_loadu_si256((const __m256i *)start + part);
    for (int word = 0; word < words; word++, in += 128, weights += 128 * outputs)
        for (uint64_t bits = live[word]; bits; bits &= bits - 1) {
            size_t input = 2 * (size_t)lowest_bit(bits);
            const __m256i *pairs = (const __m256i *)(weights + input * outputs);
            int32_t pair;
            memcpy(&pair, in + input, sizeof pair);
            __m256i spread = _mm256_set1_epi32(pair);
            for (int part = 0; part < parts; part++)
                totals[part] =
                    _mm256_add_epi32(totals[part], _mm256_madd_epi16(spread, _mm256_loadu_si256(pairs + part)));
        }
    for (int part = 0; part < parts; part++) {
        _mm256_storeu_si256((__m256i *)sums + part, totals[part]);
        totals[part] = _mm256_add_epi32(_mm256_srai_epi32(totals[part], WEIGHT_SHIFT),
                                        _mm256_cvtepi16_epi32(_mm_loadu_si128((const __m128i *)added + part)));
    }
    for (int half = 0; half < parts / 2; half++) {
        __m256i packed = _mm256_packus_epi32(totals[2 * half], totals[2 * half + 1]);
        packed = _mm256_permute4x64_epi64(packed, 0xD8); /* packing interleaves the two lanes */
        _mm256_storeu_si256((__m256i *)out + half, _mm256_min_epu16(packed, _mm256_set1_epi16(MAX_ACTIVATION)));
    }
}

AVX2 static int dense_avx2(const int16_t *in, int inputs, const int16_t *weights, const int32_t *start, int32_t *sums,
                            const int16_t *added, int16_t *out, int outputs) {
    uint64_t live[MAX_INPUTS / 128];
    int block = 0, count = 0, words = (inputs + 127) / 128;
    for (int word = 0; word < words; word++) {
        uint64_t bits = 0;
        for (int input = (inputs < 128 * word + 128 ? inputs : 128 * word + 128) - 16; input >= 128 * word; input -= 16) {
            __m256i zeros = _mm256_cmpeq_epi32(_mm256_loadu_si256((const __m256i *)(in + input)), _mm256_setzero_si256());
            bits = bits << 8 | (_mm256_movemask_ps(_mm256_castsi256_ps(zeros)) ^ 0xFF);
        }
        live[word] = bits;
        count += (int)_mm_popcnt_u64(bits);
    }
    for (; block + 64 <= outputs; block += 64)
        dense_block(in, live, words, weights + 2 * block, start + block, sums + block, added + block, out + block,
                    outputs, 8);
    if (block < outputs)
        dense_block(in, live, words, weights + 2 * block, start + block, sums + block, added + block, out + block,
                    outputs, 4);
    return count;
}

/* `parts` vectors of sixteen outputs. */
INLINE_AVX2 void rows_block(const uint16_t *sparse, int count, const int8_t *rows, int16_t *added, int outputs,
                             const int parts) {
    __m256i sums[8];
    for (int part = 0; part < parts; part++) sums[part] = _mm256_setzero_si256();
    for (int feature = 0; feature < count; feature++) {
        const __m128i *row = (const __m128i *)(rows + (size_t)sparse[feature] * outputs);
        for (int part = 0; part < parts; part++)
            sums[part] = _mm256_add_epi16(sums[part], _mm256_cvtepi8_epi16(_mm_loadu_si128(row + part)));
    }
    for (int part = 0; part < parts; part++) _mm256_storeu_si256((__m256i *)added + part, sums[part]);
}

AVX2 static void rows_avx2(const uint16_t *sparse, int count, const int8_t *rows, int16_t *added, int outputs) {
    int block = 0;
    for (; block + 128 <= outputs; block += 128) rows_block(sparse, count, rows + block, added + block, outputs, 8);
    for (; block < outputs; block += 32) rows_block(sparse, count, rows + block, added + block, outputs, 2);
}

AVX2 static int32_t peak_avx2(int64_t rounds) {
    __m256i totals[PEAK_ROUND / 16], factor = _mm256_set1_epi16(3);
    for (int part = 0; part < PEAK_ROUND / 16; part++) totals[part] = _mm256_set1_epi16(part);
    while (rounds--)
#ifdef __GNUC__
#pragma GCC unroll 12
#endif
        for (int part = 0; part < PEAK_ROUND / 16; part++)
            totals[part] = _mm256_add_epi32(totals[part], _mm256_madd_epi16(totals[part], factor));
    for (int part = 1; part < PEAK_ROUND / 16; part++) totals[0] = _mm256_add_epi32(totals[0], totals[part]);
    return _mm256_extract_epi32(totals[0], 0);
}

static inline Kernels fastest_kernels(void) {
    return has_avx2() ? (Kernels){"AVX2", dense_avx2, rows_avx2, peak_avx2} : portable_kernels();
}
