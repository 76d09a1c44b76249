"""Keeping what the last search learnt.

A child of the new root takes over the old node that stands for the very same state. Matching states, rather than
events, also serves a mission that is partly done and a root that `searchmoves` has narrowed.
"""

from libc.stdint cimport uint32_t
from libc.string cimport memcpy

from shipadventure.engine._contract cimport CHANCE, copy_state
from shipadventure.engine._random cimport scramble
from shipadventure.search._tree cimport NO_NODE, next_child

cdef int MAX_LEVELS = 24
cdef int SMALLEST_SHARE = 100   # a node with less than one in this many of the old visits is not worth finding


cdef uint64_t fingerprint(const World* world, const State* state) noexcept nogil:
    cdef uint64_t total = 0
    cdef uint32_t word
    cdef size_t offset
    for offset in range(0, world.state_size, 4):
        memcpy(&word, <const char*>state + offset, 4)
        if word:
            total += scramble(<uint64_t>offset << 32 | word)
    return total


cdef class _Harvest:
    """The old tree's well-visited choices of the searching seat, by the state that each leads to."""

    cdef Search* search
    cdef uint32_t least_visits
    cdef list boxes
    cdef dict nodes

    cdef void visit(self, const Node* node, int level) except *:
        cdef const State* before = (<StateBox>self.boxes[level]).state
        cdef uint32_t index = node.first_child
        if level == MAX_LEVELS or before.round > self.search.root_state.round:
            return
        if not node.child_count and before.turn != CHANCE:  # a list of private keys, whose values rest on a guess
            return
        while index != NO_NODE:
            self.enter(index, level)
            index = next_child(self.search.pool.nodes, node, index)

    cdef void enter(self, uint32_t index, int level) except *:
        cdef const Node* node = &self.search.pool.nodes[index]
        cdef StateBox before = self.boxes[level]
        if node.visits < self.least_visits:
            return
        if len(self.boxes) == level + 1:
            self.boxes.append(before.clone())
        cdef State* after = (<StateBox>self.boxes[level + 1]).state
        copy_state(before.world, after, before.state)
        self.search.tables.strategy.play(self.search.tables, after, node.choice, NULL)
        if before.state.turn == self.search.root_state.turn:
            self.nodes.setdefault(fingerprint(before.world, after), index)
        self.visit(node, level + 1)


cdef bint graft(Search* search, const Node* old_root, StateBox old_state) except -1:
    """Returns whether any of the old tree was kept."""
    cdef _Harvest harvest = _Harvest()
    cdef Node* child
    cdef const Node* old
    cdef int line
    harvest.search, harvest.boxes, harvest.nodes = search, [old_state], {}
    harvest.least_visits = 2 + old_root.visits // SMALLEST_SHARE
    harvest.visit(old_root, 0)
    for line in range(search.root.child_count if harvest.nodes else 0):
        child = &search.pool.nodes[search.root.first_child + line]
        copy_state(old_state.world, search.state, search.root_state)
        search.tables.strategy.play(search.tables, search.state, child.choice, NULL)
        index = harvest.nodes.pop(fingerprint(old_state.world, search.state), None)
        if index is not None:
            old = &search.pool.nodes[<uint32_t>index]
            child.total, child.visits = old.total, old.visits
            child.first_child, child.child_count = old.first_child, old.child_count
            search.root.visits += old.visits
            search.wanted_lines = max(search.wanted_lines, line)  # selection looks no further than an untried child
    return search.root.visits > 0
