"""How well it plays."""
