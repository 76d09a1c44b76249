"""The Conquest heuristic. Its first choice is the `greedy` player.

Movement is what a turn is short of, so a mission scores its worth for each step, in points of income.
"""

from libc.stdint cimport uint8_t
from libc.string cimport memset

from shipadventure.engine._common_rules cimport can_buy
from shipadventure.engine._conquest cimport (
    MAX_AREAS, NO_AREA, NO_POINT, UNITS, Army, ConquestState, Point, Tally, enemies_at, enemy_at, force_at, guns_in,
    is_target, may_buy_crew, may_buy_ship, members_in, units_in,
)
from shipadventure.engine._conquest_events cimport MAX_SHOTS, list_shots
from shipadventure.engine._conquest_rules cimport count_points
from shipadventure.engine._contract cimport GUNNERY, NOBODY, ORDERS, SEATS, Card, is_land
from shipadventure.engine._events cimport (
    BUY_CARD, BUY_CREW, BUY_SHIP, END, FIRE, HOLD, Event, crews_in, event_of, first_of, group_of, second_of, ships_in,
)
from shipadventure.search._conquest_chart cimport (
    DISTANT, POINT_ROW, ConquestChart, Fleet, lower_by_stack, melee_odds, muster, steps_to,
)
from shipadventure.search._conquest_missions cimport APPROACH, DROP, EMBARK, MARCH, can_start, mission
from shipadventure.search._strategy cimport Choice, contest_odds, offer, wants

cdef float UNIT_WORTH = 0.6
cdef float DECIDING_WORTH = 12  # an area that wins or saves the game
cdef float NEXT_TURN = 0.55     # a goal beyond this turn's movement
cdef float GUARDING = 0.35      # a threat may not be carried out
cdef float ENDING = 0.03        # a mission that scores less is not worth its steps
cdef int GOALS_PER_STACK = 3
cdef int FURTHEST_GOAL = 24     # in the order of nearness


cdef struct Council:
    const ConquestChart* chart
    const ConquestState* state
    const Army* army
    Shortlist* shortlist
    int seat
    Fleet fleet
    float gain[MAX_AREAS]           # the worth of one more point in each area
    float loss[SEATS][MAX_AREAS]    # the worth to each seat of a point that it holds there
    uint8_t threat[POINT_ROW]       # the nearest enemy's steps to each point
    int enemy_melee
    float forgone                   # what the stack in hand gives up by leaving its cell


cdef float area_worth(const ConquestChart* chart, int held, int whole_areas) noexcept nogil:
    """The worth of the point that brings a seat's holding in an area to `held`."""
    cdef int size = chart.world.area_size
    cdef float share = <float>held / size
    if held < size:
        return 1 + 2 * share * share
    return 2 + size + DECIDING_WORTH * (2 * (whole_areas + 1) > chart.world.area_count)


cdef void appraise_areas(Council* council) noexcept nogil:
    cdef const ConquestChart* chart = council.chart
    cdef const ConquestState* state = council.state
    cdef Tally tally
    cdef int index, point, area, place, seat, held, size = chart.world.area_size
    count_points(chart.world, state, &tally)
    for index in range(council.army.stack_count):  # points that the seat stands on are as good as taken
        point = chart.world.point_at[council.army.stacks[index]]
        if point != NO_POINT and state.holders[point] != council.seat and chart.world.points[point].area != NO_AREA:
            area = chart.world.points[point].area
            tally.held[council.seat][area] += 1
            tally.whole_areas[council.seat] += tally.held[council.seat][area] == size
    for area in range(chart.world.area_count):
        held = min(tally.held[council.seat][area] + 1, size)
        council.gain[area] = area_worth(chart, held, tally.whole_areas[council.seat])
        for place in range(chart.world.base.seat_count):
            seat = chart.world.base.seats[place]
            held = tally.held[seat][area]
            council.loss[seat][area] = area_worth(chart, held, tally.whole_areas[seat] - (held == size))
            if seat != council.seat and held == size - 1:  # its last point is worth denying
                council.gain[area] += <float>0.3 * area_worth(chart, size, tally.whole_areas[seat])


