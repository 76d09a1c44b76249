"""The Python owner of one thread's scratch memory."""

from libc.math cimport INFINITY
from libc.stdlib cimport calloc, free, malloc

from shipadventure.engine._contract cimport NOBODY
from shipadventure.search.network._cache cimport CACHE_ENTRIES


cdef class Workspace:
    def __init__(
        self, BoardTables board_tables not None, Evaluator evaluator not None, tuning, Workspace leader=None
    ):
        """With a leader, it shares that one's cache of evaluations."""
        cdef Search* search = &self.search
        if search.slots != NULL:
            raise TypeError("a workspace is set up once")
        if leader is not None and (leader.board_tables is not board_tables or leader.evaluator is not evaluator):
            raise ValueError("the leader is for another board or network")
        self.board_tables, self.evaluator, self.leader = board_tables, evaluator, leader
        search.tables, search.network, search.tuning = board_tables.tables, &evaluator.network, tuning
        if search.network.policy.rows == NULL:  # the heuristic then proposes
            search.tuning.proposals = 0
        search.deadline, search.impatient_seat = INFINITY, NOBODY
        search.slots = <char*>malloc(<size_t>SLOTS * search.tables.world.state_size)
        self.own_cache = <Cached*>calloc(CACHE_ENTRIES, sizeof(Cached)) if leader is None else NULL
        search.cache = self.own_cache if leader is None else leader.search.cache
        search.notes = <char*>malloc(<size_t>NOTEBOOKS * search.tables.strategy.notes_size + 1)
        if search.slots == NULL or search.cache == NULL or search.notes == NULL:
            raise MemoryError
        search.features.whereabouts = &search.whereabouts
        if search.tuning.plan_effort and search.tables.strategy.has_orders:
            search.planner = <Planner*>malloc(sizeof(Planner))
            if search.planner == NULL:
                raise MemoryError

    def __dealloc__(self):
        free(self.own_cache)
        free(self.search.slots)
        free(self.search.notes)
        free(self.search.planner)

    cdef void admit(self, Position position) except *:
        if self.board_tables is None or position is None or position._rulebook is not self.board_tables.rulebook:
            raise ValueError("this workspace is for another board")

    def counts(self):
        """Of all its work so far."""
        return self.search.counts
