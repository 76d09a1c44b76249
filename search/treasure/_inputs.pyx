"""What the evaluator is told about each seat in Treasure Map.

Distances are in steps beside a move's length, and fights are exact odds, so that the inputs keep their meaning
with other components.
"""

from shipadventure.engine._bits cimport count_bits
from shipadventure.engine._common_rules cimport can_buy
from shipadventure.engine._contract cimport FAR, SEATS, World
from shipadventure.engine.treasure._state cimport (
    FIRST_PIRATE, NOWHERE, PIECES, PIRATES, ROVERS, TEMPLES, CellSet, Player, Rover, TreasureState, carries_map,
)
from shipadventure.search._parts cimport ANALYSING, DESCRIBING, ENCODING, now_in
from shipadventure.search.network._inputs cimport Row, open_row, put, put_flag, put_progress, put_ratio
from shipadventure.search.treasure._analysis cimport Analysis, Strike, Tour, analyse, is_under_guns
from shipadventure.search.treasure._board_inputs cimport put_board
from shipadventure.search.treasure._sparse cimport put_sparse
from shipadventure.search.treasure._tables cimport (
    DISTANT, TreasureTables, kinds_in, owned_pieces, piece_set, pieces_in, steps_to, steps_to_fire,
)
from shipadventure.search.treasure._values cimport odds_against


cdef inline float loot_of(const Player* player) noexcept nogil:
    return (pieces_in(&player.carried) + count_bits(player.carried.tokens)) * <float>0.33


cdef inline void put_steps(
    Row* row, const char* one, const char* two, const char* near, int steps, int move
) noexcept nogil:
    put_flag(row, one, steps <= move)
    put_flag(row, two, steps <= 2 * move)
    put_ratio(row, near, max(0, 20 - steps), 20)


cdef inline void put_goods(Row* row, const Analysis* analysis, const Player* player) noexcept nogil:
    cdef const TreasureState* state = analysis.state
    cdef const World* base = analysis.tables.base.world
    cdef int owned = owned_pieces(player), carried = kinds_in(piece_set(player.carried.pieces))
    cdef int tokens = count_bits(player.carried.tokens), all_tokens = tokens + count_bits(player.stored.tokens)
    cdef int missing = state.needed - kinds_in(owned), levels_left = analysis.tables.world.last_level - state.level
    cdef int diggable = kinds_in(piece_set(state.supply) & ~owned)
    cdef int short_after_digs = missing - min(all_tokens, 4 if levels_left else diggable)
    cdef int tokens_to_be_had = all_tokens + count_bits(state.temples)
    put_flag(row, "carries_map", carried >= state.needed)
    put_flag(row, "owns_map", missing <= 0)
    put_flag(row, "one_piece_short", missing <= 1)
    put_flag(row, "two_pieces_short", missing <= 2)
    put_ratio(row, "kinds_carried", carried, 4)
    put_ratio(row, "kinds_owned", kinds_in(owned), 4)
    put_ratio(row, "spare_pieces", pieces_in(&player.carried) + pieces_in(&player.stored) - kinds_in(owned), 2)
    put_ratio(row, "pieces_stored", pieces_in(&player.stored), 2)
    put_ratio(row, "tokens_carried", tokens, 2)
    put_ratio(row, "tokens_stored", all_tokens - tokens, 2)
    put_ratio(row, "useful_tokens", min(all_tokens, diggable), 2)
    put_flag(row, "map_after_digs", short_after_digs <= 0)
    put_flag(row, "one_short_after_digs", short_after_digs <= 1)
    put_flag(row, "map_without_robbing", levels_left or min(diggable, tokens_to_be_had) >= missing)
    put_ratio(row, "gold", player.carried.gold, 12)
    cdef int bribe = analysis.tables.world.bribe
    put_ratio(row, "small_change", min(player.carried.gold, bribe), max(bribe, 1))
    put_ratio(row, "gold_stored", player.stored.gold, 12)
    put_flag(row, "can_bribe", player.carried.gold >= analysis.tables.world.bribe)
    put_flag(row, "has_ball", player.hand.count[base.cannonball])
    put_ratio(row, "balls", player.hand.count[base.cannonball], 3)
    put_flag(row, "camouflage", player.hand.count[base.camouflage])
    put_flag(row, "affords_ball", can_buy(base, &player.hand, player.carried.gold, base.cannonball))
    put_flag(row, "affords_camouflage", can_buy(base, &player.hand, player.carried.gold, base.camouflage))
    put_ratio(row, "melee", player.hand.melee, 4)
    put_ratio(row, "ranged", player.hand.ranged, 4)


