"""A whole game of the search against itself, for training. Each seat searches only what it knows."""

from libc.stdint cimport uint64_t

from shipadventure.engine._bits cimport count_bits
from shipadventure.engine._contract cimport CHANCE, OVER, SEATS, SPINNING, State, World, copy_state
from shipadventure.engine._events cimport END
from shipadventure.engine._position cimport Position, StateBox
from shipadventure.engine._random cimport Random, below, fraction, scramble
from shipadventure.search._leaf cimport evaluate_leaf, outcome_at, play_out
from shipadventure.search._mcts cimport simulate
from shipadventure.search._search cimport Search
from shipadventure.search._strategy cimport Features, Tables
from shipadventure.search._tree cimport Node, best_child
from shipadventure.search._worker cimport Worker
from shipadventure.search.conquest._planner cimport expected_values

cdef int EXPLORED_CHOICES = 24
cdef int LUCK_SAMPLES = 16


cdef void decide(Worker worker, StateBox truth, int nodes, bint explores, Random* random) except *:
    """Plays one choice, or all the orders of a planned turn."""
    cdef Search* search = &worker.search
    cdef StateBox seen = truth.clone()
    cdef const Node* node = &search.root
    cdef int line
    truth.world.rules.mask(truth.world, seen.state, seen.state.turn)
    worker.set_root(seen, random.state)
    if nodes and not explores:
        worker.appraise_root(nodes)
    worker.open_root(False)
    if explores:  # mostly the plausible ones, as the search's own leaves are
        line = below(random, min(node.child_count, EXPLORED_CHOICES))
        node = worker.child(below(random, line + 1) if line > 2 else line)
    else:
        with nogil:
            for _ in range(nodes if node.child_count > 1 else 0):
                simulate(search)
        node = best_child(search.pool.nodes, node)
    search.tables.strategy.play(search.tables, truth.state, node.choice, NULL)
    while worker.has_root_plans and node.choice != END and node.child_count:
        node = best_child(search.pool.nodes, node)
        search.tables.strategy.play(search.tables, truth.state, node.choice, NULL)


cdef inline void throw(const World* world, State* state, Random* random) noexcept nogil:
    world.rules.apply(world, state, world.rules.random_event(world, state, random), NULL)


cdef void add_sampled_values(Search* search, const State* state, bint throws, float weight, float* sums) noexcept nogil:
    """Each seat's mean value at the next quiet state, when the heuristic leads there."""
    cdef float values[SEATS]
    cdef int seat, samples = 1 if not throws and search.tables.strategy.is_quiet(search.tables, state) else LUCK_SAMPLES
    for _ in range(samples):
        copy_state(search.tables.world, search.state, state)
        if throws:
            throw(search.tables.world, search.state, &search.random)
        play_out(search)
        evaluate_leaf(search, search.state, values)
        for seat in range(SEATS):
            sums[seat] += weight * values[seat] / samples


cdef void add_exact_values(Search* search, const State* state, bint throws, float weight, float* sums) noexcept nogil:
    """The same without sampling, which is possible where turns are planned."""
    cdef const World* world = search.tables.world
    cdef float values[SEATS]
    cdef int seat, place, spins = world.seat_count if throws and state.phase == SPINNING else 1
    for place in range(spins):
        copy_state(world, search.state, state)
        if spins > 1:
            world.rules.apply(world, search.state, outcome_at(search.tables, state, (place + 0.5) / spins), NULL)
        expected_values(search, search.state, False, values)
        for seat in range(SEATS):
            sums[seat] += weight * values[seat] / spins


cdef list throw_all(Worker worker, StateBox truth, Random* random):
    """Plays chance up to a decision or a quiet state. Returns what it gave each seat beyond its due, 0 on average."""
    cdef Search* search = &worker.search
    cdef StateBox before = truth.clone(), scratch = truth.clone()
    cdef float luck[SEATS]
    cdef int place
    luck[0] = luck[1] = luck[2] = luck[3] = 0
    worker.root_box = None
    search.root_state, search.state, search.random.state = before.state, scratch.state, scramble(random.state + 1)
    throw(truth.world, truth.state, random)
    while truth.state.turn == CHANCE and not search.tables.strategy.is_quiet(search.tables, truth.state):
        throw(truth.world, truth.state, random)
    add = add_sampled_values if search.planner == NULL else add_exact_values
    add(search, before.state, True, -1, luck)
    add(search, truth.state, False, 1, luck)
    return [luck[truth.world.seats[place]] for place in range(truth.world.seat_count)]


def play_game(Worker worker not None, Position position not None, int nodes, float exploration, uint64_t seed):
    """Returns four things about the game's quiet states, and then each seat's share of the win.

    They are the features as 16-bit integers, by state, seat and feature; the rounds; whether a choice was made by lot
    before the next one; and each seat's luck before the next one. With no nodes, the heuristic plays.
    """
    if worker.board_tables is None or position._rulebook is not worker.board_tables.rulebook:
        raise ValueError("the worker is not equipped for this position")
    cdef const Tables* tables = worker.board_tables.tables
    cdef const World* world = tables.world
    cdef StateBox truth = position.now.clone()
    cdef State* state = truth.state
    cdef Random random = Random(scramble(seed))
    cdef Features features
    cdef bytearray rows = bytearray()
    cdef list rounds = [], explored = [], lucks = []
    cdef bint explores
    cdef int place
    features.names = NULL
    if tables.strategy.infer != NULL:
        tables.strategy.infer(tables, state, NULL, 0, &worker.search.belief)
    while state.phase != OVER:
        if tables.strategy.is_quiet(tables, state):
            tables.strategy.describe(tables, state, &features)
            rows += (<char*>features.rows)[:world.seat_count * sizeof(features.rows[0])]
            rounds.append(state.round)
            explored.append(False)
            lucks.append([0.0] * world.seat_count)
        if state.turn == CHANCE:
            for place, luck in enumerate(throw_all(worker, truth, &random)):
                if lucks:
                    lucks[len(lucks) - 1][place] += luck
        else:
            explores = fraction(&random) < exploration
            decide(worker, truth, nodes, explores, &random)
            if explores and explored and worker.search.root.child_count > 1:
                explored[len(explored) - 1] = True
    shares = [
        (state.winners >> world.seats[place] & 1) / <double>max(count_bits(state.winners), 1)
        for place in range(world.seat_count)
    ]
    return rows, rounds, explored, lucks, shares
