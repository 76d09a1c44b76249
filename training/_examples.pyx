"""What the network is told of each quiet state of a played game, and the luck that followed it."""

from libc.stdint cimport uint16_t

from shipadventure.engine._contract cimport CHANCE, SEATS, State
from shipadventure.engine._position cimport Position, StateBox
from shipadventure.search._leaf cimport add_luck
from shipadventure.search._strategy cimport Features, Tables
from shipadventure.search._workspace cimport Workspace


def describe_game(Workspace workspace not None, Position game):
    """The game must tell every back.

    Returns, in 16 bits each, the dense features by state and seat, the sparse ones and how many of them each seat has;
    and for each state the events before it, its round and each seat's luck before the next one.
    """
    workspace.admit(game)
    cdef const Tables* tables = workspace.search.tables
    cdef StateBox box = game.start.clone()
    cdef State* state = box.state
    cdef Features features
    cdef float luck[SEATS]
    cdef bytearray rows = bytearray(), sparse = bytearray(), counts = bytearray()
    cdef list ats = [], rounds = [], lucks = []
    cdef int at, place, seats = tables.world.seat_count
    cdef uint16_t count
    features.names, features.whereabouts = NULL, &workspace.search.whereabouts
    for at in range(game.count):
        if tables.strategy.is_quiet(tables, state):
            tables.strategy.describe(tables, state, &features)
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