cdef void scout(Council* council) noexcept nogil:
    cdef const ConquestChart* chart = council.chart
    cdef const Army* army
    cdef int index, cell, enemy = chart.world.base.next_seat[council.seat]
    memset(council.threat, DISTANT, POINT_ROW)
    council.enemy_melee = 0
    while enemy != council.seat:
        army = &council.state.armies[enemy]
        council.enemy_melee = max(council.enemy_melee, army.hand.melee)
        for index in range(army.stack_count):
            cell = army.stacks[index]
            lower_by_stack(chart, council.threat, cell, force_at(council.state, enemy, cell))
        enemy = chart.world.base.next_seat[enemy]


cdef inline float holding_worth(const Council* council, int seat, int point) noexcept nogil:
    cdef int area = council.chart.world.points[point].area
    return <float>1.5 if area == NO_AREA else council.loss[seat][area]


cdef float attack_worth(const Council* council, int cell, int units, float spoils) noexcept nogil:
    """What `units` more of the seat's units add to a melee in this cell."""
    cdef const ConquestState* state = council.state
    cdef int enemy = enemy_at(state, council.seat, cell), defenders = force_at(state, enemy, cell)
    cdef int lead = council.army.hand.melee - state.armies[enemy].hand.melee
    cdef int present = members_in(force_at(state, council.seat, cell))
    cdef float odds = melee_odds(council.chart, lead, present + units, members_in(defenders))
    cdef float added = odds - melee_odds(council.chart, lead, present, members_in(defenders))
    return added * (spoils + UNIT_WORTH * (units_in(defenders) + present)) - (1 - odds) * UNIT_WORTH * units


cdef float point_worth(const Council* council, int point, int units) noexcept nogil:
    """The worth of bringing `units` to this point: to take it, to fight for it or to guard it."""
    cdef const ConquestState* state = council.state
    cdef const Point* place = &council.chart.world.points[point]
    cdef int holder = state.holders[point], present = force_at(state, council.seat, place.cell)
    cdef float worth = <float>1.5 if place.area == NO_AREA else council.gain[place.area]
    if enemies_at(state, council.seat, place.cell):
        if holder != NOBODY:
            worth += <float>0.8 * holding_worth(council, holder, point)
        return attack_worth(council, place.cell, units, worth)
    if not present:
        return worth
    if council.threat[point] > council.chart.world.movement or present & UNITS:
        return 0
    return guard_worth(council, point, units)


cdef float guard_worth(const Council* council, int point, int units) noexcept nogil:
    """Against an attack by two units."""
    cdef int lead = council.enemy_melee - council.army.hand.melee
    cdef float safer = melee_odds(council.chart, lead, 2, 1) - melee_odds(council.chart, lead, 2, 1 + units)
    return GUARDING * safer * holding_worth(council, council.seat, point)


cdef float staying_worth(const Council* council, int cell, int group) noexcept nogil:
    """Without this, a stack would leave a post only to be sent back to it."""
    cdef int direction, point = council.chart.world.point_at[cell]
    cdef float worth = 0
    for direction in range(8 if ships_in(group) and has_shot_to_spend(council) else 0):
        worth = max(worth, <float>0.7 * shot_worth(council, council.chart.world.base.neighbours[cell][direction]))
    if point != NO_POINT and council.state.holders[point] == council.seat:
        if council.threat[point] <= council.chart.world.movement:
            worth += guard_worth(council, point, units_in(group))
    return worth


cdef inline float rate(const Council* council, float worth, int steps) noexcept nogil:
    return (worth - council.forgone) / (steps + 1) * (1 if steps <= council.state.movement else NEXT_TURN)


cdef inline void offer_mission(Council* council, Choice choice, float score) noexcept nogil:
    if wants(council.shortlist, score) and can_start(council.chart, council.state, choice):
        offer(council.shortlist, choice, score)


