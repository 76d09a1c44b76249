"""One step of the search from its root: more plans, or a descent through one option on one guess of the backs."""

from libc.math cimport sqrtf
from libc.stdint cimport uint32_t
from libc.string cimport memcpy, memset

from shipadventure.engine._contract cimport CHANCE, SEATS
from shipadventure.engine._events cimport END
from shipadventure.engine._random cimport Random, combine
from shipadventure.search._leaf cimport values_after
from shipadventure.search._parts cimport CLAIMING, DESCENDING, DETERMINIZING, SELECTING_LINE, Part
from shipadventure.search._strategy cimport offer
from shipadventure.search._workspace cimport PLAYED, STEM, Option, copy_to, enter
from shipadventure.search.conquest._planner cimport MAX_DRAFTS, plan_events, plan_turn
from shipadventure.search.tree._descent cimport descend
from shipadventure.search.tree._graph cimport (
    NOTHING, Header, allocate, atomic_add, atomic_add_long, child_of, claim, header_at, list_edges, node_at, node_for,
    publish, published, release,
)
from shipadventure.search.tree._values cimport Estimate, back_up, estimate, select_choice, select_outcome

# A simulation is the unit of work, so that a count of them takes about as long in any position.
cdef int EVALUATIONS_PER_SIMULATION = 4
cdef int PASSES = 8     # about how many the planner makes


cdef int add_run(Root* root, Search* search, const Event* events, int length, float value, float bias) noexcept nogil:
    """Returns its line or that of its like, or -1 if there is no room. With stems, its like has the same stem."""
    cdef State* after = copy_to(search, PLAYED, root.state)
    cdef int index, line
    cdef uint64_t key
    for index in range(length):
        search.tables.world.rules.apply(search.tables.world, after, events[index], NULL)
    key = search.tables.strategy.state_key(search.tables, after) + (events[0] if root.stem_count else 0)
    cdef Part part = enter(search, CLAIMING)
    while not claim(&root.is_claimed):
        pass
    enter(search, part)
    line = 0
    while line < <int>root.count and root.runs[line].key != key:
        line += 1
    if line == <int>root.count < MAX_CANDIDATES:
        root.edges[line] = Edge(0, value, bias, NOTHING)
        root.runs[line].key, root.runs[line].simulations, root.runs[line].length = key, 0, length
        memcpy(root.runs[line].events, events, length * sizeof(Event))
        publish(&root.count, line + 1)
    release(&root.is_claimed)
    return line if line < MAX_CANDIDATES else -1


cdef int play_from_root(const Root* root, Search* search, Choice choice, Event* events) noexcept nogil:
    return search.tables.strategy.play(search.tables, copy_to(search, PLAYED, root.state), choice, events)


cdef void add_options(Root* root, Search* search, const Event* stem) noexcept nogil:
    """Adds the workspace's options. They are plans that follow the stem, unless that is NULL."""
    cdef Event events[MAX_RUN + 1]
    cdef const Option* option
    cdef int index, length, first = stem != NULL
    if first:
        events[0] = stem[0]
    for index in range(search.options.count):
        option = &search.options.each[index]
        if root.node.has_plans:
            length = first + plan_events(search, option.choice, events + first)
        else:
            length = play_from_root(root, search, option.choice, events)
        if length <= MAX_RUN:
            add_run(root, search, events, length, option.value, option.bias)


