"""What the search's parts say of one position without a tree: values, features, pace, beliefs and a random event."""

from libc.stdint cimport uint64_t

from shipadventure.engine._contract cimport SEATS, copy_state
from shipadventure.engine._position cimport Position, StateBox
from shipadventure.engine._random cimport Random, combine
from shipadventure.search._leaf cimport evaluate_leaf, play_out
from shipadventure.search._reuse cimport fingerprint
from shipadventure.search._search cimport Search
from shipadventure.search._strategy cimport FEATURES, FEATURE_ONE, Belief, Features, Tables
from shipadventure.search._tables cimport BoardTables
from shipadventure.search.network._evaluator cimport Evaluator


cdef const Tables* tables_of(BoardTables board_tables, Position position) except NULL:
    if board_tables is None or position is None or position._rulebook is not board_tables.rulebook:
        raise ValueError("these board_tables are for another board")
    return board_tables.tables


cdef void believe(const Tables* tables, Position position, Belief* belief) noexcept:
    if tables.strategy.infer != NULL:
        tables.strategy.infer(tables, position.start.state, position.played, position.count, belief)


def static_values(
    BoardTables board_tables, Evaluator evaluator not None, float discount, Position position, int samples
):
    """Each seat's chance to win: the mean over guesses of the untold backs, and over the rest of a turn in progress."""
    cdef const Tables* tables = tables_of(board_tables, position)
    position = position.clone()
    cdef StateBox box = position.now.clone()
    cdef Search treeless
    cdef Search* search = &treeless
    cdef float values[SEATS]
    cdef int sample, place
    search.tables, search.network, search.tuning.discount, search.profile = tables, evaluator.network, discount, NULL
    search.root_state, search.state = position.now.state, box.state
    believe(tables, position, &search.belief)
    totals = dict.fromkeys(position._rulebook.setup.seats, 0.0)
    for sample in range(samples):
        search.random.state = combine(0, sample)
        copy_state(tables.world, box.state, position.now.state)
        if tables.strategy.determinize != NULL:
            tables.strategy.determinize(tables, box.state, &search.belief, &search.random)
        play_out(search)
        evaluate_leaf(search, box.state, values)
        for place, seat in enumerate(position._rulebook.setup.seats):
            totals[seat] += values[tables.world.seats[place]] / <double>samples
    return totals


def features(BoardTables board_tables, Position position):
    """The evaluator's inputs for each seat, as pairs of a name and a value, for one guess of the untold backs."""
    cdef const Tables* tables = tables_of(board_tables, position)
    cdef StateBox box = position.now.clone()
    cdef Features described
    cdef const char* names[FEATURES]
    cdef Belief belief
    cdef Random random = Random(0)
    cdef int index, place
    for index in range(FEATURES):
        names[index] = NULL
    believe(tables, position, &belief)
    if tables.strategy.determinize != NULL:
        tables.strategy.determinize(tables, box.state, &belief, &random)
    described.names = names
    tables.strategy.describe(tables, box.state, &described)
    return {
        seat: [
            (names[index].decode(), described.rows[place][index] / <double>FEATURE_ONE)
            for index in range(FEATURES)
            if names[index] != NULL
        ]
        for place, seat in enumerate(position._rulebook.setup.seats)
    }


def beliefs(BoardTables board_tables, Position position):
    """For each secret, the weight of each of its values in the search's guesses. Empty in a game without secrets."""
    cdef const Tables* tables = tables_of(board_tables, position)
    cdef Belief belief
    believe(tables, position, &belief)
    return belief.odds if tables.strategy.infer != NULL else []


def pace(BoardTables board_tables, Position position):
    """The deciding seat's decisions in the rest of the game: as many as are usual, and as many as the limit allows."""
    cdef const Tables* tables = tables_of(board_tables, position)
    cdef float decisions, rounds, allowed = tables.world.limit - position.now.state.round + 1
    tables.strategy.pace(tables, position.now.state, &decisions, &rounds)
    return decisions * min(rounds, allowed), decisions * allowed


def is_told(Position position not None):
    """Whether a seat is to decide, and the position holds all that it needs to."""
    return position.now.state.turn < SEATS and position.world.rules.is_told(position.now.state, position.now.state.turn)


def draw(Position position not None, uint64_t seed):
    """A seed for a choice by lot, which follows from the position alone."""
    return combine(seed, fingerprint(position.world, position.now.state))
