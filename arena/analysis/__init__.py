"""Analysis of games: chances, mistakes, luck and dice. Only `dice` and `findings` work without the search."""
