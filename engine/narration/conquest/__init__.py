"""Caribbean Conquest in words."""
