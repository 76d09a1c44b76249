"""The Conquest heuristic. Its first choice is the `greedy` player.

Movement is what a turn is short of, so a mission scores its value for each step, in points of income.
"""

from libc.stdint cimport uint8_t
from libc.string cimport memset

from shipadventure.engine._common_rules cimport can_buy
from shipadventure.engine._contract cimport GUNNERY, NOBODY, ORDERS, SEATS, Card, is_land
from shipadventure.engine._events cimport (
    BUY_CARD, BUY_CREW, BUY_SHIP, END, FIRE, HOLD, Event, crews_in, event_of, first_of, group_of, second_of, ships_in,
)
from shipadventure.engine.conquest._events cimport MAX_SHOTS, list_shots
from shipadventure.engine.conquest._rules cimport count_points
from shipadventure.engine.conquest._state cimport (
    MAX_AREAS, NO_AREA, NO_POINT, UNITS, Army, ConquestState, Point, Tally, enemies_at, enemy_at, force_at, guns_in,
    is_target, may_buy_crew, may_buy_ship, members_in, units_in,
)
from shipadventure.search._strategy cimport Choice, contest_odds, offer, wants
from shipadventure.search.conquest._missions cimport APPROACH, DROP, EMBARK, MARCH, can_start, mission
from shipadventure.search.conquest._tables cimport (
    DISTANT, POINT_ROW, ConquestTables, Fleet, lower_by_stack, melee_odds, muster, steps_to,
)

cdef float UNIT_VALUE = 0.6
cdef float DECIDING_VALUE = 12  # an area that wins or saves the game
cdef float NEXT_TURN = 0.55     # a goal beyond this turn's movement
cdef float GUARDING = 0.35      # a threat may not be carried out
cdef float ENDING = 0.03        # a mission that scores less is not worth its steps
cdef int GOALS_PER_STACK = 3
cdef int FURTHEST_GOAL = 24     # in the order of nearness


cdef struct Context:
    const ConquestTables* tables
    const ConquestState* state
    const Army* army
    Shortlist* shortlist
    int seat
    Fleet fleet
    float gain[MAX_AREAS]           # the value of one more point in each area
    float loss[SEATS][MAX_AREAS]    # the value to each seat of a point that it holds there
    uint8_t threat[POINT_ROW]       # the nearest enemy's steps to each point
    int enemy_melee
    float forgone                   # what the stack in hand gives up by leaving its cell


cdef float area_value(const ConquestTables* tables, int held, int whole_areas) noexcept nogil:
    """The value of the point that brings a seat's holding in an area to `held`."""
    cdef int size = tables.world.area_size
    cdef float share = <float>held / size
    if held < size:
        return 1 + 2 * share * share
    return 2 + size + DECIDING_VALUE * (2 * (whole_areas + 1) > tables.world.area_count)


cdef void value_areas(Context* context) noexcept nogil:
    cdef const ConquestTables* tables = context.tables
    cdef const ConquestState* state = context.state
    cdef Tally tally
    cdef int index, point, area, place, seat, held, size = tables.world.area_size
    count_points(tables.world, state, &tally)
    for index in range(context.army.stack_count):  # points that the seat stands on are as good as taken
        point = tables.world.point_at[context.army.stacks[index]]
        if point != NO_POINT and state.holders[point] != context.seat and tables.world.points[point].area != NO_AREA:
            area = tables.world.points[point].area
            tally.held[context.seat][area] += 1
            tally.whole_areas[context.seat] += tally.held[context.seat][area] == size
    for area in range(tables.world.area_count):
        held = min(tally.held[context.seat][area] + 1, size)
        context.gain[area] = area_value(tables, held, tally.whole_areas[context.seat])
        for place in range(tables.world.base.seat_count):
            seat = tables.world.base.seats[place]
            held = tally.held[seat][area]
            context.loss[seat][area] = area_value(tables, held, tally.whole_areas[seat] - (held == size))
            if seat != context.seat and held == size - 1:  # its last point is worth denying
                context.gain[area] += <float>0.3 * area_value(tables, size, tally.whole_areas[seat])


