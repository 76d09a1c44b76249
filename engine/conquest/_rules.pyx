"""What each event does in Conquest. Each rule hands on to the next, until one has to ask for an event."""

from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memset

from shipadventure.engine._common_rules cimport (
    add_cards, apply_spin, attacker_wins, buy_card, open_round, start_contest,
)
from shipadventure.engine._contract cimport (
    ANSWERING, BY_AREAS, BY_ELIMINATION, BY_LIMIT, GUNNERY, NOBODY, ORDERS, ROLLING, SPINNING, ask, finish, note, note1,
    note2, note3,
)
from shipadventure.engine._events cimport (
    BUY_CARD, BUY_CREW, BUY_SHIP, FIRE, HOLD, STEP, Kind, crews_in, first_of, group_of, kind_of, second_of, ships_in,
    third_of,
)
from shipadventure.engine.conquest._events cimport MAX_SHOTS, legal, list_shots, random_event
from shipadventure.engine.conquest._state cimport (
    MAX_AREAS, NO_CELL, NO_POINT, Army, Point, add_units, contest_bonus, enemy_at, force_at, guns_in,
    is_contested, may_answer, members_in, remove_units, set_holder,
)

ctypedef const ConquestWorld* WorldRef

cdef enum Lost:
    LOST_CREW
    LOST_SHIP
    LOST_POINT


cdef void start(const World* base_world, State* base) noexcept nogil:
    """C3."""
    cdef WorldRef world = <WorldRef>base_world
    cdef ConquestState* state = <ConquestState*>base
    cdef const Point* point
    cdef int index
    memset(state, 0, base_world.state_size)
    for index in range(world.point_count):
        point = &world.points[index]
        state.holders[index] = NOBODY
        if base_world.seated >> point.colour & 1:
            set_holder(world, state, index, point.colour)
            add_units(state, point.colour, point.cell, group_of(0, 2))
            add_units(state, point.colour, point.port, group_of(1, 0))
    base.seat = base_world.seats[0]
    open_round(base, NULL)


cdef inline void begin_turn(WorldRef world, ConquestState* state, int seat, Journal* journal) noexcept nogil:
    """C5."""
    state.base.seat = seat
    state.movement = world.movement
    note1(journal, "turn", seat)
    ask(&state.base, seat, ORDERS)


cdef inline void give_order(WorldRef world, ConquestState* state, Event order, Journal* journal) noexcept nogil:
    """C6, C7."""
    cdef int seat = state.base.seat, cell = first_of(order), group = third_of(order)
    cdef Army* army = &state.armies[seat]
    cdef Kind kind = kind_of(order)
    if kind == STEP:
        remove_units(state, seat, cell, group)
        add_units(state, seat, second_of(order), group)
        state.movement -= 1
        note(journal, "step", seat, cell, second_of(order), ships_in(group), crews_in(group))
    elif kind == BUY_CARD:
        army.gold -= buy_card(&world.base, seat, &army.hand, first_of(order), journal)
    elif kind == BUY_CREW:
        army.gold -= world.crew_price
        add_units(state, seat, cell, group_of(0, 1))
        note3(journal, "buy_crew", seat, cell, world.crew_price)
    elif kind == BUY_SHIP:
        army.gold -= world.ship_price
        add_units(state, seat, cell, group_of(1, 0))
        note3(journal, "buy_ship", seat, cell, world.ship_price)
    else:
        state.movement = 0
        offer_shot(world, state, journal)


cdef void offer_shot(WorldRef world, ConquestState* state, Journal* journal) noexcept nogil:
    """C8."""
    cdef Event shots[MAX_SHOTS]
    if state.armies[state.base.seat].hand.count[world.base.cannonball] and list_shots(world, state, shots):
        ask(&state.base, state.base.seat, GUNNERY)
    else:
        fight_next(world, state, journal)


