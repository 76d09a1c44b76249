from shipadventure.engine._contract cimport Hand, State, World
from shipadventure.engine._events cimport Event
from shipadventure.engine._notation cimport Notation


cdef class Rulebook:
    cdef World* world
    cdef Notation notation
    cdef readonly object setup
    cdef readonly object board
    cdef readonly object components
    cdef object __weakref__

    cdef void allocate(self, size_t size) except *
    cdef void tabulate(self) except *
    cdef dict dump(self, const State* state)
    cdef void load(self, State* state, object document) except *
    cdef void retell_state(self, State* earlier, const State* now) noexcept
    cdef void retell_events(self, const State* start, Event* events, Py_ssize_t count, const State* now) noexcept
    cdef dict sites(self, const State* state, int seat)
    cdef dict dump_hand(self, const Hand* hand)
    cdef void load_hand(self, Hand* hand, dict cards) except *


cdef str seat_names(int seats)
cdef int seat_bits(str names) except -1
cdef object turn_name(int turn)
cdef int seat_index(object name) except -1
cdef object phase_name(int phase)
cdef object result_of(const State* state)
