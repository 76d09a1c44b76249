"""Positions whose best moves are known exactly, and the means to find, prove and pose them."""
