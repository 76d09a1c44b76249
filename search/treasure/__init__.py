"""What the search knows of Treasure Map beyond its rules."""
