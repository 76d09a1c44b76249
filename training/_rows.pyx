"""Summing the rows of sparse features, and spreading their gradients back, which PyTorch does slowly."""

from libc.stdint cimport uint16_t


def sum_rows(
    const float[:, ::1] table, const uint16_t[::1] sparse, const long long[::1] starts, const long long[::1] bags,
    float[:, ::1] sums,
):
    """Adds to each of the sums the table's rows for one bag of features. Bag b is sparse[starts[b]:starts[b + 1]]."""
    cdef Py_ssize_t bag, index, unit
    cdef const float* row
    cdef float* total
    with nogil:
        for bag in range(bags.shape[0]):
            total = &sums[bag, 0]
            for index in range(starts[bags[bag]], starts[bags[bag] + 1]):
                row = &table[sparse[index], 0]
                for unit in range(table.shape[1]):
                    total[unit] += row[unit]


def spread_rows(
    float[:, ::1] table, const uint16_t[::1] sparse, const long long[::1] starts, const long long[::1] bags,
    const float[:, ::1] sums,
):
    """The reverse, for gradients. PyTorch's own sorts the features first, which takes most of a fitting's time."""
    cdef Py_ssize_t bag, index, unit
    cdef float* row
    cdef const float* total
    with nogil:
        for bag in range(bags.shape[0]):
            total = &sums[bag, 0]
            for index in range(starts[bags[bag]], starts[bags[bag] + 1]):
                row = &table[sparse[index], 0]
                for unit in range(table.shape[1]):
                    row[unit] += total[unit]
