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


cdef Event fold_roll(const Chart* chart, const State* state, Event roll) noexcept nogil:
    return contest_result(chart.world, margin(state, roll) > 0)


cdef class Charts:
    """Each game has a subclass. `model` names the network and the tuning that suit this board."""

    def __dealloc__(self):
        free(self.chart)

    cdef void allocate(self, size_t size, const Strategy* strategy) except *:
        cdef int lead
        self.chart = <Chart*>calloc(1, size)
        if self.chart == NULL:
            raise MemoryError
        self.chart.strategy = strategy
        self.chart.world = self.rulebook.world
        for lead in range(-MAX_MARGIN, MAX_MARGIN + 1):
            self.chart.odds[MAX_MARGIN + lead] = odds_with_lead(self.chart.world, lead)
