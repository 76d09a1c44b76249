"""The manual's commands for engine authors run as they are written, but with fewer games and nodes."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.long

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL | re.M)


def run(page, folder, games):
    script = re.sub(r"--games \d+", f"--games {games}", "".join(blocks(page, "sh")))
    script = 'set -e\nshipadventure() { python -m shipadventure "$@"; }\n' + re.sub(
        r"--nodes \d+", "--nodes 30", script
    )
    script = script.replace("analyse thrifty.jsonl", "analyse thrifty.jsonl --nodes 30")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    done = subprocess.run(
        ["sh", "-c", script], cwd=folder, env=os.environ | {"PATH": path}, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_from_a_change_to_a_verdict_to_its_cause(tmp_path):
    (tmp_path / "my_bot.py").write_text(blocks("workbench.md", "python")[0])
    said = run("workbench.md", tmp_path, games=10)
    assert "SPRT 0,30 logistic, less luck: LLR" in said
    assert re.search(r"^new, 10 games: .*\n(?:.*\n){3} *buy ", said, re.M), said
    assert "\nposition fen game=conquest" in said
    assert {"thrifty.log", "losses.png"} < {path.name for path in tmp_path.iterdir()}


def test_tuning(tmp_path):
    assert re.search(r"option.Tune_root_exploration=\d+ option.Tune_width=\d+", run("tuning.md", tmp_path, games=2))
