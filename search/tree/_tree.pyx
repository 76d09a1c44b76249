"""The Python owner of a search's tree, from setting its root to reading its lines."""

from cpython.time cimport perf_counter
from libc.stdlib cimport calloc, free, malloc
from libc.string cimport memcmp, memset

from operator import itemgetter

from shipadventure.engine._contract cimport CHANCE, NOBODY, SEATS, State
from shipadventure.engine._events cimport Event
from shipadventure.engine._position cimport Position
from shipadventure.engine._random cimport Random, combine
from shipadventure.search._leaf cimport NO_CHOICE, values_after
from shipadventure.search._options cimport appraise, is_planned
from shipadventure.search._parts cimport WAITING
from shipadventure.search._strategy cimport MAX_CANDIDATES, MAX_RUN, Shortlist, offer, shortlist_best
from shipadventure.search._workspace cimport PLAYED, Option, Search, copy_to, enter
from shipadventure.search.tree._descent cimport simulate
from shipadventure.search.tree._graph cimport (
    NOTHING, UNIT, Edge, Node, allocate_large, child_of, edges_in, forget, is_full, list_of, play_edge, prune,
)
from shipadventure.search.tree._root cimport (
    add_options, add_run, guess_after, line_values, open_line, plan_root, play_from_root, rank_lines,
)

NODE_BYTES = sizeof(Node) + sizeof(Edge)

cdef int MAX_PV = 16
cdef int KEPT_RUNS = 24                 # of the last search's, for the next order of a turn
cdef uint64_t MOST_DESCENTS = 2_000_000_000     # a node's visits have 32 bits


