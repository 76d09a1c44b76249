from libc.stdint cimport uint64_t

from shipadventure.engine._events cimport Event
from shipadventure.engine._position cimport StateBox
from shipadventure.search._search cimport Profile, Search
from shipadventure.search._strategy cimport Choice
from shipadventure.search._tables cimport BoardTables
from shipadventure.search._tree cimport Node
from shipadventure.search.network._evaluator cimport Evaluator


cdef class Worker:
    cdef Search search
    cdef Profile profile
    cdef BoardTables board_tables
    cdef Evaluator evaluator
    cdef StateBox root_box
    cdef StateBox scratch
    cdef StateBox spare
    cdef StateBox imagined
    cdef bint has_root_plans

    cdef Node* child(self, int line) except NULL
    cdef void set_root(self, StateBox seen, uint64_t seed) except *
    cdef void appraise_root(self, double simulations) except *
    cdef void open_root(self, bint keeps_pool) except *
    cdef void follow(self, Worker leader) noexcept
    cdef Event first_event(self, Choice choice) noexcept
    cdef void narrow(self, list only, list spare, int lines) except *
