"""Comparisons with OpenSpiel."""
