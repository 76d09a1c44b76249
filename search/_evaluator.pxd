from shipadventure.engine._contract cimport State
from shipadventure.search._strategy cimport FEATURES, Chart


cdef struct Network:
    float weights[FEATURES]


cdef class Evaluator:
    cdef Network network


cdef void evaluate(const Network* network, const Chart* chart, const State* state, float* values) noexcept nogil
