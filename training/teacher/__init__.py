"""A slow network that reads the raw board, to learn what limits the quick one."""
