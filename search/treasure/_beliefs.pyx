"""What the rivals' routes tell of their tokens: a zone is as likely as the policy finds the moves made with it."""

from libc.math cimport sqrtf
from libc.stdint cimport uint32_t

from shipadventure.engine._bits cimport lowest_bit
from shipadventure.engine._contract cimport BUSINESS, MOVING
from shipadventure.engine._events cimport END, UNTOLD, Event
from shipadventure.engine._position cimport StateBox
from shipadventure.engine.treasure._state cimport MAX_TOKENS, ZONES, TreasureState, TreasureWorld, undrawn_zones
from shipadventure.search._proposals cimport likelihood_of
from shipadventure.search._workspace cimport PLAYED, Workspace, copy_to

cdef float UNEXPLAINED = 1e-4   # a move that is less likely than this with every zone tells nothing
cdef float NOT_DIGGING = 0.05   # of standing on a token's site and leaving it there


cdef uint32_t hidden_tokens(const TreasureState* past, const TreasureState* now) noexcept:
    """Those that the mover carried then, and that are still untold."""
    cdef uint32_t token, hidden = 0
    for token in range(past.token_count):
        hidden |= <uint32_t>(now.tokens[token].zone == UNTOLD) << token
    return hidden & past.players[past.base.turn].carried.tokens


cdef void weigh_move(Search* search, const TreasureState* past, const TreasureState* now, Event move) noexcept:
    """Each token is tried as the only hidden one. That counts a move once for each, so its evidence is halved."""
    cdef TreasureState* supposed = <TreasureState*>copy_to(search, PLAYED, &past.base)
    cdef uint32_t hidden = hidden_tokens(past, now), carried = past.players[past.base.turn].carried.tokens & ~hidden
    cdef int token, zone, zones
    for token in range(past.token_count):
        supposed.tokens[token].zone = now.tokens[token].zone
    while hidden:
        token = lowest_bit(hidden)
        hidden &= hidden - 1
        supposed.players[past.base.turn].carried.tokens = carried | <uint32_t>1 << token
        zones = undrawn_zones(<const TreasureWorld*>search.tables.world, now, now.tokens[token].level)
        while zones:
            zone = supposed.tokens[token].zone = lowest_bit(zones)
            zones &= zones - 1
            search.beliefs.weights[token][zone] *= sqrtf(UNEXPLAINED + likelihood_of(search, &supposed.base, move))
        supposed.tokens[token].zone = UNTOLD


cdef void note_sites(
    const TreasureWorld* world, const TreasureState* past, uint32_t hidden, uint32_t* stood_on
) noexcept:
    """For each hidden token, a bit for the zone whose site the mover's crew is on."""
    cdef int token, zone, crew = past.players[past.base.turn].crew
    while hidden:
        token = lowest_bit(hidden)
        hidden &= hidden - 1
        for zone in range(1, ZONES + 1):
            stood_on[token] |= (world.levels[past.tokens[token].level].sites[zone] == crew) << zone


cdef void read_routes(Search* search, Position view) except *:
    """Sets the workspace's beliefs from the view's events."""
    cdef const TreasureState* now = <const TreasureState*>view.now.state
    cdef StateBox box = view.start.clone()
    cdef const TreasureState* past = <const TreasureState*>box.state
    cdef int at, token, zone, first_round = now.base.round - search.tuning.read_rounds
    cdef uint32_t stood_on[MAX_TOKENS]
    search.beliefs.count = now.token_count
    if search.network.policy.rows == NULL:
        first_round = now.base.round + 1
    for token in range(now.token_count):
        stood_on[token] = 0
        for zone in range(ZONES + 1):
            search.beliefs.weights[token][zone] = 1
    for at in range(view.count):
        if past.base.phase == MOVING and past.base.round >= first_round:
            weigh_move(search, past, now, view.played[at])
        elif past.base.phase == BUSINESS and view.played[at] == END:
            note_sites(<const TreasureWorld*>view.world, past, hidden_tokens(past, now), stood_on)
        view.world.rules.apply(view.world, box.state, view.played[at], NULL)
    for token in range(now.token_count):
        for zone in range(ZONES + 1):
            if stood_on[token] >> zone & 1:
                search.beliefs.weights[token][zone] *= NOT_DIGGING


def zone_chances(Workspace workspace not None, Position view not None):
    """For each token that the view has not been told, the chance of each zone that it can have."""
    workspace.admit(view)
    if workspace.board_tables.model != "treasure":
        return {}
    cdef const TreasureState* now = <const TreasureState*>view.now.state
    cdef int token, zone, zones
    read_routes(&workspace.search, view)
    chances = {}
    for token in range(now.token_count):
        if now.tokens[token].zone == UNTOLD:
            zones = undrawn_zones(<const TreasureWorld*>view.world, now, now.tokens[token].level)
            weights = {}
            for zone in range(ZONES + 1):
                if zones >> zone & 1:
                    weights[zone] = workspace.search.beliefs.weights[token][zone]
            total = sum(weights.values())
            chances[f"t{token + 1}"] = {each: weight / total for each, weight in weights.items()}
    return chances
