"""What a played game teaches.

The network learns from each quiet state and the luck that followed it. The policy learns from the candidates of each
searched turn, and how much the search liked each.
"""

from libc.stdint cimport uint16_t
from libc.string cimport memcmp

from shipadventure.engine._contract cimport CHANCE, SEATS, State
from shipadventure.engine._events cimport Event
from shipadventure.engine._position cimport Position, StateBox
from shipadventure.search._leaf cimport NO_CHOICE, add_luck, values_after
from shipadventure.search._strategy cimport (
    COMMON_INPUTS, MAX_POLICY_INPUTS, MAX_RUN, UNSORTED, Features, Tables, shortlist_best,
)
from shipadventure.search._workspace cimport ORDERED, PLAYED, Search, Workspace, copy_to, describe_afresh

from array import array


def describe_game(Workspace workspace not None, Position game):
    """The game must tell every back.

    Returns, in 16 bits each, the dense features by state and seat, the sparse ones and how many of them each seat has;
    and for each state the events before it, its round and each seat's luck before the next one.
    """
    workspace.admit(game)
    cdef const Tables* tables = workspace.search.tables
    cdef StateBox box = game.start.clone()
    cdef State* state = box.state
    cdef const Features* features
    cdef float luck[SEATS]
    cdef bytearray rows = bytearray(), sparse = bytearray(), counts = bytearray()
    cdef list ats = [], rounds = [], lucks = []
    cdef int at, place, seats = tables.world.seat_count
    cdef uint16_t count
    for at in range(game.count):
        if tables.strategy.is_quiet(tables, state):
            features = describe_afresh(&workspace.search, state, NULL)
            rows += (<char*>features.rows)[:seats * sizeof(features.rows[0])]
            for place in range(seats):
                count = features.sparse_counts[place]
                sparse += (<char*>features.sparse[place])[:2 * count]
                counts += (<char*>&count)[:2]
                lucks.append(0.0)
            ats.append(at)
            rounds.append(state.round)
        if state.turn == CHANCE and ats:
            luck = [0, 0, 0, 0]
            add_luck(&workspace.search, state, game.played[at], at, luck)
            for place in range(seats):
                lucks[len(lucks) - seats + place] += luck[tables.world.seats[place]]
        tables.world.rules.apply(tables.world, state, game.played[at], NULL)
    return rows, sparse, counts, ats, rounds, lucks


def value_game(Workspace workspace not None, Position game, int first_round):
    """For each quiet state from that round on: the events before it, its round, and by seat both the network's value
    and the luck before the next one. The game must tell every back.
    """
    workspace.admit(game)
    cdef const Tables* tables = workspace.search.tables
    cdef StateBox box = game.start.clone()
    cdef State* state = box.state
    cdef float found[SEATS]
    cdef list ats = [], rounds = [], values = [], lucks = []
    cdef int at, place, seats = tables.world.seat_count
    for at in range(game.count):
        if state.round >= first_round and tables.strategy.is_quiet(tables, state):
            values_after(&workspace.search, state, NO_CHOICE, 0, found)
            for place in range(seats):
                values.append(found[tables.world.seats[place]])
                lucks.append(0.0)
            ats.append(at)
            rounds.append(state.round)
        if state.turn == CHANCE and ats:
            found = [0, 0, 0, 0]
            add_luck(&workspace.search, state, game.played[at], at, found)
            for place in range(seats):
                lucks[len(lucks) - seats + place] += found[tables.world.seats[place]]
        tables.world.rules.apply(tables.world, state, game.played[at], NULL)
    return ats, rounds, values, lucks


cdef list candidate_runs(Search* search, const State* state):
    """Lists and encodes the candidates. Each one's events, as bytes."""
    cdef Event events[MAX_RUN]
    cdef int index, length
    cdef list runs = []
    shortlist_best(search.tables, state, UNSORTED, &search.shortlist)
    search.tables.strategy.encode_choices(search.tables, state, &search.shortlist, &search.policy_inputs)
    for index in range(search.shortlist.count):
        length = search.tables.strategy.play(
            search.tables, copy_to(search, PLAYED, state), search.shortlist.choices[index], events
        )
        runs.append((<char*>events)[:length * sizeof(Event)])
    return runs


cdef list longest_starts(list runs, bytes chosen):
    """The places of the candidates that play the most of what was chosen."""
    cdef bytes run
    cdef list found = []
    cdef Py_ssize_t place, longest = 1
    for place, run in enumerate(runs):
        if longest <= len(run) <= len(chosen) and not memcmp(<char*>run, <char*>chosen, len(run)):
            found = found + [place] if len(run) == longest else [place]
            longest = len(run)
    return found


cdef bytes inputs_of(const Search* search):
    cdef uint16_t own[COMMON_INPUTS + MAX_POLICY_INPUTS]
    cdef int choice, index, width = search.policy_inputs.width
    cdef list rows = []
    for choice in range(search.shortlist.count):
        for index in range(width):
            own[index] = search.policy_inputs.columns[index][choice]
        for index in range(COMMON_INPUTS):
            own[width + index] = search.policy_inputs.common[index]
        rows.append((<char*>own)[:2 * (width + COMMON_INPUTS)])
    return b"".join(rows)


cdef list teach_turn(Search* search, State* state, list options):
    """All options teach their first choice. The first option also teaches the rest of its own."""
    cdef list runs, places, lessons = []
    cdef bytes best = options[0][0]
    cdef Py_ssize_t index, length
    cdef int seat = state.turn
    while best and state.phase == search.tables.strategy.policy_phase and state.turn == seat:
        runs = candidate_runs(search, state)
        liking = [0.0] * len(runs)
        for chosen, weight in options:
            places = longest_starts(runs, chosen)
            for place in places:
                liking[place] += weight / len(places)
        if len(runs) > 1 and any(liking):
            lessons.append((inputs_of(search), liking))
        places = longest_starts(runs, best)
        length = len(runs[places[0]]) if places else <Py_ssize_t>sizeof(Event)
        for index in range(length // <Py_ssize_t>sizeof(Event)):
            search.tables.world.rules.apply(search.tables.world, state, (<Event*><char*>best)[index], NULL)
        if not search.tables.strategy.has_orders:  # its turn is one choice
            break
        best = best[length:]
        options = [(best, 1)]
    return lessons


def teach_game(Workspace workspace not None, Position game, dict turns):
    """`turns` has, by the number of events before it, each searched turn's other options: their events and weights.

    What was played has the weight 1. Returns, for each decision, its candidates' inputs (16 bits) and their weights.
    """
    workspace.admit(game)
    cdef Search* search = &workspace.search
    cdef StateBox box = game.start.clone()
    cdef Py_ssize_t at, end
    cdef list lessons = []
    for at in range(game.count):
        if at in turns:
            end = at + 1
            while end < game.count and game.deciders_of[end] == game.deciders_of[at] and end - at < MAX_RUN:
                end += 1
            options = [((<char*>(game.played + at))[:(end - at) * sizeof(Event)], 1)]
            for texts, weight in turns[at]:
                events = array("I", [game._rulebook.notation.parse(text) for text in texts]).tobytes()
                options += [] if options[0][0].startswith(events) else [(events, weight)]
            lessons += teach_turn(search, copy_to(search, ORDERED, box.state), options)
        game.world.rules.apply(game.world, box.state, game.played[at], NULL)
    return lessons