cdef inline void put_supply(Row* row, const Analysis* analysis, int seat) noexcept nogil:
    """What is left to dig decides who can finish a map without a fight."""
    cdef const TreasureState* state = analysis.state
    cdef int piece, owned = owned_pieces(&state.players[seat]), last_copies = 0, rivals_lack = 0
    cdef int diggable = kinds_in(piece_set(state.supply) & ~owned), rival = analysis.tables.world.base.next_seat[seat]
    cdef bint is_last_level = state.level == analysis.tables.world.last_level
    for piece in range(PIECES):
        last_copies |= (state.supply[piece] == 1) << piece
    while rival != seat:
        rivals_lack |= ~owned_pieces(&state.players[rival])
        rival = analysis.tables.world.base.next_seat[rival]
    put_ratio(row, "kinds_to_dig", diggable, 3)
    put_ratio(row, "kinds_out_of_supply", is_last_level * max(0, state.needed - kinds_in(owned) - diggable), 2)
    put_ratio(row, "kinds_to_deny", is_last_level * kinds_in(last_copies & rivals_lack), 2)
    put_ratio(row, "kinds_at_risk", is_last_level * kinds_in(last_copies & ~owned), 2)


cdef inline void put_digging(Row* row, const Analysis* analysis, int seat) noexcept nogil:
    cdef const TreasureTables* tables = analysis.tables
    cdef const TreasureState* state = analysis.state
    cdef const Player* player = &state.players[seat]
    cdef const Tour* tour = &analysis.tours[seat]
    cdef int temple, missing = state.needed - kinds_in(owned_pieces(player)), steps = tour.steps
    cdef int home = steps_to(tables, player, tables.world.cities[seat]), goal = DISTANT, onward = DISTANT
    cdef bint has_enough = tour.sites >= missing
    for temple in range(TEMPLES if tour.last_site != NOWHERE else 0):
        if state.temples >> temple & 1:
            onward = min(onward, tables.ferried[tables.world.temples[temple]][tour.last_site])
    put_steps(row, "site_in_one", "site_in_two", "site_near", tour.first_steps, analysis.move)
    put_flag(row, "site_in_three", tour.first_steps <= 3 * analysis.move)
    put_flag(row, "second_site_in_one", tour.second_steps <= analysis.move)
    put_ratio(row, "temple_near_site", max(0, 12 - onward), 12)
    put_ratio(row, "tour_with_map", max(0, 32 - steps) * has_enough, 32)
    put_ratio(row, "short_tour_with_map", max(0, 5 - tables.turns[min(steps, 255)]) * has_enough, 3)
    put_ratio(row, "tour", steps, 24)
    put_ratio(row, "sites_under_guns", tour.barred, 1)
    put_flag(row, "eldorado_under_guns", state.eldorado != NOWHERE and is_under_guns(analysis, seat, state.eldorado))
    steps += 2 * analysis.move * max(missing - tour.sites, 0)  # a temple and its site for each token still to be drawn
    steps -= analysis.move * (tables.world.base.limit - state.base.round + 1)
    put_ratio(row, "short_of_time", max(0, 16 + steps), 16)
    if state.eldorado != NOWHERE:
        goal = steps_to(tables, player, state.eldorado)
    put_ratio(row, "eldorado_near", max(0, 20 - goal), 20)
    put_flag(row, "eldorado_in_one", goal <= analysis.move)
    if not carries_map(state, seat):
        goal = DISTANT
    put_steps(row, "wins_in_one", "wins_in_two", "win_near", goal, analysis.move)
    put_flag(row, "home_in_one", home <= analysis.move)
    put_ratio(row, "home_near", max(0, 20 - home), 20)


