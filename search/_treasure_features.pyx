"""What the evaluator is told about each seat in Treasure Map.

Distances are in steps beside a move's length, and fights are exact odds, so that the inputs keep their meaning
with other components.
"""

from libc.stdint cimport uint32_t

from shipadventure.engine._bits cimport count_bits, lowest_bit
from shipadventure.engine._common_rules cimport can_buy
from shipadventure.engine._contract cimport FAR, SEATS, World
from shipadventure.engine._treasure cimport (
    FIRST_PIRATE, MAX_TOKENS, NOWHERE, PIRATES, ROVERS, TEMPLES, Player, Rover, TreasureState, is_marooned, site_of,
)
from shipadventure.search._features cimport (
    Row, close_row, open_row, put, put_flag, put_progress, put_ratio, turns_until,
)
from shipadventure.search._treasure_chart cimport (
    DISTANT, TreasureChart, kinds_in, owned_pieces, piece_set, pieces_in, steps_to, steps_to_fire,
)
from shipadventure.search._treasure_worth cimport odds_against

cdef int UNSEEN_ELDORADO = 8    # about the steps to a cell that is yet to be drawn


cdef struct Strike:     # one seat's next attack on another's crew
    int steps           # to the nearest way of attacking
    float odds          # of winning by the best way that is within one move
    float later_odds    # of winning by the best way, wherever the crew is
    bint hits_ship      # the empty ship is within one move


cdef struct Scene:
    const TreasureChart* chart
    const TreasureState* state
    int move
    int waits[SEATS]
    int temple_steps[SEATS][TEMPLES]
    Strike strikes[SEATS][SEATS]    # by attacker, then by target


cdef inline void put_steps(
    Row* row, const char* one, const char* two, const char* near, int steps, int move
) noexcept nogil:
    put_flag(row, one, steps <= move)
    put_flag(row, two, steps <= 2 * move)
    put_ratio(row, near, max(0, 20 - steps), 20)


cdef Strike plan_strike(const Scene* scene, int seat, int target) noexcept nogil:
    cdef const TreasureChart* chart = scene.chart
    cdef const Player* attacker = &scene.state.players[seat]
    cdef const Player* victim = &scene.state.players[target]
    cdef int ball = chart.world.base.cannonball, gun_steps
    cdef bint ashore = victim.crew != victim.ship, is_armed = attacker.hand.count[ball]
    cdef Strike strike
    cdef float shot = 1
    strike.steps = steps_to(chart, attacker, victim.crew)
    if is_marooned(chart.world, attacker.ship, attacker.crew) and not ashore:
        strike.steps = chart.by_ship[victim.crew][attacker.ship]
    strike.later_odds = odds_against(chart, scene.state, 2 * seat, 2 * target, False)
    strike.odds = strike.later_odds * (strike.steps <= scene.move and chart.exposed[victim.crew] != 0)
    if is_armed and not (ashore and victim.hand.count[chart.world.base.camouflage]):
        gun_steps = steps_to_fire(chart, attacker, victim.crew)
        if not ashore and victim.hand.count[ball]:
            shot = odds_against(chart, scene.state, 2 * seat, 2 * target, True)
        strike.steps = min(strike.steps, gun_steps)
        strike.later_odds = max(strike.later_odds, shot)
        strike.odds = max(strike.odds, shot * (gun_steps <= scene.move))
    strike.hits_ship = ashore and steps_to_fire(chart, attacker, victim.ship) + (not is_armed) <= scene.move
    return strike


cdef inline void put_goods(Row* row, const Scene* scene, const Player* player) noexcept nogil:
    cdef const TreasureState* state = scene.state
    cdef const World* base = scene.chart.base.world
    cdef int owned = owned_pieces(player), carried = kinds_in(piece_set(player.carried.pieces))
    cdef int tokens = count_bits(player.carried.tokens), all_tokens = tokens + count_bits(player.stored.tokens)
    cdef int missing = state.needed - kinds_in(owned), levels_left = scene.chart.world.last_level - state.level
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
    put_ratio(row, "gold_stored", player.stored.gold, 12)
    put_flag(row, "can_bribe", player.carried.gold >= scene.chart.world.bribe)
    put_flag(row, "has_ball", player.hand.count[base.cannonball])
    put_ratio(row, "balls", player.hand.count[base.cannonball], 3)
    put_flag(row, "camouflage", player.hand.count[base.camouflage])
    put_flag(row, "affords_ball", can_buy(base, &player.hand, player.carried.gold, base.cannonball))
    put_flag(row, "affords_camouflage", can_buy(base, &player.hand, player.carried.gold, base.camouflage))
    put_ratio(row, "melee", player.hand.melee, 4)
    put_ratio(row, "ranged", player.hand.ranged, 4)


