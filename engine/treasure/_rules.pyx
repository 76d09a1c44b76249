"""What each event does in Treasure Map. Each rule hands on to the next, until one has to ask for an event."""

from libc.stdint cimport uint32_t
from libc.string cimport memset

from shipadventure.engine._bits cimport lowest_bit
from shipadventure.engine._common_rules cimport (
    add_cards, apply_spin, attacker_wins, buy_card, open_round, start_contest,
)
from shipadventure.engine._contract cimport (
    ANSWERING, BRIBING, BUSINESS, BY_ELDORADO, BY_LIMIT, BY_SINKING, CHANCE, CITY, DRAWING, FIRING, MOVING, NOBODY,
    PAYING, REVEALING, ROLLING, SEATS, SPINNING, ask, finish, note, note1, note2, note3,
)
from shipadventure.engine._events cimport (
    BRIBE, BUY_CARD, DIG, END, FIRE, STORE_GOLD, STORE_PIECE, STORE_TOKEN, UNTOLD, Kind, amount_of, first_of, kind_of,
    second_of,
)
from shipadventure.engine.treasure._events cimport legal, random_event
from shipadventure.engine.treasure._routes cimport travel
from shipadventure.engine.treasure._state cimport (
    FIRST_PIRATE, GALLEON, NOWHERE, PIECES, PIRATES, TEMPLES, Goods, Meeting, Player, Rover, Token, add_cell, bonus_of,
    can_fire, carries_map, cell_of, has_goods, is_marooned, is_neutral, is_pirate, is_player, rest, ship_fighter,
)

ctypedef const TreasureWorld* WorldRef


cdef inline bint is_solo(WorldRef world) noexcept nogil:
    return world.base.seat_count == 1


cdef void start(const World* base_world, State* base) noexcept nogil:
    """T2, T23."""
    cdef WorldRef world = <WorldRef>base_world
    cdef TreasureState* state = <TreasureState*>base
    cdef int index
    memset(state, 0, sizeof(TreasureState))
    for index in range(SEATS):
        state.players[index].ship = state.players[index].crew = world.ports[index]
        add_cards(base_world, &state.players[index].hand, base_world.cannonball, 1)
    for index in range(PIRATES):
        rest(world, state, index)
    state.rovers[PIRATES].at, state.rovers[PIRATES].chasing = NOWHERE, NOBODY
    state.galleon_due = True
    state.needed = PIECES
    state.last_emptied = state.eldorado = NOWHERE
    memset(state.supply, 1, PIECES)
    state.temples = (1 << TEMPLES) - 1
    base.seat = base_world.seats[0]
    if is_solo(world):
        state.level = 2
        call_pirate(world, state, NULL)
    else:
        state.level = 1
        state.temples ^= 1 << world.central_temple
    open_round(base, NULL)


cdef inline void move_galleon(WorldRef world, TreasureState* state, int port, Journal* journal) noexcept nogil:
    """T6."""
    cdef Rover* galleon = &state.rovers[PIRATES]
    if state.galleon_due:
        state.galleon_due = False
        galleon.at = port
        note1(journal, "galleon_placed", port)
        return
    for _ in range(world.galleon_steps):
        if galleon.at == port or galleon.at == NOWHERE:
            return
        add_cell(&state.coins, galleon.at)
        note2(journal, "galleon_step", galleon.at, world.toward[galleon.at][port])
        galleon.at = world.toward[galleon.at][port]


cdef void begin_turn(const TreasureWorld* world, TreasureState* state, int seat, Journal* journal) noexcept nogil:
    """T8."""
    state.base.seat = seat
    note1(journal, "turn", seat)
    if state.eldorado == NOWHERE and carries_map(state, seat):
        ask(&state.base, CHANCE, REVEALING)
    else:
        ask(&state.base, seat, MOVING)


cdef void arrive(const TreasureWorld* world, TreasureState* state, int ship, int crew, Journal* journal) noexcept nogil:
    """T9, T10: a move, up to its first meeting."""
    cdef const Player* player = &state.players[state.base.seat]
    cdef bint sails_empty = ship != player.ship and is_marooned(world, player.ship, player.crew)
    travel(world, state, ship, crew, journal)
    state.meeting.attacker = 2 * state.base.seat + sails_empty
    list_enemies(world, state, ship if sails_empty else crew)


cdef inline void list_enemy(WorldRef world, TreasureState* state, int cell, int enemy) noexcept nogil:
    cdef int at = cell_of(state, enemy)
    if at != NOWHERE and world.gap[cell][at] <= 1 and not is_neutral(world, at):
        if at == cell:
            state.meeting.in_melee |= 1 << enemy
        else:
            state.meeting.at_range |= 1 << enemy


