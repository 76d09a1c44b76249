"""Moves as lines on the board."""

from shipadventure import Game


def routes(game: Game, events: tuple[str, ...]) -> list[list[str]]:
    """The cells of each way that one seat's run of choices takes, for the page to draw."""
    game, found = game.copy(), []
    for event in events:
        option = next(option for option in game.prompt()["options"] if option["event"] == event)
        if "route" in option:
            found.append(option["route"])
        elif "from" in option:
            found.append([option["from"], option["to"]])
        elif "cell" in option:
            found.append([option["cell"]])
        game.play(event)
    return found
