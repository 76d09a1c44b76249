"""The inner loop of grouping points into areas (C2)."""

from libc.string cimport memset

from shipadventure.engine.conquest._state cimport MAX_AREAS, MAX_POINTS


def tighten(list start, list distances):
    """Swaps points between areas for as long as that draws them closer. Gives the spread left, and the areas."""
    cdef int areas[MAX_POINTS]
    cdef int apart[MAX_POINTS][MAX_POINTS]
    cdef int pull[MAX_AREAS][MAX_POINTS]  # each point's summed distance to an area's members
    cdef int one, other, point, count = len(start)
    cdef int* here
    cdef int* there
    cdef bint improved = True
    if count > MAX_POINTS or not all([0 <= area < MAX_AREAS for area in start]):
        raise ValueError("no board has such areas")
    memset(pull, 0, sizeof(pull))
    for one in range(count):
        areas[one] = start[one]
        for other, distance in zip(range(count), distances[one], strict=True):
            apart[one][other] = distance
            pull[areas[one]][other] += apart[one][other]
    while improved:
        improved = False
        for one in range(count):
            for other in range(one + 1, count):
                here, there = pull[areas[one]], pull[areas[other]]
                if here != there and there[one] + here[other] - 2 * apart[one][other] < here[one] + there[other]:
                    for point in range(count):
                        here[point] += apart[other][point] - apart[one][point]
                        there[point] -= apart[other][point] - apart[one][point]
                    areas[one], areas[other] = areas[other], areas[one]
                    improved = True
    return sum([pull[areas[point]][point] for point in range(count)]), [areas[point] for point in range(count)]
