"""Every Python example in the manual runs as it stands, each as a program of its own."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import shipadventure
from shipadventure import Game, toolkit
from shipadventure.gui_adapter.table.table import ANYBODYS_REQUESTS, HOSTS_REQUESTS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
API = (ROOT / "docs/api.md").read_text(encoding="utf-8")


def examples():
    for page in PAGES:
        text = page.read_text(encoding="utf-8")
        for block in re.finditer(r"^```python\n(.*?)^```", text, re.DOTALL | re.MULTILINE):
            yield pytest.param(block[1], id=f"{page.name}:{text.count(chr(10), 0, block.start()) + 1}")


@pytest.mark.parametrize("code", list(examples()))
def test_an_example_runs(code, tmp_path):
    shutil.copy(ROOT / "tests/records/records-v1.jsonl", tmp_path / "games.jsonl")  # what a reader has after a match
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=tmp_path, input="", capture_output=True, text=True, timeout=120
    )
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_within_the_project_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!\w+:)([^)#\s]*)#?([^)\s]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]


def test_the_tables_page_names_all_that_a_table_offers():
    page = (ROOT / "docs/table.md").read_text(encoding="utf-8")
    names = [name for name in dir(shipadventure.Table) if name[0] != "_"] + [*ANYBODYS_REQUESTS, *HOSTS_REQUESTS]
    assert [name for name in names if not re.search(rf"[`.]{name}[`(]", page)] == []


def test_the_api_page_names_everything_public():
    members = [
        name
        for owner in (Game, shipadventure.Searcher, shipadventure.Analyst)
        for name in dir(owner)
        if not name.startswith("_")
    ]
    assert [
        name for name in [*shipadventure.__all__, *toolkit.__all__, *members] if not re.search(rf"[`.]{name}[`(]", API)
    ] == []
