"""Summing the rows of sparse features, and spreading their gradients back, which PyTorch does slowly."""

from libc.stdint cimport uint16_t


def add_rows(
    float[:, ::1] table, const uint16_t[::1] sparse, const long long[::1] starts, const long long[::1] bags,
    float[:, ::1] sums, *, bint backwards,
):
    """Adds to each of the sums the table's rows for one bag of features. Bag b is sparse[starts[b]:starts[b + 1]].

    For gradients it runs `backwards`, and adds each sum to its rows. PyTorch's own way sorts the features first,
    which takes most of a fitting's time.
    """
    cdef Py_ssize_t bag, index, unit
    cdef float* source
    cdef float* target
    with nogil:
        for bag in range(bags.shape[0]):
            for index in range(starts[bags[bag]], starts[bags[bag] + 1]):
                source, target = &table[sparse[index], 0], &sums[bag, 0]
                if backwards:
                    source, target = target, source
                for unit in range(table.shape[1]):
                    target[unit] += source[unit]
