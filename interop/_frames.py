"""A position as pixels, for videos. All the frames of one game have the same size."""

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure
from numpy.typing import NDArray

from shipadventure.narration.board_view import board_view
from shipadventure.narration.game import Game
from shipadventure.narration.picture import DARK, GLYPHS, GROUND, INK, SEA

_CELL = 48  # pixels; video encoders want multiples of 16


def frame(game: Game, seat: str | None) -> NDArray[np.uint8]:
    view = board_view(game, seat)
    side = len(view.rows)
    figure = Figure(figsize=(side, side + 1), dpi=_CELL)
    axes = figure.add_axes((0, 0, 1, 1))
    axes.imshow([[to_rgb(GROUND.get(square.terrain, SEA)) for square in row] for row in view.rows])
    axes.set(xlim=(-0.5, side - 0.5), ylim=(side - 0.5, -1.5))
    axes.set_axis_off()
    axes.text(-0.3, -1, view.heading, size=18, va="center", color=DARK)
    for y, row in enumerate(view.rows):
        for x, square in enumerate(row):
            glyph = GLYPHS.get(square.terrain, "").replace("\ufe0e", "")
            shift = 0.23 if glyph and square.mark else 0
            if glyph:
                ink = INK.get(square.terrain.lower(), DARK)
                axes.text(x, y - shift, glyph, size=24, ha="center", va="center", color=ink)
            if square.mark:
                badge = {"boxstyle": "round,pad=0.2", "color": INK.get(square.owner, DARK)}
                axes.text(x, y + shift, square.mark, size=20, ha="center", va="center", color="white", bbox=badge)
    canvas = FigureCanvasAgg(figure)
    canvas.draw()  # type: ignore[no-untyped-call]
    return np.array(canvas.buffer_rgba())[..., :3].copy()  # type: ignore[no-untyped-call]
