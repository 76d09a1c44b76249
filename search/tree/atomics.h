/* What threads need to share one tree without waiting for each other. */
#ifndef SHIPADVENTURE_ATOMICS_H
#define SHIPADVENTURE_ATOMICS_H
#include <stdint.h>

#ifdef _MSC_VER
#include <intrin.h>
#define atomic_add(target, amount) ((uint32_t)_InterlockedExchangeAdd((volatile long *)(target), (long)(amount)))
#define atomic_add_long(target, amount) ((uint64_t)_InterlockedExchangeAdd64((volatile __int64 *)(target), (amount)))
#define publish_over(target, old, value) \
    ((void)_InterlockedCompareExchange((volatile long *)(target), (long)(value), (long)(old)))
#define claim(flag) (!_InterlockedExchange8((volatile char *)(flag), 1))
#define release(flag) (keep_order(), __iso_volatile_store8((volatile char *)(flag), 0))
#define publish(target, value) store_after((volatile int *)(target), (int)(value))
#define publish_long(target, value) store_long_after((volatile __int64 *)(target), (__int64)(value))

#ifdef _M_ARM64
#define keep_order() __dmb(_ARM64_BARRIER_ISH)
#else /* x86 keeps loads and stores in order by itself */
#define keep_order() _ReadWriteBarrier()
#endif

static __forceinline void store_after(volatile int *target, int value) {
    keep_order();
    __iso_volatile_store32(target, value);
}

static __forceinline void store_long_after(volatile __int64 *target, __int64 value) {
    keep_order();
    __iso_volatile_store64(target, value);
}

static __forceinline uint32_t published(const uint32_t *source) {
    uint32_t value = (uint32_t)__iso_volatile_load32((const volatile int *)source);
    keep_order();
    return value;
}

static __forceinline uint64_t published_long(const uint64_t *source) {
    uint64_t value = (uint64_t)__iso_volatile_load64((const volatile __int64 *)source);
    keep_order();
    return value;
}
#else
#define atomic_add(target, amount) __atomic_fetch_add(target, amount, __ATOMIC_RELAXED)
#define atomic_add_long atomic_add
#define publish(target, value) __atomic_store_n(target, value, __ATOMIC_RELEASE)
#define publish_long publish
#define publish_over(target, old, value) ((void)__sync_val_compare_and_swap(target, old, value))
#define published(source) __atomic_load_n(source, __ATOMIC_ACQUIRE)
#define published_long published
#define claim(flag) (!__atomic_exchange_n(flag, 1, __ATOMIC_ACQUIRE))
#define release(flag) __atomic_store_n(flag, 0, __ATOMIC_RELEASE)
#endif
#endif
