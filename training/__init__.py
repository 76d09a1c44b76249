"""Self-play data, and fitting the evaluator."""
