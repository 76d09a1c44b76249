"""What narration asks the rules of Treasure Map, so that it need not say them again."""

from shipadventure.engine._contract cimport copy_state
from shipadventure.engine._events cimport Event, first_of, second_of
from shipadventure.engine._position cimport Position, StateBox
from shipadventure.engine.board import cell_index
from shipadventure.engine.treasure cimport _state
from shipadventure.engine.treasure._rules cimport arrive, take_enemy
from shipadventure.engine.treasure._state cimport (
    PIRATES, End, Meeting, TreasureState, TreasureWorld, can_fire, is_neutral, list_ends, ship_fighter,
)


cdef const TreasureWorld* world_of(Position position) except NULL:
    if position is None or position._rulebook.setup.game != "treasure":
        raise ValueError("this is no game of Treasure Map")
    return <const TreasureWorld*>position.world


cdef StateBox after_arriving(Position position, str move):
    cdef Event event = position.checked(move)
    cdef StateBox box = position.now.clone()
    arrive(world_of(position), <TreasureState*>box.state, first_of(event), second_of(event), NULL)
    return box


def exposed_after(Position position not None, str move, str rival):
    """Whether one move of the rival's could then fight, or shoot at, the mover's crew; and its ship."""
    cdef const TreasureWorld* world = world_of(position)
    cdef StateBox moved = after_arriving(position, move), box = moved.clone()
    cdef TreasureState* state = <TreasureState*>box.state
    cdef const Meeting* meeting = &state.meeting
    cdef const End* ends
    cdef int index, attacked = 0, seat = state.base.seat, other = position.seat_of(rival)
    position._rulebook.tabulate()
    for index in range(list_ends(world, state.players[other].ship, state.players[other].crew, &ends)):
        copy_state(moved.world, box.state, moved.state)
        state.base.seat = other
        arrive(world, state, ends[index].ship, ends[index].crew, NULL)
        while take_enemy(state):
            if not meeting.ranged or can_fire(world, state, meeting.attacker, meeting.defender):
                attacked |= 1 << meeting.defender
    return bool(attacked >> 2 * seat & 1), bool(attacked >> ship_fighter(state, seat) & 1)


def chasers_in_reach(Position position, str ship):
    """T20: the pirates that would attack the deciding seat's ship on this cell as the round ends."""
    cdef const TreasureWorld* world = world_of(position)
    cdef const TreasureState* state = <const TreasureState*>position.now.state
    cdef int pirate, cell = cell_index(ship)
    return [
        f"pirate{pirate + 1}" for pirate in range(PIRATES)
        if state.rovers[pirate].chasing == state.base.turn and not is_neutral(world, cell)
        and world.by_sea[state.rovers[pirate].at][cell] <= world.pirate_steps
    ]


def is_marooned(Position position, place):
    """T10, for a `ship` and a `crew`."""
    return _state.is_marooned(world_of(position), cell_index(place["ship"]), cell_index(place["crew"]))


def carries_map(Position position, str seat):
    world_of(position)
    return _state.carries_map(<const TreasureState*>position.now.state, position.seat_of(seat))