cdef inline int room_aboard(const Council* council, int ship) noexcept nogil:
    return council.chart.world.stack - units_in(force_at(council.state, council.seat, ship))


cdef int nearest_ship(const Council* council, int cell) noexcept nogil:
    """The nearest ship with room for a crew, or -1."""
    cdef const uint8_t* steps = steps_to(council.chart, cell)
    cdef int index, ship, best = -1, best_steps = DISTANT
    for index in range(council.fleet.count):
        ship = council.fleet.cells[index]
        if steps[ship] < best_steps and room_aboard(council, ship):
            best, best_steps = ship, steps[ship]
    return best


cdef inline bint has_enough(const Council* council, int goals, int steps) noexcept nogil:
    """A stack weighs every goal that it can reach in this turn, and further ones only if those are few."""
    return goals >= GOALS_PER_STACK and steps > council.state.movement


cdef float survey_ashore(Council* council, int cell, int crews, bint offers) noexcept nogil:
    """The best score of crews that stand here; with `offers`, their missions go on the shortlist."""
    cdef const ConquestChart* chart = council.chart
    cdef int index, point, goal, found = 0, ship = nearest_ship(council, cell), delay = DISTANT, room = 0
    cdef float worth, score, walking = 0, sailing = 0
    if ship >= 0:
        delay = steps_to(chart, cell)[ship] - chart.to_shore[cell]
        room = room_aboard(council, ship)
    for index in range(min(chart.world.point_count, FURTHEST_GOAL)):
        point = chart.nearest[cell][index]
        if has_enough(council, found, chart.ferried[cell][point]):
            break
        goal = chart.world.points[point].cell
        worth = point_worth(council, point, crews) if goal != cell else 0
        if worth <= 0:
            continue
        if chart.with_crew[cell][point] < DISTANT:
            score = rate(council, worth, chart.with_crew[cell][point])
            walking = max(walking, score)
            if offers:
                offer_mission(council, mission(MARCH, cell, goal, group_of(0, crews)), score)
                if crews > 1:
                    offer_mission(council, mission(MARCH, cell, goal, group_of(0, 1)), <float>0.8 * score)
        if is_land(&chart.world.base, goal) and delay + chart.ferried[cell][point] < chart.with_crew[cell][point]:
            sailing = max(sailing, rate(council, worth, delay + chart.ferried[cell][point]))
        found += 1
    if sailing > 0 and offers:  # a ship with crews aboard can take any point, so it is worth a little more
        offer_mission(council, mission(EMBARK, cell, ship, group_of(0, min(crews, room))), <float>1.3 * sailing)
        if min(crews, room) > 1:
            offer_mission(council, mission(EMBARK, cell, ship, group_of(0, 1)), <float>0.8 * sailing)
    return max(walking, sailing)


cdef float survey_afloat(Council* council, int cell, int group, bint offers) noexcept nogil:
    """As survey_ashore, for a group at sea."""
    cdef const ConquestChart* chart = council.chart
    cdef int index, point, goal, steps, units, found = 0, crews = crews_in(group)
    cdef bint ashore, is_armed = ships_in(group) and has_shot_to_spend(council)
    cdef float score, best = 0
    for index in range(min(chart.world.point_count, FURTHEST_GOAL)):
        point = chart.nearest[cell][index]
        goal, steps = chart.world.points[point].cell, chart.with_crew[cell][point]
        if has_enough(council, found, chart.ferried[cell][point]):
            break
        ashore = is_land(&chart.world.base, goal)
        if is_armed and offers and steps <= council.state.movement + 1 and chart.to_shore[goal] <= 1:
            score = rate(council, <float>0.7 * shot_worth(council, goal), steps - 1)
            if score > 0:
                offer_mission(council, mission(APPROACH, cell, goal, group), score)
        units = crews if ashore else units_in(group) * (ships_in(group) > 0)
        score = point_worth(council, point, units) if units and goal != cell else 0
        if score <= 0:
            continue
        score = rate(council, score, steps)
        best = max(best, score)
        if offers and ashore and crews > 1:  # keep crews aboard unless they are needed for a fight
            if enemies_at(council.state, council.seat, goal):
                offer_mission(council, mission(MARCH, cell, goal, group), score)
            else:
                offer_mission(council, mission(DROP, cell, goal, group), score)
                offer_mission(council, mission(MARCH, cell, goal, group), <float>0.7 * score)
        elif offers:
            offer_mission(council, mission(MARCH, cell, goal, group), score)
        found += 1
    return best


