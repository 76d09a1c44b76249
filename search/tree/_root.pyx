"""The root's options: listing them, planning more, opening each on the guesses of the secrets, and ranking them."""

from libc.stdint cimport uint32_t
from libc.string cimport memcpy, memset

from shipadventure.engine._contract cimport CHANCE, SEATS
from shipadventure.engine._events cimport END
from shipadventure.engine._random cimport Random
from shipadventure.search._leaf cimport values_after
from shipadventure.search._parts cimport CLAIMING, DESCENDING, DETERMINIZING, Part
from shipadventure.search._planner cimport plan_events, plan_turn
from shipadventure.search._workspace cimport MAX_DRAFTS, ORDERED, PLAYED, Option, copy_to, enter
from shipadventure.search.tree._graph cimport (
    NOTHING, Appraisal, allocate, atomic_add_long, child_of, claim, node_at, node_for, publish, publish_over,
    published, release, store_edges,
)
from shipadventure.search.tree._results cimport pull_of
from shipadventure.search.tree._values cimport Estimate, back_up, estimate

cdef int PASSES = 8     # about how many the planner makes
cdef float LISTED = -1e9    # the score of a line whose first event is on the shortlist


cdef void claim_root(Root* root, Search* search) noexcept nogil:
    cdef Part part = enter(search, CLAIMING)
    while not claim(&root.is_claimed):
        pass
    enter(search, part)


cdef int add_run(Root* root, Search* search, const Event* events, int length, float value, float bias) noexcept nogil:
    """Returns its line or that of its like, or -1 if there is no room. With `firsts`, its like begins as it does."""
    cdef State* after = copy_to(search, PLAYED, root.state)
    cdef int index, line
    cdef uint64_t key
    for index in range(length):
        search.tables.world.rules.apply(search.tables.world, after, events[index], NULL)
    key = search.tables.strategy.state_key(search.tables, after) + (events[0] if root.first_count else 0)
    claim_root(root, search)
    line = 0
    while line < <int>root.count and root.runs[line].key != key:
        line += 1
    if line == <int>root.count < MAX_CANDIDATES:
        root.edges[line].prior.appraisal, root.edges[line].node = Appraisal(value, bias), NOTHING
        root.runs[line].key, root.runs[line].simulations, root.runs[line].length = key, 0, length
        memset(&root.runs[line].rolled, 0, sizeof(Results))
        memcpy(root.runs[line].events, events, length * sizeof(Event))
        publish(&root.count, line + 1)
    release(&root.is_claimed)
    return line if line < MAX_CANDIDATES else -1


cdef int play_from_root(const Root* root, Search* search, Choice choice, Event* events) noexcept nogil:
    return search.tables.strategy.play(search.tables, copy_to(search, PLAYED, root.state), choice, events)


cdef void add_options(Root* root, Search* search, const Event* first) noexcept nogil:
    """Adds the workspace's options. They are plans that follow the event `first`, unless that is NULL."""
    cdef Event events[MAX_RUN + 1]
    cdef const Option* option
    cdef int index, length, given = first != NULL
    if given:
        events[0] = first[0]
    for index in range(search.options.count):
        option = &search.options.each[index]
        if root.node.has_plans:
            length = given + plan_events(search, option.choice, events + given)
        else:
            length = play_from_root(root, search, option.choice, events)
        if length <= MAX_RUN:
            add_run(root, search, events, length, option.value, option.bias)


