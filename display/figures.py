"""What all plots share: a file that is claimed before the work, and users' names drawn as they were written."""

import io
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import matplotlib as mpl
from matplotlib import font_manager
from matplotlib.figure import Figure

from shipadventure.records.files import OwnedFile

SEAT_COLOURS = {"r": "#d1495b", "b": "#3b7dd8", "y": "#edae49", "g": "#3f9c6b"}
NEUTRAL = "#6c7a89"
_USUAL_FAMILY = "DejaVu Sans"

Legible = Callable[[str], str]


@contextmanager
def drawing(file: OwnedFile, texts: Iterable[str]) -> Iterator[tuple[Figure, Legible]]:
    """An empty figure, which is saved once it is drawn, with fonts for the users' `texts`.

    Pass those through the function that comes with it, which writes as an escape any character that no font has.
    """
    families, missing = _families_for(set("".join(texts)))
    escapes = {ord(character): ascii(character)[1:-1] for character in missing}
    with mpl.rc_context():
        mpl.rc("text", parse_math=False)
        mpl.rc("font", family=families)
        mpl.rc("axes", titlelocation="left")
        mpl.rc("axes.spines", top=False, right=False)
        figure = Figure(figsize=(11, 7), dpi=120, layout="constrained")
        yield figure, lambda text: text.translate(escapes)
        save_figure(figure, file)


def save_figure(figure: Figure, file: OwnedFile) -> None:
    picture = io.BytesIO()
    figure.savefig(picture, format=file.path.suffix[1:].lower())
    file.replace(picture.getvalue())


def _families_for(characters: set[str]) -> tuple[list[str], set[str]]:
    """The installed families that between them have the most of these characters, and the characters that none has."""
    families: list[str] = []
    own_fonts = Path(mpl.get_data_path())  # but for the usual one, they are for formulas and placeholders
    installed = (font for font in font_manager.fontManager.ttflist if not Path(font.fname).is_relative_to(own_fonts))
    plain = {font.name for font in installed if (font.style, font.weight) == ("normal", 400)}
    for family in [_USUAL_FAMILY, *sorted(plain, key=lambda name: ("Sans" not in name, name))]:
        if families and not characters:
            break
        font = font_manager.get_font(font_manager.findfont(font_manager.FontProperties(family=[family])))
        found = {character for character in characters if font.get_char_index(ord(character))}
        if found or not families:
            families.append(family)
            characters = characters - found
    return families, characters
