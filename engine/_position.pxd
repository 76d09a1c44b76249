from libc.stdint cimport uint8_t

from shipadventure.engine._contract cimport State, World
from shipadventure.engine._dice cimport Dice
from shipadventure.engine._events cimport Event
from shipadventure.engine._rulebook cimport Rulebook


cdef class StateBox:
    cdef const World* world
    cdef State* state
    cdef Rulebook rulebook  # keeps the world alive

    cdef StateBox clone(self)


cdef StateBox new_box(Rulebook rulebook)


cdef class Position:
    cdef readonly Rulebook _rulebook
    cdef const World* world
    cdef StateBox start
    cdef StateBox now
    cdef bint starts_from_state
    cdef bint throws_dice
    cdef Dice dice
    cdef Event* played
    cdef uint8_t* deciders_of   # State.turn before each event
    cdef Py_ssize_t count
    cdef Py_ssize_t room
    cdef bytes listed           # the legal events, if `legal` was called in this state

    cdef int seat_of(self, object seat) except -1
    cdef StateBox seen_by(self, object seat)
    cdef Event checked(self, str text) except? 0
    cdef void reserve(self, Py_ssize_t count) except *
    cdef void push(self, Event event) except *
    cdef void throw_one(self) except *
    cdef void throw_due(self) except *
    cdef void step(self, str text) except *
    cdef void rewind(self, Py_ssize_t count) except *
    cdef void restore(self, Position earlier) noexcept
    cdef Position clone(self)