cdef void scout(Context* context) noexcept nogil:
    cdef const ConquestTables* tables = context.tables
    cdef const Army* army
    cdef int index, cell, enemy = tables.world.base.next_seat[context.seat]
    cdef uint8_t threat[POINT_ROW]  # a local, which the compiler knows that no table overlaps
    memset(threat, DISTANT, POINT_ROW)
    context.enemy_melee = 0
    while enemy != context.seat:
        army = &context.state.armies[enemy]
        context.enemy_melee = max(context.enemy_melee, army.hand.melee)
        for index in range(army.stack_count):
            cell = army.stacks[index]
            lower_by_stack(tables, threat, cell, force_at(context.state, enemy, cell))
        enemy = tables.world.base.next_seat[enemy]
    context.threat = threat


cdef inline float holding_value(const Context* context, int seat, int point) noexcept nogil:
    cdef int area = context.tables.world.points[point].area
    return <float>1.5 if area == NO_AREA else context.loss[seat][area]


cdef float attack_value(const Context* context, int cell, int units, float spoils) noexcept nogil:
    """What `units` more of the seat's units add to a melee in this cell."""
    cdef const ConquestState* state = context.state
    cdef int enemy = enemy_at(state, context.seat, cell), defenders = force_at(state, enemy, cell)
    cdef int lead = context.army.hand.melee - state.armies[enemy].hand.melee
    cdef int present = members_in(force_at(state, context.seat, cell))
    cdef float odds = melee_odds(context.tables, lead, present + units, members_in(defenders))
    cdef float added = odds - melee_odds(context.tables, lead, present, members_in(defenders))
    return added * (spoils + UNIT_VALUE * (units_in(defenders) + present)) - (1 - odds) * UNIT_VALUE * units


cdef float point_value(const Context* context, int point, int units) noexcept nogil:
    """The value of bringing `units` to this point: to take it, to fight for it or to guard it."""
    cdef const ConquestState* state = context.state
    cdef const Point* place = &context.tables.world.points[point]
    cdef int holder = state.holders[point], present = force_at(state, context.seat, place.cell)
    cdef float value = <float>1.5 if place.area == NO_AREA else context.gain[place.area]
    if enemies_at(state, context.seat, place.cell):
        if holder != NOBODY:
            value += <float>0.8 * holding_value(context, holder, point)
        return attack_value(context, place.cell, units, value)
    if not present:
        return value
    if context.threat[point] > context.tables.world.movement or present & UNITS:
        return 0
    return guard_value(context, point, units)


cdef float guard_value(const Context* context, int point, int units) noexcept nogil:
    """Against an attack by two units."""
    cdef int lead = context.enemy_melee - context.army.hand.melee
    cdef float safer = melee_odds(context.tables, lead, 2, 1) - melee_odds(context.tables, lead, 2, 1 + units)
    return GUARDING * safer * holding_value(context, context.seat, point)


cdef float staying_value(const Context* context, int cell, int group) noexcept nogil:
    """Without this, a stack would leave a post only to be sent back to it."""
    cdef int direction, point = context.tables.world.point_at[cell]
    cdef float value = 0
    for direction in range(8 if ships_in(group) and has_shot_to_spend(context) else 0):
        value = max(value, <float>0.7 * shot_value(context, context.tables.world.base.neighbours[cell][direction]))
    if point != NO_POINT and context.state.holders[point] == context.seat:
        if context.threat[point] <= context.tables.world.movement:
            value += guard_value(context, point, units_in(group))
    return value


cdef inline float rate(const Context* context, float value, int steps) noexcept nogil:
    return (value - context.forgone) / (steps + 1) * (1 if steps <= context.state.movement else NEXT_TURN)


cdef inline void offer_mission(Context* context, Choice choice, float score) noexcept nogil:
    if wants(context.shortlist, score) and can_start(context.tables, context.state, choice):
        offer(context.shortlist, choice, score)