cdef void propose_raids(Council* council, int cell, int group) noexcept nogil:
    """Attacks on enemy units that stand on no point."""
    cdef const ConquestChart* chart = council.chart
    cdef const Army* army
    cdef int index, goal, steps, units, enemy = chart.world.base.next_seat[council.seat]
    cdef bint is_armed = ships_in(group) and has_shot_to_spend(council)
    cdef float score
    while enemy != council.seat:
        army = &council.state.armies[enemy]
        for index in range(army.stack_count):
            goal = army.stacks[index]
            steps = steps_to(chart, goal)[cell]
            if steps > council.state.movement or chart.world.point_at[goal] != NO_POINT:
                continue
            units = crews_in(group) if is_land(&chart.world.base, goal) else units_in(group)
            if units:
                score = rate(council, attack_worth(council, goal, units, 0.3), steps)
                offer_mission(council, mission(MARCH, cell, goal, group), score)
            if is_armed:
                score = rate(council, <float>0.5 * shot_worth(council, goal), steps)
                offer_mission(council, mission(APPROACH, cell, goal, group), score)
        enemy = chart.world.base.next_seat[enemy]


cdef void propose_missions(Council* council, int cell) noexcept nogil:
    cdef int point = council.chart.world.point_at[cell], group = force_at(council.state, council.seat, cell) & UNITS
    if enemies_at(council.state, council.seat, cell):
        return
    if point != NO_POINT and council.state.holders[point] == NOBODY:  # one unit stays to take the point
        group -= group_of(1, 0) if ships_in(group) else group_of(0, 1)
    if not group:
        return
    council.forgone = staying_worth(council, cell, group)
    if is_land(&council.chart.world.base, cell):
        survey_ashore(council, cell, crews_in(group), True)
    else:
        survey_afloat(council, cell, group, True)
    propose_raids(council, cell, group)


cdef inline bint has_shot_to_spend(const Council* council) noexcept nogil:
    cdef int ball = council.chart.world.base.cannonball
    return council.army.hand.count[ball] or council.army.gold >= council.chart.world.base.cards[ball].price


cdef float shot_worth(const Council* council, int target) noexcept nogil:
    """C8, C10: an unanswered shot takes one unit, or frees a bare point."""
    cdef const ConquestChart* chart = council.chart
    if not is_target(chart.world, council.state, council.seat, target):
        return 0
    cdef int enemy = enemy_at(council.state, council.seat, target), force = force_at(council.state, enemy, target)
    cdef const Army* army = &council.state.armies[enemy]
    cdef float odds, worth = UNIT_WORTH * (1 + (not crews_in(force)))
    if not force & UNITS:
        worth = holding_worth(council, enemy, chart.world.point_at[target])
    if not (guns_in(force) and army.hand.count[chart.world.base.cannonball]):
        return worth
    odds = contest_odds(&chart.base, council.army.hand.ranged + 1, army.hand.ranged + guns_in(force))
    return odds * worth - (1 - odds) * UNIT_WORTH


