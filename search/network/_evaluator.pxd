from libc.stdint cimport int8_t, int16_t, int32_t, int64_t, uint16_t, uint64_t

from shipadventure.engine._contract cimport World
from shipadventure.search._strategy cimport FEATURES, PolicyInputs, Features


cdef extern from "network.h" nogil:
    enum:
        WEIGHT_SHIFT
        MAX_ACTIVATION
        LAYER_BLOCK
        PEAK_ROUND

    ctypedef struct Kernels:
        const char* name
        int (*dense)(
            const int16_t*, int, const int16_t*, const int32_t*, int32_t*, const int16_t*, int16_t*, int
        ) noexcept nogil
        void (*add_rows)(const uint16_t*, int, const int8_t*, int16_t*, int) noexcept nogil
        int32_t (*peak)(int64_t rounds) noexcept nogil

    Kernels portable_kernels()
    Kernels fastest_kernels()


cdef enum:
    MAX_UNITS = 128
    MAX_LAYERS = 5
    POLICY_UNITS = 32


cdef struct Layer:
    int inputs
    int outputs
    int16_t* weights
    int32_t* biases


cdef struct Policy:
    int8_t* rows                # NULL in a network that has none
    int16_t weights[POLICY_UNITS]


cdef struct Network:
    int depth
    Layer layers[MAX_LAYERS]    # the first reads one seat; the second, that beside each unit's most among its rivals
    int8_t* sparse_rows         # what each sparse feature adds to the first layer
    Policy policy
    Kernels kernels


cdef struct Accumulator:        # the first layer as it last ran for one seat
    int32_t sums[MAX_UNITS]     # of the dense features
    int16_t added[MAX_UNITS]    # by the sparse ones
    int16_t features[FEATURES]


cdef class Evaluator:
    cdef Network network
    cdef list blocks

    cdef void load_policy(self, stored) except *
    cdef void* reserve(self, size_t size) except NULL


cdef void score_choices(const Network* network, const PolicyInputs* sparse, int count, float* scores) noexcept nogil
cdef void reset(const Network* network, Accumulator* accumulators) noexcept nogil
cdef int evaluate(
    const Network* network, Accumulator* accumulators, const World* world, const Features* features, float* values
) noexcept nogil
