"""Bringing one seat's Prospects up to date."""

from libc.string cimport memset

from shipadventure.engine._bits cimport lowest_bit
from shipadventure.engine._contract cimport NOBODY
from shipadventure.engine.conquest._state cimport NO_CELL, ConquestState, force_at, members_in, units_in
from shipadventure.search.conquest._analysis cimport Power, attack_odds, can_shoot
from shipadventure.search.conquest._tables cimport CITIES, DISTANT, ConquestTables, area_of_point, melee_odds, steps_to


cdef inline void view_own(const Analysis* analysis, int seat, int point, int members, View* view) noexcept nogil:
    cdef int steps = DISTANT, rival = analysis.tables.world.base.next_seat[seat]
    cdef bint is_under_guns = False
    while rival != seat:
        steps = min(steps, analysis.powers[rival].rows.reach[point])
        is_under_guns |= can_shoot(analysis, rival, point)
        if analysis.powers[rival].rows.reach[point] <= analysis.tables.world.movement:
            view.losing = max(view.losing, attack_odds(analysis, rival, point, seat, members))
        rival = analysis.tables.world.base.next_seat[rival]
    cdef bint is_exposed = steps <= analysis.tables.world.movement
    view.enemy_steps = min(steps, HORIZON)
    view.sums.of.held, view.sums.of.under_guns = 1, is_under_guns & (members == 1)
    view.sums.of.exposed, view.sums.of.guards = is_exposed, is_exposed * (members - 1)
    view.sums.of.exposed_bare = is_exposed & (members == 1)


cdef inline void view_other(const Analysis* analysis, int seat, int point, int members, View* view) noexcept nogil:
    cdef int holder = analysis.state.holders[point], rival = analysis.tables.world.base.next_seat[seat]
    cdef int reach = analysis.powers[seat].rows.reach[point], steps = min(reach, HORIZON)
    cdef int closeness = (HORIZON - steps) * (HORIZON - steps)
    cdef bint is_nearest = True, is_in_reach = steps <= analysis.tables.world.movement
    view.sums.of.missing, view.sums.of.steps, view.sums.of.defenders = 1, steps, members
    view.furthest, view.effort = steps, min(steps + members - (members > 0), HORIZON)
    if holder == NOBODY:
        while rival != seat:
            is_nearest &= reach < analysis.powers[rival].rows.reach[point]
            rival = analysis.tables.world.base.next_seat[rival]
        view.sums.of.free, view.sums.of.free_in_reach = 1, is_in_reach
        view.sums.of.free_closeness, view.sums.of.free_nearest_to = closeness, is_nearest
        return
    view.winning = attack_odds(analysis, seat, point, holder, members)
    view.spoiling = view.winning * is_in_reach
    view.sums.of.enemy_closeness = closeness // members
    view.sums.of.in_own_guns = (members == 1) & can_shoot(analysis, seat, point)
    view.sums.of.bare_in_reach = (members == 1) & is_in_reach


cdef inline void add_sums(Summable* total, const Summable* part, bint subtracts) noexcept nogil:
    """Four at a time. No sum is ever negative, so none borrows from the next."""
    cdef int index
    for index in range(SUM_WORDS):
        total.words[index] += -part.words[index] if subtracts else part.words[index]


cdef inline void view_point(const Analysis* analysis, int seat, int point, int members, View* view) noexcept nogil:
    memset(view, 0, sizeof(View))
    view.enemy_steps, view.effort, view.winning = HORIZON, HORIZON, 1
    if analysis.state.holders[point] == seat:
        view_own(analysis, seat, point, members, view)
    else:
        view_other(analysis, seat, point, members, view)


cdef inline void count_point(
    const ConquestTables* tables, int point, Prospects* prospects, bint subtracts
) noexcept nogil:
    cdef const View* view = &prospects.points[point]
    add_sums(&prospects.areas[area_of_point(tables, point)].sums, &view.sums, subtracts)
    prospects.by_effort[view.effort] += -1 if subtracts else 1
    prospects.fought_over[point >> 6] ^= <uint64_t>(view.losing + view.spoiling > 0) << (point & 63)


