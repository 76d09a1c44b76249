"""A whole game of the search against itself, for training. Each seat searches only what it knows."""

from libc.stdint cimport uint64_t

from shipadventure.engine._contract cimport CHANCE, OVER, SEATS, State, World
from shipadventure.engine._events cimport Event
from shipadventure.engine._position cimport Position, StateBox
from shipadventure.engine._random cimport Random, below, fraction, next_bits, scramble
from shipadventure.search._leaf cimport add_luck, final_shares
from shipadventure.search._strategy cimport Features, Tables, shortlist_best
from shipadventure.search._workspace cimport Search, Workspace
from shipadventure.search.tree._graph cimport forget, is_full
from shipadventure.search.tree._root cimport Run, rank_lines, simulate
from shipadventure.search.tree._tree cimport Tree

cdef int EXPLORED_CHOICES = 24


cdef void search_and_play(Tree tree, StateBox truth, uint64_t nodes, uint64_t seed) except *:
    """Plays one choice, or all the orders of a planned turn."""
    cdef Search* search = &tree.leader.search
    cdef StateBox seen = truth.clone()
    cdef const Run* run
    cdef int index
    truth.world.rules.mask(truth.world, seen.state, seen.state.turn)
    forget(&tree.graph)
    tree.set_root(seen, seed, nodes, 1)
    tree.list_root([], [], 1, True)
    while tree.root.count > 1 and tree.root.simulations < nodes - 1 and not is_full(&tree.graph):
        simulate(tree.root, search, nodes)
    rank_lines(tree.root, search, 1)
    run = tree.run_at(search.shortlist.choices[0])
    for index in range(run.length):
        truth.world.rules.apply(truth.world, truth.state, run.events[index], NULL)


cdef bint play_by_lot(Search* search, State* state, int choices, Random* random) noexcept:
    """Mostly one of the heuristic's first, as the search's own leaves are. Returns whether there was a choice."""
    shortlist_best(search.tables, state, choices, &search.shortlist)
    cdef int line = below(random, search.shortlist.count)
    if line > 2:
        line = below(random, line + 1)
    search.tables.strategy.play(search.tables, state, search.shortlist.choices[line], NULL)
    return search.shortlist.count > 1


def play_game(
    Tree tree not None, Workspace workspace not None, Position position, int nodes, float exploration, uint64_t seed
):
    """Returns four things about the game's quiet states, and then each seat's share of the win.

    They are the features as 16-bit integers, by state, seat and feature; the rounds; whether a choice was made by lot
    before the next one; and each seat's luck before the next one. With no nodes, the heuristic plays.
    """
    workspace.believe(position, False)
    tree.leader = workspace
    cdef Search* search = &workspace.search
    cdef const Tables* tables = search.tables
    cdef const World* world = tables.world
    cdef StateBox truth = position.now.clone()
    cdef State* state = truth.state
    cdef Random random = Random(scramble(seed))
    cdef Features features
    cdef Event outcome
    cdef float values[SEATS]
    cdef bytearray rows = bytearray()
    cdef list rounds = [], explored = [], lucks = []
    cdef int place
    features.names = NULL
    while state.phase != OVER:
        if tables.strategy.is_quiet(tables, state):
            tables.strategy.describe(tables, state, &features)
            rows += (<char*>features.rows)[:world.seat_count * sizeof(features.rows[0])]
            rounds.append(state.round)
            explored.append(False)
            lucks.append([0.0] * world.seat_count)
        if state.turn == CHANCE:
            outcome, values = world.rules.random_event(world, state, &random), [0, 0, 0, 0]
            add_luck(search, state, outcome, next_bits(&random), values)
            world.rules.apply(world, state, outcome, NULL)
            for place in range(world.seat_count if lucks else 0):
                lucks[len(lucks) - 1][place] += values[world.seats[place]]
        elif fraction(&random) < exploration:
            if play_by_lot(search, state, EXPLORED_CHOICES, &random) and explored:
                explored[len(explored) - 1] = True
        elif nodes:
            search_and_play(tree, truth, nodes, next_bits(&random))
        else:
            play_by_lot(search, state, 1, &random)
    final_shares(state, values)
    return rows, rounds, explored, lucks, [values[world.seats[place]] for place in range(world.seat_count)]
