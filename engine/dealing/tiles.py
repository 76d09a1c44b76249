"""Dealing a board (T1, C1). A number deals the same board in every release, so nothing here may change its draws."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import isqrt

from shipadventure.engine._random import Generator
from shipadventure.engine.board import BOX_SIDE, MIN_LAND_ZONES, cell_index, cut_off_sea, land_zones
from shipadventure.engine.errors import SetupError
from shipadventure.language.facts import message

MAX_ATTEMPTS = 1000


@lru_cache(maxsize=256)
def _turns(face: str) -> list[tuple[str, str]]:
    """The north and south rows of a tile, after no, one, two and three quarter turns clockwise."""
    nw, ne, _, sw, se = list(face)
    return [(nw + ne, sw + se), (sw + nw, se + ne), (se + sw, ne + nw), (ne + se, nw + sw)]


def _lay(faces: Sequence[str], generator: Generator) -> list[str]:
    """Turns each tile at random, and gives the rows of the square that they fill."""
    width = isqrt(len(faces))
    turned = [_turns(face)[generator.below(4)] for face in faces]
    strips = (turned[start : start + width] for start in range(0, len(faces), width))
    return ["".join(row) for strip in strips for row in zip(*strip, strict=True)]


def _pile(tiles: Mapping[str, int], boxes: int) -> list[str]:
    return [face for face in sorted(tiles) for _ in range(tiles[face] * boxes)]


def deal_treasure(number: int, tiles: Mapping[str, int], map_cards: Sequence[Sequence[str]]) -> str:
    generator = Generator(number)
    pile = _pile(tiles, 1)
    for _ in range(MAX_ATTEMPTS):
        corners = sorted(map(cell_index, map_cards[generator.below(len(map_cards))]))
        temples = generator.shuffled([face for face in pile if "T" in face])
        faces = generator.shuffled([face for face in pile if "T" not in face])
        for corner, temple in zip(corners, temples, strict=True):
            row, column = divmod(corner, BOX_SIDE)
            faces.insert(row // 2 * (BOX_SIDE // 2) + column // 2, temple)
        rows = _lay(faces, generator)
        cells = "".join(rows)
        if cut_off_sea(cells, BOX_SIDE) is None and len(land_zones(cells)) >= MIN_LAND_ZONES:
            return "/".join(rows)
    raise SetupError(message("error-tiles-no-treasure", limit=str(MAX_ATTEMPTS), needed=MIN_LAND_ZONES))


def deal_conquest(number: int, tiles: Mapping[str, int], boxes: int) -> str:
    generator = Generator(number)
    pile = _pile(tiles, boxes)
    for _ in range(MAX_ATTEMPTS):
        rows = _lay(generator.shuffled(pile), generator)
        if cut_off_sea("".join(rows), len(rows)) is None:
            return "/".join(rows)
    raise SetupError(message("error-tiles-no-conquest", limit=str(MAX_ATTEMPTS)))
