"""What the evaluator is told about each seat in Conquest. Counts are beside the board's size."""

from shipadventure.engine._events cimport crews_in
from shipadventure.engine.conquest._state cimport NO_CELL, Army, ConquestState, force_at
from shipadventure.search._parts cimport ANALYSING, DESCRIBING, SURVEYING, now_in
from shipadventure.search._strategy cimport contest_odds
from shipadventure.search.conquest._analysis cimport HORIZON, Analysis, AreaView, Power, Prospects, analyse, survey
from shipadventure.search.conquest._sparse cimport put_sparse
from shipadventure.search.conquest._tables cimport ConquestTables, melee_odds
from shipadventure.search.network._inputs cimport Row, close_row, open_row, put, put_flag, put_progress, put_ratio


cdef inline int effort(const AreaView* area) noexcept nogil:
    return 2 * area.missing + area.steps + 2 * area.defenders


cdef inline void put_area(Row* row, const Analysis* analysis, const AreaView* area) noexcept nogil:
    cdef int size = analysis.tables.world.area_size
    put_ratio(row, "area_held", size - area.missing, size)
    put_flag(row, "area_whole", area.missing == 0)
    put_flag(row, "area_one_short", area.missing == 1)
    put_flag(row, "area_in_one_turn", area.steps <= analysis.tables.world.movement)
    put_ratio(row, "area_near", max(0, 24 - area.steps), 24)
    put_ratio(row, "area_defenders", area.defenders, 4)
    put_ratio(row, "area_exposed", area.exposed, 3)
    put_ratio(row, "area_guards", area.guards, 3)
    put_ratio(row, "area_enemy_near", HORIZON - area.enemy_steps, HORIZON)
    put_ratio(row, "area_free", area.free, size)
    put_flag(row, "area_all_in_reach", area.furthest <= analysis.tables.world.movement)
    put(row, "area_odds", area.winning)
    put(row, "area_odds_in_one_turn", area.winning * (area.steps <= analysis.tables.world.movement))
    put(row, "area_risk", area.losing)
    put(row, "area_spoiling", area.spoiling)


cdef inline void put_areas(Row* row, const Analysis* analysis, int seat, Prospects* prospects) noexcept nogil:
    """The three areas that are easiest to complete in full, and the way to a majority in sum."""
    cdef AreaView* areas = prospects.areas
    cdef int count = analysis.tables.world.area_count, majority = count // 2 + 1
    cdef int area_size = analysis.tables.world.area_size, movement = analysis.tables.world.movement
    cdef int index, place, steps = 0, missing = 0, defenders = 0, exposed = 0, squares = 0
    cdef float winning = 1, losing = 0
    for index in range(1, count):
        place = index
        while place and effort(&areas[place]) < effort(&areas[place - 1]):
            areas[place], areas[place - 1] = areas[place - 1], areas[place]
            place -= 1
    for index in range(count):
        place = analysis.tables.world.area_size - areas[index].missing
        squares += place * place
    for index in range(majority):
        steps += areas[index].steps
        missing += areas[index].missing
        defenders += areas[index].defenders
        exposed += areas[index].exposed
        winning, losing = winning * areas[index].winning, max(losing, areas[index].losing)
    for index in range(3):
        put_area(row, analysis, &areas[index])
    put_ratio(row, "whole_areas", analysis.tally.whole_areas[seat], majority)
    put_ratio(row, "concentration", squares, majority * area_size * area_size)
    put_flag(row, "has_majority", missing == 0)
    put_flag(row, "majority_one_short", missing <= 1)
    put_flag(row, "majority_in_one_turn", steps <= movement)
    put_flag(row, "majority_free_in_one_turn", steps <= movement and not defenders)
    put_flag(row, "majority_in_two_turns", steps <= 2 * movement)
    put_ratio(row, "majority_steps", steps, 24 * analysis.tables.boxes)
    put_ratio(row, "majority_defenders", defenders, 4 * analysis.tables.boxes)
    put_flag(row, "majority_safe", missing == 0 and not exposed)
    put(row, "majority_odds_in_one_turn", winning * (steps <= movement))
    put(row, "majority_odds_in_two_turns", winning * (steps <= 2 * movement))
    put(row, "majority_risk", losing * (missing == 0))


cdef inline void put_points(Row* row, const Analysis* analysis, const Prospects* prospects) noexcept nogil:
    cdef int scale = 2 + 2 * analysis.tables.boxes
    put_ratio(row, "cities", prospects.city_count, 2 * analysis.tables.boxes)
    put_ratio(row, "free_in_reach", prospects.free_in_reach, scale)
    put_ratio(row, "free_closeness", prospects.free_closeness, 160 * scale)
    put_ratio(row, "free_nearest_to", prospects.free_nearest_to, 2 * scale)
    put_ratio(row, "bare_in_reach", prospects.bare_in_reach, scale)
    put_ratio(row, "enemy_closeness", prospects.enemy_closeness, 128 * scale)
    put_ratio(row, "exposed_bare", prospects.exposed_bare, scale)
    put_ratio(row, "exposed_guarded", prospects.exposed_guarded, scale)
    put_ratio(row, "exposed_cities", prospects.cities.exposed, 1 + analysis.tables.boxes)
    put_ratio(row, "first_goal_steps", prospects.nearest[0], 6)
    put_ratio(row, "second_goal_steps", prospects.nearest[1], 6)
    put_ratio(row, "third_goal_steps", prospects.nearest[2], 8)
    put_ratio(row, "points", prospects.points, 6 * analysis.tables.boxes)
    put_ratio(row, "few_points", max(0, 3 - prospects.points), 3)
    put(row, "likely_gains", prospects.gains / scale)
    put(row, "likely_losses", prospects.losses / scale)
    put(row, "best_attack", 2 * prospects.best_rate)
    put(row, "city_odds", prospects.cities.spoiling)
    put(row, "city_risk", prospects.cities.losing)
    put_ratio(row, "bare_in_own_guns", prospects.in_own_guns, scale)
    put_ratio(row, "bare_under_guns", prospects.under_guns, scale)


