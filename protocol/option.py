"""An engine's option: the `option` line that advertises it, and the values that it takes."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from shipadventure.engine.input.text import printable
from shipadventure.protocol.errors import CommandError
from shipadventure.protocol.text import whole_number

EMPTY = "<empty>"


@dataclass(frozen=True)
class Option:
    name: str
    type: str
    """`spin`, `combo`, `string`, `check` or `button`."""
    default: str = ""
    min: int | None = None
    max: int | None = None
    choices: tuple[str, ...] = ()

    def __str__(self) -> str:
        bounds = f" min {self.min} max {self.max}" if self.type == "spin" else ""
        choices = "".join(f" var {choice}" for choice in self.choices)
        return f"option name {self.name} type {self.type} default {self.default or EMPTY}{bounds}{choices}"

    @classmethod
    def parse(cls, line: str) -> Self | None:
        """The option that a line advertises, or None if it is no such line."""
        match = re.fullmatch(r"option name (.+?) type (\S+)(.*)", " ".join(line.split()))
        if not match:
            return None
        name, kind, rest = match.groups()
        keys = "default" if kind == "string" else "default|min|max|var"
        parts = re.split(rf" ({keys})(?= |$)", rest)
        fields = [(key, value.strip()) for key, value in zip(parts[1::2], parts[2::2], strict=True)]
        last = dict(fields)
        default = last.get("default", "")
        return cls(
            name,
            kind,
            "" if default == EMPTY else default,
            whole_number(last.get("min", "")),
            whole_number(last.get("max", "")),
            tuple(value for key, value in fields if key == "var"),
        )

    def accept(self, value: str) -> str:
        """The value in its standard spelling, or an error that says what the option takes."""
        if self.type == "spin":
            number = whole_number(value)
            bounded = self.min is not None and self.max is not None
            if (
                number is not None
                and (self.min is None or number >= self.min)
                and (self.max is None or number <= self.max)
            ):
                return str(number)
            wanted = "a whole number" + (f" from {self.min} to {self.max}" if bounded else "")
        elif choices := ("true", "false") if self.type == "check" else self.choices:
            for choice in choices:
                if choice.lower() == value.lower():
                    return choice
            wanted = "one of " + printable(", ".join(choices))
        else:
            return "" if value.lower() == EMPTY else value
        raise CommandError(f"{self.name} takes {wanted}, not '{printable(value)}'", code="bad-option")

    def typed(self, value: str) -> int | bool | str:
        """A value that `accept` gave, as a program would use it."""
        return int(value) if self.type == "spin" else value == "true" if self.type == "check" else value


def find_option(options: Iterable[Option], name: str) -> Option:
    by_name = {option.name.lower(): option for option in options}
    if option := by_name.get(name.lower()):
        return option
    known = printable(", ".join(option.name for option in by_name.values()), 400) or "none"
    raise CommandError(f"there is no option '{printable(name)}'; the engine has {known}", code="bad-option")
