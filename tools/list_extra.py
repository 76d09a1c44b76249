"""Prints the requirements of one of the project's extras, with those of the extras that it names."""

import re
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

EXTRAS = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))["project"]["optional-dependencies"]


def requirements(extra: str) -> Iterator[str]:
    for requirement in EXTRAS[extra]:
        if own := re.fullmatch(r"shipadventure\[(.*)\]", requirement):
            for named in own[1].split(","):
                yield from requirements(named)
        else:
            yield requirement


if __name__ == "__main__":
    print(*requirements(sys.argv[1]), sep="\n")
