/* The value network's layers, in integers, so that every processor gives the same result.
 *
 * A dense layer's weights are stored as [input pair][output][2], which is what a multiply-add of 16-bit pairs wants.
 * An output is clamp((bias + sum) >> WEIGHT_SHIFT, 0, MAX_ACTIVATION). Marks add their rows to the first layer's biases. */
#ifndef SHIPADVENTURE_NETWORK_H
#define SHIPADVENTURE_NETWORK_H
#include <stdint.h>
#include <string.h>

#define WEIGHT_SHIFT 10
#define MAX_ACTIVATION 1024
#define LAYER_BLOCK 32 /* the numbers of inputs and of outputs are multiples of this */
#define MAX_INPUTS 256

typedef void (*DenseLayer)(const int16_t *in, int inputs, const int16_t *weights, const int32_t *biases,
                           int16_t *out, int outputs);
typedef void (*MarkLayer)(const uint16_t *marks, int count, const int8_t *rows, const int32_t *biases, int32_t *out,
                          int outputs);

static void dense_portable(const int16_t *in, int inputs, const int16_t *weights, const int32_t *biases,
                           int16_t *out, int outputs) {
    for (int block = 0; block < outputs; block += LAYER_BLOCK) {
        int32_t sums[LAYER_BLOCK];
        memcpy(sums, biases + block, sizeof sums);
        for (int input = 0; input < inputs; input += 2) {
            const int16_t *pairs = weights + input * outputs + 2 * block;
            if (in[input] | in[input + 1])
                for (int unit = 0; unit < LAYER_BLOCK; unit++)
                    sums[unit] += in[input] * pairs[2 * unit] + in[input + 1] * pairs[2 * unit + 1];
        }
        for (int unit = 0; unit < LAYER_BLOCK; unit++) {
            int32_t value = sums[unit] < 0 ? 0 : sums[unit] >> WEIGHT_SHIFT;
            out[block + unit] = (int16_t)(value > MAX_ACTIVATION ? MAX_ACTIVATION : value);
        }
    }
}

static void marks_portable(const uint16_t *marks, int count, const int8_t *rows, const int32_t *biases, int32_t *out,
                           int outputs) {
    for (int block = 0; block < outputs; block += LAYER_BLOCK) {
        uint16_t sums[LAYER_BLOCK] = {0}; /* they wrap, as the vector's do */
        for (int mark = 0; mark < count; mark++)
            for (int unit = 0; unit < LAYER_BLOCK; unit++) sums[unit] += rows[marks[mark] * outputs + block + unit];
        for (int unit = 0; unit < LAYER_BLOCK; unit++)
            out[block + unit] = biases[block + unit] + (int16_t)sums[unit] * (1 << WEIGHT_SHIFT);
    }
}

#if defined(__GNUC__) && defined(__x86_64__)
#include <immintrin.h>
#define AVX2 __attribute__((target("avx2")))
#define INLINE_AVX2 static inline __attribute__((target("avx2"), always_inline))

/* `parts` vectors of eight outputs, over the input pairs whose bits are set in `live`. */
INLINE_AVX2 void dense_block(const int16_t *in, const uint64_t *live, int words, const int16_t *weights,
                             const int32_t *biases, int16_t *out, int outputs, const int parts) {
    __m256i sums[8];
    for (int part = 0; part < parts; part++) sums[part] = _mm256_loadu_si256((const __m256i *)biases + part);
    for (int word = 0; word < words; word++)
        for (uint64_t bits = live[word]; bits; bits &= bits - 1) {
            int input = 2 * (64 * word + __builtin_ctzll(bits));
            const __m256i *pairs = (const __m256i *)(weights + input * outputs);
            int32_t pair;
            memcpy(&pair, in + input, sizeof pair);
            __m256i spread = _mm256_set1_epi32(pair);
            for (int part = 0; part < parts; part++)
                sums[part] = _mm256_add_epi32(sums[part], _mm256_madd_epi16(spread, _mm256_loadu_si256(pairs + part)));
        }
    for (int half = 0; half < parts / 2; half++) {
        __m256i packed = _mm256_packus_epi32(_mm256_srai_epi32(sums[2 * half], WEIGHT_SHIFT),
                                             _mm256_srai_epi32(sums[2 * half + 1], WEIGHT_SHIFT));
        packed = _mm256_permute4x64_epi64(packed, 0xD8); /* packing interleaves the two lanes */
        _mm256_storeu_si256((__m256i *)out + half, _mm256_min_epu16(packed, _mm256_set1_epi16(MAX_ACTIVATION)));
    }
}

/* About half of the input pairs are zero, and are skipped. */
AVX2 static void dense_avx2(const int16_t *in, int inputs, const int16_t *weights, const int32_t *biases, int16_t *out,
                            int outputs) {
    uint64_t live[MAX_INPUTS / 128] = {0};
    int block = 0, words = (inputs + 127) / 128;
    for (int input = 0; input < inputs; input += 16) {
        __m256i zeros = _mm256_cmpeq_epi32(_mm256_loadu_si256((const __m256i *)(in + input)), _mm256_setzero_si256());
        live[input / 128] |= (uint64_t)(_mm256_movemask_ps(_mm256_castsi256_ps(zeros)) ^ 0xFF) << input / 2 % 64;
    }
    for (; block + 64 <= outputs; block += 64)
        dense_block(in, live, words, weights + 2 * block, biases + block, out + block, outputs, 8);
    if (block < outputs) dense_block(in, live, words, weights + 2 * block, biases + block, out + block, outputs, 4);
}

/* `parts` vectors of sixteen outputs. */
INLINE_AVX2 void marks_block(const uint16_t *marks, int count, const int8_t *rows, const int32_t *biases, int32_t *out,
                             int outputs, const int parts) {
    __m256i sums[8];
    for (int part = 0; part < parts; part++) sums[part] = _mm256_setzero_si256();
    for (int mark = 0; mark < count; mark++) {
        const __m128i *row = (const __m128i *)(rows + marks[mark] * outputs);
        for (int part = 0; part < parts; part++)
            sums[part] = _mm256_add_epi16(sums[part], _mm256_cvtepi8_epi16(_mm_loadu_si128(row + part)));
    }
    for (int eighth = 0; eighth < 2 * parts; eighth++) {
        __m128i half = eighth % 2 ? _mm256_extracti128_si256(sums[eighth / 2], 1) : _mm256_castsi256_si128(sums[eighth / 2]);
        __m256i added = _mm256_slli_epi32(_mm256_cvtepi16_epi32(half), WEIGHT_SHIFT);
        _mm256_storeu_si256((__m256i *)out + eighth,
                            _mm256_add_epi32(added, _mm256_loadu_si256((const __m256i *)biases + eighth)));
    }
}

AVX2 static void marks_avx2(const uint16_t *marks, int count, const int8_t *rows, const int32_t *biases, int32_t *out,
                            int outputs) {
    int block = 0;
    for (; block + 128 <= outputs; block += 128)
        marks_block(marks, count, rows + block, biases + block, out + block, outputs, 8);
    for (; block < outputs; block += 32) marks_block(marks, count, rows + block, biases + block, out + block, outputs, 2);
}

static inline DenseLayer fastest_dense(void) { return __builtin_cpu_supports("avx2") ? dense_avx2 : dense_portable; }
static inline MarkLayer fastest_marks(void) { return __builtin_cpu_supports("avx2") ? marks_avx2 : marks_portable; }
#else
static inline DenseLayer fastest_dense(void) { return dense_portable; }
static inline MarkLayer fastest_marks(void) { return marks_portable; }
#endif
#endif
