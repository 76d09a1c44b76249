"""A position as a small static SVG picture, for notebooks."""

import textwrap
from collections.abc import Iterator
from html import escape

from shipadventure.engine.bare_game import BareGame
from shipadventure.language.voice import Voice
from shipadventure.narration.board_view import Square, board_view

_CELL = 34
_MARGIN = 22
_LINE = 16
_LETTER = 6.5  # a generous width for one character of a caption
SEA = "#bfe0f2"
GROUND = {"~": "#7fb8de", "J": "#7cb56b", "T": "#e9c55a", "t": "#b9b49c"} | dict.fromkeys("RBYG", "#e8dcc0")
INK = {"r": "#c62828", "b": "#1e4fc2", "y": "#8f6f00", "g": "#1b6e2d", "treasure": "#b35900", "contested": "#7b1fa2"}
DARK = "#222"
GLYPHS = {"~": "≈", "x": "☠", "T": "▲", "t": "△"} | {seat: f"⚓\ufe0e{seat}" for seat in "rbyg"}
GLYPHS |= {city: f"⌂{city}" for city in "RBYG"}


def svg(game: BareGame, seat: str | None, voice: Voice) -> str:
    view = board_view(game, seat, voice)
    span = _CELL * len(view.rows)
    captions = [
        (line, owner)
        for text, owner in [(view.heading, ""), *view.notes]
        for line in textwrap.wrap(text, int(span / _LETTER))
    ]
    width, height = span + 2 * _MARGIN, span + _MARGIN + _LINE * (len(captions) + 1)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="12" text-anchor="middle">',
        f'<title>{escape(view.heading)}</title><rect width="{width}" height="{height}" fill="#fff"/>',
        f'<rect x="{_MARGIN}" y="{_MARGIN}" width="{span}" height="{span}" fill="{SEA}"/>',
    ]
    for y, row in enumerate(view.rows):
        for x, square in enumerate(row):
            parts += _square(square, _MARGIN + x * _CELL, _MARGIN + y * _CELL)
    for number, column in enumerate(view.columns):
        edge = _MARGIN + number * _CELL
        parts.append(_text(column, edge + _CELL // 2, _MARGIN - 6, DARK))
        parts.append(_text(str(number + 1), _MARGIN // 2, edge + _CELL // 2 + 4, DARK))
        parts.append(f'<path d="M{edge} {_MARGIN}v{span}M{_MARGIN} {edge}h{span}" stroke="#fff" opacity=".4"/>')
    parts.append('<g text-anchor="start">')
    for number, (line, owner) in enumerate(captions, 1):
        parts.append(_text(line, _MARGIN, _MARGIN + span + number * _LINE, INK.get(owner, DARK)))
    return "".join(parts) + "</g></svg>"


def _square(square: Square, x: int, y: int) -> Iterator[str]:
    middle = x + _CELL // 2
    if square.terrain in GROUND:
        yield f'<rect x="{x}" y="{y}" width="{_CELL}" height="{_CELL}" fill="{GROUND[square.terrain]}"/>'
    if square.terrain in GLYPHS:
        yield _text(
            GLYPHS[square.terrain], middle, y + (13 if square.mark else 21), INK.get(square.terrain.lower(), DARK)
        )
    if square.mark:
        top = y + (16 if square.terrain in GLYPHS else 9)
        colour = INK.get(square.owner, DARK if square.owner else "#667")
        yield f'<rect x="{x + 2}" y="{top}" width="{_CELL - 4}" height="16" rx="8" fill="{colour}"/>'
        yield _text(square.mark, middle, top + 12, "#fff")


def _text(text: str, x: int, y: int, colour: str) -> str:
    return f'<text x="{x}" y="{y}" fill="{colour}">{escape(text)}</text>'
