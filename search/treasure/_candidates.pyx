"""The Treasure Map heuristic for every decision but the move. Its first choice is the `greedy` player."""

from libc.stdint cimport uint32_t

from shipadventure.engine._bits cimport lowest_bit
from shipadventure.engine._common_rules cimport can_buy
from shipadventure.engine._contract cimport BRIBING, BUSINESS, CITY, FIRING, MOVING
from shipadventure.engine._events cimport (
    BRIBE, BUY_CARD, DIG, END, FIGHT, FIRE, HOLD, STORE_GOLD, STORE_PIECE, TAKE, event_of,
)
from shipadventure.engine.treasure._state cimport (
    PIECES, Player, TreasureState, can_fire, carries_map, has_goods, is_player, site_of,
)
from shipadventure.search._strategy cimport offer
from shipadventure.search.treasure._moves cimport propose_moves
from shipadventure.search.treasure._tables cimport TreasureTables, owned_pieces, pieces_in
from shipadventure.search.treasure._values cimport BALL_VALUE, card_value, contest_value, penalty, prize

cdef float DIGGING = 40
cdef float TAKING = 60      # before digging, since only the first action may take
cdef float STORING = -6


cdef void propose_digs(const TreasureTables* tables, const TreasureState* state, Shortlist* shortlist) noexcept nogil:
    """A kind that the player lacks, and of those the scarcest."""
    cdef const Player* player = &state.players[state.base.seat]
    cdef uint32_t tokens = player.carried.tokens
    cdef int token, piece, owned = owned_pieces(player)
    cdef float value
    while tokens:
        token = lowest_bit(tokens)
        tokens &= tokens - 1
        for piece in range(PIECES if site_of(tables.world, &state.tokens[token]) == player.crew else 0):
            if state.supply[piece]:
                value = DIGGING / 4 if owned >> piece & 1 else DIGGING
                offer(shortlist, event_of(DIG, token, piece), value - state.supply[piece])


cdef void propose_storage(
    const TreasureTables* tables, const TreasureState* state, Shortlist* shortlist
) noexcept nogil:
    """Gold is stored in one go, less the price of a bribe.

    A map is never stored, nor is a token: it must be carried to be dug, so storing it only puts the win off.
    """
    cdef const Player* player = &state.players[state.base.seat]
    cdef int piece, spare = player.carried.gold - tables.world.bribe
    if not state.has_acted and has_goods(&player.stored):
        offer(shortlist, TAKE, TAKING if player.stored.tokens or pieces_in(&player.stored) else 12)
    if spare > tables.world.bribe:
        offer(shortlist, event_of(STORE_GOLD, spare, 0), 0.5)
    if carries_map(state, state.base.seat):
        return
    for piece in range(PIECES):
        if player.carried.pieces[piece]:
            offer(shortlist, event_of(STORE_PIECE, piece, 0), 1 if player.carried.pieces[piece] > 1 else STORING)


cdef void propose_business(
    const TreasureTables* tables, const TreasureState* state, Shortlist* shortlist
) noexcept nogil:
    cdef const Player* player = &state.players[state.base.seat]
    cdef int card
    offer(shortlist, END, 0)
    if player.crew == state.eldorado and carries_map(state, state.base.seat):
        return
    propose_digs(tables, state, shortlist)
    if tables.world.base.terrain[player.crew] & CITY:
        for card in range(tables.world.base.card_count):
            if can_buy(&tables.world.base, &player.hand, player.carried.gold, card):
                offer(shortlist, event_of(BUY_CARD, card, 0), card_value(tables, player, card))
    if player.crew == tables.world.cities[state.base.seat]:
        propose_storage(tables, state, shortlist)


cdef void propose_in_meeting(
    const TreasureTables* tables, const TreasureState* state, Shortlist* shortlist
) noexcept nogil:
    cdef int own = state.meeting.attacker, enemy = state.meeting.defender
    cdef bint threatened
    if not is_player(own) or own >> 1 != state.base.turn:
        own, enemy = enemy, own
    cdef float contest = contest_value(tables, state, own, enemy, state.meeting.ranged)
    cdef float beaten = -penalty(tables, state, own, enemy)
    if state.base.phase == BRIBING:
        threatened = state.meeting.ranged and not can_fire(tables.world, state, own, enemy)
        offer(shortlist, BRIBE, -<float>0.5 * tables.world.bribe)
        offer(shortlist, FIGHT, beaten if threatened else contest)
        return
    threatened = can_fire(tables.world, state, enemy, own) if state.base.phase == FIRING else state.meeting.fired
    offer(shortlist, FIRE, (contest if threatened else prize(tables, state, own >> 1, enemy)) - BALL_VALUE)
    offer(shortlist, HOLD, beaten if threatened else 0)


cdef void propose(const Tables* base_tables, const State* base, Shortlist* shortlist) noexcept nogil:
    cdef const TreasureTables* tables = <const TreasureTables*>base_tables
    cdef const TreasureState* state = <const TreasureState*>base
    if base.phase == MOVING:
        propose_moves(tables, state, shortlist)
    elif base.phase == BUSINESS:
        propose_business(tables, state, shortlist)
    else:
        propose_in_meeting(tables, state, shortlist)
