"""The analysis of many games: where each entrant of a match lost its chances."""