cdef inline void put_ambush(Row* row, const Analysis* analysis, int seat) noexcept nogil:
    """Whether a rival can be waiting at the seat's next site, or at El Dorado."""
    cdef const TreasureTables* tables = analysis.tables
    cdef const Player* player = &analysis.state.players[seat]
    cdef const Player* other
    cdef int goal = analysis.tours[seat].goal, rival = tables.world.base.next_seat[seat], own = 0, nearest = DISTANT
    cdef int steps
    cdef float odds, worst = 0
    if goal != NOWHERE:
        own = tables.turns[steps_to(tables, player, goal)]
    while goal != NOWHERE and rival != seat:
        other = &analysis.state.players[rival]
        steps, odds = steps_to(tables, other, goal), odds_against(tables, analysis.state, 2 * rival, 2 * seat, False)
        if other.hand.count[tables.world.base.cannonball] and not player.hand.count[tables.world.base.camouflage]:
            steps, odds = min(steps, steps_to_fire(tables, other, goal)), 1
        nearest, worst = min(nearest, steps), max(worst, odds * (steps <= own * analysis.move))
        rival = tables.world.base.next_seat[rival]
    put(row, "ambush", worst)
    put(row, "ambush_loot", worst * loot_of(player))
    put_ratio(row, "ambush_near", max(0, 8 + own * analysis.move - nearest), 12)


cdef inline void put_temples(Row* row, const Analysis* analysis, int seat) noexcept nogil:
    """The full ones, and the empty ones, which the next level fills."""
    cdef const TreasureTables* tables = analysis.tables
    cdef const TreasureState* state = analysis.state
    cdef int index, steps, rival, rival_steps, leads = 0, firsts = 0, later_leads = 0, target = 0, move = analysis.move
    cdef int nearest = DISTANT, second = DISTANT, later = DISTANT, later_second = DISTANT
    cdef int soon = max(0, 3 - max(count_bits(state.temples), 1)) * (state.level < tables.world.last_level)
    for index in range(TEMPLES):
        steps = analysis.temple_steps[seat][index]
        rival, rival_steps = tables.world.base.next_seat[seat], DISTANT
        while rival != seat:
            rival_steps = min(rival_steps, analysis.temple_steps[rival][index] - move * (analysis.waits[rival] >= 0))
            rival = tables.world.base.next_seat[rival]
        if not state.temples >> index & 1:
            later, later_second = min(later, steps), min(later_second, max(later, steps))
            later_leads += max(-6, min(6, rival_steps - steps + move * (analysis.waits[seat] >= 0))) + 6
            continue
        if steps < nearest:
            target = index
        nearest, second = min(nearest, steps), min(second, max(nearest, steps))
        steps -= move * (analysis.waits[seat] >= 0)
        leads += max(-6, min(6, rival_steps - steps)) + 6
        firsts += (steps + 2 * move - 1) // move < (rival_steps + 2 * move - 1) // move
    put_steps(row, "temple_in_one", "temple_in_two", "temple_near", nearest, move)
    put_ratio(row, "second_temple_near", max(0, 20 - second), 20)
    put_flag(row, "second_temple_in_two", second <= 2 * analysis.move)
    put_flag(row, "temple_under_guns", state.temples and is_under_guns(analysis, seat, tables.world.temples[target]))
    put_ratio(row, "temple_leads", leads, 24)
    put_ratio(row, "temples_first", firsts, 2)
    put_ratio(row, "next_level_soon", soon, 2)
    put_ratio(row, "next_temple_in_one", soon * (later <= analysis.move), 2)
    put_ratio(row, "next_temples_near", soon * max(0, 24 - later - later_second), 48)
    put_ratio(row, "next_temple_leads", soon * later_leads, 72)


cdef inline void put_places(Row* row, const Analysis* analysis, int seat) noexcept nogil:
    cdef const TreasureTables* tables = analysis.tables
    cdef const Player* player = &analysis.state.players[seat]
    cdef const CellSet* in_reach = &tables.world.in_reach[player.ship]
    cdef int index, coins = 0, city = DISTANT, boarding = tables.world.travel[player.ship][player.crew]
    cdef int revenge = tables.by_ship[player.crew][tables.world.ports[seat]]  # a beaten crew restarts in its port
    for index in range(SEATS):
        city = min(city, steps_to(tables, player, tables.world.cities[index]))
    for index in range(3):
        coins += count_bits(analysis.state.coins.words[index] & in_reach.words[index])
    put_flag(row, "city_in_one", city <= analysis.move)
    put_flag(row, "city_in_two", city <= 2 * analysis.move)
    put_ratio(row, "city_near", max(0, 12 - city), 12)
    put_ratio(row, "coins_in_reach", coins, 6)
    put_flag(row, "ashore", boarding > 0)
    put_flag(row, "marooned", boarding == FAR)
    put_ratio(row, "steps_to_ship", tables.rescue[player.ship][player.crew] if boarding == FAR else boarding, 6)
    put_flag(row, "on_neutral_cell", not tables.exposed[player.crew])
    put_flag(row, "port_in_one", revenge <= analysis.move + 1)
    put_ratio(row, "port_near", max(0, 12 - revenge), 12)


