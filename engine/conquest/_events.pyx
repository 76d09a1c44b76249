"""Which events Conquest allows next."""

from libc.stdint cimport uint32_t

from shipadventure.engine._common_rules cimport can_buy, list_rolls, list_spins, random_roll, random_spin
from shipadventure.engine._contract cimport ANSWERING, GUNNERY, ORDERS, ROLLING, SPINNING
from shipadventure.engine._events cimport (
    BUY_CARD, BUY_CREW, BUY_SHIP, END, FIRE, HOLD, SHOT, STEP, crews_in, event_of, group_of, ships_in, with_third,
)
from shipadventure.engine._random cimport below
from shipadventure.engine.conquest._state cimport (
    MAX_STACKS, UNITS, Army, enemies_at, force_at, guns_in, is_target, may_buy_crew, may_buy_ship, may_enter, may_leave,
)

# Orders are numbered in slots, of which some are illegal. Listing tries every slot, and a random order
# draws slots until one is legal, which is as uniform as choosing from the list and far cheaper.
cdef Event ILLEGAL = 0xFFFFFFFFU


cdef inline int purchase_slots(const ConquestWorld* world, const ConquestState* state) noexcept nogil:
    return world.base.card_count + 2 * world.city_count if state.armies[state.base.seat].gold else 0


cdef inline Event purchase_in(const ConquestWorld* world, const ConquestState* state, int slot) noexcept nogil:
    """C6."""
    cdef int city, seat = state.base.seat
    cdef const Army* army = &state.armies[seat]
    if slot < world.base.card_count:
        return event_of(BUY_CARD, slot, 0) if can_buy(&world.base, &army.hand, army.gold, slot) else ILLEGAL
    slot -= world.base.card_count
    city = world.cities[slot >> 1]
    if slot & 1:
        return event_of(BUY_SHIP, world.points[city].port, 0) if may_buy_ship(world, state, seat, city) else ILLEGAL
    return event_of(BUY_CREW, world.points[city].cell, 0) if may_buy_crew(world, state, seat, city) else ILLEGAL


cdef inline int step_slots(const ConquestWorld* world, const ConquestState* state, int cell) noexcept nogil:
    cdef int force = force_at(state, state.base.seat, cell)
    if enemies_at(state, state.base.seat, cell):
        return 0
    return 8 * crews_in(force) + world.sailing_count[cell] * ships_in(force) * (crews_in(force) + 1)


cdef inline Event step_in(const ConquestWorld* world, const ConquestState* state, int cell, int slot) noexcept nogil:
    """C7. The crews' slots come first."""
    cdef int target, group, force = force_at(state, state.base.seat, cell), crews = crews_in(force)
    if slot < 8 * crews:
        target = world.base.neighbours[cell][slot & 7]
        group = group_of(0, 1 + (slot >> 3))
    else:
        slot -= 8 * crews
        target = world.sailings[cell][slot % world.sailing_count[cell]]
        slot //= world.sailing_count[cell]
        group = group_of(1 + slot // (crews + 1), slot % (crews + 1))
    if may_leave(world, cell, force, group) and may_enter(world, state, state.base.seat, target, group):
        return with_third(event_of(STEP, cell, target), group)
    return ILLEGAL


cdef int list_orders(const ConquestWorld* world, const ConquestState* state, Event* events) noexcept nogil:
    cdef const Army* army = &state.armies[state.base.seat]
    cdef int index, slot, count = 1
    events[0] = END
    for slot in range(purchase_slots(world, state)):
        events[count] = purchase_in(world, state, slot)
        count += events[count] != ILLEGAL
    for index in range(army.stack_count if state.movement else 0):
        for slot in range(step_slots(world, state, army.stacks[index])):
            events[count] = step_in(world, state, army.stacks[index], slot)
            count += events[count] != ILLEGAL
    return count


cdef Event random_order(const ConquestWorld* world, const ConquestState* state, Random* random) noexcept nogil:
    cdef const Army* army = &state.armies[state.base.seat]
    cdef int starts[MAX_STACKS + 1]
    cdef int index, slot, stacks = army.stack_count if state.movement else 0
    cdef Event order = ILLEGAL
    starts[0] = 1 + purchase_slots(world, state)
    for index in range(stacks):
        starts[index + 1] = starts[index] + step_slots(world, state, army.stacks[index])
    while order == ILLEGAL:
        slot = below(random, starts[stacks])
        if slot < starts[0]:
            order = purchase_in(world, state, slot - 1) if slot else <Event>END
        else:
            index = 0
            while starts[index + 1] <= slot:
                index += 1
            order = step_in(world, state, army.stacks[index], slot - starts[index])
    return order


cdef inline int shots_from(
    const ConquestWorld* world, const ConquestState* state, int cell, Event* events
) noexcept nogil:
    cdef int direction, target, count = 0, seat = state.base.seat
    cdef uint32_t enemies = 0
    for direction in range(8):  # most cells have none beside them
        enemies |= enemies_at(state, seat, world.base.neighbours[cell][direction])
    if enemies and guns_in(force_at(state, seat, cell)) and not enemies_at(state, seat, cell):
        for direction in range(8):
            target = world.base.neighbours[cell][direction]
            if is_target(world, state, seat, target):
                events[count] = event_of(SHOT, cell, target)
                count += 1
    return count


cdef int list_shots(const ConquestWorld* world, const ConquestState* state, Event* events) noexcept nogil:
    """C8."""
    cdef int index, cell, count = 0, seat = state.base.seat
    cdef const Army* army = &state.armies[seat]
    for index in range(army.stack_count):
        count += shots_from(world, state, army.stacks[index], events + count)
    for index in range(world.point_count):
        cell = world.points[index].cell
        if state.holders[index] == seat and not force_at(state, seat, cell) & UNITS:
            count += shots_from(world, state, cell, events + count)
    return count


cdef int legal(const World* base_world, const State* base, Event* events) noexcept nogil:
    cdef const ConquestWorld* world = <const ConquestWorld*>base_world
    cdef const ConquestState* state = <const ConquestState*>base
    if base.phase == ORDERS:
        return list_orders(world, state, events)
    if base.phase == SPINNING:
        return list_spins(base_world, events)
    if base.phase == ROLLING:
        return list_rolls(base_world, base, events)
    if base.phase == GUNNERY:
        events[0] = HOLD
        return 1 + list_shots(world, state, events + 1)
    if base.phase == ANSWERING:
        events[0], events[1] = FIRE, HOLD
        return 2
    return 0


cdef Event random_event(const World* base_world, const State* base, Random* random) noexcept nogil:
    cdef Event events[MAX_SHOTS + 1]
    cdef int count
    if base.phase == ORDERS:
        return random_order(<const ConquestWorld*>base_world, <const ConquestState*>base, random)
    if base.phase == SPINNING:
        return random_spin(base_world, random)
    if base.phase == ROLLING:
        return random_roll(base_world, base, random, random)
    count = legal(base_world, base, events)
    return events[below(random, count)]
