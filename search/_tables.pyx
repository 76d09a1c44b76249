"""The Python owner of the search's tables for one board."""

from libc.stdlib cimport calloc, free

from shipadventure.engine._common_rules cimport margin
from shipadventure.engine._contract cimport World
from shipadventure.search._strategy cimport MAX_MARGIN


cdef float odds_with_lead(const World* world, int lead) noexcept:
    cdef int own, other, wins = 0, losses = 0
    for own in range(world.face_count):
        for other in range(world.face_count):
            wins += world.faces[own] + lead > world.faces[other]
            losses += world.faces[own] + lead < world.faces[other]
    return <float>wins / (wins + losses)


cdef Event fold_roll(const Tables* tables, const State* state, Event roll) noexcept nogil:
    return contest_result(tables.world, margin(state, roll) > 0)


cdef class BoardTables:
    """Each game has a subclass. `model` names the network and the tuning that suit this board."""

    def __dealloc__(self):
        free(self.tables)

    cdef void allocate(self, size_t size, const Strategy* strategy) except *:
        cdef int lead
        self.tables = <Tables*>calloc(1, size)
        if self.tables == NULL:
            raise MemoryError
        self.tables.strategy = strategy
        self.tables.world = self.rulebook.world
        for lead in range(-MAX_MARGIN, MAX_MARGIN + 1):
            self.tables.odds[MAX_MARGIN + lead] = odds_with_lead(self.tables.world, lead)
