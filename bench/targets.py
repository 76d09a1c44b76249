"""A measured figure beside the bound that it should meet."""

from collections.abc import Sequence

import msgspec

from shipadventure.bench.output import print_table


class Figure(msgspec.Struct, frozen=True, kw_only=True):
    name: str
    """Its key, for programs."""
    label: str
    value: float
    at_least: float | None = None
    at_most: float | None = None

    @property
    def target(self) -> str:
        if self.at_least is not None:
            return f">= {self.at_least:g}"
        return "" if self.at_most is None else f"<= {self.at_most:g}"

    @property
    def is_met(self) -> bool:
        return (self.at_least is None or self.value >= self.at_least) and (
            self.at_most is None or self.value <= self.at_most
        )


def print_figures(figures: Sequence[Figure]) -> None:
    rows = [
        (
            figure.label,
            format(figure.value, ",.0f" if figure.value >= 100 or figure.value % 1 == 0 else ".2f"),
            figure.target,
            figure.target and ("met" if figure.is_met else "missed"),
        )
        for figure in figures
    ]
    print_table(("What", "Measured", "Target", ""), rows)
