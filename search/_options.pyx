"""A decision's options, each with the value that the network gives it: appraised candidates, or planned turns."""

from shipadventure.engine._contract cimport SEATS
from shipadventure.engine._random cimport Random, scramble
from shipadventure.search._leaf cimport values_after
from shipadventure.search._parts cimport APPRAISING, DETERMINIZING, PROPOSING, Part
from shipadventure.search._planner cimport plan_events, plan_turn
from shipadventure.search._policy cimport shortlist_likely
from shipadventure.search._strategy cimport MAX_CANDIDATES, Tables, offer, shortlist_best
from shipadventure.search._workspace cimport IMAGINED, Option, copy_to, enter

cdef int DEADLOCK_GRACE = 8     # where waiting changes nothing, a patient seat gives it up after so many more rounds


cdef const State* imagine(Search* search, const State* state, uint64_t seed) noexcept nogil:
    """The network sees every back, so those that the deciding seat does not know are guessed afresh for it."""
    cdef const Tables* tables = search.tables
    cdef Random random = Random(scramble(seed))
    cdef State* imagined
    if tables.strategy.determinize == NULL:
        return state
    imagined = copy_to(search, IMAGINED, state)
    tables.world.rules.mask(tables.world, imagined, state.turn)
    tables.strategy.determinize(tables, imagined, &random)
    return imagined


cdef float guidance_at(const Search* search, const State* state) noexcept nogil:
    """The heuristic always has a goal, so an impatient seat heeds it more with each idle round.

    This bends choices and leaves values alone, so they stay chances to win.
    """
    cdef bint is_deadlock
    cdef int idle
    if search.tables.strategy.idle_rounds == NULL:
        return search.tuning.guidance
    idle = search.tables.strategy.idle_rounds(search.tables, state, &is_deadlock) - search.tuning.idle_grace
    if state.turn != search.impatient_seat:
        idle = idle - DEADLOCK_GRACE if is_deadlock else 0
    return search.tuning.guidance + search.tuning.impatience * min(max(idle, 0), search.tuning.idle_cap)


cdef void appraise(Search* search, const State* state, uint64_t seed, int room) noexcept nogil:
    """Makes options of the best of the shortlist. All are judged on the same dice and guesses."""
    cdef Option found[MAX_CANDIDATES]
    cdef float values[SEATS]
    cdef float guidance = guidance_at(search, state)
    cdef int index, count = search.shortlist.count
    cdef Part part = enter(search, APPRAISING)
    for index in range(count):  # playing out uses the shortlist
        found[index] = Option(
            search.shortlist.choices[index], 0,
            guidance * (search.shortlist.scores[index] - search.shortlist.scores[0]),
        )
    if count > 1:
        enter(search, DETERMINIZING)
        state = imagine(search, state, seed)
        enter(search, APPRAISING)
        for index in range(count):
            values_after(search, state, found[index].choice, seed, values)
            found[index].value = values[state.turn]
    search.shortlist.count, search.shortlist.room = 0, min(room, MAX_CANDIDATES)
    for index in range(count):
        offer(&search.shortlist, index, found[index].value + found[index].bias)
    search.options.count, search.options.is_complete = search.shortlist.count, count <= room
    for index in range(search.options.count):
        search.options.each[index] = found[search.shortlist.choices[index]]
    enter(search, part)


cdef void list_options(Search* search, const State* state, uint64_t seed, int level) noexcept nogil:
    """Each level takes about three times the effort of the one below, and keeps twice as many options."""
    cdef int growth = 1, breadth, width = search.tuning.width << level
    for _ in range(level):
        growth *= 3
    if is_planned(search, state):
        plan_turn(search, state, search.tuning.plan_effort * growth, width, 0)
        return
    cdef Part part = enter(search, PROPOSING)
    breadth = min(search.tuning.proposals * growth, MAX_CANDIDATES)
    if search.tables.strategy.has_orders or not shortlist_likely(search, state, breadth):  # their policy only plans
        breadth = min(search.tuning.breadth * growth, MAX_CANDIDATES)
        shortlist_best(search.tables, state, breadth, &search.shortlist)
    cdef bint is_cut = search.shortlist.count == breadth
    appraise(search, state, seed, width)
    search.options.is_complete &= not is_cut
    enter(search, part)


cdef int play_best(Search* search, State* state, uint64_t seed, Event* events) noexcept nogil:
    """Plays the network's first choice, and writes its events. Returns how many there were."""
    cdef int index, count
    list_options(search, state, seed, 0)
    if not is_planned(search, state):
        return search.tables.strategy.play(search.tables, state, search.options.each[0].choice, events)
    count = plan_events(search, search.options.each[0].choice, events)
    for index in range(count):
        search.tables.strategy.play(search.tables, state, events[index], NULL)
    return count
