"""The value network: each seat's chance to win in a quiet state.

Every seat goes through the same layers, so one network serves any number of seats in any order.
"""

from libc.stdlib cimport free, malloc
from libc.string cimport memcpy, memset

from shipadventure.engine._contract cimport SEATS
from shipadventure.search._maths cimport decay
from shipadventure.search._strategy cimport FEATURE_ONE, Features

FEATURE_COUNT = FEATURES
# The fixed point. With these bounds no sum leaves 32 bits.
INPUT_SCALE = FEATURE_ONE
WEIGHT_SCALE = 1 << WEIGHT_SHIFT
ACTIVATION_CAP = MAX_ACTIVATION // FEATURE_ONE
WEIGHT_CAP = 7

cdef size_t CACHE_LINE = 64


cdef tuple shapes_of(layers):
    """The inputs and outputs of each layer, which its lists imply."""
    if len(layers) != 3:
        raise ValueError(f"a network has 3 layers, not {len(layers)}")
    seat_units, table_units = len(layers[0].biases), len(layers[1].biases)
    for units, most in ((seat_units, MAX_SEAT_UNITS), (table_units, MAX_TABLE_UNITS)):
        if units not in range(LAYER_BLOCK, most + 1, LAYER_BLOCK):
            raise ValueError(f"a layer has {units} units; it may have a multiple of {LAYER_BLOCK} up to {most}")
    inputs = len(layers[0].weights) // seat_units
    if inputs not in range(2, FEATURES + 1, 2):
        raise ValueError(f"the first layer has {inputs} inputs; it may have an even number up to {FEATURES}")
    return (inputs, seat_units), (2 * seat_units, table_units), (table_units, 1)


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
        shapes = shapes_of(layers)
        self.memory = malloc(sizeof(Network) + CACHE_LINE)
        if self.memory == NULL:
            raise MemoryError
        self.network = <Network*>((<size_t>self.memory + CACHE_LINE - 1) & ~(CACHE_LINE - 1))
        self.network.dense = dense_portable
        if vectorised:
            self.network.dense = fastest_dense()
        self.network.inputs, self.network.seat_units = shapes[0]
        self.network.table_units = shapes[1][1]
        load_layer(layers[0], shapes[0], self.network.seat_weights, self.network.seat_biases)
        load_layer(layers[1], shapes[1], self.network.table_weights, self.network.table_biases)
        load_layer(layers[2], shapes[2], self.network.output_weights, &self.network.output_bias)

    def __dealloc__(self):
        free(self.memory)


cdef inline float log_odds(const Network* network, const int16_t* seat_and_rivals) noexcept nogil:
    cdef int16_t units[MAX_TABLE_UNITS]
    cdef int32_t total = network.output_bias
    cdef int unit
    network.dense(
        seat_and_rivals, 2 * network.seat_units, network.table_weights, network.table_biases, units, network.table_units
    )
    for unit in range(network.table_units):
        total += units[unit] * network.output_weights[unit]
    return total * (<float>1 / (FEATURE_ONE << WEIGHT_SHIFT))


cdef void evaluate(const Network* network, const Tables* tables, const State* state, float* values) noexcept nogil:
    cdef Features features
    cdef int16_t units[SEATS][2 * MAX_SEAT_UNITS]
    cdef int16_t strongest[LAYER_BLOCK]
    cdef const int16_t* theirs
    cdef float odds[SEATS]
    cdef int place, rival, block, unit, count = tables.world.seat_count, width = network.seat_units
    cdef float best = -1e9, total = 0
    features.names = NULL
    tables.strategy.describe(tables, state, &features)
    for place in range(count):
        network.dense(
            features.rows[place], network.inputs, network.seat_weights, network.seat_biases, units[place], width
        )
    odds[0] = odds[1] = 0  # a solo player's rival is losing, whose log-odds stay 0
    for place in range(count):
        for block in range(width // LAYER_BLOCK):  # blocks of a fixed length compile to a few vector steps
            memset(strongest, 0, sizeof(strongest))
            for rival in range(count):
                if rival != place:
                    theirs = &units[rival][block * LAYER_BLOCK]
                    for unit in range(LAYER_BLOCK):
                        strongest[unit] = max(strongest[unit], theirs[unit])
            memcpy(&units[place][width + block * LAYER_BLOCK], strongest, sizeof(strongest))
        odds[place] = log_odds(network, units[place])
    for place in range(max(count, 2)):
        best = max(best, odds[place])
    for place in range(max(count, 2)):
        odds[place] = decay(best - odds[place])
        total += odds[place]
    for place in range(count):
        values[tables.world.seats[place]] = odds[place] / total
