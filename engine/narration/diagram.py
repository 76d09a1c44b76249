"""A position as plain text."""

from shipadventure.engine.bare_game import BareGame
from shipadventure.engine.narration.board_view import CELL_WIDTH, board_view


def diagram(game: BareGame, seat: str | None = None) -> str:
    """Each cell is its terrain letter, then what stands there. The symbols are those of the primer's legend."""
    view = board_view(game, seat)
    lines = [view.heading, "   " + "".join(column.ljust(CELL_WIDTH) for column in view.columns)]
    for number, row in enumerate(view.rows, 1):
        lines.append(f"{number:>2} " + "".join((square.terrain + square.mark).ljust(CELL_WIDTH) for square in row))
    lines += [note.text for note in view.notes]
    return "\n".join(line.rstrip() for line in lines)