cdef inline void put_prey(Row* row, const Analysis* analysis, int seat) noexcept nogil:
    """The rival most worth robbing."""
    cdef const TreasureState* state = analysis.state
    cdef const Strike* strike
    cdef Strike best = Strike(DISTANT, DISTANT, DISTANT, 0, 0, False)
    cdef int rival = analysis.tables.world.base.next_seat[seat], owned = owned_pieces(&state.players[seat])
    cdef int gained, best_gained = 0, prey = seat
    cdef float appeal, best_appeal = -1, loot = 0
    while rival != seat:
        strike = &analysis.strikes[seat][rival]
        gained = kinds_in(piece_set(state.players[rival].carried.pieces) & ~owned)
        appeal = 1 + gained + 3 * loot_of(&state.players[rival])
        appeal *= strike.odds + strike.later_odds * 2 / (4 + strike.steps)
        if appeal > best_appeal:
            best, best_appeal, best_gained, prey = strike[0], appeal, gained, rival
            loot = loot_of(&state.players[rival])
        rival = analysis.tables.world.base.next_seat[rival]
    cdef bint makes_map = kinds_in(owned) < state.needed <= kinds_in(owned) + best_gained
    put(row, "strike", best.odds)
    put(row, "strike_later", best.later_odds)
    put(row, "strike_loot", best.odds * loot)
    put(row, "strike_loot_now", best.odds * loot * (analysis.waits[seat] == 0))
    put(row, "strike_loot_in_two", best.later_odds * loot * (best.steps <= 2 * analysis.move))
    put(row, "strike_makes_map", best.odds * makes_map)
    put_flag(row, "strike_in_two", best.steps <= 2 * analysis.move)
    put_ratio(row, "strike_near", max(0, 16 - best.steps), 16)
    put_flag(row, "melee_in_one", best.melee_steps <= analysis.move)
    put_flag(row, "melee_in_two", best.melee_steps <= 2 * analysis.move)
    put_flag(row, "shot_in_one", best.gun_steps <= analysis.move)
    put(row, "melee_odds", odds_against(analysis.tables, state, 2 * seat, 2 * prey, False))
    put(row, "ranged_odds", odds_against(analysis.tables, state, 2 * seat, 2 * prey, True))
    put_ratio(row, "kinds_to_rob", best_gained, 2)
    put_flag(row, "robbing_makes_map", makes_map)
    put_flag(row, "strike_at_ship", best.hits_ship)


cdef inline void put_threats(Row* row, const Analysis* analysis, int seat) noexcept nogil:
    """The worst that any rival can do. The compass can give one two moves in a row."""
    cdef const Strike* strike
    cdef int rival = analysis.tables.world.base.next_seat[seat], steps = DISTANT
    cdef float threat = 0, first = 0, in_two = 0, later = 0, loot = loot_of(&analysis.state.players[seat])
    cdef bint ship_threatened = False
    while rival != seat:
        strike = &analysis.strikes[rival][seat]
        threat, later = max(threat, strike.odds), max(later, strike.later_odds)
        steps = min(steps, strike.steps)
        ship_threatened |= strike.hits_ship
        if <unsigned>analysis.waits[rival] < <unsigned>analysis.waits[seat]:  # no turn coming is the longest wait
            first = max(first, strike.odds)
            in_two = max(in_two, strike.later_odds * (strike.steps <= 2 * analysis.move))
        rival = analysis.tables.world.base.next_seat[rival]
    put(row, "threat", threat)
    put(row, "threat_later", later)
    put(row, "threat_loot", threat * loot)
    put(row, "threat_loot_first", first * loot)
    put(row, "threat_loot_twice", in_two * loot)
    put_ratio(row, "threat_near", max(0, 16 - steps), 16)
    put_flag(row, "ship_threatened", ship_threatened)