cdef void shoot(WorldRef world, ConquestState* state, int gun, int target, Journal* journal) noexcept nogil:
    """C8."""
    cdef int seat = state.base.seat, enemy = enemy_at(state, seat, target)
    state.gun_cell, state.target_cell = gun, target
    add_cards(&world.base, &state.armies[seat].hand, world.base.cannonball, -1)
    note(journal, "shot", seat, gun, target, enemy, 0)
    if may_answer(&world.base, state, enemy, target):
        ask(&state.base, enemy, ANSWERING)
    else:
        settle(world, state, True, journal)


cdef void answer(WorldRef world, ConquestState* state, bint fires, Journal* journal) noexcept nogil:
    """C8."""
    note2(journal, "answer", state.base.turn, fires)
    if fires:
        add_cards(&world.base, &state.armies[state.base.turn].hand, world.base.cannonball, -1)
        throw_dice(state)
    else:
        settle(world, state, True, journal)


cdef void throw_dice(ConquestState* state) noexcept nogil:
    """C8, C9."""
    cdef int seat = state.base.seat, enemy = enemy_at(state, seat, state.target_cell)
    cdef bint ranged = state.gun_cell != NO_CELL
    cdef int own = force_at(state, seat, state.gun_cell if ranged else state.target_cell)
    cdef int defenders = force_at(state, enemy, state.target_cell)
    start_contest(
        &state.base, seat, contest_bonus(&state.armies[seat], guns_in(own) if ranged else members_in(own), ranged),
        enemy, contest_bonus(&state.armies[enemy], guns_in(defenders) if ranged else members_in(defenders), ranged),
    )


cdef void take_loss(WorldRef world, ConquestState* state, int seat, int cell, Journal* journal) noexcept nogil:
    """C10."""
    cdef int force = force_at(state, seat, cell)
    if crews_in(force):
        remove_units(state, seat, cell, group_of(0, 1))
        note3(journal, "loss", seat, cell, LOST_CREW)
    elif ships_in(force):
        remove_units(state, seat, cell, group_of(1, 0))
        note3(journal, "loss", seat, cell, LOST_SHIP)
    else:
        set_holder(world, state, world.point_at[cell], NOBODY)
        note3(journal, "loss", seat, cell, LOST_POINT)


cdef void settle(WorldRef world, ConquestState* state, bint attacker_won, Journal* journal) noexcept nogil:
    cdef int seat = state.base.seat
    cdef bint is_melee = state.gun_cell == NO_CELL
    if attacker_won:
        take_loss(world, state, enemy_at(state, seat, state.target_cell), state.target_cell, journal)
    else:
        take_loss(world, state, seat, state.target_cell if is_melee else state.gun_cell, journal)
    if is_melee:
        fight_next(world, state, journal)
    else:
        offer_shot(world, state, journal)


cdef void fight_next(WorldRef world, ConquestState* state, Journal* journal) noexcept nogil:
    """C9: the first contested cell in reading order."""
    cdef int place, index, cell, first = NO_CELL, seat = state.base.seat
    cdef const Army* army
    for place in range(world.base.seat_count):  # all seats, since a written state can put an enemy on a bare point
        army = &state.armies[world.base.seats[place]]
        for index in range(army.stack_count):
            cell = army.stacks[index]
            if is_contested(state, seat, cell):
                first = min(first, cell)
    if first == NO_CELL:
        end_turn(world, state, journal)
    else:
        state.gun_cell, state.target_cell = NO_CELL, first
        note3(journal, "melee", seat, enemy_at(state, seat, first), first)
        throw_dice(state)


cdef inline void capture(WorldRef world, ConquestState* state, Journal* journal) noexcept nogil:
    """C11."""
    cdef const Army* army = &state.armies[state.base.seat]
    cdef int index, point
    for index in range(army.stack_count):
        point = world.point_at[army.stacks[index]]
        if point != NO_POINT and state.holders[point] == NOBODY:
            set_holder(world, state, point, state.base.seat)
            note2(journal, "capture", state.base.seat, army.stacks[index])


