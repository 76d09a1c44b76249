"""The referee, game records, matches, ratings and analysis."""
