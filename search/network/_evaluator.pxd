from libc.stdint cimport int16_t, int32_t

from shipadventure.engine._contract cimport State
from shipadventure.search._strategy cimport FEATURES, Tables


cdef extern from "network.h" nogil:
    enum:
        WEIGHT_SHIFT
        MAX_ACTIVATION
        LAYER_BLOCK
    ctypedef void (*DenseLayer)(const int16_t*, int, const int16_t*, const int32_t*, int16_t*, int) noexcept nogil
    void dense_portable(const int16_t*, int, const int16_t*, const int32_t*, int16_t*, int)
    DenseLayer fastest_dense()


cdef enum:
    MAX_SEAT_UNITS = 128    # what the first layer makes of one seat's features
    MAX_TABLE_UNITS = 64    # what the second makes of a seat beside the strongest of its rivals in each unit


cdef struct Network:
    int16_t seat_weights[FEATURES * MAX_SEAT_UNITS]
    int16_t table_weights[2 * MAX_SEAT_UNITS * MAX_TABLE_UNITS]
    int16_t output_weights[MAX_TABLE_UNITS]
    int32_t seat_biases[MAX_SEAT_UNITS]
    int32_t table_biases[MAX_TABLE_UNITS]
    int inputs              # it reads this many features, so it still works once more are added after them
    int seat_units
    int table_units
    int32_t output_bias
    DenseLayer dense


cdef class Evaluator:
    cdef Network* network
    cdef void* memory


cdef void evaluate(const Network* network, const Tables* tables, const State* state, float* values) noexcept nogil
