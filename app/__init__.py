"""An engine for the board game Ship Adventure."""
