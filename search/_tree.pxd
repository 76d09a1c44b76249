# The search tree. Nodes sit in one pool and link by index; a node is also the edge that leads to it.

from libc.stdint cimport uint16_t, uint32_t, uintptr_t

from shipadventure.search._strategy cimport Choice


cdef extern from "pool_memory.h" nogil:
    void* allocate_large(size_t size)
    void prefetch_block(uintptr_t address)


cdef enum:
    NO_NODE = 0     # the pool's first node is never used


cdef struct Node:
    double total            # of the values for the seat that chose this node; a float would soon stop adding
    uint32_t visits
    Choice choice           # or a folded chance outcome, or a private key
    float prior
    uint32_t first_child
    uint32_t sibling        # outcomes and keys form a list, since they turn up one at a time
    uint16_t child_count    # choices lie side by side, best prior first; 0 for a list


cdef struct Pool:
    Node* nodes
    uint32_t used
    uint32_t capacity


cdef inline uint32_t allocate(Pool* pool, uint32_t count) noexcept nogil:
    """The first of `count` nodes, or NO_NODE when the pool is full."""
    if pool.capacity - pool.used < count:
        return NO_NODE
    pool.used += count
    return pool.used - count


cdef inline void prefetch_children(const Pool* pool, const Node* node) noexcept nogil:
    prefetch_block(<uintptr_t>(pool.nodes + node.first_child))


cdef inline uint32_t next_child(const Node* nodes, const Node* parent, uint32_t index) noexcept nogil:
    if parent.child_count:
        return index + 1 if index + 1 < parent.first_child + parent.child_count else NO_NODE
    return nodes[index].sibling


cdef inline const Node* best_child(const Node* nodes, const Node* parent) noexcept nogil:
    """The most visited choice, and of equals the one with the best prior."""
    cdef const Node* children = nodes + parent.first_child
    cdef int index, best = 0
    for index in range(parent.child_count):
        if children[index].visits > children[best].visits:
            best = index
    return &children[best]


cdef inline Node fresh_node(Choice choice, float prior) noexcept nogil:
    return Node(0, 0, choice, prior, NO_NODE, NO_NODE, 0)


cdef inline Node* branch(Pool* pool, Node* parent, Choice key) noexcept nogil:
    """The parent's child for this outcome or key, made if need be. NULL when the pool is full."""
    cdef uint32_t index = parent.first_child
    while index != NO_NODE and pool.nodes[index].choice != key:
        index = pool.nodes[index].sibling
    if index == NO_NODE:
        index = allocate(pool, 1)
        if index == NO_NODE:
            return NULL
        pool.nodes[index] = fresh_node(key, 0)
        pool.nodes[index].sibling = parent.first_child
        parent.first_child = index
    return &pool.nodes[index]
