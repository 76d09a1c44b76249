from shipadventure.engine._contract cimport State, World
from shipadventure.engine._events cimport ROLL, Event, event_of
from shipadventure.engine._rulebook cimport Rulebook
from shipadventure.search._strategy cimport Outcomes, Strategy, Tables


cdef class BoardTables:
    cdef Tables* tables
    cdef readonly Rulebook rulebook
    cdef readonly str model

    cdef void allocate(self, size_t size, const Strategy* strategy) except *


cdef inline Event contest_result(const World* world, bint attacker_wins) noexcept nogil:
    """Only a contest's winner matters, so the widest win stands for each of that side's wins."""
    cdef int low = world.faces[0], high = world.faces[world.face_count - 1]
    return event_of(ROLL, high, low) if attacker_wins else event_of(ROLL, low, high)


cdef void list_common_outcomes(const Tables* tables, const State* state, Outcomes* outcomes) noexcept nogil
cdef Event fold_common(const Tables* tables, const State* state, Event outcome) noexcept nogil
