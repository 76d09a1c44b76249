# A search must agree on every platform, and the C library's exp need not.

cdef inline float decay(float amount) noexcept nogil:
    """Close to exp(-amount), for an amount of 0 or more."""
    cdef float small = min(amount, <float>30) * <float>(1.0 / 64)
    cdef float result = 1 - small * (1 - small * (<float>0.5 - small * <float>(1.0 / 6)))
    for _ in range(6):
        result *= result
    return result
