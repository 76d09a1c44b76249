"""What the search's parts say of one position without a tree: values, features, pace, a seed, and rollouts."""

from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport uint64_t
from libc.string cimport memcmp

from shipadventure.engine._contract cimport SEATS, State
from shipadventure.engine._events cimport Event
from shipadventure.engine._position cimport Position, StateBox
from shipadventure.engine._random cimport Random, combine
from shipadventure.search._leaf cimport NO_CHOICE, values_after
from shipadventure.search._maths cimport hash_words
from shipadventure.search._playout cimport Playout, begin_playout, play_on
from shipadventure.search._strategy cimport (
    FEATURES, FEATURE_ONE, MAX_CANDIDATES, MAX_RUN, Features, Tables, shortlist_best,
)
from shipadventure.search._workspace cimport PLAYED, Search, Workspace, copy_to, describe_afresh

cdef int DECISIONS_BETWEEN_CHECKS = 4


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


def features(Workspace workspace not None, Position position):
    """The evaluator's inputs for each seat, as pairs of a name and a value, for one guess of the untold backs."""
    workspace.admit(position)
    cdef const Tables* tables = workspace.search.tables
    cdef StateBox box = position.now.clone()
    cdef const char* names[FEATURES]
    cdef Random random = Random(0)
    cdef int index, place
    for index in range(FEATURES):
        names[index] = NULL
    if tables.strategy.determinize != NULL:
        tables.strategy.determinize(tables, box.state, &random)
    cdef const Features* described = describe_afresh(&workspace.search, box.state, names)
    return {
        seat: [
            (names[index].decode(), described.rows[place][index] / <double>FEATURE_ONE)
            for index in range(FEATURES)
            if names[index] != NULL
        ]
        for place, seat in enumerate(position._rulebook.setup.seats)
    }


def pace(Workspace workspace not None, Position position):
    """The deciding seat's decisions in the rest of the game: as many as are usual, and as many as the limit allows."""
    workspace.admit(position)
    cdef const Tables* tables = workspace.search.tables
    cdef float decisions, rounds, allowed = tables.world.limit - position.now.state.round + 1
    tables.strategy.pace(tables, position.now.state, &decisions, &rounds)
    return decisions * min(rounds, allowed), decisions * allowed


def is_told(Position position not None):
    """Whether a seat is to decide, and the position holds all that it needs to."""
    return position.now.state.turn < SEATS and position.world.rules.is_told(position.now.state, position.now.state.turn)


def draw(Position position not None, uint64_t seed):
    """A seed for a random choice, which follows from the position alone."""
    return combine(seed, hash_words(position.now.state, position.world.state_size))


cdef int check(object checkpoint) except -1:
    PyErr_CheckSignals()
    if checkpoint is not None:
        checkpoint()
    return 0


cdef float play_out(
    Search* search, const State* start, int seat, int last_round, uint64_t seed, object checkpoint
) except? -1 nogil:
    """The seat's share of the win, or its value after the last round, less its luck."""
    cdef Playout playout
    cdef float values[SEATS]
    cdef int decisions = 0
    begin_playout(search, &playout, copy_to(search, PLAYED, start), last_round, seed)
    while play_on(search, &playout):
        decisions += 1
        if decisions % DECISIONS_BETWEEN_CHECKS == 0:
            with gil:
                check(checkpoint)
    values_after(search, playout.state, NO_CHOICE, 0, values)
    return values[seat] - playout.luck[seat]


def roll_out(
    Workspace workspace not None, Position view not None, list events, uint64_t seed, games, int rounds, checkpoint=None
):
    """The deciding seat's result after these events, in each of these numbered games of at most so many rounds.

    A game's number decides its dice and its guess of the hidden backs, whatever the events. `checkpoint` is called
    often, since one game on a large board takes seconds, and may raise to end the work.
    """
    workspace.admit(view)
    cdef Position after = view.clone()
    cdef int seat = view.now.state.turn, last_round = view.now.state.round + rounds - 1
    cdef uint64_t game
    cdef float result
    cdef list results = []
    if seat >= SEATS:
        raise ValueError("no seat is to decide in this position")
    after.throws_dice = False
    for text in events:
        after.step(text)
    for game in games:
        check(checkpoint)
        with nogil:
            result = play_out(&workspace.search, after.now.state, seat, last_round, combine(seed, game), checkpoint)
        results.append(result)
    return results
