"""The value network, and its file."""
