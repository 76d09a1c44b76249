/* network.h's kernels for WebAssembly's fixed SIMD. They use no relaxed instruction, which Safari lacks. */
#include <wasm_simd128.h>

static int dense_wasm(const int16_t *in, int inputs, const int16_t *weights, const int32_t *start, int32_t *sums,
                      const int16_t *added, int16_t *out, int outputs) {
    uint8_t live[MAX_INPUTS / 2];
    int count = 0;
    for (int first = 0; first < inputs; first += 32) {
        const int16_t *pairs = in + first;
        /* Narrowing saturates, so a pair that is not zero stays so. */
        v128_t low = wasm_i16x8_narrow_i32x4(wasm_v128_load(pairs), wasm_v128_load(pairs + 8));
        v128_t high = wasm_i16x8_narrow_i32x4(wasm_v128_load(pairs + 16), wasm_v128_load(pairs + 24));
        v128_t is_live = wasm_i8x16_ne(wasm_i8x16_narrow_i16x8(low, high), wasm_i8x16_splat(0));
        for (uint32_t bits = wasm_i8x16_bitmask(is_live); bits; bits &= bits - 1)
            live[count++] = (uint8_t)(first + 2 * __builtin_ctz(bits));
    }
    for (int block = 0; block < outputs; block += LAYER_BLOCK) {
        v128_t totals[8];
        for (int part = 0; part < 8; part++) totals[part] = wasm_v128_load(start + block + 4 * part);
        for (int index = 0; index < count; index++) {
            const v128_t *pairs = (const v128_t *)(weights + live[index] * outputs + 2 * block);
            v128_t spread = wasm_v128_load32_splat(in + live[index]);
            for (int part = 0; part < 8; part++)
                totals[part] = wasm_i32x4_add(totals[part], wasm_i32x4_dot_i16x8(spread, wasm_v128_load(pairs + part)));
        }
        for (int part = 0; part < 8; part++) {
            wasm_v128_store(sums + block + 4 * part, totals[part]);
            totals[part] = wasm_i32x4_add(wasm_i32x4_shr(totals[part], WEIGHT_SHIFT),
                                          wasm_i32x4_load16x4(added + block + 4 * part));
        }
        for (int half = 0; half < 4; half++) {
            v128_t packed = wasm_u16x8_narrow_i32x4(totals[2 * half], totals[2 * half + 1]);
            wasm_v128_store(out + block + 8 * half, wasm_u16x8_min(packed, wasm_i16x8_splat(MAX_ACTIVATION)));
        }
    }
    return count;
}

/* `parts` vectors of eight outputs. */
static inline __attribute__((always_inline)) void rows_block(const uint16_t *sparse, int count, const int8_t *rows,
                                                             int16_t *added, int outputs, const int parts) {
    v128_t sums[8];
    for (int part = 0; part < parts; part++) sums[part] = wasm_i16x8_splat(0);
    for (int feature = 0; feature < count; feature++) {
        const int8_t *row = rows + sparse[feature] * outputs;
        for (int part = 0; part < parts; part++)
            sums[part] = wasm_i16x8_add(sums[part], wasm_i16x8_load8x8(row + 8 * part));
    }
    for (int part = 0; part < parts; part++) wasm_v128_store(added + 8 * part, sums[part]);
}

static void rows_wasm(const uint16_t *sparse, int count, const int8_t *rows, int16_t *added, int outputs) {
    int block = 0;
    for (; block + 64 <= outputs; block += 64) rows_block(sparse, count, rows + block, added + block, outputs, 8);
    if (block < outputs) rows_block(sparse, count, rows + block, added + block, outputs, 4);
}

static inline Kernels fastest_kernels(void) { return (Kernels){"WebAssembly SIMD", dense_wasm, rows_wasm, NULL}; }
