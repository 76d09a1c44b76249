"""What the search's parts say of one position without a tree: values, features, pace and a random event."""

from libc.stdint cimport uint64_t
from libc.string cimport memcmp

from shipadventure.engine._contract cimport SEATS, State
from shipadventure.engine._events cimport END, Event
from shipadventure.engine._position cimport Position, StateBox
from shipadventure.engine._random cimport Random, combine
from shipadventure.search._leaf cimport NO_CHOICE, values_after
from shipadventure.search._maths cimport hash_words
from shipadventure.search._parts cimport Whereabouts
from shipadventure.search._strategy cimport (
    FEATURES, FEATURE_ONE, MAX_CANDIDATES, MAX_RUN, Features, Tables, shortlist_best,
)
from shipadventure.search._tables cimport BoardTables
from shipadventure.search._workspace cimport PLAYED, Search, Workspace, copy_to

cdef int RECENT_ORDERS = 16


cdef const Tables* tables_of(BoardTables board_tables, Position position) except NULL:
    if board_tables is None or position is None or position._rulebook is not board_tables.rulebook:
        raise ValueError("these tables are for another board")
    return board_tables.tables


def static_values(Workspace workspace not None, Position position, int samples):
    """Each seat's chance to win: the mean over guesses of the untold backs, and over the rest of a turn in progress."""
    workspace.admit(position)
    cdef Search* search = &workspace.search
    cdef const Tables* tables = search.tables
    cdef State* state
    cdef Random random
    cdef float values[SEATS]
    cdef int sample = 0, place
    totals = [0.0] * tables.world.seat_count
    for sample in range(samples):
        random.state = combine(0, sample)
        state = copy_to(search, PLAYED, position.now.state)
        if tables.strategy.determinize != NULL:
            tables.strategy.determinize(tables, state, &random)
        is_sampled = values_after(search, state, NO_CHOICE, random.state, values)
        for place in range(tables.world.seat_count):
            totals[place] += values[tables.world.seats[place]]
        if not (is_sampled or memcmp(state, position.now.state, tables.world.state_size)):
            break
    return {seat: total / (sample + 1) for seat, total in zip(position._rulebook.setup.seats, totals)}


def heuristic_scores(Workspace workspace not None, Position position, int count):
    """The first events of the heuristic's best candidates, best first, each with the score of its best."""
    workspace.admit(position)
    cdef Search* search = &workspace.search
    cdef Event events[MAX_RUN]
    cdef int index
    if not is_told(position):
        raise ValueError("no seat is to decide in this position")
    shortlist_best(search.tables, position.now.state, max(1, min(count, MAX_CANDIDATES)), &search.shortlist)
    scores = {}
    for index in range(search.shortlist.count):
        search.tables.strategy.play(
            search.tables, copy_to(search, PLAYED, position.now.state), search.shortlist.choices[index], events
        )
        scores.setdefault(position._rulebook.notation.spell(events[0]), search.shortlist.scores[index])
    return scores


def retraces(Workspace workspace not None, Position position, str text):
    """Whether this legal event takes back one of the last orders of the turn."""
    workspace.admit(position)
    cdef Event order = position.checked(text)
    cdef Py_ssize_t index
    if workspace.search.tables.strategy.has_orders:
        for index in reversed(range(max(position.count - RECENT_ORDERS, 0), position.count)):
            if position.played[index] == END:
                break
            if workspace.search.tables.strategy.retraces(order, position.played[index]):
                return True
    return False


def features(BoardTables board_tables, Position position):
    """The evaluator's inputs for each seat, as pairs of a name and a value, for one guess of the untold backs."""
    cdef const Tables* tables = tables_of(board_tables, position)
    cdef StateBox box = position.now.clone()
    cdef Features described
    cdef const char* names[FEATURES]
    cdef Whereabouts whereabouts
    cdef Random random = Random(0)
    cdef int index, place
    for index in range(FEATURES):
        names[index] = NULL
    if tables.strategy.determinize != NULL:
        tables.strategy.determinize(tables, box.state, &random)
    described.names, described.whereabouts = names, &whereabouts
    tables.strategy.describe(tables, box.state, &described)
    return {
        seat: [
            (names[index].decode(), described.rows[place][index] / <double>FEATURE_ONE)
            for index in range(FEATURES)
            if names[index] != NULL
        ]
        for place, seat in enumerate(position._rulebook.setup.seats)
    }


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
    """A seed for a random choice, which follows from the position alone."""
    return combine(seed, hash_words(position.now.state, position.world.state_size))
