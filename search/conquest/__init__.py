"""What the search knows of Conquest beyond its rules."""
