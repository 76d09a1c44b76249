"""Counting and playing many games in compiled code, to time the rules and to check them."""
