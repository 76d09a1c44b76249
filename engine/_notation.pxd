from shipadventure.engine._events cimport Event


cdef class Notation:
    cdef int side
    cdef tuple cards
    cdef dict texts
    cdef dict events
    cdef dict short_lists

    cdef str spell(self, Event event)
    cdef list spell_sorted(self, bytes listed)
    cdef list spell_moves(self, const Event* events, Py_ssize_t count)
    cdef Event parse(self, str text) except? 0
    cdef str write(self, Event event)
    cdef Event read(self, str text) except? 0
