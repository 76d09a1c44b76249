# The heuristic's candidates for a seat that overlooks part of the position.

from shipadventure.engine._contract cimport SEATS, Hand, State, World
from shipadventure.engine._events cimport Event
from shipadventure.engine._position cimport Position
from shipadventure.search._strategy cimport MAX_CANDIDATES, MAX_RUN, shortlist_best
from shipadventure.search._workspace cimport IMAGINED, PLAYED, Search, Workspace, copy_to


cdef inline State* copy_to_distort(Workspace workspace, Position position, str game) except NULL:
    workspace.admit(position)
    cdef const State* state = position.now.state
    if position._rulebook.setup.game != game:
        raise ValueError(f"this is no game of {game}")
    if state.turn >= SEATS or not position.world.rules.is_told(state, state.turn):
        raise ValueError("no seat is to decide in this position")
    return copy_to(&workspace.search, IMAGINED, state)


cdef inline void disarm(const World* world, Hand* hand) noexcept:
    hand.melee = hand.ranged = 0
    hand.count[world.cannonball] = 0


cdef inline void close_armoury(const World* world, Hand* hand) noexcept:
    """The hand can take no more cards with a bonus, and fights as before."""
    cdef int card
    for card in range(world.card_count):
        if (world.cards[card].melee or world.cards[card].ranged) and card != world.cannonball:
            hand.count[card] = world.cards[card].limit


cdef inline list ideas_in(Workspace workspace, Position position, const State* seen, int count):
    """Each candidate's events and score, best first. They are scored as the seat sees things, and played as they are.

    So whatever is legal in `seen` must be legal in the position.
    """
    cdef Search* search = &workspace.search
    cdef Event events[MAX_RUN]
    cdef int index, place, length
    cdef list ideas = [], run
    notation = position._rulebook.notation
    shortlist_best(search.tables, seen, max(1, min(count, MAX_CANDIDATES)), &search.shortlist)
    for index in range(search.shortlist.count):
        length = search.tables.strategy.play(
            search.tables, copy_to(search, PLAYED, position.now.state), search.shortlist.choices[index], events
        )
        run = []
        for place in range(length):
            run.append(notation.spell(events[place]))
        ideas.append((tuple(run), search.shortlist.scores[index]))
    return ideas
