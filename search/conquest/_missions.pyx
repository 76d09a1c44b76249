"""From a mission to its steps."""

from libc.stdint cimport uint8_t

from shipadventure.engine._contract cimport is_land
from shipadventure.engine._events cimport (
    END, STEP, crews_in, first_of, group_of, kind_of, second_of, ships_in, third_of,
)
from shipadventure.engine.conquest._rules cimport apply
from shipadventure.engine.conquest._state cimport UNITS, enemies_at, force_at, may_enter, may_leave
from shipadventure.search.conquest._tables cimport steps_to


cdef inline Event step(
    const ConquestTables* tables, const ConquestState* state, int start, int target, int group, int goal
) noexcept nogil:
    """The step if it is legal and meets no enemy short of the goal, and END otherwise."""
    cdef int seat = state.base.seat
    if (target != goal and enemies_at(state, seat, target)) or not may_enter(tables.world, state, seat, target, group):
        return END
    if not may_leave(tables.world, start, force_at(state, seat, start), group):
        return END
    return with_third(event_of(STEP, start, target), group)


cdef Event sail_toward(
    const ConquestTables* tables, const ConquestState* state, int start, int goal, int group
) noexcept nogil:
    cdef const uint8_t* steps = steps_to(tables, goal)
    cdef int index, target
    cdef Event event
    for index in range(tables.world.sailing_count[start] if ships_in(group) else 0):
        target = tables.world.sailings[start][index]
        if steps[target] < steps[start]:
            event = step(tables, state, start, target, group, goal)
            if event != END:
                return event
    return END


cdef Event walk_toward(
    const ConquestTables* tables, const ConquestState* state, int start, int goal, int crews
) noexcept nogil:
    cdef const uint8_t* steps = steps_to(tables, goal)
    cdef int direction, target
    cdef Event event
    for direction in range(8 if crews else 0):
        target = tables.world.base.neighbours[start][direction]
        if steps[target] < steps[start] and is_land(&tables.world.base, target):
            event = step(tables, state, start, target, group_of(0, crews), goal)
            if event != END:
                return event
    return END


cdef inline bint are_neighbours(const ConquestTables* tables, int cell, int other) noexcept nogil:
    cdef int direction
    for direction in range(8):
        if tables.world.base.neighbours[cell][direction] == other:
            return True
    return False


cdef Event embark(const ConquestTables* tables, const ConquestState* state, Choice* choice) noexcept nogil:
    """The ship sails as long as that shortens the way; then the crews walk to it."""
    cdef int crew = first_of(choice[0]), ship = second_of(choice[0]), group = third_of(choice[0])
    cdef const uint8_t* steps = steps_to(tables, crew)
    cdef int direction, beach
    cdef Event event
    if crew == ship or enemies_at(state, state.base.seat, ship):
        return END
    if steps[ship] == 1:
        choice[0] = mission(EMBARK, ship, ship, group)
        return step(tables, state, crew, ship, group, ship)
    event = sail_toward(tables, state, ship, crew, force_at(state, state.base.seat, ship) & UNITS)
    if event != END:
        choice[0] = mission(EMBARK, crew, second_of(event), group)
        return event
    for direction in range(8):
        beach = tables.world.base.neighbours[ship][direction]
        if is_land(&tables.world.base, beach) and steps[beach] < steps[ship]:
            event = walk_toward(tables, state, crew, beach, crews_in(group))
            choice[0] = mission(EMBARK, second_of(event), ship, group)
            break
    return event


cdef Event advance(const ConquestTables* tables, const ConquestState* state, Choice* choice) noexcept nogil:
    """The mission's next step, or END when it is done or blocked. What is left of it replaces `choice`."""
    cdef Purpose purpose = <Purpose>kind_of(choice[0])
    cdef int start = first_of(choice[0]), goal = second_of(choice[0]), group = third_of(choice[0])
    cdef Event event
    if not state.movement or enemies_at(state, state.base.seat, start):
        return END
    if purpose == EMBARK:
        return embark(tables, state, choice)
    if start == goal or (purpose == APPROACH and are_neighbours(tables, start, goal)):
        return END
    event = sail_toward(tables, state, start, goal, group)
    if purpose == APPROACH:
        if event != END and second_of(event) == goal:  # across an eddy, the goal can be one step but no neighbour
            return END
    elif event == END:
        event = walk_toward(tables, state, start, goal, min(crews_in(group), 1) if purpose == DROP else crews_in(group))
    choice[0] = mission(purpose, second_of(event), goal, third_of(event))
    return event


cdef bint can_start(const ConquestTables* tables, const ConquestState* state, Choice choice) noexcept nogil:
    return advance(tables, state, &choice) != END


cdef int play(const Tables* tables, State* base, Choice choice, Event* events) noexcept nogil:
    cdef int count = 0
    cdef Purpose purpose = <Purpose>kind_of(choice)
    cdef bint is_mission = purpose == MARCH or purpose == DROP or purpose == APPROACH or purpose == EMBARK
    cdef Event event = advance(<const ConquestTables*>tables, <ConquestState*>base, &choice) if is_mission else choice
    while True:
        if events != NULL:
            events[count] = event
        count += 1
        apply(tables.world, base, event, NULL)
        event = advance(<const ConquestTables*>tables, <ConquestState*>base, &choice) if is_mission else <Event>END
        if event == END:
            return count
