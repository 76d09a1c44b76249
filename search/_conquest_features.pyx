"""What the evaluator is told about each seat in Conquest. Counts are beside the board's size."""

from libc.stdint cimport uint8_t
from libc.string cimport memset

from shipadventure.engine._conquest cimport (
    MAX_AREAS, NO_AREA, Army, ConquestState, Point, Tally, force_at, members_in, units_in,
)
from shipadventure.engine._conquest_rules cimport count_points
from shipadventure.engine._contract cimport NOBODY, SEATS, is_land
from shipadventure.engine._events cimport crews_in
from shipadventure.search._conquest_chart cimport (
    DISTANT, POINT_ROW, ConquestChart, Fleet, lower, lower_by_stack, melee_odds, muster, steps_to,
)
from shipadventure.search._features cimport Row, close_row, open_row, put, put_flag, put_progress, put_ratio
from shipadventure.search._strategy cimport contest_odds


cdef enum:
    HORIZON = 16    # steps; a point further off than this counts as this far


cdef struct AreaView:   # one seat's prospects in one area
    int missing
    int steps           # from its nearest units to each missing point, summed
    int defenders       # the enemies' members on the missing points
    int exposed         # its own points there that an enemy can reach
    int guards          # its own units on those
    int enemy_steps     # the nearest enemy's, to any of its points there


cdef struct Prospects:
    AreaView areas[MAX_AREAS]
    int cities
    int free_in_reach
    int free_closeness
    int free_nearest_to
    int bare_in_reach
    int enemy_closeness
    int exposed_bare
    int exposed_guarded
    int exposed_cities
    int nearest[3]      # the steps to the three nearest points that it does not hold


cdef struct Scene:
    const ConquestChart* chart
    const ConquestState* state
    Tally tally
    uint8_t reach[SEATS][POINT_ROW]     # each seat's fewest steps to each point
    int afloat[SEATS]                   # crews aboard
    int stranded[SEATS]                 # crews with no ship within a turn
    int largest[SEATS]                  # units in the largest stack


cdef void measure_reach(Scene* scene, int seat) noexcept nogil:
    """Units that the seat could buy at once count too."""
    cdef const ConquestChart* chart = scene.chart
    cdef const Army* army = &scene.state.armies[seat]
    cdef const Point* city
    cdef uint8_t* reach = scene.reach[seat]
    cdef Fleet fleet
    cdef int index, ship, cell, force, fetch
    memset(reach, DISTANT, POINT_ROW)
    muster(scene.state, seat, &fleet)
    scene.afloat[seat] = scene.stranded[seat] = scene.largest[seat] = 0
    for index in range(army.stack_count):
        cell = army.stacks[index]
        force = force_at(scene.state, seat, cell)
        scene.largest[seat] = max(scene.largest[seat], units_in(force))
        lower_by_stack(chart, reach, cell, force)
        if not is_land(&chart.world.base, cell):
            scene.afloat[seat] += crews_in(force)
            continue
        fetch = DISTANT
        for ship in range(fleet.count):
            fetch = min(fetch, steps_to(chart, cell)[fleet.cells[ship]])
        scene.stranded[seat] += crews_in(force) * (fetch > chart.world.movement)
        lower(chart, reach, chart.ferried[cell], max(fetch - chart.to_shore[cell], 0))
    for index in range(chart.world.city_count if army.gold >= chart.world.crew_price else 0):
        if scene.state.holders[chart.world.cities[index]] == seat:
            city = &chart.world.points[chart.world.cities[index]]
            if army.gold >= chart.world.crew_price + chart.world.ship_price:
                lower(chart, reach, chart.ferried[city.cell], 0)
            else:
                lower(chart, reach, chart.with_crew[city.cell], 0)
            if army.gold >= chart.world.ship_price:
                lower(chart, reach, chart.ship_only[city.port], 0)


cdef inline void rank_nearest(int* nearest, int steps) noexcept nogil:
    nearest[2] = min(nearest[2], max(nearest[1], steps))
    nearest[1] = min(nearest[1], max(nearest[0], steps))
    nearest[0] = min(nearest[0], steps)


