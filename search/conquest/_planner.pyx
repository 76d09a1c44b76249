"""Planning a turn whose orders need no dice: a beam search, which judges each run of orders as if it ended there.

Drafts compete only with those that have as many steps left, so a run that is half done is not held to a finished one.
"""

from libc.stdint cimport uint16_t, uint64_t
from libc.stdlib cimport malloc
from libc.string cimport memcpy, memset

from shipadventure.engine._contract cimport SEATS, World, copy_state
from shipadventure.engine._events cimport BUY_CARD, END, STEP, Event, kind_of
from shipadventure.search._leaf cimport MAX_FORKS, expect
from shipadventure.search._search cimport (
    DRAFT_SLOTS, MAX_DRAFTS, MAX_PLANS, MAX_PLAN_EVENTS, MAX_PURCHASES, Draft, Plan,
)
from shipadventure.search._strategy cimport Choice, offer, shortlist_best

cdef int MISSIONS = 48          # the heuristic's candidates that a draft is extended by
cdef int MOST_STEPS = 96        # with more legal orders than this, only the heuristic's are tried
cdef float ORDER_COST = 1e-5    # of two equal plans, the shorter is better

cdef enum Scratch:    # the planner's states
    PARENT
    CHILD
    ENDED
    SCRATCH_STATES = ENDED + 1 + MAX_FORKS


cdef Planner* new_planner(size_t state_size) except NULL:
    cdef Planner* planner = <Planner*>malloc(sizeof(Planner) + <size_t>SCRATCH_STATES * state_size)
    if planner == NULL:
        raise MemoryError
    planner.plans.count = 0
    return planner


cdef inline State* scratch(const Search* search, Scratch which) noexcept nogil:
    return <State*>(<char*>(search.planner + 1) + <size_t>which * search.tables.world.state_size)


cdef void expected_values(Search* search, const State* state, bint ends_orders, float* values) noexcept nogil:
    """Each seat's exact value as the turn ends."""
    cdef const World* world = search.tables.world
    copy_state(world, scratch(search, ENDED), state)
    if ends_orders:
        world.rules.apply(world, scratch(search, ENDED), END, NULL)
    memset(values, 0, SEATS * sizeof(float))
    expect(search, scratch(search, ENDED), 1, values)


cdef int replay(Search* search, int index, Event* events) noexcept nogil:
    """Leaves the draft's state on the PARENT scratch, and returns how many events lead to it."""
    cdef const Draft* draft = &search.planner.drafts[index]
    cdef int count
    if index == 0:
        copy_state(search.tables.world, scratch(search, PARENT), search.planner.start)
        return 0
    count = replay(search, draft.parent, events)
    return count + search.tables.strategy.play(search.tables, scratch(search, PARENT), draft.choice, events + count)


cdef int add_draft(Search* search, int parent, Choice choice, int length, int steps_left) noexcept nogil:
    """Files the state on the CHILD scratch. Returns its draft, or -1 if it is known already or there is no room."""
    cdef Planner* planner = search.planner
    cdef const State* state = scratch(search, CHILD)
    cdef uint64_t key = search.tables.strategy.orders_key(state)
    cdef int slot = key & planner.slot_mask
    cdef float values[SEATS]
    cdef Draft* draft
    cdef int steps_taken = search.tables.strategy.steps_left(planner.start) - search.tables.strategy.steps_left(state)
    if length - steps_taken > MAX_PURCHASES:  # not its length, which changes when it is given another parent
        return -1
    while planner.slots[slot]:
        draft = &planner.drafts[planner.slots[slot] - 1]
        if draft.key == key:
            if steps_left > draft.steps_left:  # a quicker way there; a draft with fewer steps is not extended yet
                draft.parent, draft.choice, draft.steps_left = parent, choice, steps_left
            return -1
        slot = (slot + 1) & planner.slot_mask
    if planner.count == planner.room:
        return -1
    expected_values(search, state, True, values)
    values[state.seat] -= ORDER_COST * length
    planner.drafts[planner.count] = Draft(
        key, choice, values[state.seat], values[state.seat], parent, steps_left, False, False
    )
    planner.count += 1
    planner.slots[slot] = <uint16_t>planner.count
    return planner.count - 1


cdef void equip_draft(Search* search, int index, int length) noexcept nogil:
    """An attack may be good only with a card, so a draft also ranks by what the heuristic would buy last."""
    cdef Draft* drafts = search.planner.drafts
    cdef int last = index
    cdef Choice purchase
    while last >= 0:
        drafts[index].promise = max(drafts[index].promise, drafts[last].value)
        purchase = search.tables.strategy.last_order(search.tables, scratch(search, CHILD), &search.shortlist)
        if purchase == END:
            return
        length += search.tables.strategy.play(search.tables, scratch(search, CHILD), purchase, NULL)
        last = add_draft(search, last, purchase, length, 0)