cdef void end_turn(WorldRef world, ConquestState* state, Journal* journal) noexcept nogil:
    """C5."""
    capture(world, state, journal)
    if world.base.next_seat[state.base.seat] != state.base.first:
        begin_turn(world, state, world.base.next_seat[state.base.seat], journal)
    else:
        end_round(world, state, journal)


cdef void count_points(const ConquestWorld* world, const ConquestState* state, Tally* tally) noexcept nogil:
    """C12. A seat's points are counted in one word, with six bits for each area and the rest for its cities."""
    cdef uint64_t counts[NOBODY + 1]
    cdef int point, place, seat, area, held, score, whole
    memset(counts, 0, sizeof(counts))
    memset(tally, 0, sizeof(Tally))
    for point in range(world.point_count):
        counts[state.holders[point]] += <uint64_t>1 << 6 * min(world.points[point].area, <uint8_t>MAX_AREAS)
    for place in range(world.base.seat_count):
        seat = world.base.seats[place]
        score, whole = counts[seat] >> 6 * MAX_AREAS, 0
        for area in range(world.area_count):
            tally.held[seat][area] = held = counts[seat] >> 6 * area & 63
            score, whole = score + held, whole + (held == world.area_size)
        tally.scores[seat], tally.whole_areas[seat] = score + whole * world.area_size, whole


cdef int leaders(WorldRef world, const ConquestState* state, const Tally* tally) noexcept nogil:
    """C13: the highest score, then the most gold."""
    cdef int place, seat, winners = 0
    cdef long long rank, best = -1
    for place in range(world.base.seat_count):
        seat = world.base.seats[place]
        rank = <long long>tally.scores[seat] << 32 | state.armies[seat].gold
        if rank > best:
            best, winners = rank, 0
        winners |= (rank == best) << seat
    return winners


cdef void end_round(WorldRef world, ConquestState* state, Journal* journal) noexcept nogil:
    """C12, C13."""
    cdef Tally tally
    cdef int place, seat
    cdef bint has_majority = False, is_eliminated = False
    count_points(world, state, &tally)
    for place in range(world.base.seat_count):
        seat = world.base.seats[place]
        state.armies[seat].gold += tally.scores[seat]
        note2(journal, "income", seat, tally.scores[seat])
        has_majority |= 2 * tally.whole_areas[seat] > world.area_count
        is_eliminated |= not (tally.scores[seat] or state.armies[seat].stack_count)
    if has_majority:
        finish(&state.base, leaders(world, state, &tally), BY_AREAS, journal)
    elif is_eliminated:
        finish(&state.base, leaders(world, state, &tally), BY_ELIMINATION, journal)
    elif state.base.round >= world.base.limit:
        finish(&state.base, leaders(world, state, &tally), BY_LIMIT, journal)
    else:
        open_round(&state.base, journal)


cdef void apply(const World* base_world, State* base, Event event, Journal* journal) noexcept nogil:
    cdef WorldRef world = <WorldRef>base_world
    cdef ConquestState* state = <ConquestState*>base
    if base.phase == ORDERS:
        give_order(world, state, event, journal)
    elif base.phase == SPINNING:
        apply_spin(base, event, journal)
        begin_turn(world, state, base.first, journal)
    elif base.phase == ROLLING:
        settle(world, state, attacker_wins(base, event, journal), journal)
    elif base.phase == ANSWERING:
        answer(world, state, event == FIRE, journal)
    elif event == HOLD:
        fight_next(world, state, journal)
    else:
        shoot(world, state, first_of(event), second_of(event), journal)


# C1: nothing is hidden.

cdef void mask(const World* world, State* state, int seat) noexcept nogil:
    pass


cdef uint32_t known_secrets(const State* state, int seat) noexcept nogil:
    return 0


cdef bint is_told(const State* state, int seat) noexcept nogil:
    return True


RULES = Rules(start, legal, random_event, apply, mask, known_secrets, is_told)
