"""Measured figures, for a table or as JSON."""

from collections.abc import Sequence

import msgspec

from shipadventure.display.console import print_table


class Figure(msgspec.Struct, frozen=True):
    name: str
    """Its key, for programs."""
    label: str
    value: float


def print_figures(figures: Sequence[Figure]) -> None:
    rows = (
        (each.label, format(each.value, ".2f" if each.value < 100 and each.value % 1 else ",.0f")) for each in figures
    )
    print_table(("What", "Measured"), rows)
