"""Walks through the game tree that never leave the compiled rules: perft, and random games."""

from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport uint64_t

from shipadventure.engine._contract cimport MAX_EVENTS, OVER, State, World, copy_state
from shipadventure.engine._events cimport Event
from shipadventure.engine._position cimport Position, StateBox
from shipadventure.engine._random cimport Random
from shipadventure.engine._rulebook cimport result_of

MAX_PERFT_DEPTH = 32


cdef class _Perft:
    cdef const World* world
    cdef list boxes     # one state for each depth
    cdef Event* events  # and one list of events
    cdef object checkpoint
    cdef uint64_t visited

    cdef uint64_t after(self, const State* before, Event event, int depth) except? 0:
        """The sequences of `depth` events that start with this one."""
        if depth == 1:
            return 1
        cdef State* state = (<StateBox>self.boxes[depth - 1]).state
        cdef Event* events = self.events + (depth - 1) * MAX_EVENTS
        cdef uint64_t total = 0
        cdef int index, count
        self.visited += 1
        if self.visited % 1024 == 0:
            PyErr_CheckSignals()
            if self.checkpoint is not None:
                self.checkpoint()
        copy_state(self.world, state, before)
        self.world.rules.apply(self.world, state, event, NULL)
        count = self.world.rules.legal(self.world, state, events)
        if depth == 2:
            return count
        for index in range(count):
            total += self.after(state, events[index], depth - 1)
        return total


def perft(Position position not None, depth, checkpoint):
    if not 1 <= depth <= MAX_PERFT_DEPTH:
        raise ValueError(f"perft counts sequences of 1 to {MAX_PERFT_DEPTH} events")
    position = position.clone()  # `checkpoint` may play on
    position._rulebook.tabulate()
    cdef _Perft walk = _Perft()
    cdef StateBox root = position.now.clone()
    walk.world, walk.checkpoint = position.world, checkpoint
    walk.boxes = [root.clone() for _ in range(depth)]
    cdef bytearray room = bytearray(depth * MAX_EVENTS * sizeof(Event))
    walk.events = <Event*><char*>room
    return {text: walk.after(root.state, position.checked(text), depth) for text in position.legal()}


def random_games(Position position not None, int games, uint64_t seed):
    """Plays uniformly random games from here to their end. Returns how many events they took, and the last result."""
    cdef const World* world = position.world
    cdef StateBox start = position.now.clone(), box = start.clone()
    cdef Random random = Random(seed)
    cdef uint64_t events = 0
    position._rulebook.tabulate()
    with nogil:
        for _ in range(games):
            copy_state(world, box.state, start.state)
            while box.state.phase != OVER:
                world.rules.apply(world, box.state, world.rules.random_event(world, box.state, &random), NULL)
                events += 1
    return events, result_of(box.state)