cdef void survey(const Scene* scene, int seat, Prospects* prospects) noexcept nogil:
    cdef const ConquestChart* chart = scene.chart
    cdef const Point* place
    cdef AreaView* area
    cdef AreaView outside
    cdef uint8_t threat[POINT_ROW]
    cdef int point, holder, steps, members, movement = chart.world.movement, rival = chart.world.base.next_seat[seat]
    memset(prospects, 0, sizeof(Prospects))
    memset(&outside, 0, sizeof(AreaView))
    memset(threat, DISTANT, POINT_ROW)
    prospects.nearest[0] = prospects.nearest[1] = prospects.nearest[2] = HORIZON
    for point in range(MAX_AREAS):
        prospects.areas[point].enemy_steps = HORIZON
    while rival != seat:
        lower(chart, threat, scene.reach[rival], 0)
        rival = chart.world.base.next_seat[rival]
    for point in range(chart.world.point_count):
        place = &chart.world.points[point]
        holder = scene.state.holders[point]
        area = &outside if place.area == NO_AREA else &prospects.areas[place.area]
        members = 0 if holder == NOBODY else members_in(force_at(scene.state, holder, place.cell))
        if holder == seat:
            prospects.cities += place.area == NO_AREA
            area.enemy_steps = min(area.enemy_steps, threat[point])
            if threat[point] <= movement:
                area.exposed += 1
                area.guards += members - 1
                prospects.exposed_bare += members == 1
                prospects.exposed_guarded += members > 1
                prospects.exposed_cities += place.area == NO_AREA
            continue
        steps = min(scene.reach[seat][point], HORIZON)
        area.missing += 1
        area.steps += steps
        area.defenders += members
        rank_nearest(prospects.nearest, steps + members - (members > 0))
        if holder == NOBODY:
            prospects.free_in_reach += steps <= movement
            prospects.free_closeness += (HORIZON - steps) * (HORIZON - steps)
            prospects.free_nearest_to += scene.reach[seat][point] < threat[point]
        else:
            prospects.bare_in_reach += members == 1 and steps <= movement
            prospects.enemy_closeness += (HORIZON - steps) * (HORIZON - steps) // members


cdef inline int effort(const AreaView* area) noexcept nogil:
    return 2 * area.missing + area.steps + 2 * area.defenders


cdef inline void put_area(Row* row, const Scene* scene, const AreaView* area) noexcept nogil:
    cdef int size = scene.chart.world.area_size
    put_ratio(row, "area_held", size - area.missing, size)
    put_flag(row, "area_whole", area.missing == 0)
    put_flag(row, "area_one_short", area.missing == 1)
    put_flag(row, "area_in_one_turn", area.steps <= scene.chart.world.movement)
    put_ratio(row, "area_near", max(0, 24 - area.steps), 24)
    put_ratio(row, "area_defenders", area.defenders, 4)
    put_ratio(row, "area_exposed", area.exposed, 3)
    put_ratio(row, "area_guards", area.guards, 3)
    put_ratio(row, "area_enemy_near", HORIZON - area.enemy_steps, HORIZON)


cdef inline void put_areas(Row* row, const Scene* scene, int seat, Prospects* prospects) noexcept nogil:
    """The three areas that are easiest to complete in full, and the way to a majority in sum."""
    cdef AreaView* areas = prospects.areas
    cdef int count = scene.chart.world.area_count, majority = count // 2 + 1, movement = scene.chart.world.movement
    cdef int index, place, steps = 0, missing = 0, defenders = 0, exposed = 0, squares = 0
    for index in range(1, count):
        place = index
        while place and effort(&areas[place]) < effort(&areas[place - 1]):
            areas[place], areas[place - 1] = areas[place - 1], areas[place]
            place -= 1
    for index in range(count):
        place = scene.chart.world.area_size - areas[index].missing
        squares += place * place
    for index in range(majority):
        steps += areas[index].steps
        missing += areas[index].missing
        defenders += areas[index].defenders
        exposed += areas[index].exposed
    for index in range(3):
        put_area(row, scene, &areas[index])
    put_ratio(row, "whole_areas", scene.tally.whole_areas[seat], majority)
    put_ratio(row, "concentration", squares, majority * scene.chart.world.area_size * scene.chart.world.area_size)
    put_flag(row, "has_majority", missing == 0)
    put_flag(row, "majority_one_short", missing <= 1)
    put_flag(row, "majority_in_one_turn", steps <= movement)
    put_flag(row, "majority_free_in_one_turn", steps <= movement and not defenders)
    put_flag(row, "majority_in_two_turns", steps <= 2 * movement)
    put_ratio(row, "majority_steps", steps, 24 * scene.chart.boxes)
    put_ratio(row, "majority_defenders", defenders, 4 * scene.chart.boxes)
    put_flag(row, "majority_safe", missing == 0 and not exposed)


