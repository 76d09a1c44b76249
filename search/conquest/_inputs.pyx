"""What the evaluator is told about each seat in Conquest. Counts are beside the board's size."""

from libc.stdint cimport int16_t, uint8_t

from shipadventure.engine._events cimport crews_in
from shipadventure.engine._random cimport scramble
from shipadventure.engine.conquest._state cimport MAX_AREAS, NO_CELL, Army, ConquestState, force_at
from shipadventure.search._parts cimport ANALYSING, DESCRIBING, SURVEYING, now_in
from shipadventure.search._strategy cimport contest_odds
from shipadventure.search.conquest._analysis cimport Power
from shipadventure.search.conquest._changes cimport revise
from shipadventure.search.conquest._sparse cimport put_sparse
from shipadventure.search.conquest._survey cimport HORIZON, Sums, View, survey
from shipadventure.search.conquest._tables cimport CITIES, ConquestTables, melee_odds
from shipadventure.search.network._inputs cimport Row, close_row, open_row, put, put_flag, put_progress, put_ratio


cdef inline int effort(const Sums* sums) noexcept nogil:
    return 2 * sums.missing + sums.steps + 2 * sums.defenders


cdef inline void put_area(Row* row, const Analysis* analysis, const View* area) noexcept nogil:
    cdef const Sums* sums = &area.sums.of
    cdef int size = analysis.tables.world.area_size
    put_ratio(row, "area_held", size - sums.missing, size)
    put_flag(row, "area_whole", sums.missing == 0)
    put_flag(row, "area_one_short", sums.missing == 1)
    put_flag(row, "area_in_one_turn", sums.steps <= analysis.tables.world.movement)
    put_ratio(row, "area_near", max(0, 24 - sums.steps), 24)
    put_ratio(row, "area_defenders", sums.defenders, 4)
    put_ratio(row, "area_exposed", sums.exposed, 3)
    put_ratio(row, "area_guards", sums.guards, 3)
    put_ratio(row, "area_enemy_near", HORIZON - area.enemy_steps, HORIZON)
    put_ratio(row, "area_free", sums.free, size)
    put_flag(row, "area_all_in_reach", area.furthest <= analysis.tables.world.movement)
    put(row, "area_odds", area.winning)
    put(row, "area_odds_in_one_turn", area.winning * (sums.steps <= analysis.tables.world.movement))
    put(row, "area_risk", area.losing)
    put(row, "area_spoiling", area.spoiling)


cdef inline void rank_areas(const Prospects* prospects, int count, uint8_t* order) noexcept nogil:
    """The easiest to complete comes first. Counting the easier ones needs no branch."""
    cdef int16_t efforts[16]
    cdef int16_t rank
    cdef int index, other
    for index in range(16):
        efforts[index] = 0x7FFF
    for index in range(count):
        efforts[index] = 16 * effort(&prospects.areas[index].sums.of) + index
    for index in range(count):
        rank = 0
        for other in range(16):
            rank += efforts[other] < efforts[index]
        order[rank] = index


cdef inline void put_areas(Row* row, const Analysis* analysis, int seat, const Prospects* prospects) noexcept nogil:
    """The three areas that are easiest to complete in full, and the way to a majority in sum."""
    cdef const View* area
    cdef uint8_t order[MAX_AREAS]
    cdef int count = analysis.tables.world.area_count, majority = count // 2 + 1
    cdef int area_size = analysis.tables.world.area_size, movement = analysis.tables.world.movement
    cdef int index, steps = 0, missing = 0, defenders = 0, exposed = 0, squares = 0
    cdef float winning = 1, losing = 0
    rank_areas(prospects, count, order)
    for index in range(count):
        squares += prospects.areas[index].sums.of.held * prospects.areas[index].sums.of.held
    for index in range(majority):
        area = &prospects.areas[order[index]]
        steps += area.sums.of.steps
        missing += area.sums.of.missing
        defenders += area.sums.of.defenders
        exposed += area.sums.of.exposed
        winning, losing = winning * area.winning, max(losing, area.losing)
    for index in range(3):
        put_area(row, analysis, &prospects.areas[order[index]])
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
    cdef const Sums* sums = &prospects.board.of
    cdef const View* cities = &prospects.areas[CITIES]
    cdef int scale = 2 + 2 * analysis.tables.boxes
    put_ratio(row, "cities", cities.sums.of.held, 2 * analysis.tables.boxes)
    put_ratio(row, "free_in_reach", sums.free_in_reach, scale)
    put_ratio(row, "free_closeness", sums.free_closeness, 160 * scale)
    put_ratio(row, "free_nearest_to", sums.free_nearest_to, 2 * scale)
    put_ratio(row, "bare_in_reach", sums.bare_in_reach, scale)
    put_ratio(row, "enemy_closeness", sums.enemy_closeness, 128 * scale)
    put_ratio(row, "exposed_bare", sums.exposed_bare, scale)
    put_ratio(row, "exposed_guarded", sums.exposed - sums.exposed_bare, scale)
    put_ratio(row, "exposed_cities", cities.sums.of.exposed, 1 + analysis.tables.boxes)
    put_ratio(row, "first_goal_steps", prospects.nearest[0], 6)
    put_ratio(row, "second_goal_steps", prospects.nearest[1], 6)
    put_ratio(row, "third_goal_steps", prospects.nearest[2], 8)
    put_ratio(row, "points", sums.held, 6 * analysis.tables.boxes)
    put_ratio(row, "few_points", max(0, 3 - sums.held), 3)
    put(row, "likely_gains", prospects.gains / scale)
    put(row, "likely_losses", prospects.losses / scale)
    put(row, "best_attack", 2 * prospects.best_rate)
    put(row, "city_odds", cities.spoiling)
    put(row, "city_risk", cities.losing)
    put_ratio(row, "bare_in_own_guns", sums.in_own_guns, scale)
    put_ratio(row, "bare_under_guns", sums.under_guns, scale)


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


cdef uint64_t notes_key(const Tables* tables, const State* base) noexcept nogil:
    """Another turn or other cards change the odds of every fight, so little could be taken over."""
    cdef const Army* army
    cdef uint64_t key = base.seat + 8 * base.first
    cdef int place
    for place in range(tables.world.seat_count):
        army = &(<const ConquestState*>base).armies[tables.world.seats[place]]
        key = 64 * key + 2 * army.hand.melee + (army.hand.count[tables.world.cannonball] > 0)
    return scramble(key)


cdef void describe(const Tables* tables, const State* state, Features* features) noexcept nogil:
    cdef Notes* notes = <Notes*>features.notes
    cdef Analysis* analysis = &notes.analysis
    cdef Prospects* prospects
    cdef Row row
    cdef int place, seat
    now_in(features.whereabouts, ANALYSING)
    revise(analysis, &notes.changes, <const ConquestTables*>tables, <const ConquestState*>state, features.continues)
    for place in range(tables.world.seat_count):
        seat, prospects = tables.world.seats[place], &notes.prospects[place]
        now_in(features.whereabouts, SURVEYING)
        survey(analysis, &notes.changes, seat, prospects, features.continues)
        now_in(features.whereabouts, DESCRIBING)
        row = open_row(features, place)
        put_progress(&row, tables.world, state, seat)
        put_forces(&row, analysis, seat)
        put_points(&row, analysis, prospects)
        put_next_turn(&row, analysis, seat, prospects)
        put_areas(&row, analysis, seat, prospects)
        close_row(&row)
    if features.names == NULL:
        put_sparse(features, analysis, &notes.changes, &notes.table)
