"""The generator behind `deal`, for Python."""


cdef class Generator:
    cdef Random random

    def __init__(self, uint64_t seed):
        self.random.state = scramble(seed)

    def below(self, uint32_t bound):
        return below(&self.random, bound)

    def shuffled(self, items):
        cdef list result = list(items)
        cdef int last, other
        for last in range(len(result) - 1, 0, -1):
            other = below(&self.random, last + 1)
            result[last], result[other] = result[other], result[last]
        return result