cdef inline void view_area(const ConquestTables* tables, int area, Prospects* prospects) noexcept nogil:
    cdef const View* view
    cdef View* whole = &prospects.areas[area]
    cdef int index, furthest = 0, enemy_steps = HORIZON
    cdef float winning = 1, losing = 0, spoiling = 0
    for index in range(tables.world.city_count if area == CITIES else 0):
        view = &prospects.points[tables.world.cities[index]]
        losing, spoiling = max(losing, view.losing), max(spoiling, view.spoiling)
    for index in range(0 if area == CITIES else tables.world.area_size):
        view = &prospects.points[tables.area_points[area][index]]
        furthest, enemy_steps = max(furthest, view.furthest), min(enemy_steps, view.enemy_steps)
        winning, losing, spoiling = winning * view.winning, max(losing, view.losing), max(spoiling, view.spoiling)
    whole.furthest, whole.enemy_steps = furthest, enemy_steps
    whole.winning, whole.losing, whole.spoiling = winning, losing, spoiling


cdef inline void view_board(const ConquestTables* tables, Prospects* prospects) noexcept nogil:
    """Odds are summed anew and in one order, so that rounding cannot depend on the states before."""
    cdef const View* view
    cdef uint64_t points
    cdef Summable board = prospects.areas[CITIES].sums
    cdef int area, word, effort, count = 0
    cdef float gains = 0, losses = 0, best_rate = 0
    for area in range(tables.world.area_count):
        add_sums(&board, &prospects.areas[area].sums, False)
    prospects.board = board
    for word in range(2):
        points = prospects.fought_over[word]
        while points:
            view, points = &prospects.points[64 * word + lowest_bit(points)], points & (points - 1)
            gains, losses = gains + view.spoiling, losses + view.losing
            best_rate = max(best_rate, view.spoiling / (1 + view.furthest))
    prospects.gains, prospects.losses, prospects.best_rate = gains, losses, best_rate
    prospects.nearest[0] = prospects.nearest[1] = prospects.nearest[2] = 0
    for effort in range(HORIZON):
        count += prospects.by_effort[effort]
        if count >= 3:
            break
        prospects.nearest[0] += count < 1
        prospects.nearest[1] += count < 2
        prospects.nearest[2] += 1


cdef inline void watch_flagship(const Analysis* analysis, int seat, Prospects* prospects) noexcept nogil:
    cdef const ConquestState* state = analysis.state
    cdef const Power* power
    cdef int index, steps, flagship = analysis.powers[seat].flagship, movement = analysis.tables.world.movement
    cdef int rival = analysis.tables.world.base.next_seat[seat]
    cdef float odds
    prospects.flagship_steps, prospects.flagship_risk, prospects.flagship_under_guns = HORIZON, 0, False
    while rival != seat and flagship != NO_CELL:
        power = &analysis.powers[rival]
        for index in range(power.fleet.count):
            steps = steps_to(analysis.tables, flagship)[power.fleet.cells[index]]
            prospects.flagship_steps = min(prospects.flagship_steps, steps)
            prospects.flagship_under_guns |= power.is_armed & (steps <= movement + 1)
            if steps <= movement:
                odds = melee_odds(
                    analysis.tables, power.melee - state.armies[seat].hand.melee, units_in(power.fleet.forces[index]),
                    members_in(force_at(state, seat, flagship)),
                )
                prospects.flagship_risk = max(prospects.flagship_risk, odds)
        rival = analysis.tables.world.base.next_seat[rival]


cdef void survey(
    const Analysis* analysis, const Changes* changes, int seat, Prospects* prospects, bint continues
) noexcept nogil:
    cdef int index, point, areas = changes.areas
    if not continues:
        memset(prospects, 0, sizeof(Prospects))
        prospects.by_effort[0] = analysis.tables.world.point_count
    for index in range(changes.point_count):
        point = changes.points[index]
        count_point(analysis.tables, point, prospects, True)
        view_point(analysis, seat, point, changes.members[point], &prospects.points[point])
    for index in range(changes.point_count):  # apart, since a word that was just written in parts is slow to read
        count_point(analysis.tables, changes.points[index], prospects, False)
    if areas:
        view_board(analysis.tables, prospects)
    while areas:
        view_area(analysis.tables, lowest_bit(areas), prospects)
        areas &= areas - 1
    watch_flagship(analysis, seat, prospects)
