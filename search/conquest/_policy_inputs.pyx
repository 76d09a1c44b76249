"""What the policy is told of each mission and recruit in Conquest: what it leaves, costs, fights and takes.

The families and their kinds are part of the weights' format.
"""

from libc.stdint cimport uint16_t

from shipadventure.engine._contract cimport NOBODY, is_land
from shipadventure.engine._events cimport (
    BUY_CARD, BUY_CREW, BUY_SHIP, END, crews_in, first_of, kind_of, second_of, ships_in, third_of,
)
from shipadventure.engine.conquest._state cimport (
    MAX_AREAS, NO_AREA, NO_POINT, UNITS, Army, ConquestState, enemies_at, enemy_at, force_at, members_in, units_in,
)
from shipadventure.search._strategy cimport KINDS, Choice
from shipadventure.search.conquest._analysis cimport Analysis, analyse
from shipadventure.search.conquest._missions cimport APPROACH, DROP, EMBARK, MARCH
from shipadventure.search.conquest._tables cimport DISTANT, ConquestTables, melee_odds, steps_onward, steps_to
from shipadventure.search.network._sparse cimport cross, cross2, fact, odds_band


cdef enum Family:
    COST
    HEURISTIC
    PRIZE
    FIGHT
    ORIGIN
    RACE
    GROUP
    PURSE
    STANDING    # this and the next are common to all choices
    STAGE


cdef enum Target:
    NOTHING
    FREE_POINT
    OWN_POINT
    BARE_POINT
    GUARDED_POINT
    ENEMY_UNITS


cdef struct Orders:
    Analysis analysis
    int seat
    int steps_left      # in 7 bands
    int is_last_to_move
    int taking          # the points that the seat stands on and does not hold yet
    int missing[MAX_AREAS]          # with those taken
    int rivals_missing[MAX_AREAS]   # the least
    float best_score


cdef void look_round(Orders* orders) noexcept nogil:
    cdef const ConquestTables* tables = orders.analysis.tables
    cdef const ConquestState* state = orders.analysis.state
    cdef const Army* army = &state.armies[orders.seat]
    cdef int index, area, point, rival, held, size = tables.world.area_size
    for area in range(tables.world.area_count):
        held, rival = 0, tables.world.base.next_seat[orders.seat]
        while rival != orders.seat:
            held, rival = max(held, orders.analysis.tally.held[rival][area]), tables.world.base.next_seat[rival]
        orders.missing[area] = size - orders.analysis.tally.held[orders.seat][area]
        orders.rivals_missing[area] = size - held
    orders.taking = 0
    for index in range(army.stack_count):
        point = tables.world.point_at[army.stacks[index]]
        if point != NO_POINT and state.holders[point] != orders.seat:
            orders.taking += 1
            if tables.world.points[point].area != NO_AREA:
                orders.missing[tables.world.points[point].area] -= 1


cdef inline int threat_to(const Orders* orders, int point) noexcept nogil:
    """The nearest rival's steps, in 7 bands."""
    cdef const ConquestTables* tables = orders.analysis.tables
    cdef int steps = DISTANT, rival = tables.world.base.next_seat[orders.seat]
    while rival != orders.seat and point != NO_POINT:
        steps = min(steps, orders.analysis.powers[rival].rows.reach[point])
        rival = tables.world.base.next_seat[rival]
    return tables.coarse[steps]


cdef inline int area_of(const ConquestTables* tables, int point) noexcept nogil:
    return NO_AREA if point == NO_POINT else tables.world.points[point].area


cdef inline Target target_on(const Orders* orders, int cell) noexcept nogil:
    cdef const ConquestState* state = orders.analysis.state
    cdef int point = orders.analysis.tables.world.point_at[cell]
    if not enemies_at(state, orders.seat, cell):
        return NOTHING if point == NO_POINT else FREE_POINT if state.holders[point] == NOBODY else OWN_POINT
    if point == NO_POINT:
        return ENEMY_UNITS
    return GUARDED_POINT if force_at(state, enemy_at(state, orders.seat, cell), cell) & UNITS else BARE_POINT


cdef inline int purpose_of(Choice choice) noexcept nogil:
    cdef int kind = kind_of(choice)
    if kind == BUY_CREW or kind == BUY_SHIP:
        return 4 + (kind == BUY_SHIP)
    return 0 if kind == <int>MARCH else 1 if kind == <int>DROP else 2 if kind == <int>APPROACH else 3


cdef inline int score_band(float score) noexcept nogil:
    """16 bands, each about half as wide again as the last."""
    cdef int band = 0
    cdef float bound = 0.02
    while band < 15 and score > bound:
        band, bound = band + 1, bound * <float>1.5
    return band


cdef inline int fight_kind(const Orders* orders, int goal, int group) noexcept nogil:
    cdef const ConquestTables* tables = orders.analysis.tables
    cdef const ConquestState* state = orders.analysis.state
    if not enemies_at(state, orders.seat, goal):
        return 0
    cdef int enemy = enemy_at(state, orders.seat, goal), defenders = members_in(force_at(state, enemy, goal))
    cdef int units = crews_in(group) if is_land(&tables.world.base, goal) else units_in(group)
    cdef int lead = orders.analysis.powers[orders.seat].melee - state.armies[enemy].hand.melee
    cdef float odds = melee_odds(tables, lead, units + units_in(force_at(state, orders.seat, goal)), defenders)
    return cross2(1 + odds_band(odds, 6), units - 1, 4, defenders - 1, 4)


