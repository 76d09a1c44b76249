"""The value network: each seat's chance to win in a quiet state. And the policy: which choices are worth judging.

Every seat goes through the same layers, so one network serves any number of seats in any order.
"""

from libc.string cimport memcpy, memset

from shipadventure.engine._contract cimport SEATS
from shipadventure.search._maths cimport decay
from shipadventure.search._parts cimport ADDING_SPARSE, FIRST_LAYER, LATER_LAYERS, now_in
from shipadventure.search._strategy cimport (
    CHOICE_FAMILIES, COMMON_INPUTS, FAMILIES, FEATURE_ONE, KINDS, MAX_POLICY_INPUTS,
)

FEATURE_COUNT = FEATURES
SPARSE_COUNT = FAMILIES * KINDS
POLICY_INPUT_COUNT = CHOICE_FAMILIES * KINDS
CHOICE_UNITS = POLICY_UNITS
# The fixed point. With these bounds no sum leaves 32 bits.
INPUT_SCALE = FEATURE_ONE
WEIGHT_SCALE = 1 << WEIGHT_SHIFT
ACTIVATION_CAP = MAX_ACTIVATION // FEATURE_ONE
WEIGHT_CAP = 7

cdef size_t CACHE_LINE = 64
cdef int16_t ZEROS[MAX_UNITS]


cdef list shapes_of(layers):
    """The inputs and outputs of each layer, which its lists imply."""
    if not 3 <= len(layers) <= MAX_LAYERS:
        raise ValueError(f"a network has 3 to {MAX_LAYERS} layers, not {len(layers)}")
    units = [len(layer.biases) for layer in layers[:len(layers) - 1]]
    for count in units:
        if count not in range(LAYER_BLOCK, MAX_UNITS + 1, LAYER_BLOCK):
            raise ValueError(f"a layer has {count} units; it may have a multiple of {LAYER_BLOCK} up to {MAX_UNITS}")
    inputs = len(layers[0].weights) // units[0]
    if inputs not in range(2, FEATURES + 1, 2):
        raise ValueError(f"the first layer has {inputs} inputs; it may have an even number up to {FEATURES}")
    return list(zip([inputs, 2 * units[0], *units[1:]], [*units, 1]))