cdef inline int leg(const TreasureChart* chart, const Player* player, int start, int goal) noexcept nogil:
    """The first leg of a tour has no start but where the player is."""
    return steps_to(chart, player, goal) if start == NOWHERE else chart.ferried[goal][start]


cdef int tour(const Scene* scene, const Player* player, int* stops, int count, int wanted, int* first) noexcept nogil:
    """The steps to visit `wanted` of the stops, nearest first, and then El Dorado."""
    cdef const TreasureChart* chart = scene.chart
    cdef int index, steps, nearest, best, at = NOWHERE, total = 0
    first[0] = DISTANT
    for _ in range(min(wanted, count)):
        best, nearest = FAR, 0
        for index in range(count):
            steps = leg(chart, player, at, stops[index])
            if steps < best:
                best, nearest = steps, index
        if at == NOWHERE:
            first[0] = best
        total += scene.move * ((best + scene.move - 1) // scene.move)
        at, count = stops[nearest], count - 1
        stops[nearest] = stops[count]
    if scene.state.eldorado == NOWHERE:
        return total + UNSEEN_ELDORADO
    return total + leg(chart, player, at, scene.state.eldorado)


cdef inline bint is_under_guns(const Scene* scene, const Player* player, int cell) noexcept nogil:
    """T14: whether a pirate would shoot the crew as it came to this land cell."""
    cdef const TreasureState* state = scene.state
    cdef int pirate
    if not scene.chart.world.levels[state.level].pirate_guns or player.hand.count[scene.chart.world.base.camouflage]:
        return False
    for pirate in range(PIRATES):
        if state.rovers[pirate].at != NOWHERE and scene.chart.world.gap[cell][state.rovers[pirate].at] == 1:
            return True
    return False


cdef inline void put_digging(Row* row, const Scene* scene, int seat) noexcept nogil:
    cdef const TreasureChart* chart = scene.chart
    cdef const TreasureState* state = scene.state
    cdef const Player* player = &state.players[seat]
    cdef int stops[MAX_TOKENS]
    cdef int first, barred = 0, count = 0, missing = state.needed - kinds_in(owned_pieces(player))
    cdef int home = steps_to(chart, player, chart.world.cities[seat]), goal = DISTANT
    cdef uint32_t tokens = player.carried.tokens
    while tokens:
        stops[count] = site_of(chart.world, &state.tokens[lowest_bit(tokens)])
        barred += is_under_guns(scene, player, stops[count])
        count += 1
        tokens &= tokens - 1
    cdef int steps = tour(scene, player, stops, count, max(missing, 0), &first)
    put_steps(row, "site_in_one", "site_in_two", "site_near", first, scene.move)
    put_ratio(row, "tour_with_map", max(0, 32 - steps) if count >= missing else 0, 32)
    put_ratio(row, "tour", steps, 24)
    put_ratio(row, "sites_under_guns", barred, 1)
    put_flag(row, "eldorado_under_guns", state.eldorado != NOWHERE and is_under_guns(scene, player, state.eldorado))
    steps += 2 * scene.move * max(missing - count, 0)  # a temple and its site for each token still to be drawn
    steps -= scene.move * (chart.world.base.limit - state.base.round + 1)
    put_ratio(row, "short_of_time", max(0, 16 + steps), 16)
    if state.eldorado != NOWHERE:
        goal = steps_to(chart, player, state.eldorado)
    put_ratio(row, "eldorado_near", max(0, 20 - goal), 20)
    if kinds_in(piece_set(player.carried.pieces)) < state.needed:
        goal = DISTANT
    put_steps(row, "wins_in_one", "wins_in_two", "win_near", goal, scene.move)
    put_flag(row, "home_in_one", home <= scene.move)
    put_ratio(row, "home_near", max(0, 20 - home), 20)


cdef inline void put_places(Row* row, const Scene* scene, int seat) noexcept nogil:
    cdef const TreasureChart* chart = scene.chart
    cdef const Player* player = &scene.state.players[seat]
    cdef int index, steps, rival, rival_steps, leads = 0, firsts = 0
    cdef int nearest = DISTANT, second = DISTANT, city = DISTANT
    cdef int boarding = chart.world.travel[player.ship][player.crew]
    for index in range(TEMPLES):
        if not scene.state.temples >> index & 1:
            continue
        steps = scene.temple_steps[seat][index]
        nearest, second = min(nearest, steps), min(second, max(nearest, steps))
        rival, rival_steps = chart.world.base.next_seat[seat], DISTANT
        while rival != seat:
            rival_steps = min(rival_steps, scene.temple_steps[rival][index] - scene.move * (scene.waits[rival] >= 0))
            rival = chart.world.base.next_seat[rival]
        steps -= scene.move * (scene.waits[seat] >= 0)
        leads += max(-6, min(6, rival_steps - steps)) + 6
        firsts += (steps + 2 * scene.move - 1) // scene.move < (rival_steps + 2 * scene.move - 1) // scene.move
    for index in range(SEATS):
        city = min(city, steps_to(chart, player, chart.world.cities[index]))
    put_steps(row, "temple_in_one", "temple_in_two", "temple_near", nearest, scene.move)
    put_ratio(row, "second_temple_near", max(0, 20 - second), 20)
    put_ratio(row, "temple_leads", leads, 24)
    put_ratio(row, "temples_first", firsts, 2)
    put_flag(row, "city_in_one", city <= scene.move)
    put_ratio(row, "city_near", max(0, 12 - city), 12)
    put_flag(row, "ashore", boarding > 0)
    put_flag(row, "marooned", boarding == FAR)
    put_ratio(row, "steps_to_ship", chart.rescue[player.ship][player.crew] if boarding == FAR else boarding, 6)
    put_flag(row, "on_neutral_cell", not chart.exposed[player.crew])


cdef inline void put_rivals(Row* row, const Scene* scene, int seat) noexcept nogil:
    """The rival most worth robbing, and the worst that any rival can do."""
    cdef const TreasureState* state = scene.state
    cdef const Player* player = &state.players[seat]
    cdef const Player* other
    cdef const Strike* strike
    cdef Strike best = Strike(DISTANT, 0, 0, False)
    cdef int rival = scene.chart.world.base.next_seat[seat], owned = owned_pieces(player), gained, loot
    cdef int best_gained = 0, best_loot = 0, threat_steps = DISTANT
    cdef float appeal, best_appeal = -1, threat = 0, threat_first = 0, threat_later = 0
    cdef bint ship_threatened = False
    while rival != seat:
        other = &state.players[rival]
        strike = &scene.strikes[seat][rival]
        gained = kinds_in(piece_set(other.carried.pieces) & ~owned)
        loot = pieces_in(&other.carried) + count_bits(other.carried.tokens)
        appeal = (1 + gained + loot) * (strike.odds + strike.later_odds * 2 / (4 + strike.steps))
        if appeal > best_appeal:
            best, best_appeal, best_gained, best_loot = strike[0], appeal, gained, loot
        strike = &scene.strikes[rival][seat]
        threat, threat_later = max(threat, strike.odds), max(threat_later, strike.later_odds)
        threat_steps = min(threat_steps, strike.steps)
        ship_threatened |= strike.hits_ship
        if <unsigned>scene.waits[rival] < <unsigned>scene.waits[seat]:  # no turn coming is the longest wait
            threat_first = max(threat_first, strike.odds)
        rival = scene.chart.world.base.next_seat[rival]
    loot = pieces_in(&player.carried) + count_bits(player.carried.tokens)
    put(row, "strike", best.odds)
    put(row, "strike_later", best.later_odds)
    put(row, "strike_loot", best.odds * best_loot * <float>0.33)
    put(row, "strike_loot_now", best.odds * best_loot * <float>0.33 * (scene.waits[seat] == 0))
    put_flag(row, "strike_in_two", best.steps <= 2 * scene.move)
    put_ratio(row, "strike_near", max(0, 16 - best.steps), 16)
    put_ratio(row, "kinds_to_rob", best_gained, 2)
    put_flag(row, "robbing_makes_map", kinds_in(owned) < state.needed <= kinds_in(owned) + best_gained)
    put_flag(row, "strike_at_ship", best.hits_ship)
    put(row, "threat", threat)
    put(row, "threat_later", threat_later)
    put(row, "threat_loot", threat * loot * <float>0.33)
    put(row, "threat_loot_first", threat_first * loot * <float>0.33)
    put_ratio(row, "threat_near", max(0, 16 - threat_steps), 16)
    put_flag(row, "ship_threatened", ship_threatened)


cdef inline void put_rovers(Row* row, const Scene* scene, int seat) noexcept nogil:
    cdef const TreasureChart* chart = scene.chart
    cdef const Player* player = &scene.state.players[seat]
    cdef const Rover* rover
    cdef int index, chasers = 0, nearest = DISTANT, hoarded = 0, hoard_steps = DISTANT, galleon = DISTANT, wanted
    cdef int owned = owned_pieces(player)
    for index in range(ROVERS):
        rover = &scene.state.rovers[index]
        if rover.at == NOWHERE:
            continue
        if rover.chasing == seat:
            chasers += 1
            nearest = min(nearest, chart.world.by_sea[rover.at][player.ship])
        wanted = kinds_in(piece_set(rover.hoard.pieces) & ~owned) + count_bits(rover.hoard.tokens)
        if wanted > hoarded:
            hoarded, hoard_steps = wanted, steps_to(chart, player, rover.at)
        if index == PIRATES:
            galleon = steps_to_fire(chart, player, rover.at)
    put_ratio(row, "chasers", chasers, 2)
    put_flag(row, "caught_this_round", nearest <= chart.world.pirate_steps and chart.exposed[player.ship])
    put_ratio(row, "chaser_near", max(0, 8 - nearest), 8)
    put(row, "odds_against_pirates", odds_against(chart, scene.state, 2 * seat, FIRST_PIRATE, False))
    put_ratio(row, "hoard_wanted", hoarded, 2)
    put_ratio(row, "hoard_near", max(0, 16 - hoard_steps), 16)
    put_flag(row, "galleon_in_one", galleon <= scene.move)


cdef inline void put_stage(Row* row, const Scene* scene) noexcept nogil:
    cdef const TreasureState* state = scene.state
    cdef int lull = scene.chart.world.lull
    put_flag(row, "solo", scene.chart.world.base.seat_count == 1)
    put_ratio(row, "levels_left", scene.chart.world.last_level - state.level, 1)
    put_flag(row, "pirates_armed", scene.chart.world.levels[state.level].pirate_guns)
    put_ratio(row, "full_temples", count_bits(state.temples), 4)
    put_ratio(row, "pieces_waived", 4 - state.needed, 2)
    put_ratio(row, "lull", state.base.round - state.last_progress if lull else 0, max(lull, 1))
    put_flag(row, "eldorado_known", state.eldorado != NOWHERE)


cdef void describe(const Chart* base_chart, const State* base, Features* features) noexcept nogil:
    cdef Scene scene
    cdef Row row
    cdef int place, seat, rival, temple, seat_count = base_chart.world.seat_count
    scene.chart, scene.state = <const TreasureChart*>base_chart, <const TreasureState*>base
    scene.move = scene.chart.world.steps
    for place in range(seat_count):
        seat = base_chart.world.seats[place]
        scene.waits[seat] = turns_until(base_chart.world, base, seat)
        for temple in range(TEMPLES):
            if scene.state.temples >> temple & 1:
                scene.temple_steps[seat][temple] = steps_to(
                    scene.chart, &scene.state.players[seat], scene.chart.world.temples[temple]
                )
        rival = base_chart.world.next_seat[seat]
        while rival != seat:
            scene.strikes[seat][rival] = plan_strike(&scene, seat, rival)
            rival = base_chart.world.next_seat[rival]
    for place in range(seat_count):
        seat = base_chart.world.seats[place]
        row = open_row(features, place)
        put_progress(&row, base_chart.world, base, seat)
        put_stage(&row, &scene)
        put_goods(&row, &scene, &scene.state.players[seat])
        put_digging(&row, &scene, seat)
        put_places(&row, &scene, seat)
        put_rivals(&row, &scene, seat)
        put_rovers(&row, &scene, seat)
        close_row(&row)
