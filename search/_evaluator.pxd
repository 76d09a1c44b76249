from libc.stdint cimport int16_t, int32_t

from shipadventure.engine._contract cimport State
from shipadventure.search._strategy cimport FEATURES, Chart


cdef extern from "network.h" nogil:
    enum:
        WEIGHT_SHIFT
        MAX_ACTIVATION
    ctypedef void (*DenseLayer)(const int16_t*, int, const int16_t*, const int32_t*, int16_t*, int) noexcept nogil
    void dense_portable(const int16_t*, int, const int16_t*, const int32_t*, int16_t*, int)
    DenseLayer fastest_dense()


cdef enum:
    SEAT_UNITS = 64     # what the first layer makes of one seat's features
    TABLE_UNITS = 32    # what the second makes of a seat beside the strongest of its rivals in each unit


cdef struct Network:
    int16_t seat_weights[FEATURES * SEAT_UNITS]
    int16_t table_weights[2 * SEAT_UNITS * TABLE_UNITS]
    int16_t output_weights[TABLE_UNITS]
    int32_t seat_biases[SEAT_UNITS]
    int32_t table_biases[TABLE_UNITS]
    int32_t output_bias
    DenseLayer dense


cdef class Evaluator:
    cdef Network* network
    cdef void* memory


cdef void evaluate(const Network* network, const Chart* chart, const State* state, float* values) noexcept nogil