cdef inline void put_points(Row* row, const Scene* scene, const Prospects* prospects) noexcept nogil:
    cdef int scale = 2 + 2 * scene.chart.boxes
    put_ratio(row, "cities", prospects.cities, 2 * scene.chart.boxes)
    put_ratio(row, "free_in_reach", prospects.free_in_reach, scale)
    put_ratio(row, "free_closeness", prospects.free_closeness, 160 * scale)
    put_ratio(row, "free_nearest_to", prospects.free_nearest_to, 2 * scale)
    put_ratio(row, "bare_in_reach", prospects.bare_in_reach, scale)
    put_ratio(row, "enemy_closeness", prospects.enemy_closeness, 128 * scale)
    put_ratio(row, "exposed_bare", prospects.exposed_bare, scale)
    put_ratio(row, "exposed_guarded", prospects.exposed_guarded, scale)
    put_ratio(row, "exposed_cities", prospects.exposed_cities, 1 + scene.chart.boxes)
    put_ratio(row, "first_goal_steps", prospects.nearest[0], 6)
    put_ratio(row, "second_goal_steps", prospects.nearest[1], 6)
    put_ratio(row, "third_goal_steps", prospects.nearest[2], 8)


cdef inline void put_forces(Row* row, const Scene* scene, int seat) noexcept nogil:
    cdef const ConquestChart* chart = scene.chart
    cdef const Army* army = &scene.state.armies[seat]
    cdef const Army* other
    cdef int score = 0, melee = 0, ranged = 0, units = 0, gold = 0, boxes = chart.boxes
    cdef int rival = chart.world.base.next_seat[seat]
    while rival != seat:
        other = &scene.state.armies[rival]
        score, gold = max(score, scene.tally.scores[rival]), max(gold, other.gold)
        units = max(units, other.ships + other.crews)
        melee, ranged = max(melee, other.hand.melee), max(ranged, other.hand.ranged)
        rival = chart.world.base.next_seat[rival]
    put_ratio(row, "boxes", boxes - 1, 8)
    put_ratio(row, "round", scene.state.base.round, 8 + 2 * boxes)
    put_ratio(row, "score", scene.tally.scores[seat], 8 * boxes)
    put_ratio(row, "score_lead", scene.tally.scores[seat] - score, 4 + 3 * boxes)
    put_ratio(row, "close_score_lead", scene.tally.scores[seat] - score, 2)
    put_flag(row, "gold_lead", army.gold > gold)
    put_flag(row, "no_units", army.stack_count == 0)
    put_flag(row, "has_ship", army.ships)
    put_ratio(row, "ships", army.ships, 1 + 2 * boxes)
    put_ratio(row, "crews", army.crews, 4 * boxes)
    put_ratio(row, "unit_lead", army.ships + army.crews - units, 2 + 2 * boxes)
    put_ratio(row, "stacks", army.stack_count, 4 * boxes)
    put_ratio(row, "crews_afloat", scene.afloat[seat], 2 + boxes)
    put_ratio(row, "crews_stranded", scene.stranded[seat], 2 + 2 * boxes)
    put_ratio(row, "largest_stack", scene.largest[seat], 4)
    put_ratio(row, "gold", army.gold, 2 * chart.world.crew_price)
    put_ratio(row, "wealth", army.gold, 8 * chart.world.ship_price)
    put_flag(row, "affords_crew", army.gold >= chart.world.crew_price)
    put_flag(row, "affords_ship", army.gold >= chart.world.ship_price)
    put_ratio(row, "melee", army.hand.melee, 4)
    put_ratio(row, "ranged", army.hand.ranged, 4)
    put(row, "melee_odds", melee_odds(chart, army.hand.melee - melee, 1, 1))
    put(row, "ranged_odds", contest_odds(&chart.base, army.hand.ranged, ranged))
    put_flag(row, "has_ball", army.hand.count[chart.world.base.cannonball])
    put_ratio(row, "balls", army.hand.count[chart.world.base.cannonball], 3)
    put_flag(row, "camouflage", army.hand.count[chart.world.base.camouflage])


cdef void describe(const Chart* base_chart, const State* base, Features* features) noexcept nogil:
    cdef Scene scene
    cdef Prospects prospects
    cdef Row row
    cdef int place, seat
    scene.chart, scene.state = <const ConquestChart*>base_chart, <const ConquestState*>base
    count_points(scene.chart.world, scene.state, &scene.tally)
    for place in range(base_chart.world.seat_count):
        measure_reach(&scene, base_chart.world.seats[place])
    for place in range(base_chart.world.seat_count):
        seat = base_chart.world.seats[place]
        survey(&scene, seat, &prospects)
        row = open_row(features, place)
        put_progress(&row, base_chart.world, base, seat)
        put_forces(&row, &scene, seat)
        put_points(&row, &scene, &prospects)
        put_areas(&row, &scene, seat, &prospects)
        close_row(&row)