cdef void plan_root(Root* root, Search* search, int effort, uint64_t noise) noexcept nogil:
    cdef float values[SEATS]
    cdef State* after
    cdef int index
    if not root.stem_count:
        plan_turn(search, root.state, effort, search.tuning.root_width, noise)
        add_options(root, search, NULL)
    for index in range(root.stem_count):
        if root.stems[index] == END:
            values_after(search, root.state, END, 0, values)
            add_run(root, search, &root.stems[index], 1, values[root.state.turn], 0)
            continue
        after = copy_to(search, STEM, root.state)
        search.tables.world.rules.apply(search.tables.world, after, root.stems[index], NULL)
        plan_turn(
            search, after, max(effort // root.stem_count, search.tuning.plan_effort),
            max(search.tuning.root_width // root.stem_count, 1), noise,
        )
        add_options(root, search, &root.stems[index])


cdef void plan_if_due(Root* root, Search* search) noexcept nogil:
    """Planning has `root_share` of the work. What the budget promises is planned early, for the search to build on."""
    cdef double promised = min(root.budget, 8.0 * root.simulations + MAX_DRAFTS)
    cdef double due = search.tuning.root_share * EVALUATIONS_PER_SIMULATION * max(promised, <double>root.simulations)
    cdef int drafts = <int>min((due - root.planned_drafts) / root.threads, MAX_DRAFTS)
    cdef uint64_t planning
    if drafts < 2 * PASSES * search.tuning.plan_effort or root.node.is_complete or root.count == MAX_CANDIDATES:
        return
    if root.plannings >= <uint64_t>root.threads:  # no planning is smaller than those before it
        if drafts < min(<double>root.planned_drafts / root.plannings, MAX_DRAFTS // 2):
            return
    planning = atomic_add_long(&root.plannings, 1)
    atomic_add_long(&root.planned_drafts, drafts)
    plan_root(root, search, drafts // PASSES, combine(root.seed, planning) if planning else 0)
    root.node.is_complete = search.options.is_complete and not root.stem_count


cdef State* guess_after(const Root* root, Search* search, int line, int guess) noexcept nogil:
    """The state in the PLAYED slot, after an option on one guess."""
    cdef Random random = Random(combine(root.seed, guess))
    cdef State* state = copy_to(search, PLAYED, root.state)
    cdef int index
    cdef Part part = enter(search, DETERMINIZING)
    if search.tables.strategy.determinize != NULL:
        search.tables.strategy.determinize(search.tables, state, &random)
    enter(search, DESCENDING)
    for index in range(root.runs[line].length):
        search.tables.world.rules.apply(search.tables.world, state, root.runs[line].events[index], NULL)
    enter(search, part)
    return state


cdef bint open_line(Root* root, Search* search, int line) noexcept nogil:
    """Evaluates the option on every guess. Returns False when the pool is full."""
    cdef Graph* graph = root.graph
    cdef uint32_t index = allocate(graph, sizeof(Node))
    cdef uint32_t list_index = allocate(graph, sizeof(Header) + root.guesses * sizeof(Edge))
    cdef Node* node = node_at(graph, index)
    cdef const Node* child
    cdef Edge* edges
    cdef int guess, seat
    if list_index == NOTHING:
        return False
    memset(node, 0, sizeof(Node))
    header_at(graph, list_index)[0] = Header(root.guesses, 0, 0)
    node.turn, node.edges = CHANCE, list_index
    list_edges(graph, node, &edges)
    for guess in range(root.guesses):
        edges[guess] = Edge(
            guess, <float>1 / root.guesses, 0,
            node_for(graph, search, guess_after(root, search, line, guess), seed_of(root, guess, root.node.round)),
        )
        child = child_of(graph, &edges[guess])
        if child == NULL:
            return False
        node.round = child.round
        node.visits += child.visits - (child.visits > 0)
        for seat in range(SEATS):
            node.statics[seat] += child.statics[seat] / root.guesses
    atomic_add_long(&root.inherited, node.visits)
    node.visits += 1
    back_up(graph, search, node)
    publish(&root.edges[line].node, index)
    return True


cdef inline uint64_t seed_of(const Root* root, int guess, int round) noexcept nogil:
    return combine(combine(root.seed + 1, guess), round)


cdef void rank_lines(const Root* root, Search* search, int count) noexcept nogil:
    """Shortlists the best line for each first event, by value − caution / √visits. Those never searched come last."""
    cdef Estimate estimates[MAX_CANDIDATES]
    cdef int line, place, earlier, kept = 0, lines = published(&root.count)
    cdef float score, caution = estimate(root.graph, search, &root.node, root.edges, lines, estimates)
    caution *= search.tuning.caution
    search.shortlist.count, search.shortlist.room = 0, 1 if count == 1 else MAX_CANDIDATES
    for line in range(lines):
        score = estimates[line].value
        if estimates[line].visits >= 0:
            score -= caution / sqrtf(estimates[line].visits) if estimates[line].visits else 1
        offer(&search.shortlist, line, score)
    for place in range(search.shortlist.count):
        line = search.shortlist.choices[place]
        for earlier in range(kept):
            if root.runs[search.shortlist.choices[earlier]].events[0] == root.runs[line].events[0]:
                break
        else:
            search.shortlist.choices[kept] = line
            kept += 1
            if kept == count:
                break
    search.shortlist.count = kept


cdef int select_line(Root* root, Search* search) noexcept nogil:
    """Lines that are compared share half of the work evenly. Left alone, the search would neglect all but the best."""
    cdef Estimate estimates[MAX_CANDIDATES]
    cdef int place, line, neglected, count = published(&root.count)
    cdef float pull
    if root.compared_lines > 1:
        rank_lines(root, search, root.compared_lines)
        neglected = search.shortlist.choices[0]
        for place in range(search.shortlist.count):
            line = search.shortlist.choices[place]
            if root.runs[line].simulations < root.runs[neglected].simulations:
                neglected = line
        if 2 * root.runs[neglected].simulations * search.shortlist.count <= root.simulations:
            return neglected
    pull = search.tuning.root_exploration * estimate(root.graph, search, &root.node, root.edges, count, estimates)
    return select_choice(estimates, count, pull * sqrtf(sqrtf(root.descents + 1)))


cdef void search_line(Root* root, Search* search, int line) noexcept nogil:
    cdef Node* node = child_of(root.graph, &root.edges[line])
    cdef Edge* guesses
    cdef int guess, depth
    if node == NULL or node.edges == NOTHING:  # it is new, or was pruned
        open_line(root, search, line)
        return
    atomic_add(&node.visits, 1)
    list_edges(root.graph, node, &guesses)
    guess = select_outcome(root.graph, guesses, root.guesses, 0)
    depth = descend(
        root.graph, search, child_of(root.graph, &guesses[guess]), guess_after(root, search, line, guess),
        combine(root.seed + 1, guess),
    )
    back_up(root.graph, search, node)
    atomic_add_long(&root.descents, 1)
    atomic_add_long(&root.depth_total, depth)
    root.deepest = max(root.deepest, depth)


cdef uint64_t simulate(Root* root, Search* search, uint64_t most) noexcept nogil:
    """One step. Returns how many simulations it counts as, up to `most`."""
    cdef uint64_t work, before = search.counts.evaluations
    cdef int line
    enter(search, SELECTING_LINE)
    if root.node.has_plans:
        plan_if_due(root, search)
    line = select_line(root, search)
    enter(search, DESCENDING)
    search_line(root, search, line)
    work = min((search.counts.evaluations - before) // EVALUATIONS_PER_SIMULATION + 1, most)
    atomic_add_long(&root.runs[line].simulations, work)
    atomic_add_long(&root.simulations, work)
    return work
