/* A long search waits mostly for its tree's memory. This changes nothing but speed. */
#ifndef SHIPADVENTURE_MEMORY_H
#define SHIPADVENTURE_MEMORY_H
#include <stdint.h>
#include <stdlib.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

/* Asks for huge pages, which spare most misses in the TLB. Release it with free. */
static inline void *allocate_large(size_t bytes) {
#if defined(__linux__) && defined(MADV_HUGEPAGE)
    const size_t huge_page = (size_t)2 << 20;
    void *memory;
    if (bytes >= 2 * huge_page) {
        if (posix_memalign(&memory, huge_page, bytes)) return NULL;
        madvise(memory, bytes & ~(huge_page - 1), MADV_HUGEPAGE);
        return memory;
    }
#endif
    return malloc(bytes);
}

#endif
