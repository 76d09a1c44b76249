"""What the search's parts say of one position without a tree: values, features, pace, beliefs and a random event."""

from libc.stdint cimport uint64_t

from shipadventure.engine._contract cimport SEATS, copy_state
from shipadventure.engine._position cimport Position, StateBox
from shipadventure.engine._random cimport Random, combine
from shipadventure.search._chart cimport Charts
from shipadventure.search._evaluator cimport Evaluator
from shipadventure.search._leaf cimport judge, play_out
from shipadventure.search._reuse cimport fingerprint
from shipadventure.search._search cimport Search
from shipadventure.search._strategy cimport FEATURE_ONE, FEATURES, Belief, Chart, Features


cdef const Chart* chart_for(Charts charts, Position position) except NULL:
    if charts is None or position is None or position._rulebook is not charts.rulebook:
        raise ValueError("these charts are for another board")
    return charts.chart


cdef void believe(const Chart* chart, Position position, Belief* belief) noexcept:
    if chart.strategy.infer != NULL:
        chart.strategy.infer(chart, position.start.state, position.played, position.count, belief)


def static_values(Charts charts, Evaluator evaluator not None, float discount, Position position, int samples):
    """Each seat's chance to win: the mean over guesses of the untold backs, and over the rest of a turn in progress."""
    cdef const Chart* chart = chart_for(charts, position)
    position = position.clone()
    cdef StateBox box = position.now.clone()
    cdef Search treeless
    cdef Search* search = &treeless
    cdef float values[SEATS]
    cdef int sample, place
    search.chart, search.network, search.tuning.discount, search.profile = chart, evaluator.network, discount, NULL
    search.root_state, search.state = position.now.state, box.state
    believe(chart, position, &search.belief)
    totals = dict.fromkeys(position._rulebook.setup.seats, 0.0)
    for sample in range(samples):
        search.random.state = combine(0, sample)
        copy_state(chart.world, box.state, position.now.state)
        if chart.strategy.determinize != NULL:
            chart.strategy.determinize(chart, box.state, &search.belief, &search.random)
        play_out(search)
        judge(search, box.state, values)
        for place, seat in enumerate(position._rulebook.setup.seats):
            totals[seat] += values[chart.world.seats[place]] / <double>samples
    return totals


def features(Charts charts, Position position):
    """The evaluator's inputs for each seat, as pairs of a name and a value, for one guess of the untold backs."""
    cdef const Chart* chart = chart_for(charts, position)
    cdef StateBox box = position.now.clone()
    cdef Features described
    cdef const char* names[FEATURES]
    cdef Belief belief
    cdef Random random = Random(0)
    cdef int index, place
    for index in range(FEATURES):
        names[index] = NULL
    believe(chart, position, &belief)
    if chart.strategy.determinize != NULL:
        chart.strategy.determinize(chart, box.state, &belief, &random)
    described.names = names
    chart.strategy.describe(chart, box.state, &described)
    return {
        seat: [
            (names[index].decode(), described.rows[place][index] / <double>FEATURE_ONE)
            for index in range(FEATURES)
            if names[index] != NULL
        ]
        for place, seat in enumerate(position._rulebook.setup.seats)
    }


def beliefs(Charts charts, Position position):
    """For each secret, the weight of each of its values in the search's guesses. Empty in a game without secrets."""
    cdef const Chart* chart = chart_for(charts, position)
    cdef Belief belief
    believe(chart, position, &belief)
    return belief.odds if chart.strategy.infer != NULL else []


def pace(Charts charts, Position position):
    """The deciding seat's decisions in the rest of the game: as many as are usual, and as many as the limit allows."""
    cdef const Chart* chart = chart_for(charts, position)
    cdef float decisions, rounds, allowed = chart.world.limit - position.now.state.round + 1
    chart.strategy.pace(chart, position.now.state, &decisions, &rounds)
    return decisions * min(rounds, allowed), decisions * allowed


def is_told(Position position not None):
    """Whether a seat is to decide, and the position holds all that it needs to."""
    return position.now.state.turn < SEATS and position.world.rules.is_told(position.now.state, position.now.state.turn)


def draw(Position position not None, uint64_t seed):
    """A seed for a choice by lot, which follows from the position alone."""
    return combine(seed, fingerprint(position.world, position.now.state))
