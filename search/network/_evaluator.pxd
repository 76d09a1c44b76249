from libc.stdint cimport int8_t, int16_t, int32_t, uint16_t

from shipadventure.engine._contract cimport State
from shipadventure.search._strategy cimport Tables


cdef extern from "network.h" nogil:
    enum:
        WEIGHT_SHIFT
        MAX_ACTIVATION
        LAYER_BLOCK
    ctypedef void (*DenseLayer)(const int16_t*, int, const int16_t*, const int32_t*, int16_t*, int) noexcept nogil
    ctypedef void (*MarkLayer)(const uint16_t*, int, const int8_t*, const int32_t*, int32_t*, int) noexcept nogil
    void dense_portable(const int16_t*, int, const int16_t*, const int32_t*, int16_t*, int)
    void marks_portable(const uint16_t*, int, const int8_t*, const int32_t*, int32_t*, int)
    DenseLayer fastest_dense()
    MarkLayer fastest_marks()


cdef enum:
    MAX_UNITS = 128
    MAX_LAYERS = 5


cdef struct Layer:
    int inputs
    int outputs
    int16_t* weights
    int32_t* biases


cdef struct Network:
    int depth
    Layer layers[MAX_LAYERS]    # the first reads one seat; the second, that beside each unit's most among its rivals
    int8_t* mark_rows           # NULL in a network that reads no marks
    DenseLayer dense
    MarkLayer add_marks


cdef class Evaluator:
    cdef Network network
    cdef list blocks

    cdef void* reserve(self, size_t size) except NULL


cdef void evaluate(const Network* network, const Tables* tables, const State* state, float* values) noexcept nogil