cdef inline int room_aboard(const Context* context, int ship) noexcept nogil:
    return context.tables.world.stack - units_in(force_at(context.state, context.seat, ship))


cdef int nearest_ship(const Context* context, int cell) noexcept nogil:
    """The nearest ship with room for a crew, or -1."""
    cdef const uint8_t* steps = steps_to(context.tables, cell)
    cdef int index, ship, best = -1, best_steps = DISTANT
    for index in range(context.fleet.count):
        ship = context.fleet.cells[index]
        if steps[ship] < best_steps and room_aboard(context, ship):
            best, best_steps = ship, steps[ship]
    return best


cdef inline bint has_enough(const Context* context, int goals, int steps) noexcept nogil:
    """A stack weighs every goal that it can reach in this turn, and further ones only if those are few."""
    return goals >= GOALS_PER_STACK and steps > context.state.movement


cdef float survey_ashore(Context* context, int cell, int crews, bint offers) noexcept nogil:
    """The best score of crews that stand here; with `offers`, their missions go on the shortlist."""
    cdef const ConquestTables* tables = context.tables
    cdef int index, point, goal, found = 0, ship = nearest_ship(context, cell), delay = DISTANT, room = 0
    cdef float value, score, walking = 0, sailing = 0
    if ship >= 0:
        delay = steps_to(tables, cell)[ship] - tables.to_shore[cell]
        room = room_aboard(context, ship)
    for index in range(min(tables.world.point_count, FURTHEST_GOAL)):
        point = tables.nearest[cell][index]
        if has_enough(context, found, tables.ferried[cell][point]):
            break
        goal = tables.world.points[point].cell
        value = point_value(context, point, crews) if goal != cell else 0
        if value <= 0:
            continue
        if tables.with_crew[cell][point] < DISTANT:
            score = rate(context, value, tables.with_crew[cell][point])
            walking = max(walking, score)
            if offers:
                offer_mission(context, mission(MARCH, cell, goal, group_of(0, crews)), score)
                if crews > 1:
                    offer_mission(context, mission(MARCH, cell, goal, group_of(0, 1)), <float>0.8 * score)
        if is_land(&tables.world.base, goal) and delay + tables.ferried[cell][point] < tables.with_crew[cell][point]:
            sailing = max(sailing, rate(context, value, delay + tables.ferried[cell][point]))
        found += 1
    if sailing > 0 and offers:  # a ship with crews aboard can take any point, so it is worth a little more
        offer_mission(context, mission(EMBARK, cell, ship, group_of(0, min(crews, room))), <float>1.3 * sailing)
        if min(crews, room) > 1:
            offer_mission(context, mission(EMBARK, cell, ship, group_of(0, 1)), <float>0.8 * sailing)
    return max(walking, sailing)


cdef float survey_afloat(Context* context, int cell, int group, bint offers) noexcept nogil:
    """As survey_ashore, for a group at sea."""
    cdef const ConquestTables* tables = context.tables
    cdef int index, point, goal, steps, units, found = 0, crews = crews_in(group)
    cdef bint ashore, is_armed = ships_in(group) and has_shot_to_spend(context)
    cdef float score, best = 0
    for index in range(min(tables.world.point_count, FURTHEST_GOAL)):
        point = tables.nearest[cell][index]
        goal, steps = tables.world.points[point].cell, tables.with_crew[cell][point]
        if has_enough(context, found, tables.ferried[cell][point]):
            break
        ashore = is_land(&tables.world.base, goal)
        if is_armed and offers and steps <= context.state.movement + 1 and tables.to_shore[goal] <= 1:
            score = rate(context, <float>0.7 * shot_value(context, goal), steps - 1)
            if score > 0:
                offer_mission(context, mission(APPROACH, cell, goal, group), score)
        units = crews if ashore else units_in(group) * (ships_in(group) > 0)
        score = point_value(context, point, units) if units and goal != cell else 0
        if score <= 0:
            continue
        score = rate(context, score, steps)
        best = max(best, score)
        if offers and ashore and crews > 1:  # keep crews aboard unless they are needed for a fight
            if enemies_at(context.state, context.seat, goal):
                offer_mission(context, mission(MARCH, cell, goal, group), score)
            else:
                offer_mission(context, mission(DROP, cell, goal, group), score)
                offer_mission(context, mission(MARCH, cell, goal, group), <float>0.7 * score)
        elif offers:
            offer_mission(context, mission(MARCH, cell, goal, group), score)
        found += 1
    return best


