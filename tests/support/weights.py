from pathlib import Path

FIXED_WEIGHTS = Path(__file__).parents[1] / "engine" / "data" / "weights-v1.weights"
"""Networks that are never trained again, for tests of the search that no new network should be able to fail."""
