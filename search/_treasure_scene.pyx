"""Working out a Treasure Map Scene."""

from libc.stdint cimport uint32_t

from shipadventure.engine._bits cimport lowest_bit
from shipadventure.engine._contract cimport FAR
from shipadventure.engine._treasure cimport MAX_TOKENS, NOWHERE, PIRATES, Player, carries_map, is_marooned, site_of
from shipadventure.search._features cimport turns_until
from shipadventure.search._treasure_chart cimport DISTANT, kinds_in, owned_pieces, steps_to, steps_to_fire
from shipadventure.search._treasure_worth cimport odds_against

cdef int UNSEEN_ELDORADO = 8    # about the steps to a cell that is yet to be drawn


cdef bint is_under_guns(const Scene* scene, int seat, int cell) noexcept nogil:
    """T14: whether a pirate would shoot the crew as it came to this land cell."""
    cdef const TreasureState* state = scene.state
    cdef int pirate
    if not scene.chart.world.levels[state.level].pirate_guns:
        return False
    if state.players[seat].hand.count[scene.chart.world.base.camouflage]:
        return False
    for pirate in range(PIRATES):
        if state.rovers[pirate].at != NOWHERE and scene.chart.world.gap[cell][state.rovers[pirate].at] == 1:
            return True
    return False


cdef inline void plan_strike(const Scene* scene, int seat, int target, Strike* strike) noexcept nogil:
    cdef const TreasureChart* chart = scene.chart
    cdef const Player* attacker = &scene.state.players[seat]
    cdef const Player* victim = &scene.state.players[target]
    cdef int ball = chart.world.base.cannonball
    cdef bint ashore = victim.crew != victim.ship, is_armed = attacker.hand.count[ball]
    cdef float shot = 1
    strike.melee_steps, strike.gun_steps = steps_to(chart, attacker, victim.crew), DISTANT
    if is_marooned(chart.world, attacker.ship, attacker.crew) and not ashore:
        strike.melee_steps = chart.by_ship[victim.crew][attacker.ship]
    strike.later_odds = odds_against(chart, scene.state, 2 * seat, 2 * target, False)
    strike.odds = strike.later_odds * (strike.melee_steps <= scene.move and chart.exposed[victim.crew] != 0)
    if is_armed and not (ashore and victim.hand.count[chart.world.base.camouflage]):
        strike.gun_steps = steps_to_fire(chart, attacker, victim.crew)
        if not ashore and victim.hand.count[ball]:
            shot = odds_against(chart, scene.state, 2 * seat, 2 * target, True)
        strike.later_odds = max(strike.later_odds, shot)
        strike.odds = max(strike.odds, shot * (strike.gun_steps <= scene.move))
    strike.steps = min(strike.melee_steps, strike.gun_steps)
    strike.hits_ship = ashore and steps_to_fire(chart, attacker, victim.ship) + (not is_armed) <= scene.move


cdef inline int leg(const TreasureChart* chart, const Player* player, int start, int goal) noexcept nogil:
    """The first leg of a tour has no start but where the player is."""
    return steps_to(chart, player, goal) if start == NOWHERE else chart.ferried[goal][start]


cdef inline void plan_tour(const Scene* scene, int seat, Tour* tour) noexcept nogil:
    cdef const TreasureChart* chart = scene.chart
    cdef const TreasureState* state = scene.state
    cdef const Player* player = &state.players[seat]
    cdef int stops[MAX_TOKENS]
    cdef int stop, index, steps, nearest, best, count = 0
    cdef uint32_t tokens = player.carried.tokens
    tour.barred = tour.steps = 0
    tour.first_steps = tour.second_steps = DISTANT
    tour.goal = tour.last_site = NOWHERE
    while tokens:
        stops[count] = site_of(chart.world, &state.tokens[lowest_bit(tokens)])
        tour.barred += is_under_guns(scene, seat, stops[count])
        count += 1
        tokens &= tokens - 1
    tour.sites = count
    for stop in range(min(state.needed - kinds_in(owned_pieces(player)), tour.sites)):
        best, nearest = FAR, 0
        for index in range(count):
            steps = leg(chart, player, tour.last_site, stops[index])
            if steps < best:
                best, nearest = steps, index
        if stop == 0:
            tour.first_steps, tour.goal = best, stops[nearest]
        elif stop == 1:
            tour.second_steps = best
        tour.steps += scene.move * ((best + scene.move - 1) // scene.move)
        tour.last_site, count = stops[nearest], count - 1
        stops[nearest] = stops[count]
    tour.steps += UNSEEN_ELDORADO if state.eldorado == NOWHERE else leg(chart, player, tour.last_site, state.eldorado)
    if carries_map(state, seat):
        tour.goal = state.eldorado


cdef void set_scene(Scene* scene, const TreasureChart* chart, const TreasureState* state) noexcept nogil:
    cdef int place, seat, rival, temple
    scene.chart = chart
    scene.state = state
    scene.move = chart.world.steps
    for place in range(chart.world.base.seat_count):
        seat = chart.world.base.seats[place]
        scene.waits[seat] = turns_until(&chart.world.base, &state.base, seat)
        for temple in range(TEMPLES):
            scene.temple_steps[seat][temple] = steps_to(chart, &state.players[seat], chart.world.temples[temple])
        plan_tour(scene, seat, &scene.tours[seat])
        rival = chart.world.base.next_seat[seat]
        while rival != seat:
            plan_strike(scene, seat, rival, &scene.strikes[seat][rival])
            rival = chart.world.base.next_seat[rival]
