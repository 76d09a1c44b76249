/* Runs the headers' code for Microsoft's compiler, without its C library. The exit status has a bit for each fault. */
#include "atomics.h"
#include "network.h"

enum { NOT_VECTORISED = 1, DENSE_DIFFERS = 2, ROWS_DIFFER = 4, ATOMICS_FAIL = 8 };
enum { UNITS = 128, ROWS = 64 };

void *memcpy(void *target, const void *source, size_t size) {
    while (size--) ((volatile char *)target)[size] = ((const char *)source)[size];
    return target;
}

void *memset(void *target, int value, size_t size) {
    while (size--) ((volatile char *)target)[size] = (char)value;
    return target;
}

static int drawn(int bound) {
    static uint64_t state;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (int)(state >> 40) % (2 * bound) - bound;
}

static int kernel_faults(Kernels kernels[2], int inputs, int outputs) {
    static int16_t in[MAX_INPUTS], weights[MAX_INPUTS * UNITS], added[2][UNITS], out[2][UNITS];
    static int32_t biases[UNITS], sums[2][UNITS];
    static int8_t rows[ROWS * UNITS];
    static uint16_t sparse[ROWS];
    int faults = 0, live[2];
    for (int index = 0; index < MAX_INPUTS; index++) in[index] = (int16_t)(drawn(2) < 0 ? 0 : drawn(512));
    for (int index = 0; index < MAX_INPUTS * UNITS; index++) weights[index] = (int16_t)drawn(256);
    for (int index = 0; index < UNITS; index++) biases[index] = drawn(1 << 18);
    for (int index = 0; index < ROWS * UNITS; index++) rows[index] = (int8_t)drawn(127);
    for (int index = 0; index < ROWS; index++) sparse[index] = (uint16_t)(drawn(ROWS / 2) + ROWS / 2);
    for (int each = 0; each < 2; each++) {
        kernels[each].add_rows(sparse, ROWS, rows, added[each], outputs);
        live[each] = kernels[each].dense(in, inputs, weights, biases, sums[each], added[0], out[each], outputs);
    }
    for (int unit = 0; unit < outputs; unit++) {
        if (added[0][unit] != added[1][unit]) faults |= ROWS_DIFFER;
        if (sums[0][unit] != sums[1][unit] || out[0][unit] != out[1][unit] || live[0] != live[1]) faults |= DENSE_DIFFERS;
    }
    return faults;
}

static int atomics_work(void) {
    uint32_t word = 0;
    uint64_t wide = 0;
    uint8_t flag = 0;
    publish(&word, 0x80000001u);
    publish_over(&word, 0, 7);
    publish_long(&wide, (uint64_t)3 << 62);
    if (atomic_add(&word, 2) != 0x80000001u || published(&word) != 0x80000003u) return 0;
    if (atomic_add_long(&wide, 1) != (uint64_t)3 << 62 || published_long(&wide) != ((uint64_t)3 << 62) + 1) return 0;
    if (!claim(&flag) || claim(&flag)) return 0;
    release(&flag);
    return claim(&flag);
}

int start(void) {
    Kernels kernels[2] = {portable_kernels(), fastest_kernels()};
    int faults = (kernels[0].dense == kernels[1].dense ? NOT_VECTORISED : 0) | (atomics_work() ? 0 : ATOMICS_FAIL);
    for (int inputs = LAYER_BLOCK; inputs <= MAX_INPUTS; inputs += LAYER_BLOCK)
        for (int outputs = LAYER_BLOCK; outputs <= UNITS; outputs += LAYER_BLOCK)
            faults |= kernel_faults(kernels, inputs, outputs);
    return faults;
}