cdef inline void put_rovers(Row* row, const Analysis* analysis, int seat) noexcept nogil:
    cdef const TreasureTables* tables = analysis.tables
    cdef const Player* player = &analysis.state.players[seat]
    cdef const Rover* rover
    cdef int index, chasers = 0, nearest = DISTANT, hoarded = 0, hoard_steps = DISTANT, galleon = DISTANT, wanted
    cdef int owned = owned_pieces(player), bounty = tables.world.levels[analysis.state.level].bounty
    cdef float odds = odds_against(tables, analysis.state, 2 * seat, FIRST_PIRATE, False)
    for index in range(ROVERS):
        rover = &analysis.state.rovers[index]
        if rover.at == NOWHERE:
            continue
        if rover.chasing == seat:
            chasers += 1
            nearest = min(nearest, tables.world.by_sea[rover.at][player.ship])
        wanted = kinds_in(piece_set(rover.hoard.pieces) & ~owned) + count_bits(rover.hoard.tokens)
        if wanted > hoarded:
            hoarded, hoard_steps = wanted, steps_to(tables, player, rover.at)
        if index == PIRATES:
            galleon = steps_to_fire(tables, player, rover.at)
    cdef bint is_caught = nearest <= tables.world.pirate_steps and tables.exposed[player.ship]
    cdef bint is_at_stake = player.ship == player.crew and player.carried.gold < tables.world.bribe
    put_ratio(row, "chasers", chasers, 2)
    put_flag(row, "caught_this_round", is_caught)
    put_flag(row, "caught_next_round", nearest <= 2 * tables.world.pirate_steps)
    put(row, "caught_loot", (is_caught and is_at_stake) * (1 - odds) * loot_of(player))
    put_flag(row, "caught_empty", is_caught and player.ship != player.crew and player.carried.gold < tables.world.bribe)
    put_ratio(row, "chaser_near", max(0, 8 - nearest), 8)
    put(row, "odds_against_pirates", odds)
    put(row, "ranged_odds_against_pirates", odds_against(tables, analysis.state, 2 * seat, FIRST_PIRATE, True))
    put_ratio(row, "hoard_wanted", hoarded, 2)
    put_ratio(row, "hoard_near", max(0, 16 - hoard_steps), 16)
    put_ratio(row, "hoard_in_one", hoarded * (hoard_steps <= analysis.move + 1), 2)
    put_flag(row, "galleon_in_one", galleon <= analysis.move)
    put_ratio(row, "bounty_near", min(bounty, 20) * max(0, 12 - galleon), 120)


cdef inline void put_stage(Row* row, const Analysis* analysis) noexcept nogil:
    cdef const TreasureState* state = analysis.state
    cdef int lull = analysis.tables.world.lull
    put_flag(row, "solo", analysis.tables.world.base.seat_count == 1)
    put_ratio(row, "levels_left", analysis.tables.world.last_level - state.level, 1)
    put_flag(row, "pirates_armed", analysis.tables.world.levels[state.level].pirate_guns)
    put_ratio(row, "full_temples", count_bits(state.temples), 4)
    put_flag(row, "no_full_temples", not state.temples)
    put_ratio(row, "pieces_waived", 4 - state.needed, 2)
    put_ratio(row, "lull", state.base.round - state.last_progress if lull else 0, max(lull, 1))
    put_flag(row, "eldorado_known", state.eldorado != NOWHERE)


cdef void describe(const Tables* tables, const State* state, Features* features) noexcept nogil:
    cdef Analysis analysis
    cdef Row row
    cdef int place, seat
    now_in(features.whereabouts, ANALYSING)
    analyse(&analysis, <const TreasureTables*>tables, <const TreasureState*>state)
    for place in range(tables.world.seat_count):
        seat = tables.world.seats[place]
        now_in(features.whereabouts, DESCRIBING)
        row = open_row(features, place)
        put_progress(&row, tables.world, state, seat)
        put_stage(&row, &analysis)
        put_goods(&row, &analysis, &analysis.state.players[seat])
        put_supply(&row, &analysis, seat)
        put_digging(&row, &analysis, seat)
        put_ambush(&row, &analysis, seat)
        put_temples(&row, &analysis, seat)
        put_places(&row, &analysis, seat)
        put_prey(&row, &analysis, seat)
        put_threats(&row, &analysis, seat)
        put_rovers(&row, &analysis, seat)
        put_board(&row, analysis.tables, seat)
    if features.names == NULL:
        now_in(features.whereabouts, ENCODING)
        put_sparse(features, &analysis)
