"""Points of winning chance lost for each decision, on a suite of rolled-out positions."""
