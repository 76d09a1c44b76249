"""The game in a terminal: `shipadventure play`."""
