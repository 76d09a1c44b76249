"""The ruler: positions and their sibling moves, labelled by rollouts, on which any player is scored in minutes."""
