"""The Python owner of the search's tables for one board."""

from libc.stdlib cimport calloc, free

from shipadventure.engine._common_rules cimport margin
from shipadventure.engine._contract cimport ROLLING, SPINNING, World
from shipadventure.engine._events cimport SPIN, second_of
from shipadventure.search._strategy cimport MAX_MARGIN, add_outcome, contest_odds


cdef float odds_with_lead(const World* world, int lead) noexcept:
    cdef int own, other, wins = 0, losses = 0
    for own in range(world.face_count):
        for other in range(world.face_count):
            wins += world.faces[own] + lead > world.faces[other]
            losses += world.faces[own] + lead < world.faces[other]
    return <float>wins / (wins + losses)


cdef void list_common_outcomes(const Tables* tables, const State* state, Outcomes* outcomes) noexcept nogil:
    """A contest is won or lost. A spin says who is first, and the galleon is taken to sail for that seat's port."""
    cdef const World* world = tables.world
    cdef float odds = contest_odds(tables, state.bonuses[0], state.bonuses[1])
    cdef int place
    outcomes.count = 0
    if state.phase == ROLLING:
        add_outcome(outcomes, contest_result(world, True), odds)
        add_outcome(outcomes, contest_result(world, False), 1 - odds)
    elif state.phase == SPINNING:
        for place in range(world.seat_count):
            add_outcome(outcomes, event_of(SPIN, world.seats[place], world.seats[place]), <float>1 / world.seat_count)


cdef Event fold_common(const Tables* tables, const State* state, Event outcome) noexcept nogil:
    if state.phase == ROLLING:
        return contest_result(tables.world, margin(state, outcome) > 0)
    return event_of(SPIN, second_of(outcome), second_of(outcome)) if state.phase == SPINNING else outcome


cdef class BoardTables:
    """Each game has a subclass. `model` names the network and the tuning that suit this board."""

    def __dealloc__(self):
        free(self.tables)

    cdef void allocate(self, size_t size, const Strategy* strategy) except *:
        cdef int lead
        self.rulebook.tabulate()
        self.tables = <Tables*>calloc(1, size)
        if self.tables == NULL:
            raise MemoryError
        self.tables.strategy = strategy
        self.tables.world = self.rulebook.world
        for lead in range(-MAX_MARGIN, MAX_MARGIN + 1):
            self.tables.odds[MAX_MARGIN + lead] = odds_with_lead(self.tables.world, lead)