cdef void plan_root(Root* root, Search* search, int effort, uint64_t noise) noexcept nogil:
    cdef float values[SEATS]
    cdef State* after
    cdef int index
    if not root.first_count:
        plan_turn(search, root.state, effort, search.tuning.root_width, noise)
        add_options(root, search, NULL)
    for index in range(root.first_count):
        if root.firsts[index] == END:
            values_after(search, root.state, END, 0, values)
            add_run(root, search, &root.firsts[index], 1, values[root.state.turn], 0)
            continue
        after = copy_to(search, ORDERED, root.state)
        search.tables.world.rules.apply(search.tables.world, after, root.firsts[index], NULL)
        plan_turn(
            search, after, max(effort // root.first_count, search.tuning.plan_effort),
            max(search.tuning.root_width // root.first_count, 1), noise,
        )
        add_options(root, search, &root.firsts[index])


cdef void plan_if_due(Root* root, Search* search) noexcept nogil:
    """Planning has `root_share` of the work. What the budget promises is planned early, for the search to build on."""
    cdef double promised = min(root.budget, 8.0 * root.simulations + MAX_DRAFTS)
    cdef double due = search.tuning.root_share * EVALUATIONS_PER_SIMULATION * max(promised, <double>root.simulations)
    cdef int drafts = <int>min((due - root.planned_drafts) / root.threads, MAX_DRAFTS)
    cdef uint64_t planning
    if drafts < 2 * PASSES * search.tuning.plan_effort or root.is_complete or root.count == MAX_CANDIDATES:
        return
    if root.plannings >= <uint64_t>root.threads:  # no planning is smaller than those before it
        if drafts < min(<double>root.planned_drafts / root.plannings, MAX_DRAFTS // 2):
            return
    planning = atomic_add_long(&root.plannings, 1)
    atomic_add_long(&root.planned_drafts, drafts)
    plan_root(root, search, drafts // PASSES, combine(root.seed, planning) if planning else 0)
    root.is_complete = search.options.is_complete and not root.first_count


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
    """Gives the option a chance node, whose outcomes are the guesses. Returns False when the pool is full."""
    cdef Graph* graph = root.graph
    cdef uint32_t old = published(&root.edges[line].node), index = allocate(graph, sizeof(Node))
    cdef Node* node = node_at(graph, index)
    cdef const Node* child
    cdef const State* state
    cdef Edge edges[MAX_CANDIDATES]
    cdef int guess, seat
    if index == NOTHING:
        return False
    if old != NOTHING and node_at(graph, old).edges != NOTHING:  # it is open already
        return True
    memset(node, 0, sizeof(Node))
    for guess in range(root.guesses):
        state = guess_after(root, search, line, guess)
        edges[guess].prior.odds = <float>1 / root.guesses
        edges[guess].node = node_for(graph, search, state, combine(seed_of(root, guess), root.node.round))
        child = child_of(graph, &edges[guess])
        if child == NULL:
            return False
        node.round = child.round
        node.visits += child.visits - (child.visits > 0)
        for seat in range(SEATS):
            node.static_values[seat] += child.static_values[seat] / root.guesses
    node.turn, node.edges = CHANCE, store_edges(graph, edges, root.guesses, 0, True)
    if node.edges == NOTHING:
        return False
    atomic_add_long(&root.inherited, node.visits)
    node.visits += 1
    back_up(graph, search, node)
    publish_over(&root.edges[line].node, old, index)
    return True


cdef inline float correction(const Root* root, const Search* search, int line, int seat) noexcept nogil:
    """What the rollouts add to the tree's value of a line that has been opened."""
    cdef float value = child_of(root.graph, &root.edges[line]).values[seat]
    return pull_of(&root.runs[line].rolled, search, seat, value) + pull_of(&root.surprises, search, seat, 0)


cdef inline bint heeds_rollouts(const Root* root, const Estimate* estimates, int lines) noexcept nogil:
    """No lucky result may put a line before the tree's best, if that is proven."""
    cdef int line, best = -1
    for line in range(lines if root.surprises.games else 0):
        if estimates[line].visits and (best < 0 or estimates[line].value > estimates[best].value):
            best = line
    return best >= 0 and not estimates[best].is_proven


cdef void line_values(const Root* root, const Search* search, int line, float* values) noexcept nogil:
    """By the tree and the rollouts together. The line must have been opened."""
    cdef Estimate estimates[MAX_CANDIDATES]
    cdef const Node* node = child_of(root.graph, &root.edges[line])
    cdef int seat, lines = published(&root.count)
    cdef bint is_corrected = root.surprises.games and not node.is_proven
    if is_corrected:
        estimate(root.graph, search, &root.node, root.edges, lines, estimates)
        is_corrected = heeds_rollouts(root, estimates, lines)
    for seat in range(SEATS):
        values[seat] = node.values[seat] + (correction(root, search, line, seat) if is_corrected else 0)


cdef void rank_lines(const Root* root, Search* search, int count) noexcept nogil:
    """Shortlists the best line for each first event, by value. Those never searched come last."""
    cdef Estimate estimates[MAX_CANDIDATES]
    cdef float scores[MAX_CANDIDATES]
    cdef float best_score
    cdef int line, best, lines = published(&root.count)
    estimate(root.graph, search, &root.node, root.edges, lines, estimates)
    for line in range(lines if heeds_rollouts(root, estimates, lines) else 0):
        if estimates[line].visits and not estimates[line].is_proven:
            estimates[line].value += correction(root, search, line, root.node.turn)
    for line in range(lines):
        scores[line] = estimates[line].value - (estimates[line].visits == 0)
    search.shortlist.count = 0
    while search.shortlist.count < count:
        best, best_score = -1, LISTED
        for line in range(lines):
            if scores[line] > best_score:
                best, best_score = line, scores[line]
        if best < 0:
            break
        search.shortlist.choices[search.shortlist.count] = best
        search.shortlist.scores[search.shortlist.count] = best_score
        search.shortlist.count += 1
        for line in range(lines):
            if root.runs[line].events[0] == root.runs[best].events[0]:
                scores[line] = LISTED


cdef int neglected_line(const Root* root, Search* search) noexcept nogil:
    """A compared line that has had less than its even share of half the work, or -1."""
    rank_lines(root, search, root.compared_lines)
    cdef int place, line, least = search.shortlist.choices[0]
    for place in range(search.shortlist.count):
        line = search.shortlist.choices[place]
        if root.runs[line].simulations < root.runs[least].simulations:
            least = line
    return least if 2 * root.runs[least].simulations * search.shortlist.count <= root.simulations else -1
