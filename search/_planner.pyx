"""Planning a turn whose orders need no dice: a beam search, which judges each run of orders as if it ended there.

Drafts compete only with those that have as many steps left, so a run that is half done is not held to a finished one.
Most drafts differ from a better one only by an idle step. So each that is taken costs those of its cluster `variety`.
"""

from cpython.time cimport perf_counter
from libc.math cimport sqrtf
from libc.stdint cimport uint16_t
from libc.string cimport memcpy, memset

from shipadventure.engine._contract cimport SEATS, World
from shipadventure.engine._events cimport END
from shipadventure.engine._random cimport combine
from shipadventure.search._leaf cimport values_after
from shipadventure.search._parts cimport PLANNING, PROPOSING, Part
from shipadventure.search._policy cimport shortlist_likely
from shipadventure.search._strategy cimport MAX_CANDIDATES, MAX_PURCHASES, MAX_RUN, Choice, shortlist_best
from shipadventure.search._workspace cimport (
    CHILD, CLUSTERS, DRAFT_SLOTS, MAX_DRAFTS, PARENT, Draft, Option, Planner, copy_to, enter, slot,
)

cdef int MISSIONS = 48          # the most candidates that a draft is extended by
cdef int MOST_STEPS = 96        # with more legal orders than this, only the heuristic's are tried
cdef float ORDER_COST = 1e-5    # of two equal plans, the shorter is better


cdef int replay(Search* search, int index, Event* events) noexcept nogil:
    """Leaves the draft's state in the PARENT slot, and returns how many events lead to it."""
    cdef const Draft* draft = &search.planner.drafts[index]
    cdef int count
    if index == 0:
        copy_to(search, PARENT, search.planner.start)
        return 0
    count = replay(search, draft.parent, events)
    return count + search.tables.strategy.play(search.tables, slot(search, PARENT), draft.choice, events + count)


cdef int add_draft(
    Search* search, int parent, Choice choice, int length, int steps_left, float bias, bint is_judged
) noexcept nogil:
    """Files the state in the CHILD slot. Returns its draft, or -1 if it is known already or there is no room."""
    cdef Planner* planner = search.planner
    cdef const State* state = slot(search, CHILD)
    cdef uint64_t key = search.tables.strategy.orders_key(state)
    cdef int place = key & planner.slot_mask
    cdef float values[SEATS]
    cdef Draft* draft
    cdef int steps_taken = search.tables.strategy.steps_left(planner.start) - search.tables.strategy.steps_left(state)
    if length - steps_taken > MAX_PURCHASES:  # not its length, which changes when it is given another parent
        return -1
    while planner.slots[place]:
        draft = &planner.drafts[planner.slots[place] - 1]
        if draft.key == key:
            if steps_left > draft.steps_left:  # a quicker way there; a draft with fewer steps is not extended yet
                draft.parent, draft.choice, draft.steps_left = parent, choice, steps_left
            return -1
        place = (place + 1) & planner.slot_mask
    if planner.count == planner.room:
        planner.is_cut = True
        return -1
    values[state.seat] = -1
    if is_judged:
        values_after(search, state, END, 0, values)
    bias -= ORDER_COST
    planner.drafts[planner.count] = Draft(
        key, choice, values[state.seat], bias, values[state.seat] + bias, parent,
        search.tables.strategy.orders_cluster(search.tables, state) % CLUSTERS, steps_left, False,
    )
    planner.count += 1
    planner.slots[place] = <uint16_t>planner.count
    return planner.count - 1


cdef inline Choice next_purchase(Search* search) noexcept nogil:
    enter(search, PROPOSING)
    cdef Choice purchase = search.tables.strategy.last_order(search.tables, slot(search, CHILD), &search.shortlist)
    enter(search, PLANNING)
    return purchase


cdef void equip_draft(Search* search, int index, int length) noexcept nogil:
    """A draft may be good only with a purchase, so a draft also ranks by what the heuristic would buy last."""
    cdef Draft* drafts = search.planner.drafts
    cdef int last = index
    cdef Choice purchase, following = next_purchase(search)
    while following != END:
        length += search.tables.strategy.play(search.tables, slot(search, CHILD), following, NULL)
        purchase, following = following, next_purchase(search)
        last = add_draft(
            search, last, purchase, length, 0, drafts[last].bias, following == END or search.tuning.judges_each_purchase
        )
        if last < 0:
            break
        drafts[index].promise = max(drafts[index].promise, drafts[last].promise)
    if search.planner.noise:
        drafts[index].promise += search.tuning.plan_noise * (
            combine(search.planner.noise, drafts[index].cluster) >> 40
        ) / <float>(1 << 24)


cdef int list_extensions(Search* search, bint shops, bint tries_steps, int* missions) noexcept nogil:
    """The last pass only buys. The others try the best candidates, and with enough effort every legal order."""
    cdef const World* world = search.tables.world
    cdef Planner* planner = search.planner
    cdef int count = 0
    missions[0] = 0
    if not shops:
        enter(search, PROPOSING)
        if not shortlist_likely(search, slot(search, PARENT), planner.proposals):
            shortlist_best(search.tables, slot(search, PARENT), MISSIONS, &search.shortlist)
        enter(search, PLANNING)
        missions[0] = search.shortlist.count
        memcpy(planner.choices, search.shortlist.choices, missions[0] * sizeof(Choice))
        memcpy(planner.scores, search.shortlist.scores, missions[0] * sizeof(float))
    if shops or tries_steps:
        count = world.rules.legal(world, slot(search, PARENT), planner.choices + missions[0])
    return missions[0] + (count if shops or count <= MOST_STEPS else 0)


