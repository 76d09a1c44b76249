"""Analysis of games: chances, mistakes, luck and dice."""