cdef void propose_raids(Context* context, int cell, int group) noexcept nogil:
    """Attacks on enemy units that stand on no point."""
    cdef const ConquestTables* tables = context.tables
    cdef const Army* army
    cdef int index, goal, steps, units, enemy = tables.world.base.next_seat[context.seat]
    cdef bint is_armed = ships_in(group) and has_shot_to_spend(context)
    cdef float score
    while enemy != context.seat:
        army = &context.state.armies[enemy]
        for index in range(army.stack_count):
            goal = army.stacks[index]
            steps = steps_to(tables, goal)[cell]
            if steps > context.state.movement or tables.world.point_at[goal] != NO_POINT:
                continue
            units = crews_in(group) if is_land(&tables.world.base, goal) else units_in(group)
            if units:
                score = rate(context, attack_value(context, goal, units, 0.3), steps)
                offer_mission(context, mission(MARCH, cell, goal, group), score)
            if is_armed:
                score = rate(context, <float>0.5 * shot_value(context, goal), steps)
                offer_mission(context, mission(APPROACH, cell, goal, group), score)
        enemy = tables.world.base.next_seat[enemy]


cdef void propose_missions(Context* context, int cell) noexcept nogil:
    cdef int point = context.tables.world.point_at[cell], group = force_at(context.state, context.seat, cell) & UNITS
    if enemies_at(context.state, context.seat, cell):
        return
    if point != NO_POINT and context.state.holders[point] == NOBODY:  # one unit stays to take the point
        group -= group_of(1, 0) if ships_in(group) else group_of(0, 1)
    if not group:
        return
    context.forgone = staying_value(context, cell, group)
    if is_land(&context.tables.world.base, cell):
        survey_ashore(context, cell, crews_in(group), True)
    else:
        survey_afloat(context, cell, group, True)
    propose_raids(context, cell, group)


cdef inline bint has_shot_to_spend(const Context* context) noexcept nogil:
    cdef int ball = context.tables.world.base.cannonball
    return context.army.hand.count[ball] or context.army.gold >= context.tables.world.base.cards[ball].price


cdef float shot_value(const Context* context, int target) noexcept nogil:
    """C8, C10: an unanswered shot takes one unit, or frees a bare point."""
    cdef const ConquestTables* tables = context.tables
    if not is_target(tables.world, context.state, context.seat, target):
        return 0
    cdef int enemy = enemy_at(context.state, context.seat, target), force = force_at(context.state, enemy, target)
    cdef const Army* army = &context.state.armies[enemy]
    cdef float odds, value = UNIT_VALUE * (1 + (not crews_in(force)))
    if not force & UNITS:
        value = holding_value(context, enemy, tables.world.point_at[target])
    if not (guns_in(force) and army.hand.count[tables.world.base.cannonball]):
        return value
    odds = contest_odds(&tables.base, context.army.hand.ranged + 1, army.hand.ranged + guns_in(force))
    return odds * value - (1 - odds) * UNIT_VALUE


