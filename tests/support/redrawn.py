"""A game that one seat cannot tell from another."""

from shipadventure.narration.game import Game


def redrawn(game: Game, seat: str) -> Game:
    """The same game, with another back on each token that the seat has not seen, wherever one is left."""
    tokens = list(game.state(seat)["tokens"].values())
    seen = {(token["level"], f"token:{token['zone']}") for token in tokens}
    twin = game.at(0)
    for event, masked in zip(game.events(), game.events(seat), strict=True):
        level = tokens.pop(0)["level"] if event.startswith("token:") else None
        if masked == "token:?":
            event = min((draw for draw in twin.legal() if (level, draw) not in seen), key=event.__eq__)
        twin.play(event)
    return twin