cdef inline void list_enemies(WorldRef world, TreasureState* state, int cell) noexcept nogil:
    """T12: both lists are fixed before the first fight."""
    cdef int rover, seat = world.base.next_seat[state.base.seat]
    state.meeting.in_melee = state.meeting.at_range = 0
    if is_neutral(world, cell):
        return
    while seat != state.base.seat:
        list_enemy(world, state, cell, 2 * seat)
        list_enemy(world, state, cell, 2 * seat + 1)
        seat = world.base.next_seat[seat]
    for rover in range(FIRST_PIRATE, GALLEON + 1):
        list_enemy(world, state, cell, rover)


cdef bint take_enemy(TreasureState* state) noexcept nogil:
    """T12: the next one listed becomes the defender. Seats come clockwise from the mover, then pirates and galleon."""
    cdef Meeting* meeting = &state.meeting
    cdef int enemies = meeting.in_melee or meeting.at_range
    if enemies:
        meeting.ranged = not meeting.in_melee
        meeting.defender = lowest_bit(enemies & ((1 << FIRST_PIRATE) - (1 << 2 * state.base.seat)) or enemies)
        meeting.in_melee &= ~(1 << meeting.defender)
        meeting.at_range &= ~(1 << meeting.defender)
    return enemies != 0


cdef void meet_next(WorldRef world, TreasureState* state, Journal* journal) noexcept nogil:
    """T12."""
    cdef Meeting* meeting = &state.meeting
    cdef int at
    while take_enemy(state):
        at = cell_of(state, meeting.defender)
        if at != NOWHERE and not is_neutral(world, at):  # an enemy leaves its cell only for its port
            meet(world, state, journal)
            return
    visit_temple(world, state, journal)


cdef inline int pirate_in(const Meeting* meeting) noexcept nogil:
    return meeting.attacker if is_pirate(meeting.attacker) else meeting.defender


cdef bint may_bribe(const TreasureWorld* world, const TreasureState* state) noexcept nogil:
    """T15."""
    cdef int pirate = pirate_in(&state.meeting)
    return (
        is_pirate(pirate)
        and state.rovers[pirate - FIRST_PIRATE].chasing == state.base.seat
        and state.players[state.base.seat].carried.gold >= world.bribe
        and (not state.meeting.ranged or can_fire(world, state, pirate, state.meeting.attacker))
    )


cdef void meet(WorldRef world, TreasureState* state, Journal* journal) noexcept nogil:
    cdef Meeting* meeting = &state.meeting
    meeting.fired = False
    if journal != NULL:
        note(
            journal, "meeting", meeting.attacker, meeting.defender, meeting.ranged,
            bonus_of(world, state, meeting.attacker, meeting.ranged),
            bonus_of(world, state, meeting.defender, meeting.ranged),
        )
    if may_bribe(world, state):
        ask(&state.base, state.base.seat, BRIBING)
    else:
        engage(world, state, journal)


cdef void bribe(WorldRef world, TreasureState* state, Journal* journal) noexcept nogil:
    """T15."""
    cdef int pirate = pirate_in(&state.meeting)
    state.players[state.base.seat].carried.gold -= world.bribe
    state.rovers[pirate - FIRST_PIRATE].hoard.gold += world.bribe
    note3(journal, "bribe", state.base.seat, pirate, world.bribe)
    send_to_skull(world, state, pirate, journal)
    after_meeting(world, state, journal)


cdef void engage(WorldRef world, TreasureState* state, Journal* journal) noexcept nogil:
    """T13, and T14 up to the mover's word."""
    if not state.meeting.ranged:
        throw_dice(world, state)
    elif can_fire(world, state, state.meeting.attacker, state.meeting.defender):
        ask(&state.base, state.base.seat, FIRING)
    else:
        invite_answer(world, state, journal)


cdef inline bint declare(WorldRef world, TreasureState* state, int gunner, Event word, Journal* journal) noexcept nogil:
    """T14: a ball is spent as its owner says fire."""
    if word != FIRE:
        note1(journal, "hold", gunner)
        return False
    if is_player(gunner):
        add_cards(&world.base, &state.players[gunner >> 1].hand, world.base.cannonball, -1)
    note1(journal, "fire", gunner)
    return True


cdef void invite_answer(WorldRef world, TreasureState* state, Journal* journal) noexcept nogil:
    """T14: a player is asked, and a pirate always fires."""
    cdef int defender = state.meeting.defender
    if not can_fire(world, state, defender, state.meeting.attacker):
        settle_shots(world, state, False, journal)
    elif is_player(defender):
        ask(&state.base, defender >> 1, ANSWERING)
    else:
        settle_shots(world, state, declare(world, state, defender, FIRE, journal), journal)