cdef void propose_recruits(Council* council) noexcept nogil:
    """A unit is bought where it would have the best mission, or where a city is in danger."""
    cdef const ConquestChart* chart = council.chart
    cdef const ConquestState* state = council.state
    cdef const Point* place
    cdef int index, city, garrison
    cdef float score, best
    for index in range(chart.world.city_count):
        city = chart.world.cities[index]
        if state.holders[city] != council.seat:
            continue
        place = &chart.world.points[city]
        garrison = crews_in(force_at(state, council.seat, place.cell))
        if may_buy_crew(chart.world, state, council.seat, city):
            score = <float>0.08 / (1 + garrison) if council.threat[city] <= chart.world.movement else 0
            if state.movement:
                best = survey_ashore(council, place.cell, garrison + 1, False)
                score = max(score, best * (<float>0.9 if garrison < 2 else <float>0.3))
            offer(council.shortlist, event_of(BUY_CREW, place.cell, 0), score)
        if not force_at(state, council.seat, place.port) and may_buy_ship(chart.world, state, council.seat, city):
            score = <float>0.04 * (council.army.ships == 0)
            if state.movement:
                garrison += not garrison and council.army.gold >= chart.world.ship_price + chart.world.crew_price
                score = <float>0.7 * survey_afloat(council, place.port, group_of(1, garrison), False)
            offer(council.shortlist, event_of(BUY_SHIP, place.port, 0), score)


cdef void propose_cards(Council* council) noexcept nogil:
    """Cards score little, so that they are bought last, when the turn's fights are known."""
    cdef const ConquestChart* chart = council.chart
    cdef const Army* army = council.army
    cdef const Card* card
    cdef Event shots[MAX_SHOTS]
    cdef int index, shot, good_shots
    cdef float score
    cdef bint is_rich = army.gold >= 2 * chart.world.ship_price
    for index in range(chart.world.base.card_count):
        card = &chart.world.base.cards[index]
        if not can_buy(&chart.world.base, &army.hand, army.gold, index):
            continue
        score = <float>0.02 * (card.melee > 0) + (<float>0.045 * card.melee + <float>0.02 * card.ranged) / card.price
        score += <float>0.002 * card.melee + <float>0.028 * is_rich
        if index == chart.world.base.cannonball:
            good_shots = 0
            for shot in range(list_shots(chart.world, council.state, shots)):
                good_shots += shot_worth(council, second_of(shots[shot])) > UNIT_WORTH / 2
            score += <float>0.1 if good_shots > army.hand.count[index] else <float>0.005
        elif index == chart.world.base.camouflage:
            score += <float>0.004
        offer(council.shortlist, event_of(BUY_CARD, index, 0), score)


cdef void propose_shots(Council* council) noexcept nogil:
    cdef Event shots[MAX_SHOTS]
    cdef int index, guns
    cdef float worth
    offer(council.shortlist, HOLD, 0.1)
    for index in range(list_shots(council.chart.world, council.state, shots)):
        guns = guns_in(force_at(council.state, council.seat, first_of(shots[index])))
        worth = shot_worth(council, second_of(shots[index]))
        offer(council.shortlist, shots[index], <float>0.3 * worth + <float>0.01 * guns)


cdef void propose(const Chart* base_chart, const State* base, Shortlist* shortlist) noexcept nogil:
    cdef Council council
    cdef int index
    council.chart, council.state = <const ConquestChart*>base_chart, <const ConquestState*>base
    council.seat, council.shortlist = base.seat, shortlist
    council.army = &council.state.armies[base.seat]
    if base.phase == GUNNERY:
        appraise_areas(&council)
        propose_shots(&council)
        return
    if base.phase != ORDERS:
        offer(shortlist, FIRE, 0.3)
        offer(shortlist, HOLD, 0)
        return
    offer(shortlist, END, ENDING)
    if not (council.state.movement or council.army.gold):
        return
    appraise_areas(&council)
    scout(&council)
    muster(council.state, council.seat, &council.fleet)
    for index in range(council.army.stack_count if council.state.movement else 0):
        propose_missions(&council, council.army.stacks[index])
    council.forgone = 0
    propose_recruits(&council)
    propose_cards(&council)
