"""The Python owner of one thread's scratch memory."""

from libc.math cimport INFINITY
from libc.stdlib cimport free, malloc
from libc.string cimport memset

from shipadventure.engine._contract cimport NOBODY
from shipadventure.search.conquest._planner cimport new_planner

STAGE_NAMES = ("determinizing", "selecting", "generating", "appraising", "playing_out", "evaluating", "backing_up")


cdef class Workspace:
    def __init__(self, BoardTables board_tables not None, Evaluator evaluator not None, tuning):
        cdef Search* search = &self.search
        if search.slots != NULL:
            raise TypeError("a workspace is set up once")
        self.board_tables, self.evaluator = board_tables, evaluator
        search.tables, search.network, search.tuning = board_tables.tables, &evaluator.network, tuning
        search.deadline, search.impatient_seat = INFINITY, NOBODY
        search.slots = <char*>malloc(<size_t>SLOTS * search.tables.world.state_size)
        if search.slots == NULL:
            raise MemoryError
        if search.tuning.plan_effort and search.tables.strategy.steps_left != NULL:
            search.planner = new_planner()

    def __dealloc__(self):
        free(self.search.slots)
        free(self.search.planner)

    cdef void believe(self, Position position, bint infers) except *:
        """Weighs the secrets that the position has not been told, by its history if it `infers`."""
        cdef const Tables* tables = self.search.tables
        if self.board_tables is None or position is None or position._rulebook is not self.board_tables.rulebook:
            raise ValueError("this workspace is for another board")
        if tables.strategy.infer != NULL:
            tables.strategy.infer(
                tables, position.start.state, position.played, position.count * infers, &self.search.belief
            )

    def start_profile(self):
        memset(&self.profile, 0, sizeof(Profile))
        self.profile.last = perf_counter()
        self.search.profile = &self.profile
        self.search.expansions = self.search.candidates = self.search.playout_choices = 0

    def counts(self):
        """What has been gathered since `start_profile`."""
        return {
            "seconds": {STAGE_NAMES[stage]: self.profile.seconds[stage] for stage in range(<int>STAGES)},
            "expansions": self.search.expansions,
            "candidates": self.search.candidates,
            "playout_choices": self.search.playout_choices,
        }
