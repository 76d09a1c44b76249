from libc.stdint cimport uint64_t


cdef extern from "bits.h" nogil:
    int lowest_bit(uint64_t bits)
    int count_bits(uint64_t bits)
    int nth_bit(uint64_t bits, int n)
