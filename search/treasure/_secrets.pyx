"""The backs of tokens that the searching seat has not seen: what routes betray of them, and guessing them."""

from libc.stdint cimport uint32_t

from shipadventure.engine._bits cimport lowest_bit
from shipadventure.engine._contract cimport MOVING
from shipadventure.engine._events cimport UNTOLD, first_of, second_of
from shipadventure.engine._random cimport fraction
from shipadventure.engine.treasure._rules cimport apply
from shipadventure.engine.treasure._state cimport (
    MAX_TOKENS, NOWHERE, ZONES, Player, TreasureState, TreasureWorld, undrawn_zones,
)
from shipadventure.search._maths cimport decay
from shipadventure.search.treasure._tables cimport TreasureTables, kinds_in, owned_pieces, piece_set, steps_to

# Fitted by logistic regression to the moves of self-play, where tokens are often carried for long before a dig.
cdef float PER_LOST_STEP = 0.045    # on the way to a site, up to a whole move's
cdef float PER_STEP_NEARER = 0.028  # a site that was near would more likely have been dug by now
cdef float LEFT_UNDUG = 0.005       # standing on a site without digging all but rules it out
cdef int FAR_OFF = 12
cdef float LEAST_ODDS = 0.01    # beside the likeliest zone's, so that a feint never hides the truth for good


cdef void weigh_move(
    const TreasureTables* tables, const TreasureState* state, int token, Event move, float* odds
) noexcept nogil:
    """A move that loses no step on the way to a site speaks for it, unless the carrier has no reason to dig."""
    cdef const Player* before = &state.players[state.base.seat]
    cdef Player after = before[0]
    cdef int zone, site, left, lost, owned = owned_pieces(before)
    cdef float best = 0
    if kinds_in(owned) >= state.needed or not piece_set(state.supply) & ~owned:
        return
    after.ship, after.crew = first_of(move), second_of(move)
    for zone in range(1, ZONES + 1):
        site = tables.world.levels[state.tokens[token].level].sites[zone]
        if site != NOWHERE:
            left = steps_to(tables, &after, site)
            lost = min(max(left - max(steps_to(tables, before, site) - tables.world.steps, 0), 0), tables.world.steps)
            odds[zone] *= decay(PER_LOST_STEP * lost + PER_STEP_NEARER * max(FAR_OFF - left, 0))
            if site == after.crew:
                odds[zone] *= LEFT_UNDUG
            best = max(best, odds[zone])
    for zone in range(1, ZONES + 1):
        odds[zone] = max(odds[zone] / best, LEAST_ODDS)


cdef void infer(const Tables* base, const State* start, const Event* events, int count, Belief* belief) noexcept nogil:
    """`start` and `events` are the searching seat's own history."""
    cdef TreasureState state = (<const TreasureState*>start)[0]
    cdef int index, token, zone
    cdef uint32_t carried
    for token in range(MAX_TOKENS):
        for zone in range(ZONES + 1):
            belief.odds[token][zone] = 1
    for index in range(count):
        carried = state.players[state.base.seat].carried.tokens if state.base.phase == MOVING else 0
        while carried:
            token = lowest_bit(carried)
            carried &= carried - 1
            if state.tokens[token].zone == UNTOLD:
                weigh_move(<const TreasureTables*>base, &state, token, events[index], belief.odds[token])
        apply(base.world, &state.base, events[index], NULL)


cdef void determinize(const Tables* tables, State* base, const Belief* belief, Random* random) noexcept nogil:
    cdef TreasureState* state = <TreasureState*>base
    cdef int token, zone, zones
    cdef float total, pick
    for token in range(state.token_count):
        if state.tokens[token].zone != UNTOLD:
            continue
        zones = undrawn_zones(<const TreasureWorld*>tables.world, state, state.tokens[token].level)
        total = 0
        for zone in range(1, ZONES + 1):
            total += belief.odds[token][zone] * (zones >> zone & 1)
        pick = fraction(random) * total
        while zones and pick >= 0:
            zone = lowest_bit(zones)
            zones &= zones - 1
            pick -= belief.odds[token][zone]
        state.tokens[token].zone = zone