cdef inline void put_next_turn(Row* row, const Analysis* analysis, int seat, const Prospects* prospects) noexcept nogil:
    cdef const ConquestTables* tables = analysis.tables
    cdef const Power* power = &analysis.powers[seat]
    cdef int aboard = 0 if power.flagship == NO_CELL else crews_in(force_at(analysis.state, seat, power.flagship))
    put_ratio(row, "next_gold", power.gold, 4 * tables.world.crew_price)
    put_flag(row, "next_affords_crew", power.gold >= tables.world.crew_price)
    put_flag(row, "next_affords_ship", power.gold >= tables.world.ship_price)
    put_flag(row, "next_affords_both", power.gold >= tables.world.crew_price + tables.world.ship_price)
    put_ratio(row, "next_melee", power.melee, 4)
    put_flag(row, "flagship_crewed", aboard)
    put_ratio(row, "flagship_crews", aboard, 3)
    put(row, "flagship_risk", prospects.flagship_risk)
    put_flag(row, "flagship_under_guns", prospects.flagship_under_guns)
    put_ratio(row, "flagship_enemy_near", HORIZON - prospects.flagship_steps, HORIZON)


cdef inline void put_forces(Row* row, const Analysis* analysis, int seat) noexcept nogil:
    cdef const ConquestTables* tables = analysis.tables
    cdef const Army* army = &analysis.state.armies[seat]
    cdef const Army* other
    cdef int score = 0, melee = 0, ranged = 0, units = 0, gold = 0, boxes = tables.boxes
    cdef int rival = tables.world.base.next_seat[seat]
    while rival != seat:
        other = &analysis.state.armies[rival]
        score, gold = max(score, analysis.tally.scores[rival]), max(gold, other.gold)
        units = max(units, other.ships + other.crews)
        melee, ranged = max(melee, other.hand.melee), max(ranged, other.hand.ranged)
        rival = tables.world.base.next_seat[rival]
    put_ratio(row, "boxes", boxes - 1, 8)
    put_ratio(row, "round", analysis.state.base.round, 8 + 2 * boxes)
    put_ratio(row, "score", analysis.tally.scores[seat], 8 * boxes)
    put_ratio(row, "score_lead", analysis.tally.scores[seat] - score, 4 + 3 * boxes)
    put_ratio(row, "close_score_lead", analysis.tally.scores[seat] - score, 2)
    put_flag(row, "has_score_lead", analysis.tally.scores[seat] > score)
    put_flag(row, "gold_lead", army.gold > gold)
    put_flag(row, "no_units", army.stack_count == 0)
    put_flag(row, "has_ship", army.ships)
    put_flag(row, "has_crew", army.crews)
    put_ratio(row, "ships", army.ships, 1 + 2 * boxes)
    put_ratio(row, "crews", army.crews, 4 * boxes)
    put_ratio(row, "unit_lead", army.ships + army.crews - units, 2 + 2 * boxes)
    put_ratio(row, "stacks", army.stack_count, 4 * boxes)
    put_ratio(row, "crews_afloat", analysis.powers[seat].afloat, 2 + boxes)
    put_ratio(row, "crews_stranded", analysis.powers[seat].stranded, 2 + 2 * boxes)
    put_ratio(row, "largest_stack", analysis.powers[seat].largest, 4)
    put_ratio(row, "gold", army.gold, 2 * tables.world.crew_price)
    put_ratio(row, "wealth", army.gold, 8 * tables.world.ship_price)
    put_flag(row, "affords_crew", army.gold >= tables.world.crew_price)
    put_flag(row, "affords_ship", army.gold >= tables.world.ship_price)
    put_ratio(row, "melee", army.hand.melee, 4)
    put_ratio(row, "ranged", army.hand.ranged, 4)
    put(row, "melee_odds", melee_odds(tables, army.hand.melee - melee, 1, 1))
    put(row, "ranged_odds", contest_odds(&tables.base, army.hand.ranged, ranged))
    put_flag(row, "has_ball", army.hand.count[tables.world.base.cannonball])
    put_ratio(row, "balls", army.hand.count[tables.world.base.cannonball], 3)
    put_flag(row, "camouflage", army.hand.count[tables.world.base.camouflage])


cdef void describe(const Tables* tables, const State* state, Features* features) noexcept nogil:
    cdef Analysis analysis
    cdef Prospects prospects
    cdef Row row
    cdef int place, seat
    now_in(features.whereabouts, ANALYSING)
    analyse(&analysis, <const ConquestTables*>tables, <const ConquestState*>state)
    for place in range(tables.world.seat_count):
        seat = tables.world.seats[place]
        now_in(features.whereabouts, SURVEYING)
        survey(&analysis, seat, &prospects)
        now_in(features.whereabouts, DESCRIBING)
        row = open_row(features, place)
        put_progress(&row, tables.world, state, seat)
        put_forces(&row, &analysis, seat)
        put_points(&row, &analysis, &prospects)
        put_next_turn(&row, &analysis, seat, &prospects)
        put_areas(&row, &analysis, seat, &prospects)
        close_row(&row)
    if features.names == NULL:
        put_sparse(features, &analysis)