cdef int list_extensions(Search* search, bint shops, bint tries_steps) noexcept nogil:
    """Cards change nothing until the orders end, so they are left to the last pass, which only buys."""
    cdef const World* world = search.tables.world
    cdef Choice* choices = search.planner.choices
    cdef Choice choice
    cdef int index, kept = 0, count = 0
    if shops or tries_steps:
        count = world.rules.legal(world, scratch(search, PARENT), choices)
    if not shops:
        count *= count <= MOST_STEPS
        shortlist_best(search.tables, scratch(search, PARENT), MISSIONS, &search.shortlist)
        memcpy(choices + count, search.shortlist.choices, search.shortlist.count * sizeof(Choice))
        count += search.shortlist.count
    for index in range(count):
        choice = choices[index]
        if choice != END and kind_of(choice) != (STEP if shops else BUY_CARD):
            choices[kept] = choice
            kept += 1
    return kept


cdef void extend(Search* search, int parent, bint shops, bint tries_steps) noexcept nogil:
    cdef Event events[MAX_PLAN_EVENTS]
    cdef State* state = scratch(search, CHILD)
    cdef int index, child, length, before = replay(search, parent, events)
    cdef Choice choice
    for index in range(list_extensions(search, shops, tries_steps)):
        choice = search.planner.choices[index]
        copy_state(search.tables.world, state, scratch(search, PARENT))
        length = before + search.tables.strategy.play(search.tables, state, choice, NULL)
        child = add_draft(search, parent, choice, length, 0 if shops else search.tables.strategy.steps_left(state))
        if child >= 0:
            equip_draft(search, child, length)


cdef int take_best(Planner* planner, int steps_left) noexcept nogil:
    """The most promising draft that this pass has not extended, or -1. The last pass, with no steps, may take any."""
    cdef const Draft* draft
    cdef int index, best = -1
    cdef float promise = -1
    for index in range(planner.count):
        draft = &planner.drafts[index]
        if draft.promise > promise:
            if (draft.steps_left == steps_left and not draft.has_moved) if steps_left else not draft.has_shopped:
                best, promise = index, draft.promise
    if best >= 0:
        planner.drafts[best].has_moved = True
        planner.drafts[best].has_shopped = steps_left == 0
    return best


cdef void run_pass(Search* search, int steps_left, int effort) noexcept nogil:
    cdef Planner* planner = search.planner
    cdef bint tries_steps = effort >= search.tuning.step_effort
    cdef int parent, before
    while effort > 0:
        parent, before = take_best(planner, steps_left), planner.count
        if parent < 0:
            return
        extend(search, parent, steps_left == 0, tries_steps)
        effort -= 2 + planner.count - before


cdef void write_plans(Search* search, int count) noexcept nogil:
    cdef Planner* planner = search.planner
    cdef int best[MAX_PLANS]
    cdef Plan* plan
    cdef int index
    search.shortlist.count, search.shortlist.room = 0, min(count, MAX_PLANS)
    for index in range(planner.count):
        offer(&search.shortlist, index, planner.drafts[index].value)
    planner.plans.count = search.shortlist.count
    for index in range(planner.plans.count):
        best[index] = search.shortlist.choices[index]
    for index in reversed(range(planner.plans.count)):
        plan = &planner.plans.each[index]
        plan.value = planner.drafts[best[index]].value
        plan.events[replay(search, best[index], plan.events)] = END
    expected_values(search, scratch(search, PARENT), True, planner.plans.values)


cdef void plan_turn(Search* search, const State* start, int effort, int count) noexcept nogil:
    """Leaves up to `count` plans with the planner. A pass judges about `effort` drafts."""
    cdef Planner* planner = search.planner
    cdef int steps_left, steps = search.tables.strategy.steps_left(start)
    effort = min(effort, MAX_DRAFTS // (steps + 2))
    planner.start, planner.count = start, 0
    planner.room = min((steps + 1) * (effort + 2 * MISSIONS), MAX_DRAFTS)
    planner.slot_mask = DRAFT_SLOTS - 1
    while planner.slot_mask > 4 * planner.room:
        planner.slot_mask >>= 1
    memset(planner.slots, 0, (planner.slot_mask + 1) * sizeof(uint16_t))
    copy_state(search.tables.world, scratch(search, CHILD), start)
    equip_draft(search, add_draft(search, 0, END, 0, steps), 0)
    for steps_left in range(steps, -1, -1):
        run_pass(search, steps_left, effort)
    write_plans(search, count)
