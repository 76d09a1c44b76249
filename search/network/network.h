/* One dense layer of the value network, in integers, so that every processor gives the same result.
 *
 * Weights are stored as [input pair][output][2], which is what a multiply-add of 16-bit pairs wants.
 * An output is clamp((bias + sum) >> WEIGHT_SHIFT, 0, MAX_ACTIVATION). */
#ifndef SHIPADVENTURE_NETWORK_H
#define SHIPADVENTURE_NETWORK_H
#include <stdint.h>
#include <string.h>

#define WEIGHT_SHIFT 10
#define MAX_ACTIVATION 1024
#define LAYER_BLOCK 32 /* the number of outputs is a multiple of this */

typedef void (*DenseLayer)(const int16_t *in, int inputs, const int16_t *weights, const int32_t *biases,
                           int16_t *out, int outputs);

static void dense_portable(const int16_t *in, int inputs, const int16_t *weights, const int32_t *biases,
                           int16_t *out, int outputs) {
    for (int block = 0; block < outputs; block += LAYER_BLOCK) {
        int32_t sums[LAYER_BLOCK];
        memcpy(sums, biases + block, sizeof sums);
        for (int input = 0; input < inputs; input += 2) {
            const int16_t *pairs = weights + input * outputs + 2 * block;
            for (int unit = 0; unit < LAYER_BLOCK; unit++)
                sums[unit] += in[input] * pairs[2 * unit] + in[input + 1] * pairs[2 * unit + 1];
        }
        for (int unit = 0; unit < LAYER_BLOCK; unit++) {
            int32_t value = sums[unit] < 0 ? 0 : sums[unit] >> WEIGHT_SHIFT;
            out[block + unit] = (int16_t)(value > MAX_ACTIVATION ? MAX_ACTIVATION : value);
        }
    }
}

#if defined(__GNUC__) && defined(__x86_64__)
#include <immintrin.h>

__attribute__((target("avx2"))) static void dense_avx2(const int16_t *in, int inputs, const int16_t *weights,
                                                       const int32_t *biases, int16_t *out, int outputs) {
    for (int block = 0; block < outputs; block += LAYER_BLOCK) {
        __m256i sums[4];
        for (int part = 0; part < 4; part++) sums[part] = _mm256_loadu_si256((const __m256i *)(biases + block) + part);
        for (int input = 0; input < inputs; input += 2) {
            const __m256i *pairs = (const __m256i *)(weights + input * outputs + 2 * block);
            int32_t pair;
            memcpy(&pair, in + input, sizeof pair);
            __m256i spread = _mm256_set1_epi32(pair);
            for (int part = 0; part < 4; part++)
                sums[part] = _mm256_add_epi32(sums[part], _mm256_madd_epi16(spread, _mm256_loadu_si256(pairs + part)));
        }
        for (int half = 0; half < 2; half++) {
            __m256i packed = _mm256_packus_epi32(_mm256_srai_epi32(sums[2 * half], WEIGHT_SHIFT),
                                                 _mm256_srai_epi32(sums[2 * half + 1], WEIGHT_SHIFT));
            packed = _mm256_permute4x64_epi64(packed, 0xD8); /* packing interleaves the two lanes */
            _mm256_storeu_si256((__m256i *)(out + block) + half,
                                _mm256_min_epu16(packed, _mm256_set1_epi16(MAX_ACTIVATION)));
        }
    }
}

static inline DenseLayer fastest_dense(void) { return __builtin_cpu_supports("avx2") ? dense_avx2 : dense_portable; }
#else
static inline DenseLayer fastest_dense(void) { return dense_portable; }
#endif
#endif