cdef class Tree:
    def __init__(self, size_t size):
        """The memory is left untouched, so that it costs nothing until the tree grows."""
        cdef size_t units = min(max(size, <size_t>1 << 20) // UNIT, <size_t>0xF0000000U), entries = 1
        if self.root != NULL:
            raise TypeError("a tree is set up once")
        while entries * 16 <= units:
            entries *= 2
        units -= entries * sizeof(uint32_t) // UNIT
        self.spare = units // 8
        self.graph.capacity, self.graph.table_mask = units - self.spare, entries - 1
        self.graph.pool = <char*>allocate_large(units * UNIT)
        self.graph.table = <uint32_t*>calloc(entries, sizeof(uint32_t))
        self.root = <Root*>malloc(sizeof(Root))
        if self.graph.pool == NULL or self.graph.table == NULL or self.root == NULL:
            raise MemoryError
        self.root.graph, self.root.count = &self.graph, 0

    def __dealloc__(self):
        free(self.graph.pool)
        free(self.graph.table)
        free(self.root)

    def begin(
        self, list workspaces, Position view not None, uint64_t seed, list only, int lines, *,
        bint reuses, bint compares, bint is_patient, double simulations, double seconds,
    ):
        """Makes the view's present decision the root. `only` narrows it; `lines` different events are wanted.

        `simulations` is about how many will follow; with 0 the heuristic alone ranks the root.
        If it `compares`, the best `lines` share half of the simulations evenly.
        The tree is kept only while the workspaces stay the same.
        """
        cdef Workspace workspace
        cdef const State* state = view.now.state
        cdef Event events[MAX_RUN]
        if state.turn >= SEATS or self.root == NULL:
            raise ValueError("no seat is to decide in this position")
        for workspace in workspaces:
            (<Workspace?>workspace).admit(view)
            workspace.search.deadline = perf_counter() + seconds
            workspace.search.impatient_seat = NOBODY if is_patient else state.turn
        cdef bint keeps = (
            reuses and self.leader is workspaces[0] and self.graph.used < self.graph.capacity // 2
            and (self.seen.state.turn == state.turn or self.leader.search.tables.strategy.determinize == NULL)
        )
        cdef list onward = self.runs_onward(view.now) if keeps and simulations else []
        if not keeps:
            forget(&self.graph)
        self.leader = workspaces[0]
        self.set_root(view.now.clone(), seed, simulations, len(workspaces))
        wanted = [view.checked(text) for text in only]
        others = [view.checked(text) for text in view.legal()] if lines > 1 and not only else []
        self.list_root(wanted, others, lines, simulations > 0)
        self.root.compared_lines = lines if compares else 1
        for run, value, bias, work in onward:
            if not wanted or run[0] in wanted:
                for index, event in enumerate(run):
                    events[<int>index] = event
                line = add_run(self.root, &self.leader.search, events, len(run), value, bias)
                if line >= 0 and open_line(self.root, &self.leader.search, line):
                    self.root.runs[line].simulations += work

    cdef list runs_onward(self, StateBox seen):
        """What is left of the last root's best runs, if this state is that root's or one event after it."""
        cdef Search* search = &self.leader.search
        cdef size_t size = seen.world.state_size
        cdef const Run* run
        cdef State* state
        cdef int line, first = memcmp(self.seen.state, seen.state, size) != 0
        cdef list found = []
        for line in range(<int>self.root.count):
            run = &self.root.runs[line]
            if self.root.edges[line].node == NOTHING or run.length <= first:
                continue
            state = copy_to(search, PLAYED, self.seen.state)
            if first:
                seen.world.rules.apply(seen.world, state, run.events[0], NULL)
            if memcmp(state, seen.state, size) == 0:
                events = [run.events[index] for index in range(first, run.length)]
                appraisal = self.root.edges[line].prior.appraisal
                found.append((events, appraisal.value, appraisal.bias, run.simulations))
        return sorted(found, key=itemgetter(3), reverse=True)[:KEPT_RUNS]

    cdef void set_root(self, StateBox seen, uint64_t seed, double budget, int threads) except *:
        cdef Root* root = self.root
        cdef Search* search = &self.leader.search
        cdef Random random = Random(0)
        cdef State* guessed = copy_to(search, PLAYED, seen.state)
        self.seen, self.has_filled = seen, False
        root.state, root.budget, root.threads = seen.state, budget, threads
        root.seed = combine(seed, search.tables.strategy.state_key(search.tables, seen.state))
        memset(&root.node, 0, sizeof(Node))
        root.node.round, root.node.turn = seen.state.round, seen.state.turn
        root.node.has_plans = budget > 0 and is_planned(search, seen.state)
        if search.tables.strategy.determinize != NULL:
            search.tables.strategy.determinize(search.tables, guessed, &random)
        root.guesses = search.tuning.guesses if memcmp(guessed, seen.state, seen.world.state_size) else 1
        root.simulations = root.descents = root.depth_total = root.plannings = root.planned_drafts = 0
        root.inherited = root.rolled_simulations = root.games_begun = 0
        memset(&root.surprises, 0, sizeof(root.surprises))
        root.deepest = root.count = root.first_count = 0
        root.is_claimed, root.is_complete, root.compared_lines = False, False, 1

    cdef void list_root(self, list only, list others, int lines, bint appraises) except *:
        """Gives the root its first options, which begin with `only`, or with `lines` events if `others` has enough."""
        cdef Root* root = self.root
        cdef Search* search = &self.leader.search
        cdef Shortlist* shortlist = &search.shortlist
        cdef Event events[MAX_RUN]
        cdef int index, count
        if root.node.has_plans:
            if not only:
                with nogil:
                    plan_root(root, search, search.tuning.plan_effort, 0)
                root.is_complete = search.options.is_complete
            if only or others:
                planned = [root.runs[index].events[0] for index in range(<int>root.count)]
                firsts = only or list(dict.fromkeys(planned + others))[:max(lines, min(len(set(planned)), 2 * lines))]
                root.count, root.is_complete, root.first_count = 0, False, min(len(firsts), MAX_CANDIDATES)
                for index in range(root.first_count):
                    root.firsts[index] = firsts[index]
                with nogil:
                    plan_root(root, search, 0, 0)
            return
        shortlist_best(search.tables, root.state, search.tuning.root_breadth, shortlist)
        if only or others:
            root.first_count = 1
            worst, count, covered = shortlist.scores[shortlist.count - 1], shortlist.count, set()
            shortlist.count, shortlist.room = 0, MAX_CANDIDATES
            for index in range(count):
                play_from_root(root, search, shortlist.choices[index], events)
                if not only or events[0] in only:
                    covered.add(events[0])
                    offer(shortlist, shortlist.choices[index], shortlist.scores[index])
            for event in only or others:
                if event not in covered and (only or len(covered) < lines):
                    covered.add(event)
                    offer(shortlist, event, worst)
        if appraises:
            count = MAX_CANDIDATES if root.first_count else search.tuning.root_width
            with nogil:
                appraise(search, root.state, root.seed, count)
        else:
            search.options.count = shortlist.count
            for index in range(shortlist.count):
                search.options.each[index] = Option(shortlist.choices[index], 0, -index)
        add_options(root, search, NULL)

    def run(self, Workspace workspace not None, uint64_t simulations, double seconds):
        """Searches without the GIL until either limit or a full pool, and returns how many simulations that was."""
        cdef uint64_t done = 0
        cdef double deadline = perf_counter() + seconds
        self.run_at(0)
        if workspace.board_tables is not self.leader.board_tables:
            raise ValueError("this workspace is for another board")
        with nogil:
            while done < simulations and not is_full(&self.graph) and self.root.descents < MOST_DESCENTS:
                done += simulate(self.root, &workspace.search, simulations - done)
                if perf_counter() >= deadline:
                    break
            enter(&workspace.search, WAITING)
        return done

    @property
    def needs_room(self):
        return is_full(&self.graph)

    def make_room(self):
        """No thread may be running."""
        self.has_filled = True
        with nogil:
            prune(&self.graph, self.root.edges, self.root.count, self.root.descents, self.spare)

    cdef Run* run_at(self, int line) except NULL:
        if self.seen is None or not 0 <= line < <int>self.root.count:
            raise IndexError("the root has no such line")
        return &self.root.runs[line]

    @property
    def is_forced(self):
        """Whether there is one option, and more effort would find no other."""
        self.run_at(0)
        return self.root.count == 1 and (self.root.is_complete or not self.root.node.has_plans)

    @property
    def fullness(self):
        return 1 if self.has_filled else min(self.graph.used / <double>self.graph.capacity, 1)

    @property
    def mean_depth(self):
        self.run_at(0)
        return self.root.depth_total / <double>(self.root.descents or 1)

    def best_lines(self, int count):
        """Each begins with another event."""
        self.run_at(0)
        rank_lines(self.root, &self.leader.search, count)
        return [self.leader.search.shortlist.choices[place] for place in range(self.leader.search.shortlist.count)]

    def simulations(self, int line):
        """Those of all lines that begin with this one's event."""
        cdef Event event = self.run_at(line).events[0]
        cdef uint64_t total = 0
        for line in range(<int>self.root.count):
            total += self.root.runs[line].simulations * (self.root.runs[line].events[0] == event)
        return total

    def values(self, int line):
        """Each seat's value, in the order of the seats. A line that was never searched is evaluated now."""
        cdef Search* search = &self.leader.search
        cdef float values[SEATS]
        cdef float sums[SEATS]
        cdef int guess, seat
        self.run_at(line)
        cdef const Node* node = child_of(&self.graph, &self.root.edges[line])
        memset(sums, 0, sizeof(sums))
        for guess in range(self.root.guesses if node == NULL else 0):
            values_after(search, guess_after(self.root, search, line, guess), NO_CHOICE, guess, values)
            for seat in range(SEATS):
                sums[seat] += values[seat] / self.root.guesses
        if node != NULL:
            line_values(self.root, search, line, sums)
        return [sums[self.seen.world.seats[seat]] for seat in range(self.seen.world.seat_count)]

    def run_events(self, int line):
        cdef const Run* run = self.run_at(line)
        return [self.seen.rulebook.notation.spell(run.events[index]) for index in range(run.length)]

    def pv(self, int line):
        """The line's events, and the most visited decisions after them as far as no chance or guess comes between."""
        cdef list texts = self.run_events(line)
        return texts + [self.seen.rulebook.notation.spell(event) for event in self.after(line)]

    cdef list after(self, int line):
        cdef Search* search = &self.leader.search
        cdef const Node* node = child_of(&self.graph, &self.root.edges[line])
        cdef const Node* child
        cdef State* state = copy_to(search, PLAYED, self.seen.state)
        cdef Edge* edges
        cdef Edge* best
        cdef Event events[MAX_RUN]
        cdef int index
        cdef list found = []
        for index in range(self.root.runs[line].length):
            self.seen.world.rules.apply(self.seen.world, state, self.root.runs[line].events[index], NULL)
        if node == NULL or node.edges == NOTHING:
            return found
        node = child_of(&self.graph, edges_in(list_of(&self.graph, node)))
        while node != NULL and node.turn < CHANCE and self.root.runs[line].length + len(found) < MAX_PV:
            if node.edges == NOTHING or not self.seen.world.rules.is_told(state, state.turn):
                break
            best, edges = NULL, edges_in(list_of(&self.graph, node))
            for index in range(<int>list_of(&self.graph, node).count):
                child = child_of(&self.graph, &edges[index])
                if child != NULL and (best == NULL or child.visits > child_of(&self.graph, best).visits):
                    best = &edges[index]
            if best == NULL:
                break
            found += [events[index] for index in range(play_edge(&self.graph, search, node, best, state, events))]
            node = child_of(&self.graph, best)
        return found

    def statistics(self):
        self.run_at(0)
        return {
            "nodes": self.graph.nodes,
            "bytes": min(self.graph.used, self.graph.capacity) * UNIT,
            "mean_depth": self.mean_depth,
            "max_depth": self.root.deepest,
            "descents": self.root.descents,
            "inherited": self.root.inherited,
            "root_candidates": self.root.count,
        }