cdef void propose_recruits(Context* context) noexcept nogil:
    """A unit is bought where it would have the best mission, or where a city is in danger."""
    cdef const ConquestTables* tables = context.tables
    cdef const ConquestState* state = context.state
    cdef const Point* place
    cdef int index, city, garrison
    cdef float score, best
    for index in range(tables.world.city_count):
        city = tables.world.cities[index]
        if state.holders[city] != context.seat:
            continue
        place = &tables.world.points[city]
        garrison = crews_in(force_at(state, context.seat, place.cell))
        if may_buy_crew(tables.world, state, context.seat, city):
            score = <float>0.08 / (1 + garrison) if context.threat[city] <= tables.world.movement else 0
            if state.movement:
                best = survey_ashore(context, place.cell, garrison + 1, False)
                score = max(score, best * (<float>0.9 if garrison < 2 else <float>0.3))
            offer(context.shortlist, event_of(BUY_CREW, place.cell, 0), score)
        if not force_at(state, context.seat, place.port) and may_buy_ship(tables.world, state, context.seat, city):
            score = <float>0.04 * (context.army.ships == 0)
            if state.movement:
                garrison += not garrison and context.army.gold >= tables.world.ship_price + tables.world.crew_price
                score = <float>0.7 * survey_afloat(context, place.port, group_of(1, garrison), False)
            offer(context.shortlist, event_of(BUY_SHIP, place.port, 0), score)


cdef bint has_more_good_shots(Context* context, int balls) noexcept nogil:
    cdef Event shots[MAX_SHOTS]
    cdef int shot, good_shots = 0, count = list_shots(context.tables.world, context.state, shots)
    if count <= balls:
        return False
    if not context.state.movement:  # otherwise `propose` has done so
        value_areas(context)
    for shot in range(count):
        good_shots += shot_value(context, second_of(shots[shot])) > UNIT_VALUE / 2
    return good_shots > balls


cdef void propose_cards(Context* context) noexcept nogil:
    """Cards score little, so that they are bought last, when the turn's fights are known."""
    cdef const ConquestTables* tables = context.tables
    cdef const Army* army = context.army
    cdef const Card* card
    cdef int index
    cdef float score
    cdef bint is_rich = army.gold >= 2 * tables.world.ship_price
    for index in range(tables.world.base.card_count):
        card = &tables.world.base.cards[index]
        if not can_buy(&tables.world.base, &army.hand, army.gold, index):
            continue
        score = <float>0.02 * (card.melee > 0) + (<float>0.045 * card.melee + <float>0.02 * card.ranged) / card.price
        score += <float>0.002 * card.melee + <float>0.028 * is_rich
        if index == tables.world.base.cannonball:
            score += <float>0.1 if has_more_good_shots(context, army.hand.count[index]) else <float>0.005
        elif index == tables.world.base.camouflage:
            score += <float>0.004
        offer(context.shortlist, event_of(BUY_CARD, index, 0), score)


cdef void propose_shots(Context* context) noexcept nogil:
    cdef Event shots[MAX_SHOTS]
    cdef int index, guns
    cdef float value
    offer(context.shortlist, HOLD, 0.1)
    for index in range(list_shots(context.tables.world, context.state, shots)):
        guns = guns_in(force_at(context.state, context.seat, first_of(shots[index])))
        value = shot_value(context, second_of(shots[index]))
        offer(context.shortlist, shots[index], <float>0.3 * value + <float>0.01 * guns)


cdef void propose(const Tables* base_tables, const State* base, Shortlist* shortlist) noexcept nogil:
    cdef Context context
    cdef int index
    context.tables, context.state = <const ConquestTables*>base_tables, <const ConquestState*>base
    context.seat, context.shortlist = base.seat, shortlist
    context.army = &context.state.armies[base.seat]
    if base.phase == GUNNERY:
        value_areas(&context)
        propose_shots(&context)
        return
    if base.phase != ORDERS:
        offer(shortlist, FIRE, 0.3)
        offer(shortlist, HOLD, 0)
        return
    offer(shortlist, END, ENDING)
    if not (context.state.movement or context.army.gold):
        return
    if context.state.movement or context.army.gold >= context.tables.world.crew_price:
        scout(&context)
    if context.state.movement:  # the planner asks for every draft's last purchases, which seldom need any of this
        value_areas(&context)
        muster(context.state, context.seat, &context.fleet)
        for index in range(context.army.stack_count):
            propose_missions(&context, context.army.stacks[index])
    context.forgone = 0
    propose_recruits(&context)
    propose_cards(&context)
