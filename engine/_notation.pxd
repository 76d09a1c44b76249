from shipadventure.engine._events cimport Event


cdef class Notation:
    cdef int side
    cdef tuple cards
    cdef dict texts
    cdef dict events

    cdef str spell(self, Event event)
    cdef Event parse(self, str text) except? 0
    cdef str write(self, Event event)
    cdef Event read(self, str text) except? 0
