/* network.h's kernels for 64-bit Arm processors, which all have NEON. */
#include <arm_neon.h>

static int dense_neon(const int16_t *in, int inputs, const int16_t *weights, const int32_t *start, int32_t *sums,
                       const int16_t *added, int16_t *out, int outputs) {
    uint8_t live[MAX_INPUTS / 2];
    int count = 0;
    for (int input = 0; input < inputs; input += 2) {
        live[count] = (uint8_t)input;
        count += (in[input] | in[input + 1]) != 0;
    }
    for (int block = 0; block < outputs; block += LAYER_BLOCK) {
        int32x4_t totals[8];
        for (int part = 0; part < 8; part++) totals[part] = vld1q_s32(start + block + 4 * part);
        for (int index = 0; index < count; index++) {
            const int16_t *pairs = weights + live[index] * outputs + 2 * block;
            int16_t first = in[live[index]], second = in[live[index] + 1];
            for (int half = 0; half < 4; half++) {
                int16x8x2_t row = vld2q_s16(pairs + 16 * half);
                totals[2 * half] = vmlal_n_s16(totals[2 * half], vget_low_s16(row.val[0]), first);
                totals[2 * half] = vmlal_n_s16(totals[2 * half], vget_low_s16(row.val[1]), second);
                totals[2 * half + 1] = vmlal_high_n_s16(totals[2 * half + 1], row.val[0], first);
                totals[2 * half + 1] = vmlal_high_n_s16(totals[2 * half + 1], row.val[1], second);
            }
        }
        for (int part = 0; part < 8; part++) {
            int unit = block + 4 * part;
            vst1q_s32(sums + unit, totals[part]);
            int32x4_t value = vaddw_s16(vshrq_n_s32(totals[part], WEIGHT_SHIFT), vld1_s16(added + unit));
            vst1_s16(out + unit, vreinterpret_s16_u16(vmin_u16(vqmovun_s32(value), vdup_n_u16(MAX_ACTIVATION))));
        }
    }
    return count;
}

static void rows_neon(const uint16_t *sparse, int count, const int8_t *rows, int16_t *added, int outputs) {
    for (int block = 0; block < outputs; block += LAYER_BLOCK) {
        int16x8_t sums[4];
        for (int part = 0; part < 4; part++) sums[part] = vdupq_n_s16(0);
        for (int feature = 0; feature < count; feature++)
            for (int half = 0; half < 2; half++) {
                int8x16_t row = vld1q_s8(rows + sparse[feature] * outputs + block + 16 * half);
                sums[2 * half] = vaddw_s8(sums[2 * half], vget_low_s8(row));
                sums[2 * half + 1] = vaddw_high_s8(sums[2 * half + 1], row);
            }
        for (int part = 0; part < 4; part++) vst1q_s16(added + block + 8 * part, sums[part]);
    }
}

#ifdef _MSC_VER /* it has no inline assembly */
#define peak_neon NULL
#else
static int32_t peak_neon(int64_t rounds) {
    int32x4_t totals[16];
    int16x4_t factor = vdup_n_s16((int16_t)rounds);
    for (int part = 0; part < 16; part++) totals[part] = vdupq_n_s32(part);
    for (rounds *= PEAK_ROUND / 64; rounds; rounds--)
#pragma GCC unroll 16
        for (int part = 0; part < 16; part++) /* a compiler would multiply once, outside the loop */
            __asm__("smlal %0.4s, %1.4h, %1.4h" : "+w"(totals[part]) : "w"(factor));
    for (int part = 1; part < 16; part++) totals[0] = vaddq_s32(totals[0], totals[part]);
    return vaddvq_s32(totals[0]);
}
#endif

static inline Kernels fastest_kernels(void) { return (Kernels){"NEON", dense_neon, rows_neon, peak_neon}; }
