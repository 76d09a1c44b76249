"""The rules of both games: boards, components, notation and the Game class."""