cdef void settle_shots(WorldRef world, TreasureState* state, bint answered, Journal* journal) noexcept nogil:
    """T14."""
    if state.meeting.fired and answered:
        throw_dice(world, state)
    elif state.meeting.fired or answered:
        settle_fight(world, state, state.meeting.fired, journal)
    else:
        after_meeting(world, state, journal)


cdef void throw_dice(const TreasureWorld* world, TreasureState* state) noexcept nogil:
    cdef int attacker = state.meeting.attacker, defender = state.meeting.defender
    start_contest(
        &state.base,
        attacker >> 1 if is_player(attacker) else CHANCE, bonus_of(world, state, attacker, state.meeting.ranged),
        defender >> 1 if is_player(defender) else CHANCE, bonus_of(world, state, defender, state.meeting.ranged),
    )


cdef inline Goods* goods_of(TreasureState* state, int fighter) noexcept nogil:
    return &state.players[fighter >> 1].carried if is_player(fighter) else &state.rovers[fighter - FIRST_PIRATE].hoard


cdef inline void hand_over(Goods* source, Goods* target) noexcept nogil:
    cdef int piece
    target.gold += source.gold
    target.tokens |= source.tokens
    for piece in range(PIECES):
        target.pieces[piece] += source.pieces[piece]
    memset(source, 0, sizeof(Goods))


cdef void loot(TreasureState* state, int winner, int loser, Journal* journal) noexcept nogil:
    """T16, and T4: a player learns the backs of the tokens won."""
    cdef Goods* goods = goods_of(state, loser)
    cdef uint32_t tokens = goods.tokens
    cdef int pieces = goods.pieces[0] | goods.pieces[1] << 4 | goods.pieces[2] << 8 | goods.pieces[3] << 12
    if has_goods(goods):
        note(journal, "loot", winner, goods.gold, pieces, tokens, 0)
    while tokens and is_player(winner):
        state.tokens[lowest_bit(tokens)].known |= 1 << (winner >> 1)
        tokens &= tokens - 1
    hand_over(goods, goods_of(state, winner))


cdef inline void send_to_skull(WorldRef world, TreasureState* state, int pirate, Journal* journal) noexcept nogil:
    rest(world, state, pirate - FIRST_PIRATE)
    note2(journal, "sent_home", pirate, world.skulls[pirate - FIRST_PIRATE])


cdef void settle_fight(WorldRef world, TreasureState* state, bint attacker_won, Journal* journal) noexcept nogil:
    """T16, T23."""
    cdef int winner = state.meeting.attacker if attacker_won else state.meeting.defender
    cdef int loser = state.meeting.defender if attacker_won else state.meeting.attacker
    cdef bint is_crew = is_player(loser) and not loser & 1
    note2(journal, "beaten", winner, loser)
    if is_crew or not is_player(loser):
        loot(state, winner, loser, journal)
    if is_player(loser):
        state.players[loser >> 1].ship = world.ports[loser >> 1]
        if is_crew:
            state.players[loser >> 1].crew = world.ports[loser >> 1]
        note2(journal, "sent_home", loser, world.ports[loser >> 1])
    else:
        state.rovers[loser - FIRST_PIRATE].at = NOWHERE
        state.rovers[loser - FIRST_PIRATE].chasing = NOBODY
        note1(journal, "sunk", loser)
    if loser == GALLEON:
        goods_of(state, winner).gold += world.levels[state.level].bounty
        note2(journal, "bounty", winner >> 1, world.levels[state.level].bounty)
    if is_pirate(winner):
        send_to_skull(world, state, winner, journal)

    if is_crew and is_pirate(winner) and is_solo(world):
        finish(&state.base, 0, BY_SINKING, journal)
    elif is_player(loser) and not attacker_won:
        end_turn(world, state, journal)
    else:
        after_meeting(world, state, journal)


cdef void after_meeting(WorldRef world, TreasureState* state, Journal* journal) noexcept nogil:
    if is_player(state.meeting.attacker):
        meet_next(world, state, journal)
    else:
        move_pirates(world, state, state.meeting.attacker - FIRST_PIRATE + 1, journal)


cdef inline void visit_temple(WorldRef world, TreasureState* state, Journal* journal) noexcept nogil:
    """T17."""
    cdef int temple = world.temple_at[state.players[state.base.seat].crew]
    if temple != NOWHERE and state.temples >> temple & 1:
        ask(&state.base, CHANCE, DRAWING)
    else:
        open_business(world, state, journal)


