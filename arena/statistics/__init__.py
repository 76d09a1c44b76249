"""Scores, Elo, ratings and the sequential test."""
