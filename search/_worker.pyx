"""One thread's tree, from setting its root to reading its lines."""

from cpython.time cimport perf_counter
from libc.stdint cimport uint32_t
from libc.stdlib cimport free
from libc.string cimport memset

from shipadventure.engine._contract cimport ORDERS, SEATS, State, copy_state
from shipadventure.engine._position cimport Position
from shipadventure.engine._random cimport combine
from shipadventure.engine._rulebook cimport turn_name
from shipadventure.search._expansion cimport add_children, add_later_orders, every_plan, shortlist_orders
from shipadventure.search._leaf cimport appraise
from shipadventure.search._mcts cimport simulate
from shipadventure.search._reuse cimport fingerprint, graft
from shipadventure.search._search cimport MAX_DRAFTS, STAGES
from shipadventure.search._strategy cimport MAX_CANDIDATES, Shortlist, Tables, offer, shortlist_best
from shipadventure.search._tree cimport NO_NODE, allocate_large, best_child, fresh_node
from shipadventure.search.conquest._planner cimport new_planner, plan_turn

NODE_BYTES = sizeof(Node)
STAGE_NAMES = ("determinizing", "selecting", "generating", "appraising", "playing_out", "evaluating", "backing_up")

cdef enum:
    MAX_RUN = 32            # events in one choice: a mission lasts at most a turn's movement
    MAX_PV = 16
    CLOCK_INTERVAL = 8      # simulations between looks at the clock
    LINES_SHARING = 8       # about this many first orders share the root's effort, when each has its own plans

cdef uint32_t MAX_VISITS = 4_000_000_000U