cdef void draw_token(WorldRef world, TreasureState* state, int zone, Journal* journal) noexcept nogil:
    """T17."""
    cdef int seat = state.base.seat
    note(journal, "token", seat, state.token_count, zone, state.players[seat].crew, 0)
    state.tokens[state.token_count] = Token(state.level, zone, 1 << seat)
    state.players[seat].carried.tokens |= 1 << state.token_count
    state.token_count += 1
    state.last_emptied = world.temple_at[state.players[seat].crew]
    state.temples &= ~(1 << state.last_emptied)
    state.last_progress = state.base.round
    state.dice_left = world.levels[state.level].dice
    ask(&state.base, CHANCE, PAYING)


cdef void pay_die(WorldRef world, TreasureState* state, int face, Journal* journal) noexcept nogil:
    """T17, T23."""
    state.players[state.base.seat].carried.gold += face
    state.dice_left -= 1
    note2(journal, "die", state.base.seat, face)
    if (state.dice_left == 0) if is_solo(world) else (face == world.base.skull):
        call_pirate(world, state, journal)
    if state.dice_left == 0:
        open_business(world, state, journal)


cdef void call_pirate(WorldRef world, TreasureState* state, Journal* journal) noexcept nogil:
    """T17: the nearest pirate that is not yet chasing this player starts to."""
    cdef int seat = state.base.seat, ship = state.players[seat].ship
    cdef int pirate, nearest = -1
    for pirate in range(PIRATES):
        if state.rovers[pirate].at == NOWHERE or state.rovers[pirate].chasing == seat:
            continue
        if nearest < 0 or world.by_sea[ship][state.rovers[pirate].at] < world.by_sea[ship][state.rovers[nearest].at]:
            nearest = pirate
    if nearest >= 0:
        state.rovers[nearest].chasing = seat
        note2(journal, "chase", FIRST_PIRATE + nearest, seat)


cdef inline void open_business(WorldRef world, TreasureState* state, Journal* journal) noexcept nogil:
    """T18."""
    cdef const Player* player = &state.players[state.base.seat]
    if player.crew != player.ship and (player.carried.tokens or world.base.terrain[player.crew] & CITY):
        state.has_acted = False
        ask(&state.base, state.base.seat, BUSINESS)
    else:
        end_turn(world, state, journal)


cdef void dig(WorldRef world, TreasureState* state, int token, int piece, Journal* journal) noexcept nogil:
    """T18."""
    cdef Player* player = &state.players[state.base.seat]
    player.carried.tokens &= ~(1 << token)
    player.carried.pieces[piece] += 1
    state.supply[piece] -= 1
    state.tokens[token].zone = world.zone_at[player.crew]
    state.tokens[token].known = world.base.seated
    state.last_progress = state.base.round
    note(journal, "dig", state.base.seat, token, piece + 1, player.crew, 0)


cdef void do_business(WorldRef world, TreasureState* state, Event action, Journal* journal) noexcept nogil:
    """T18."""
    cdef int seat = state.base.seat, item = first_of(action)
    cdef Player* player = &state.players[seat]
    cdef Kind kind = kind_of(action)
    state.has_acted = True
    if kind == DIG:
        dig(world, state, item, second_of(action), journal)
    elif kind == BUY_CARD:
        player.carried.gold -= buy_card(&world.base, seat, &player.hand, item, journal)
    elif kind == STORE_GOLD:
        player.carried.gold -= amount_of(action)
        player.stored.gold += amount_of(action)
        note2(journal, "store_gold", seat, amount_of(action))
    elif kind == STORE_PIECE:
        player.carried.pieces[item] -= 1
        player.stored.pieces[item] += 1
        note2(journal, "store_piece", seat, item + 1)
    elif kind == STORE_TOKEN:
        player.carried.tokens &= ~(1 << item)
        player.stored.tokens |= 1 << item
        note2(journal, "store_token", seat, item)
    else:
        hand_over(&player.stored, &player.carried)
        note1(journal, "take", seat)


cdef void end_turn(WorldRef world, TreasureState* state, Journal* journal) noexcept nogil:
    """T19, T5."""
    cdef int seat = state.base.seat
    if state.players[seat].crew == state.eldorado and carries_map(state, seat):
        finish(&state.base, 1 << seat, BY_ELDORADO, journal)
    elif world.base.next_seat[seat] != state.base.first:
        begin_turn(world, state, world.base.next_seat[seat], journal)
    else:
        move_pirates(world, state, 0, journal)


