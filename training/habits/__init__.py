"""Small scripted players with habits that the engine does not have: rivals for training, and a test of it."""
