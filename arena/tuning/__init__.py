"""Tuning any engine's options by SPSA."""