cdef void load_layer(stored, int inputs, Layer* layer) except *:
    """A stored layer's weights come output by output."""
    cdef int index, value, outputs = layer.outputs
    if len(stored.weights) != inputs * outputs or len(stored.biases) != outputs:
        raise ValueError(f"a layer of {inputs} inputs and {outputs} outputs has the wrong number of values")
    if max(max(stored.weights), -min(stored.weights)) > WEIGHT_CAP * WEIGHT_SCALE:
        raise ValueError("a weight is out of range")
    if max(max(stored.biases), -min(stored.biases)) > WEIGHT_CAP * WEIGHT_SCALE * INPUT_SCALE:
        raise ValueError("a bias is out of range")
    for index, value in enumerate(stored.weights):
        layer.weights[(index % inputs & ~1) * outputs + 2 * (index // inputs) + (index & 1)] = value
    for index, value in enumerate(stored.biases):
        layer.biases[index] = value


cdef class Evaluator:
    def __init__(self, stored, bint vectorised=True):
        cdef Network* network = &self.network
        cdef Layer* layer
        cdef bytes rows = stored.sparse
        if self.blocks is not None:
            raise TypeError("an evaluator is set up once")
        self.blocks = []
        network.kernels = fastest_kernels() if vectorised else portable_kernels()
        for inputs, outputs in shapes_of(stored.layers):
            layer = &network.layers[network.depth]
            layer.inputs, layer.outputs = inputs if network.depth else FEATURES, outputs
            layer.weights = <int16_t*>self.reserve(layer.inputs * layer.outputs * sizeof(int16_t))
            layer.biases = <int32_t*>self.reserve(layer.outputs * sizeof(int32_t))
            load_layer(stored.layers[network.depth], inputs, layer)
            network.depth += 1
        if len(rows) % network.layers[0].outputs or len(rows) > SPARSE_COUNT * network.layers[0].outputs:
            raise ValueError("the sparse features' weights have the wrong number of values")
        network.sparse_rows = <int8_t*>self.reserve(SPARSE_COUNT * network.layers[0].outputs)
        memcpy(network.sparse_rows, <const char*>rows, len(rows))  # what an older network lacks stays 0
        if stored.policy is not None:
            self.load_policy(stored.policy)

    cdef void load_policy(self, stored) except *:
        cdef bytes rows = stored.sparse
        if len(rows) != POLICY_INPUT_COUNT * POLICY_UNITS or len(stored.weights) != POLICY_UNITS:
            raise ValueError("the policy has the wrong number of values")
        if max(max(stored.weights), -min(stored.weights)) > WEIGHT_CAP * WEIGHT_SCALE:
            raise ValueError("a weight is out of range")
        self.network.policy.weights = stored.weights
        self.network.policy.rows = <int8_t*>self.reserve(len(rows))
        memcpy(self.network.policy.rows, <const char*>rows, len(rows))

    @property
    def kernels(self):
        """The instructions that its layers run on."""
        return self.network.kernels.name.decode() if self.network.depth else ""

    @property
    def multiply_adds(self):
        """In the dense layers for one seat, if no zero were skipped."""
        cdef const Layer* layers = self.network.layers
        cdef int index
        return sum([layers[index].inputs * layers[index].outputs for index in range(self.network.depth - 1)])

    def run_at_peak(self, int64_t rounds):
        """Multiplies and adds as fast as those instructions allow. Returns how often, or 0 for portable code."""
        if self.network.kernels.peak == NULL or rounds < 0:
            return 0
        self.network.kernels.peak(rounds)
        return rounds * PEAK_ROUND

    cdef void* reserve(self, size_t size) except NULL:
        """Zeroed, and aligned to a cache line."""
        cdef bytearray block = bytearray(size + CACHE_LINE)
        self.blocks.append(block)
        return <void*>((<size_t><char*>block + CACHE_LINE - 1) & ~(CACHE_LINE - 1))


cdef void score_choices(const Network* network, const PolicyInputs* sparse, int count, float* scores) noexcept nogil:
    """One hidden layer, in no scale that means anything."""
    cdef int16_t common[POLICY_UNITS]
    cdef int16_t units[POLICY_UNITS]
    cdef uint16_t own[MAX_POLICY_INPUTS]
    cdef int choice, index
    cdef int32_t total
    network.kernels.add_rows(sparse.common, COMMON_INPUTS, network.policy.rows, common, POLICY_UNITS)
    for choice in range(count):
        for index in range(sparse.width):
            own[index] = sparse.columns[index][choice]
        network.kernels.add_rows(own, sparse.width, network.policy.rows, units, POLICY_UNITS)
        total = 0
        for index in range(POLICY_UNITS):
            total += max(<int16_t>(units[index] + common[index]), <int16_t>0) * network.policy.weights[index]
        scores[choice] = <float>total * <float>1e-5


cdef inline float log_odds(const Network* network, const int16_t* seat_and_rivals, int* work) noexcept nogil:
    cdef int16_t units[2][MAX_UNITS]
    cdef const int16_t* inputs = seat_and_rivals
    cdef const Layer* layer
    cdef int index
    cdef int32_t total
    cdef int32_t sums[MAX_UNITS]
    for index in range(1, network.depth - 1):
        layer = &network.layers[index]
        work[0] += 2 * layer.outputs * network.kernels.dense(
            inputs, layer.inputs, layer.weights, layer.biases, sums, ZEROS, units[index & 1], layer.outputs
        )
        inputs = units[index & 1]
    layer = &network.layers[network.depth - 1]
    total = layer.biases[0]
    for index in range(layer.inputs):
        total += inputs[index] * layer.weights[index]
    return total * (<float>1 / (FEATURE_ONE << WEIGHT_SHIFT))


cdef inline void add_sparse(const Network* network, const Features* features, int place, int16_t* sums) noexcept nogil:
    cdef int16_t added[MAX_UNITS]
    cdef int16_t dropped[MAX_UNITS]
    cdef const int8_t* rows = network.sparse_rows
    cdef int index, width = network.layers[0].outputs
    if not features.continues:
        network.kernels.add_rows(features.sparse[place], features.sparse_counts[place], rows, sums, width)
        return
    network.kernels.add_rows(features.sparse[place], features.sparse_counts[place], rows, added, width)
    network.kernels.add_rows(features.dropped[place], features.dropped_counts[place], rows, dropped, width)
    for index in range(width & -LAYER_BLOCK):
        sums[index] += added[index] - dropped[index]


cdef inline void first_layer(
    const Network* network, Accumulator* last, const Features* features, int place, int16_t* units, int* work
) noexcept nogil:
    """States that are judged in a row are much alike, so only the features that changed are multiplied."""
    cdef const Layer* layer = &network.layers[0]
    cdef int16_t changes[FEATURES]
    cdef int index
    now_in(features.whereabouts, ADDING_SPARSE)
    add_sparse(network, features, place, last.added)
    now_in(features.whereabouts, FIRST_LAYER)
    for index in range(FEATURES):
        changes[index] = features.rows[place][index] - last.features[index]
    memcpy(last.features, features.rows[place], sizeof(last.features))
    work[0] += 2 * layer.outputs * network.kernels.dense(
        changes, FEATURES, layer.weights, last.sums, last.sums, last.added, units, layer.outputs
    )


cdef void reset(const Network* network, Accumulator* accumulators) noexcept nogil:
    cdef int place
    memset(accumulators, 0, SEATS * sizeof(Accumulator))
    for place in range(SEATS):
        memcpy(accumulators[place].sums, network.layers[0].biases, network.layers[0].outputs * sizeof(int32_t))


cdef int evaluate(
    const Network* network, Accumulator* accumulators, const World* world, const Features* features, float* values
) noexcept nogil:
    """Returns how many multiply-adds it took."""
    cdef int16_t units[SEATS][2 * MAX_UNITS]
    cdef int16_t strongest[LAYER_BLOCK]
    cdef const int16_t* theirs
    cdef float odds[SEATS]
    cdef int place, rival, block, unit, work = 0, count = world.seat_count, width = network.layers[0].outputs
    cdef float best = -1e9, total = 0
    for place in range(count):
        first_layer(network, &accumulators[place], features, place, units[place], &work)
    now_in(features.whereabouts, LATER_LAYERS)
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
        odds[place] = log_odds(network, units[place], &work)
    for place in range(max(count, 2)):
        best = max(best, odds[place])
    for place in range(max(count, 2)):
        odds[place] = decay(best - odds[place])
        total += odds[place]
    for place in range(count):
        values[world.seats[place]] = odds[place] / total
    return work
