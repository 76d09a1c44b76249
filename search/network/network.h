/* The networks' layers, in integers, so that every processor gives the same result.
 *
 * A dense layer's weights are stored as [input pair][output][2], which is what a multiply-add of 16-bit pairs wants.
 * Pairs of zeros are skipped. So the first layer is given only what changed since it last ran, and keeps its sums. */
#ifndef SHIPADVENTURE_NETWORK_H
#define SHIPADVENTURE_NETWORK_H
#include <stdint.h>
#include <string.h>

#define WEIGHT_SHIFT 10
#define MAX_ACTIVATION 1024
#define LAYER_BLOCK 32 /* the numbers of inputs and of outputs are multiples of this */
#define MAX_INPUTS 256
#define PEAK_ROUND 192 /* the multiply-adds in one round of `peak` */

typedef struct {
    const char *name;
    /* sums = start + weights × in, and out = clamp((sums >> WEIGHT_SHIFT) + added, 0, MAX_ACTIVATION).
     * Returns how many input pairs were not skipped. */
    int (*dense)(const int16_t *in, int inputs, const int16_t *weights, const int32_t *start, int32_t *sums,
                  const int16_t *added, int16_t *out, int outputs);
    /* The sum of the sparse features' rows, which wraps. */
    void (*add_rows)(const uint16_t *sparse, int count, const int8_t *rows, int16_t *added, int outputs);
    /* Multiply-adds and nothing else, as a yardstick. NULL where the compiler chooses the instructions. */
    int32_t (*peak)(int64_t rounds);
} Kernels;

static int dense_portable(const int16_t *in, int inputs, const int16_t *weights, const int32_t *start, int32_t *sums,
                           const int16_t *added, int16_t *out, int outputs) {
    int count = 0;
    for (int input = 0; input < inputs; input += 2) count += (in[input] | in[input + 1]) != 0;
    for (int block = 0; block < outputs; block += LAYER_BLOCK) {
        int32_t totals[LAYER_BLOCK];
        memcpy(totals, start + block, sizeof totals);
        for (int input = 0; input < inputs; input += 2) {
            const int16_t *pairs = weights + input * outputs + 2 * block;
            if (in[input] | in[input + 1])
                for (int unit = 0; unit < LAYER_BLOCK; unit++)
                    totals[unit] += in[input] * pairs[2 * unit] + in[input + 1] * pairs[2 * unit + 1];
        }
        memcpy(sums + block, totals, sizeof totals);
        for (int unit = 0; unit < LAYER_BLOCK; unit++) {
            int32_t value = (totals[unit] >> WEIGHT_SHIFT) + added[block + unit];
            out[block + unit] = (int16_t)(value < 0 ? 0 : value > MAX_ACTIVATION ? MAX_ACTIVATION : value);
        }
    }
    return count;
}

static void rows_portable(const uint16_t *sparse, int count, const int8_t *rows, int16_t *added, int outputs) {
    for (int block = 0; block < outputs; block += LAYER_BLOCK) {
        uint16_t sums[LAYER_BLOCK] = {0};
        for (int feature = 0; feature < count; feature++)
            for (int unit = 0; unit < LAYER_BLOCK; unit++) sums[unit] += rows[sparse[feature] * outputs + block + unit];
        memcpy(added + block, sums, sizeof sums);
    }
}

static inline Kernels portable_kernels(void) { return (Kernels){"portable", dense_portable, rows_portable, NULL}; }

#if (defined(__GNUC__) && defined(__x86_64__)) || (defined(_M_X64) && !defined(_M_ARM64EC))
#include "network_avx2.h"
#elif (defined(__GNUC__) && defined(__AARCH64EL__)) || defined(_M_ARM64)
#include "network_neon.h"
#elif defined(__wasm_simd128__)
#include "network_wasm.h"
#else
static inline Kernels fastest_kernels(void) { return portable_kernels(); }
#endif
#endif
