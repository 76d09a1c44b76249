"""Choosing a move: the tree, heuristics, evaluation and time use."""
