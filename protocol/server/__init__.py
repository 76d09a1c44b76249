"""The engine's end of the wire."""
