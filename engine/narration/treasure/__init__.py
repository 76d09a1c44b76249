"""Treasure Map in words."""
