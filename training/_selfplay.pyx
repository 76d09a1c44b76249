"""A whole game of the search against itself or against rivals, for training. Each seat searches only what it knows."""

from libc.limits cimport INT_MAX
from libc.stdint cimport uint64_t

from shipadventure.engine._contract cimport CHANCE, OVER, State
from shipadventure.engine._events cimport Event
from shipadventure.engine._position cimport Position, StateBox
from shipadventure.engine._random cimport Random, below, fraction, next_bits, scramble
from shipadventure.engine._rulebook cimport turn_name
from shipadventure.search._options cimport play_best
from shipadventure.search._strategy cimport MAX_RUN, shortlist_best
from shipadventure.search._workspace cimport PLAYED, Search, Workspace, copy_to
from shipadventure.search.tree._descent cimport simulate
from shipadventure.search.tree._graph cimport forget, is_full
from shipadventure.search.tree._root cimport Run, rank_lines
from shipadventure.search.tree._tree cimport Tree

cdef int EXPLORED_CHOICES = 24
cdef int KEPT_OPTIONS = 8


cdef int search_now(Tree tree, Position game, uint64_t nodes, uint64_t seed) except -1:
    """Returns the best line. With one node, that is the network's first choice."""
    cdef Search* search = &tree.leader.search
    cdef StateBox seen = game.now.clone()
    game.world.rules.mask(game.world, seen.state, seen.state.turn)
    forget(&tree.graph)
    tree.set_root(seen, seed, nodes, 1)
    tree.list_root([], [], 1, True)
    while tree.root.count > 1 and tree.root.simulations < nodes - 1 and not is_full(&tree.graph):
        simulate(tree.root, search, nodes)
    rank_lines(tree.root, search, 1)
    return search.shortlist.choices[0]


cdef list chances_after(Tree tree, int line):
    return [round(10_000 * min(max(value, 0), 1)) for value in tree.values(line)]


cdef list options_of(Tree tree, Position game):
    cdef int place = game._rulebook.setup.seats.index(turn_name(game.now.state.turn))
    return [
        (" ".join(tree.run_events(line)), chances_after(tree, line)[place], tree.simulations(line))
        for line in tree.best_lines(KEPT_OPTIONS)
        if tree.simulations(line)
    ]


cdef void play_line(Tree tree, Position game, int line) except *:
    cdef const Run* run = tree.run_at(line)
    cdef int index
    for index in range(run.length):
        game.push(run.events[index])


cdef void play_at_once(Search* search, Position game, uint64_t seed) except *:
    cdef Event events[MAX_RUN]
    cdef int index
    for index in range(play_best(search, copy_to(search, PLAYED, game.now.state), seed, events)):
        game.push(events[index])


cdef void play_at_random(Search* search, Position game, int choices, Random* random) except *:
    """Mostly one of the heuristic's first, as the search's own leaves are."""
    cdef Event events[MAX_RUN]
    cdef State* state = copy_to(search, PLAYED, game.now.state)
    shortlist_best(search.tables, state, choices, &search.shortlist)
    cdef int index, line = below(random, search.shortlist.count)
    if line > 2:
        line = below(random, line + 1)
    for index in range(search.tables.strategy.play(search.tables, state, search.shortlist.choices[line], events)):
        game.push(events[index])


def play_game(
    Tree tree not None, Workspace workspace not None, Position game, dict rivals, uint64_t seed, *,
    int nodes, float searched, float explored, int explored_rounds=INT_MAX,
):
    """Plays the game to its end, and returns the fields of its thoughts.

    The share `searched` of the turns get `nodes` simulations, and the rest none. With no nodes, the heuristic plays.
    In the first `explored_rounds`, the share `explored` begin with a random choice. `rivals` has, for some seats, a
    function that gives their events.
    """
    workspace.admit(game)
    tree.leader = workspace
    cdef Search* search = &workspace.search
    cdef Random random = Random(scramble(seed))
    cdef bint is_turn, is_searched, is_explored
    cdef int line = 0
    cdef list thoughts = []
    while game.now.state.phase != OVER:
        if game.now.state.turn == CHANCE:
            game.push(game.world.rules.random_event(game.world, game.now.state, &random))
            continue
        rival = rivals.get(turn_name(game.now.state.turn))
        is_turn = search.tables.strategy.is_quiet(search.tables, game.now.state)
        is_searched = is_turn and nodes > 1 and fraction(&random) < searched
        is_explored = is_turn and rival is None and game.now.state.round <= explored_rounds
        is_explored = is_explored and fraction(&random) < explored
        if nodes and is_turn and (is_searched or is_explored or rival is not None):
            line = search_now(tree, game, nodes if is_searched else 1, next_bits(&random))
            options = options_of(tree, game) if is_searched else []
            thoughts.append((game.count, rival is None and not is_explored, chances_after(tree, line), options))
        if rival is not None:
            game.step(rival(game))
        elif is_explored or not nodes:
            play_at_random(search, game, EXPLORED_CHOICES if is_explored and nodes else 1, &random)
        elif is_searched:
            play_line(tree, game, line)
        else:
            play_at_once(search, game, next_bits(&random))
    return thoughts
