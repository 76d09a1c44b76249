"""Getting better: puzzles, the study of saved games, and the notebook that remembers both."""
