"""One uniformly random game, for a search that is not ours."""

from libc.stdint cimport uint64_t

from shipadventure.engine._contract cimport OVER, World
from shipadventure.engine._position cimport Position, StateBox
from shipadventure.engine._random cimport Random
from shipadventure.engine._rulebook cimport result_of


def random_result(Position position not None, uint64_t seed):
    cdef const World* world = position.world
    cdef StateBox box = position.now.clone()
    cdef Random random = Random(seed)
    while box.state.phase != OVER:
        world.rules.apply(world, box.state, world.rules.random_event(world, box.state, &random), NULL)
    return result_of(box.state)
