"""A game on disk: the format, and files that are never lost."""