cdef void move_pirates(WorldRef world, TreasureState* state, int first, Journal* journal) noexcept nogil:
    """T20, from pirate `first` on."""
    cdef int pirate, ship
    cdef Rover* rover
    for pirate in range(first, PIRATES):
        rover = &state.rovers[pirate]
        if rover.chasing == NOBODY:
            continue
        ship = state.players[rover.chasing].ship
        for _ in range(world.pirate_steps):
            if rover.at != ship:
                note3(journal, "pirate_step", FIRST_PIRATE + pirate, rover.at, world.toward[rover.at][ship])
                rover.at = world.toward[rover.at][ship]
        if rover.at == ship and not is_neutral(world, ship):
            state.base.seat = rover.chasing
            state.meeting = Meeting(0, 0, FIRST_PIRATE + pirate, ship_fighter(state, rover.chasing), False, False)
            meet(world, state, journal)
            return
    end_round(world, state, journal)


cdef inline void end_round(WorldRef world, TreasureState* state, Journal* journal) noexcept nogil:
    """T22, T21."""
    if state.base.round >= world.base.limit:
        finish(&state.base, 0 if is_solo(world) else world.base.seated, BY_LIMIT, journal)
        return
    if world.lull and not is_solo(world) and state.needed > 1 and state.base.round - state.last_progress >= world.lull:
        state.needed -= 1
        state.last_progress = state.base.round
        note1(journal, "lull", state.needed)
    if not state.temples and state.level < world.last_level:
        raise_level(world, state, journal)
    open_round(&state.base, journal)


cdef void raise_level(WorldRef world, TreasureState* state, Journal* journal) noexcept nogil:
    """T21, T6."""
    cdef int index
    state.level += 1
    note1(journal, "level", state.level)
    for index in range(TEMPLES):
        state.temples |= (index != state.last_emptied) << index
    for index in range(PIECES):
        state.supply[index] += 1
    for index in range(PIRATES):
        if state.rovers[index].at == NOWHERE:
            send_to_skull(world, state, FIRST_PIRATE + index, journal)
    state.galleon_due = state.rovers[PIRATES].at == NOWHERE


cdef void apply(const World* base_world, State* base, Event event, Journal* journal) noexcept nogil:
    cdef WorldRef world = <WorldRef>base_world
    cdef TreasureState* state = <TreasureState*>base
    if base.phase == MOVING:
        arrive(world, state, first_of(event), second_of(event), journal)
        meet_next(world, state, journal)
    elif base.phase == SPINNING:
        apply_spin(base, event, journal)
        move_galleon(world, state, world.ports[first_of(event)], journal)
        begin_turn(world, state, base.first, journal)
    elif base.phase == BUSINESS:
        if event == END:
            end_turn(world, state, journal)
        else:
            do_business(world, state, event, journal)
    elif base.phase == ROLLING:
        settle_fight(world, state, attacker_wins(base, event, journal), journal)
    elif base.phase == FIRING:
        state.meeting.fired = declare(world, state, state.meeting.attacker, event, journal)
        invite_answer(world, state, journal)
    elif base.phase == ANSWERING:
        settle_shots(world, state, declare(world, state, state.meeting.defender, event, journal), journal)
    elif base.phase == BRIBING:
        if event == BRIBE:
            bribe(world, state, journal)
        else:
            engage(world, state, journal)
    elif base.phase == DRAWING:
        draw_token(world, state, first_of(event), journal)
    elif base.phase == PAYING:
        pay_die(world, state, first_of(event), journal)
    elif base.phase == REVEALING:
        state.eldorado = first_of(event)
        note1(journal, "eldorado", state.eldorado)
        ask(base, base.seat, MOVING)


cdef void mask(const World* world, State* base, int seat) noexcept nogil:
    """T4."""
    cdef TreasureState* state = <TreasureState*>base
    cdef int index
    for index in range(state.token_count):
        if not state.tokens[index].known >> seat & 1:
            state.tokens[index].zone = UNTOLD


cdef uint32_t known_secrets(const State* base, int seat) noexcept nogil:
    cdef const TreasureState* state = <const TreasureState*>base
    cdef uint32_t index, known = 0
    for index in range(state.token_count):
        known |= (state.tokens[index].known >> seat & 1) << index
    return known


cdef bint is_told(const State* base, int seat) noexcept nogil:
    cdef const TreasureState* state = <const TreasureState*>base
    cdef uint32_t index, owned = state.players[seat].carried.tokens | state.players[seat].stored.tokens
    for index in range(state.token_count):
        if owned >> index & 1 and state.tokens[index].zone == UNTOLD:
            return False
    return True


RULES = Rules(start, legal, random_event, apply, mask, known_secrets, is_told)
