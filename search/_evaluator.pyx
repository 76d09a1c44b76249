"""Each seat's chance to win in a quiet state, from a weighted sum of its features."""

from shipadventure.search._maths cimport decay
from shipadventure.search._strategy cimport FEATURE_ONE, Features


cdef class Evaluator:
    def __init__(self, weights):
        for index, weight in enumerate(weights):
            self.network.weights[index] = weight / FEATURE_ONE


cdef void evaluate(const Network* network, const Chart* chart, const State* state, float* values) noexcept nogil:
    cdef Features features
    cdef float logits[4]
    cdef float best = -1000, total = 0
    cdef int place, index, count = chart.world.seat_count
    features.names = NULL
    chart.strategy.describe(chart, state, &features)
    logits[1] = 2
    for place in range(count):
        logits[place] = 0
        for index in range(FEATURES):
            logits[place] += network.weights[index] * features.rows[place][index]
    for place in range(max(count, 2)):
        best = max(best, logits[place])
    for place in range(max(count, 2)):
        logits[place] = decay(best - logits[place])
        total += logits[place]
    for place in range(count):
        values[chart.world.seats[place]] = logits[place] / total
