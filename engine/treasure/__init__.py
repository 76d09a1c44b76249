"""The rules of Treasure Map."""
