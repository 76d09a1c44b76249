"""The manual's tables of actions and observations say what the encoding does."""

import re
from pathlib import Path

import pytest

from shipadventure import Game
from shipadventure.interop.encoding import Encoding

MANUAL = (Path(__file__).parents[2] / "docs/encoding.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("setup", ["", "game=conquest", "game=conquest boxes=4", "game=conquest boxes=9"])
def test_the_sizes(setup):
    encoding = Encoding(Game(setup))
    assert f"| {encoding.num_actions:,} | {encoding.observation_size:,} |" in MANUAL


@pytest.mark.parametrize("setup", ["", "game=conquest"])
def test_the_blocks_and_parts(setup):
    encoding = Encoding(Game(setup))
    for name, block in encoding.blocks.items():
        assert f"| `{name}` | {block.start:,} | {len(block):,} |" in MANUAL
    for name, shape in encoding.shapes.items():
        written = f"{shape[0]} × side × side" if len(shape) == 3 else " × ".join(map(str, shape))
        assert re.search(rf"^\|[^|]*`{name}`[^|]*\| {written} \|", MANUAL, re.MULTILINE), name
    planes = sum(shape[0] for shape in encoding.shapes.values() if len(shape) == 3)
    assert re.search(rf"has {planes}( planes)?:", MANUAL)


@pytest.mark.parametrize(
    ("event", "plane"),
    [("e5-e4:s", 0), ("e5-f5:cc", 14 * 2 + 11), ("e5-b2:sc", 112 + 1), ("e5-g5:s", 112 + 200), ("e5-h8:ssss", 511)],
)
def test_the_planes_of_steps(event, plane):
    assert Encoding(Game("game=conquest")).action(event) == 1506 + 144 * plane + 4 * 12 + 4
