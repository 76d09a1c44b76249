"""Watching searching threads from another one."""

from cpython.pythread cimport (
    PyThread_acquire_lock, PyThread_allocate_lock, PyThread_free_lock, PyThread_release_lock, PyThread_type_lock,
)
from libc.stdint cimport uint64_t

from shipadventure.search cimport _parts as parts
from shipadventure.search._workspace cimport Workspace


cdef extern from "pythread.h" nogil:
    int PyThread_acquire_lock_timed(PyThread_type_lock lock, long long microseconds, int is_interruptible)


cdef enum:
    MAX_THREADS = 1024

cdef long long INTERVAL_MICROSECONDS = 200

# Each part's stage, and its function. What a function calls counts with it, unless that is listed too.
# Stored profiles are compared by these names, so they stay when a function is renamed.
FUNCTIONS = {
    parts.WAITING: ("waiting", "outside the search"),
    parts.CLAIMING: ("waiting", "claim"),
    parts.DETERMINIZING: ("determinizing", "determinize"),
    parts.SELECTING_LINE: ("selecting", "select_line"),
    parts.DESCENDING: ("selecting", "descend"),
    parts.SELECTING: ("selecting", "select"),
    parts.FINDING: ("selecting", "node_for"),
    parts.EXPANDING: ("generating", "expand"),
    parts.PROPOSING: ("generating", "propose"),
    parts.ENCODING_CHOICES: ("generating", "mark_choices"),
    parts.RANKING_CHOICES: ("generating", "score_choices"),
    parts.APPRAISING: ("appraising", "appraise"),
    parts.PLANNING: ("appraising", "plan_turn"),
    parts.ROLLING_OUT: ("playing_out", "roll_out"),
    parts.SETTLING: ("playing_out", "settle"),
    parts.RECALLING: ("evaluating", "recall"),
    parts.ANALYSING: ("evaluating", "analyse"),
    parts.SURVEYING: ("evaluating", "survey"),
    parts.DESCRIBING: ("evaluating", "describe"),
    parts.TOURING: ("evaluating", "look_out"),
    parts.ENCODING: ("evaluating", "put_marks"),
    parts.ADDING_SPARSE: ("evaluating", "add_marks"),
    parts.FIRST_LAYER: ("evaluating", "first_layer"),
    parts.LATER_LAYERS: ("evaluating", "log_odds"),
    parts.BACKING_UP: ("backing_up", "back_up"),
}


cdef class Sampler:
    cdef PyThread_type_lock running     # waiting for it is a sleep that needs no GIL, on every platform

    def __cinit__(self):
        self.running = PyThread_allocate_lock()
        if self.running == NULL:
            raise MemoryError
        PyThread_acquire_lock(self.running, 0)

    def __dealloc__(self):
        if self.running != NULL:
            PyThread_free_lock(self.running)

    def watch(self, tuple workspaces):
        """Until `stop`. Returns how often a thread was found in each part."""
        cdef const parts.Whereabouts* watched[MAX_THREADS]
        cdef uint64_t counts[<int>parts.PARTS]
        cdef int index, count = min(len(workspaces), MAX_THREADS)
        for index in range(count):
            watched[index] = &(<Workspace?>workspaces[index]).search.whereabouts
        for index in range(<int>parts.PARTS):
            counts[index] = 0
        with nogil:
            while not PyThread_acquire_lock_timed(self.running, INTERVAL_MICROSECONDS, 0):
                for index in range(count):
                    counts[watched[index].part] += 1
        return {FUNCTIONS[index]: counts[index] for index in range(<int>parts.PARTS)}

    def stop(self):
        PyThread_release_lock(self.running)