cdef void encode_choice(const Orders* orders, Choice choice, float score, uint16_t* kinds) noexcept nogil:
    cdef const ConquestTables* tables = orders.analysis.tables
    cdef const ConquestState* state = orders.analysis.state
    cdef const Army* army = &state.armies[orders.seat]
    cdef int purpose = purpose_of(choice), start = first_of(choice), goal = start, group = 0, steps = 0, kind
    if purpose < 4:
        goal, group = second_of(choice), third_of(choice)
        steps = steps_to(tables, start)[goal] if kind_of(choice) == <int>EMBARK else steps_to(tables, goal)[start]
    cdef int point = tables.world.point_at[goal], origin = tables.world.point_at[start], area = area_of(tables, point)
    cdef int target = target_on(orders, goal), spare = state.movement - steps
    kinds[<int>COST] = cross2(purpose, steps, 9, orders.steps_left, 7)
    kinds[<int>HEURISTIC] = cross2(purpose, score_band(score), 16, score_band(orders.best_score) - score_band(score), 5)
    kind = cross(5, 3, 4)
    if area != NO_AREA:
        kind = cross(min(orders.missing[area], 3) + (orders.missing[area] > 5), orders.rivals_missing[area], 4)
    kinds[<int>PRIZE] = cross2(kind, target, 6, spare + 2, 3)
    kinds[<int>FIGHT] = cross2(fight_kind(orders, goal, group), spare >= 0, 2, purpose == 2, 2)
    kind = 0 if origin == NO_POINT else 1 + (state.holders[origin] != orders.seat)
    kind = cross2(kind, force_at(state, orders.seat, start) & UNITS == group, 2, threat_to(orders, origin), 7)
    area = area_of(tables, origin)
    kinds[<int>ORIGIN] = cross2(kind, area != NO_AREA and not orders.missing[area], 2, purpose, 6)
    kinds[<int>RACE] = cross2(cross(threat_to(orders, point), target, 6), orders.is_last_to_move, 2, spare + 2, 6)
    kind = cross2(purpose, ships_in(group), 3, crews_in(group), 4)
    kinds[<int>GROUP] = cross(kind, tables.coarse[steps_onward(tables, state, orders.seat, goal)], 7)
    kind = cross(purpose, army.gold // tables.world.crew_price, 8)
    kinds[<int>PURSE] = cross2(kind, army.ships // tables.boxes, 3, army.crews // tables.boxes, 3)


cdef void encode_common(const Orders* orders, PolicyInputs* out) noexcept nogil:
    cdef const ConquestTables* tables = orders.analysis.tables
    cdef const Analysis* analysis = &orders.analysis
    cdef int kind, whole = 0, score = 0, majority = tables.world.area_count // 2 + 1
    cdef int rival = tables.world.base.next_seat[orders.seat]
    while rival != orders.seat:
        whole, score = max(whole, analysis.tally.whole_areas[rival]), max(score, analysis.tally.scores[rival])
        rival = tables.world.base.next_seat[rival]
    kind = cross(fact(majority - whole, 3), majority - analysis.tally.whole_areas[orders.seat], 3)
    kind = cross(kind, orders.is_last_to_move, 2)
    score = (analysis.tally.scores[orders.seat] - score) // tables.boxes
    out.common[0] = STANDING * KINDS + cross2(kind, (score + 5) // 2, 5, tables.world.base.seat_count - 2, 3)
    out.common[1] = STAGE * KINDS + cross2(orders.steps_left, orders.taking, 4, analysis.state.base.round - 1, 5)


cdef void encode_choices(
    const Tables* base, const State* position, Shortlist* shortlist, PolicyInputs* out
) noexcept nogil:
    """It drops END and the cards from the shortlist, since the planner tries those after every draft."""
    cdef const ConquestTables* tables = <const ConquestTables*>base
    cdef const ConquestState* state = <const ConquestState*>position
    cdef Orders orders
    cdef uint16_t kinds[<int>STANDING]
    cdef int index, family, count = 0
    analyse(&orders.analysis, tables, state)
    orders.seat, orders.best_score = position.seat, 0
    orders.steps_left = (6 * state.movement + tables.world.movement - 1) // tables.world.movement
    orders.is_last_to_move = base.world.next_seat[position.seat] == position.first
    look_round(&orders)
    for index in range(shortlist.count):
        if shortlist.choices[index] != END and kind_of(shortlist.choices[index]) != BUY_CARD:
            shortlist.choices[count], shortlist.scores[count] = shortlist.choices[index], shortlist.scores[index]
            orders.best_score = max(orders.best_score, shortlist.scores[count])
            count += 1
    shortlist.count, out.width = count, STANDING
    for index in range(count):
        encode_choice(&orders, shortlist.choices[index], shortlist.scores[index], kinds)
        for family in range(<int>STANDING):
            out.columns[family][index] = family * KINDS + kinds[family]
    encode_common(&orders, out)