cdef class Worker:
    def __init__(self, size_t tree_bytes):
        """The pool is left untouched, so that it costs memory only as the tree grows."""
        self.search.pool.capacity = min(max(tree_bytes // sizeof(Node), <size_t>(2 * MAX_CANDIDATES)), MAX_VISITS)
        self.search.pool.nodes = <Node*>allocate_large(self.search.pool.capacity * sizeof(Node))
        if self.search.pool.nodes == NULL:
            raise MemoryError

    def __dealloc__(self):
        free(self.search.pool.nodes)
        free(self.search.planner)

    def equip(self, BoardTables board_tables not None, Evaluator evaluator not None, tuning):
        """Sets what to search with, and forgets the last tree."""
        self.board_tables, self.evaluator = board_tables, evaluator
        self.search.tables, self.search.network, self.search.tuning = board_tables.tables, evaluator.network, tuning
        self.root_box = None
        free(self.search.planner)
        self.search.planner = NULL
        if self.search.tuning.plan_effort and board_tables.tables.strategy.steps_left != NULL:
            self.search.planner = new_planner(board_tables.tables.world.state_size)

    def begin(
        self, Position view not None, uint64_t seed, list only, int lines, *,
        bint reuses, bint infers, bint compares, double simulations, Worker leader=None,
    ):
        """Makes the view's present decision the root. `only` narrows it; `lines` different events are wanted.

        `simulations` is about how many will follow; with 0 the heuristic alone ranks the root.
        If it `compares`, the best `lines` share half of the simulations evenly.
        A `leader` that has just begun on the same view lends its candidates, so that all threads have one root.
        """
        cdef bint is_equipped = self.board_tables is not None and view._rulebook is self.board_tables.rulebook
        if not is_equipped or view.now.state.turn >= SEATS:
            raise ValueError("the worker is not equipped for this position, or no seat is to decide in it")
        cdef const Tables* tables = self.board_tables.tables
        cdef StateBox old_box = self.root_box
        cdef Node old_root = self.search.root
        cdef bint keeps = (
            reuses and old_box is not None and old_box.state.turn == view.now.state.turn
            and self.search.pool.used < self.search.pool.capacity // 2
            and self.search.known == view.world.rules.known_secrets(view.now.state, view.now.state.turn)
        )
        self.set_root(view.now.clone(), seed)
        cdef int evidence = view.count if infers else 0
        if tables.strategy.infer != NULL:
            tables.strategy.infer(tables, view.start.state, view.played, evidence, &self.search.belief)
        if leader is not None and (leader.search.planner == NULL) != (self.search.planner == NULL):
            raise ValueError("the leader is equipped otherwise")
        if leader is not None:
            self.follow(leader)
        else:
            if simulations > 0:
                self.appraise_root(simulations)
            if only or lines > 1:
                self.narrow([view.checked(text) for text in only], [] if only else view.legal(), lines)
                self.has_root_plans = False  # of two orders that commute, only one would have had their best plan
        self.search.wanted_lines = max(lines, len(only))
        self.open_root(keeps)
        if keeps and not graft(&self.search, &old_root, old_box):
            self.open_root(False)
        if compares and lines > 1:
            self.search.compared_lines = min(lines, self.search.root.child_count)
            for line in range(self.search.root.child_count):
                self.search.root_events[line] = self.first_event(self.child(line).choice)

    cdef void set_root(self, StateBox seen, uint64_t seed) except *:
        """Leaves the heuristic's candidates on the shortlist."""
        cdef Search* search = &self.search
        self.root_box, self.scratch, self.spare, self.imagined = seen, seen.clone(), seen.clone(), seen.clone()
        search.root_state, search.state, search.spare = seen.state, self.scratch.state, self.spare.state
        search.imagined = self.imagined.state
        search.known = seen.world.rules.known_secrets(seen.state, seen.state.turn)
        search.seed = combine(seed, fingerprint(seen.world, seen.state))
        search.wanted_lines = search.compared_lines = 1
        search.simulations = search.depth_total = search.deepest = 0
        search.plans = self.has_root_plans = False
        shortlist_best(search.tables, seen.state, search.tuning.root_width, &search.shortlist)

    cdef void follow(self, Worker leader) noexcept:
        self.search.shortlist, self.has_root_plans = leader.search.shortlist, leader.has_root_plans
        self.search.plans, self.search.line_effort = leader.search.plans, leader.search.line_effort
        if self.has_root_plans:
            self.search.planner.plans = leader.search.planner.plans

    cdef void appraise_root(self, double simulations) except *:
        cdef Search* search = &self.search
        cdef int extra = <int>min(simulations * search.tuning.root_effort, MAX_DRAFTS)
        search.plans, search.line_effort = search.planner != NULL, search.tuning.plan_effort + extra // LINES_SHARING
        if search.plans and search.root_state.phase == ORDERS:
            extra += search.tuning.plan_effort
            with nogil:
                plan_turn(search, search.root_state, extra, search.tuning.root_width)
            shortlist_orders(search, every_plan(), 0)
            self.has_root_plans = True
        elif search.tuning.breadth:
            search.random.state = search.seed
            with nogil:
                appraise(search, search.tuning.root_width)

    cdef void open_root(self, bint keeps_pool) except *:
        if not keeps_pool:
            self.search.pool.used = NO_NODE + 1
        self.search.root = fresh_node(0, 1)
        add_children(&self.search, &self.search.root)
        if self.has_root_plans:
            add_later_orders(&self.search, &self.search.root, every_plan(), 0)
            shortlist_orders(&self.search, every_plan(), 0)  # the root may be opened again, or lent
        memset(self.search.root_totals, 0, self.search.root.child_count * sizeof(self.search.root_totals[0]))

    cdef Event first_event(self, Choice choice) noexcept:
        cdef Event events[MAX_RUN]
        copy_state(self.root_box.world, self.search.state, self.search.root_state)
        self.search.tables.strategy.play(self.search.tables, self.search.state, choice, events)
        return events[0]

    cdef void narrow(self, list only, list spare, int lines) except *:
        """Keeps the candidates that start with an event of `only`, and adds the bare events that are still wanted."""
        cdef Shortlist* shortlist = &self.search.shortlist
        cdef float worst = shortlist.scores[shortlist.count - 1]
        cdef int index, count = shortlist.count
        cdef set allowed = set(only), covered = set()
        shortlist.count, shortlist.room = 0, MAX_CANDIDATES
        for index in range(count):
            event = self.first_event(shortlist.choices[index])
            if not allowed or event in allowed:
                covered.add(event)
                offer(shortlist, shortlist.choices[index], shortlist.scores[index])
        for event in only or [self.board_tables.rulebook.notation.parse(text) for text in spare]:
            if event not in covered and (allowed or len(covered) < lines):
                covered.add(event)
                offer(shortlist, event, worst)

    def run(self, uint64_t simulations, double seconds):
        """Simulates without the GIL until either limit, and returns how many simulations that was."""
        cdef Search* search = &self.search
        cdef uint64_t done = 0, plannings
        cdef double deadline = perf_counter() + seconds
        self.child(0)
        self.profile.last = perf_counter()
        with nogil:
            while done < simulations and search.root.visits < MAX_VISITS:
                plannings = search.plannings
                simulate(search)
                done += 1
                if (done % CLOCK_INTERVAL == 0 or search.plannings != plannings) and perf_counter() >= deadline:
                    break
        return done

    cdef Node* child(self, int line) except NULL:
        if self.root_box is None or not 0 <= line < self.search.root.child_count:
            raise IndexError("the root has no such line")
        return &self.search.pool.nodes[self.search.root.first_child + line]

    @property
    def line_count(self):
        return self.search.root.child_count

    @property
    def fullness(self):
        return self.search.pool.used / <double>self.search.pool.capacity

    @property
    def mean_depth(self):
        return self.search.depth_total / <double>(self.search.simulations or 1)

    def visits(self):
        cdef int line
        return [self.child(line).visits for line in range(self.search.root.child_count)]

    def prior(self, int line):
        return self.child(line).prior

    def event(self, int line):
        return self.board_tables.rulebook.notation.spell(self.first_event(self.child(line).choice))

    def total(self, int line):
        """The sum of the deciding seat's values."""
        return self.child(line).total

    def seat_totals(self, int line):
        """The sums of every seat's values, without those of a tree that was kept."""
        self.child(line)
        return {
            turn_name(seat): max(self.search.root_totals[line][seat], 0)
            for seat in range(SEATS)
            if self.root_box.world.seated >> seat & 1
        }

    def pv(self, int line):
        """The most visited decisions after this one, as far as no chance event and no guess comes between."""
        cdef const Node* node = self.child(line)
        cdef State* state = self.search.state
        cdef Event events[MAX_RUN]
        cdef int index
        cdef list texts = []
        copy_state(self.root_box.world, state, self.search.root_state)
        while len(texts) < MAX_PV:
            for index in range(self.search.tables.strategy.play(self.search.tables, state, node.choice, events)):
                texts.append(self.board_tables.rulebook.notation.spell(events[index]))
            if not (node.child_count and best_child(self.search.pool.nodes, node).visits):
                break
            node = best_child(self.search.pool.nodes, node)
        return texts

    def start_profile(self):
        memset(&self.profile, 0, sizeof(Profile))
        self.search.profile = &self.profile

    def statistics(self):
        """The present tree's shape, and what `start_profile` has gathered."""
        return {
            "seconds": {STAGE_NAMES[stage]: self.profile.seconds[stage] for stage in range(<int>STAGES)},
            "simulations": self.search.simulations,
            "nodes": self.search.pool.used,
            "mean_depth": self.mean_depth,
            "max_depth": self.search.deepest,
            "root_candidates": self.search.root.child_count,
            "expansions": self.profile.expansions,
            "candidates": self.profile.candidates,
            "playout_choices": self.profile.playout_choices,
        }
