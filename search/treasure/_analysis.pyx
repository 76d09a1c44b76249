"""Working out a Treasure Map Analysis."""

from libc.stdint cimport uint32_t

from shipadventure.engine._bits cimport lowest_bit
from shipadventure.engine._contract cimport FAR
from shipadventure.engine.treasure._state cimport (
    MAX_TOKENS, NOWHERE, PIRATES, Player, carries_map, is_marooned, site_of,
)
from shipadventure.search.network._inputs cimport turns_until
from shipadventure.search.treasure._tables cimport DISTANT, kinds_in, owned_pieces, steps_to, steps_to_fire
from shipadventure.search.treasure._values cimport odds_against

cdef int UNSEEN_ELDORADO = 8    # about the steps to a cell that is yet to be drawn


cdef bint is_under_guns(const Analysis* analysis, int seat, int cell) noexcept nogil:
    """T14: whether a pirate would shoot the crew as it came to this land cell."""
    cdef const TreasureState* state = analysis.state
    cdef int pirate
    if not analysis.tables.world.levels[state.level].pirate_guns:
        return False
    if state.players[seat].hand.count[analysis.tables.world.base.camouflage]:
        return False
    for pirate in range(PIRATES):
        if state.rovers[pirate].at != NOWHERE and analysis.tables.world.gap[cell][state.rovers[pirate].at] == 1:
            return True
    return False


cdef inline void plan_strike(const Analysis* analysis, int seat, int target, Strike* strike) noexcept nogil:
    cdef const TreasureTables* tables = analysis.tables
    cdef const Player* attacker = &analysis.state.players[seat]
    cdef const Player* victim = &analysis.state.players[target]
    cdef int ball = tables.world.base.cannonball
    cdef bint ashore = victim.crew != victim.ship, is_armed = attacker.hand.count[ball]
    cdef float shot = 1
    strike.melee_steps, strike.gun_steps = steps_to(tables, attacker, victim.crew), DISTANT
    if is_marooned(tables.world, attacker.ship, attacker.crew) and not ashore:
        strike.melee_steps = tables.by_ship[victim.crew][attacker.ship]
    strike.later_odds = odds_against(tables, analysis.state, 2 * seat, 2 * target, False)
    strike.odds = strike.later_odds * (strike.melee_steps <= analysis.move and tables.exposed[victim.crew] != 0)
    if is_armed and not (ashore and victim.hand.count[tables.world.base.camouflage]):
        strike.gun_steps = steps_to_fire(tables, attacker, victim.crew)
        if not ashore and victim.hand.count[ball]:
            shot = odds_against(tables, analysis.state, 2 * seat, 2 * target, True)
        strike.later_odds = max(strike.later_odds, shot)
        strike.odds = max(strike.odds, shot * (strike.gun_steps <= analysis.move))
    strike.steps = min(strike.melee_steps, strike.gun_steps)
    strike.hits_ship = ashore and steps_to_fire(tables, attacker, victim.ship) + (not is_armed) <= analysis.move


cdef inline int leg(const TreasureTables* tables, const Player* player, int start, int goal) noexcept nogil:
    """The first leg of a tour has no start but where the player is."""
    return steps_to(tables, player, goal) if start == NOWHERE else tables.ferried[goal][start]


cdef inline void plan_tour(const Analysis* analysis, int seat, Tour* tour) noexcept nogil:
    cdef const TreasureTables* tables = analysis.tables
    cdef const TreasureState* state = analysis.state
    cdef const Player* player = &state.players[seat]
    cdef int stops[MAX_TOKENS]
    cdef int stop, index, steps, nearest, best, count = 0
    cdef uint32_t tokens = player.carried.tokens
    tour.barred = tour.steps = 0
    tour.first_steps = tour.second_steps = DISTANT
    tour.goal = tour.last_site = NOWHERE
    while tokens:
        stops[count] = site_of(tables.world, &state.tokens[lowest_bit(tokens)])
        tour.barred += is_under_guns(analysis, seat, stops[count])
        count += 1
        tokens &= tokens - 1
    tour.sites = count
    for stop in range(min(state.needed - kinds_in(owned_pieces(player)), tour.sites)):
        best, nearest = FAR, 0
        for index in range(count):
            steps = leg(tables, player, tour.last_site, stops[index])
            if steps < best:
                best, nearest = steps, index
        if stop == 0:
            tour.first_steps, tour.goal = best, stops[nearest]
        elif stop == 1:
            tour.second_steps = best
        tour.steps += analysis.move * tables.turns[best]
        tour.last_site, count = stops[nearest], count - 1
        stops[nearest] = stops[count]
    tour.steps += UNSEEN_ELDORADO if state.eldorado == NOWHERE else leg(tables, player, tour.last_site, state.eldorado)
    if carries_map(state, seat):
        tour.goal = state.eldorado


cdef inline int arrival(const Analysis* analysis, int seat, const Race* race, int temple) noexcept nogil:
    """In half-turns from the start of this round. Of two seats that arrive in one round, the one that waits is late."""
    cdef const TreasureTables* tables = analysis.tables
    cdef int steps = analysis.temple_steps[seat][temple]
    if race.last != NOWHERE:
        steps = tables.ferried[tables.world.temples[temple]][race.last] + 1
    return 2 * (race.turns + tables.turns[max(steps, 1)] + (analysis.waits[seat] < 0)) + (analysis.waits[seat] > 0)


cdef void run_race(const Analysis* analysis, Race* races) noexcept nogil:
    cdef const TreasureTables* tables = analysis.tables
    cdef int place, seat, time, winner, temple, first, left = analysis.state.temples, others
    for seat in range(SEATS):
        races[seat] = Race(0, 0, DISTANT, NOWHERE)
    while left:
        first = 1 << 30
        for place in range(tables.world.base.seat_count):
            seat, others = tables.world.base.seats[place], left
            while others:
                temple, others = lowest_bit(others), others & (others - 1)
                first = min(first, arrival(analysis, seat, &races[seat], temple) << 8 | temple << 4 | seat)
        time, temple, winner = first >> 8, first >> 4 & 15, first & 15
        for place in range(tables.world.base.seat_count):
            seat = tables.world.base.seats[place]
            if seat != winner:
                first = arrival(analysis, seat, &races[seat], temple) - time
                races[seat].closest = min(races[seat].closest, first)
                races[winner].closest = min(races[winner].closest, first)
        races[winner].taken, races[winner].last = races[winner].taken + 1, tables.world.temples[temple]
        races[winner].turns = time // 2 - (analysis.waits[winner] < 0)
        left &= ~(1 << temple)


cdef void analyse(Analysis* analysis, const TreasureTables* tables, const TreasureState* state) noexcept nogil:
    cdef int place, seat, rival, temple
    analysis.tables = tables
    analysis.state = state
    analysis.move = tables.world.steps
    for place in range(tables.world.base.seat_count):
        seat = tables.world.base.seats[place]
        analysis.waits[seat] = turns_until(&tables.world.base, &state.base, seat)
        for temple in range(TEMPLES):
            analysis.temple_steps[seat][temple] = steps_to(tables, &state.players[seat], tables.world.temples[temple])
        plan_tour(analysis, seat, &analysis.tours[seat])
        rival = tables.world.base.next_seat[seat]
        while rival != seat:
            plan_strike(analysis, seat, rival, &analysis.strikes[seat][rival])
            rival = tables.world.base.next_seat[rival]
