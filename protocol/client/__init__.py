"""The end of the wire that drives an engine."""
