"""The one thing that a teacher would say of a move, and would point at."""
