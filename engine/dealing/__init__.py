"""From the number of a deal to a board and its areas."""
