/* What threads need to share one tree without locks. */
#ifndef SHIPADVENTURE_ATOMICS_H
#define SHIPADVENTURE_ATOMICS_H
#include <stdint.h>

#ifdef _MSC_VER
#include <intrin.h>
#define atomic_add(target, amount) ((uint32_t)_InterlockedExchangeAdd((volatile long *)(target), (long)(amount)))
#define atomic_add_long(target, amount) ((uint64_t)_InterlockedExchangeAdd64((volatile __int64 *)(target), (amount)))
#define publish(target, value) ((void)_InterlockedExchange((volatile long *)(target), (long)(value)))
#define published(source) ((uint32_t)_InterlockedOr((volatile long *)(source), 0))
#define claim(flag) (!_InterlockedExchange8((volatile char *)(flag), 1))
#define release(flag) ((void)_InterlockedExchange8((volatile char *)(flag), 0))
#else
#define atomic_add(target, amount) __atomic_fetch_add(target, amount, __ATOMIC_RELAXED)
#define atomic_add_long atomic_add
#define publish(target, value) __atomic_store_n(target, value, __ATOMIC_RELEASE)
#define published(source) __atomic_load_n(source, __ATOMIC_ACQUIRE)
#define claim(flag) (!__atomic_exchange_n(flag, 1, __ATOMIC_ACQUIRE))
#define release(flag) __atomic_store_n(flag, 0, __ATOMIC_RELEASE)
#endif
#endif
