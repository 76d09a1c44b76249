"""The value network: each seat's chance to win in a quiet state.

Every seat goes through the same layers, so one network serves any number of seats in any order.
"""

from libc.stdlib cimport free, malloc
from libc.string cimport memset

from shipadventure.engine._contract cimport SEATS
from shipadventure.search._maths cimport decay
from shipadventure.search._strategy cimport FEATURE_ONE, Features

# The inputs and outputs of each layer, and the fixed point. With these bounds no sum leaves 32 bits.
SHAPES = ((FEATURES, SEAT_UNITS), (2 * SEAT_UNITS, TABLE_UNITS), (TABLE_UNITS, 1))
INPUT_SCALE = FEATURE_ONE
WEIGHT_SCALE = 1 << WEIGHT_SHIFT
ACTIVATION_CAP = MAX_ACTIVATION // FEATURE_ONE
WEIGHT_CAP = 8

cdef size_t CACHE_LINE = 64


cdef void load_layer(layer, shape, int16_t* weights, int32_t* biases) except *:
    """A layer's weights come output by output."""
    cdef int inputs = shape[0], outputs = shape[1], index, value
    if len(layer.weights) != inputs * outputs or len(layer.biases) != outputs:
        raise ValueError(f"a layer of {inputs} inputs and {outputs} outputs has the wrong number of values")
    if max(max(layer.weights), -min(layer.weights)) > WEIGHT_CAP * WEIGHT_SCALE:
        raise ValueError("a weight is out of range")
    if max(max(layer.biases), -min(layer.biases)) > WEIGHT_CAP * WEIGHT_SCALE * INPUT_SCALE:
        raise ValueError("a bias is out of range")
    for index, value in enumerate(layer.weights):
        weights[(index % inputs & ~1) * outputs + 2 * (index // inputs) + (index & 1)] = value
    for index, value in enumerate(layer.biases):
        biases[index] = value


cdef class Evaluator:
    def __init__(self, layers, bint vectorised=True):
        if len(layers) != len(SHAPES):
            raise ValueError(f"a network has {len(SHAPES)} layers, not {len(layers)}")
        self.memory = malloc(sizeof(Network) + CACHE_LINE)
        if self.memory == NULL:
            raise MemoryError
        self.network = <Network*>((<size_t>self.memory + CACHE_LINE - 1) & ~(CACHE_LINE - 1))
        self.network.dense = dense_portable
        if vectorised:
            self.network.dense = fastest_dense()
        load_layer(layers[0], SHAPES[0], self.network.seat_weights, self.network.seat_biases)
        load_layer(layers[1], SHAPES[1], self.network.table_weights, self.network.table_biases)
        load_layer(layers[2], SHAPES[2], self.network.output_weights, &self.network.output_bias)

    def __dealloc__(self):
        free(self.memory)


cdef inline float log_odds(const Network* network, const int16_t* seat_and_rivals) noexcept nogil:
    cdef int16_t units[TABLE_UNITS]
    cdef int32_t total = network.output_bias
    cdef int unit
    network.dense(seat_and_rivals, 2 * SEAT_UNITS, network.table_weights, network.table_biases, units, TABLE_UNITS)
    for unit in range(TABLE_UNITS):
        total += units[unit] * network.output_weights[unit]
    return total * (<float>1 / (FEATURE_ONE << WEIGHT_SHIFT))


cdef void evaluate(const Network* network, const Chart* chart, const State* state, float* values) noexcept nogil:
    cdef Features features
    cdef int16_t units[SEATS][2 * SEAT_UNITS]
    cdef float odds[SEATS]
    cdef int place, rival, unit, count = chart.world.seat_count
    cdef float best = -1e9, total = 0
    features.names = NULL
    chart.strategy.describe(chart, state, &features)
    for place in range(count):
        network.dense(
            features.rows[place], FEATURES, network.seat_weights, network.seat_biases, units[place], SEAT_UNITS
        )
    odds[0] = odds[1] = 0  # a solo player's rival is losing, whose log-odds stay 0
    for place in range(count):
        memset(&units[place][SEAT_UNITS], 0, SEAT_UNITS * sizeof(int16_t))
        for rival in range(count):
            if rival != place:
                for unit in range(SEAT_UNITS):
                    units[place][SEAT_UNITS + unit] = max(units[place][SEAT_UNITS + unit], units[rival][unit])
        odds[place] = log_odds(network, units[place])
    for place in range(max(count, 2)):
        best = max(best, odds[place])
    for place in range(max(count, 2)):
        odds[place] = decay(best - odds[place])
        total += odds[place]
    for place in range(count):
        values[chart.world.seats[place]] = odds[place] / total
