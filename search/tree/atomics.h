/* What threads need to share one tree without waiting for each other. */
#ifndef SHIPADVENTURE_ATOMICS_H
#define SHIPADVENTURE_ATOMICS_H
#include <stdint.h>

#ifdef _MSC_VER
#include <intrin.h>
#define atomic_add(target, amount) ((uint32_t)_InterlockedExchangeAdd((volatile long *)(target), (long)(amount)))
#define atomic_add_long(target, amount) ((uint64_t)_InterlockedExchangeAdd64((volatile __int64 *)(target), (amount)))
#define publish(target, value) ((void)_InterlockedExchange((volatile long *)(target), (long)(value)))
#define publish_long(target, value) ((void)_InterlockedExchange64((volatile __int64 *)(target), (__int64)(value)))
#define publish_over(target, old, value) \
    ((void)_InterlockedCompareExchange((volatile long *)(target), (long)(value), (long)(old)))
#define published(source) ((uint32_t)_InterlockedOr((volatile long *)(source), 0))
#define published_long(source) ((uint64_t)_InterlockedOr64((volatile __int64 *)(source), 0))
#define claim(flag) (!_InterlockedExchange8((volatile char *)(flag), 1))
#define release(flag) ((void)_InterlockedExchange8((volatile char *)(flag), 0))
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