cdef void extend(Search* search, int parent, bint shops, bint tries_steps) noexcept nogil:
    cdef Planner* planner = search.planner
    cdef Event events[MAX_RUN]
    cdef State* state
    cdef int index, child, added, missions, before = replay(search, parent, events)
    cdef Choice choice
    cdef float bias
    for index in range(list_extensions(search, shops, tries_steps, &missions)):
        choice = planner.choices[index]
        if choice == END or not search.tables.strategy.suits_pass(choice, shops):
            continue
        state = copy_to(search, CHILD, slot(search, PARENT))
        added = search.tables.strategy.play(search.tables, state, choice, NULL)
        bias = planner.drafts[parent].bias
        if index < missions:
            bias += search.tuning.guidance * planner.scores[index] * added
        child = add_draft(
            search, parent, choice, before + added, 0 if shops else search.tables.strategy.steps_left(state), bias,
            True,
        )
        if child >= 0:
            equip_draft(search, child, before + added)


cdef int take_best(Search* search, int steps_left) noexcept nogil:
    """The most promising draft that this pass has not taken, or -1. A pass with no steps left may take any."""
    cdef Planner* planner = search.planner
    cdef const Draft* draft
    cdef int index, best = -1
    cdef float promise, best_promise = -1e9
    for index in range(planner.count):
        draft = &planner.drafts[index]
        if draft.promise > best_promise and not draft.is_taken and (draft.steps_left == steps_left or not steps_left):
            promise = draft.promise - search.tuning.variety * planner.taken[draft.cluster]
            if promise > best_promise:
                best, best_promise = index, promise
    if best >= 0:
        planner.drafts[best].is_taken = True
        planner.taken[planner.drafts[best].cluster] += 1
    return best


cdef void begin_pass(Planner* planner, int steps_left) noexcept nogil:
    cdef int index
    memset(planner.taken, 0, sizeof(planner.taken))
    for index in range(0 if steps_left else planner.count):
        planner.drafts[index].is_taken = False


cdef void run_pass(Search* search, int steps_left, int effort) noexcept nogil:
    """Past the deadline, it only finishes the best draft."""
    cdef Planner* planner = search.planner
    cdef bint tries_steps = effort >= search.tuning.step_effort
    cdef bint is_long = effort > search.tuning.plan_effort
    cdef int parent, before
    begin_pass(planner, steps_left)
    while effort > 0:
        parent, before = take_best(search, steps_left), planner.count
        if parent < 0:
            planner.is_cut = planner.is_cut or (steps_left > 0 and not tries_steps)
            return
        extend(search, parent, steps_left == 0, tries_steps)
        effort -= 2 + planner.count - before
        if is_long and perf_counter() > search.deadline:
            break
    planner.is_cut = True


cdef void plan_turn(Search* search, const State* start, int effort, int count, uint64_t noise) noexcept nogil:
    """Makes options of up to `count` drafts. A pass judges about `effort`. Any `noise` but 0 varies the beam."""
    cdef Planner* planner = search.planner
    cdef Draft* draft
    cdef int index, steps_left, steps = search.tables.strategy.steps_left(start)
    cdef Part part = enter(search, PLANNING)
    effort = min(effort, MAX_DRAFTS // (steps + 2))
    planner.proposals = min(<int>(search.tuning.proposals * sqrtf(<float>effort / search.tuning.plan_effort)), MISSIONS)
    planner.start, planner.noise, planner.count, planner.is_cut = start, noise, 0, False
    planner.room = min((steps + 1) * (effort + 2 * MISSIONS), MAX_DRAFTS)
    planner.slot_mask = DRAFT_SLOTS - 1
    while planner.slot_mask > 4 * planner.room:
        planner.slot_mask >>= 1
    memset(planner.slots, 0, (planner.slot_mask + 1) * sizeof(uint16_t))
    copy_to(search, CHILD, start)
    equip_draft(search, add_draft(search, 0, END, 0, steps, 0, True), 0)
    for steps_left in range(steps, -1, -1):
        run_pass(search, steps_left, effort)

    begin_pass(planner, 0)
    for index in range(planner.count):
        planner.drafts[index].promise = planner.drafts[index].value + planner.drafts[index].bias
    search.options.count = min(count, planner.count, MAX_CANDIDATES)
    search.options.is_complete = planner.count <= count and not planner.is_cut
    for index in range(search.options.count):
        draft = &planner.drafts[take_best(search, 0)]
        search.options.each[index] = Option(draft - planner.drafts, draft.value, draft.bias)
    enter(search, part)


cdef int plan_events(Search* search, int draft, Event* events) noexcept nogil:
    """Writes the orders of a draft of the last planning, up to END, and returns how many there are."""
    cdef int count = replay(search, draft, events)
    events[count] = END
    return count + 1


cdef uint64_t plan_key(const Search* search, int draft) noexcept nogil:
    """The same for all of one turn's plans that lead to one state."""
    return search.planner.drafts[draft].key
