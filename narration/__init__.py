"""A game told to people: questions, logs, diagrams and reasons. Nothing here decides a rule."""
