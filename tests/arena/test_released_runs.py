"""A match and a tuning run that 0.2.0 began can be finished. That release wrote all of released/: never write it anew.

The match is the first seven games of a gauntlet in which greedy met only the first opening, and random the second.
"""

import json
import re
from collections import Counter
from pathlib import Path

import pytest
from click.testing import CliRunner
from support.matches import GREEDY, ONE_NODE, RANDOM, invoke

from shipadventure._cli import cli
from shipadventure.arena.players import try_out
from shipadventure.arena.settings import Entrant
from shipadventure.records.format import encode_record, read_records, replay

RELEASED = Path(__file__).with_name("released")


@pytest.fixture(scope="module")
def build():
    return try_out(Entrant(name="this", control=ONE_NODE), None, None)


def copy_with(build, name, folder):
    """A run goes on only with the engines that began it, so this build takes the released engine's name."""
    text = (RELEASED / name).read_text(encoding="utf-8")
    text = re.sub(r"Ship Adventure [^\"]* \(\w+\)", f"{build.id} ({build.digest})", text)
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def test_its_games_replay_and_lose_no_key():
    path = RELEASED / "gauntlet.jsonl"
    for record, line in zip(read_records(path), path.read_bytes().splitlines(), strict=True):
        assert {"luck", "thoughts", "adjudicated", "match"} < json.loads(line).keys()
        assert json.loads(encode_record(record)) == json.loads(line)
        assert replay(record).events() == json.loads(line)["events"]


def test_its_gauntlet_goes_on_until_each_rival_has_met_each_opening_equally_and_with_secret_dice(build, tmp_path):
    out, book = copy_with(build, "gauntlet.jsonl", tmp_path), RELEASED / "openings.txt"
    before = out.read_bytes()
    flags = "--schedule", "gauntlet", "--openings", book, "--nodes", 4, "--adjudicate", "60,1", "--out", out
    for games in (11, 16):
        done = invoke(["name=first", GREEDY, RANDOM], *flags, "--games", games, "--resume")
        assert done.exit_code == 0, done.output
    records = list(read_records(out))
    assert out.read_bytes().startswith(before)
    met = Counter((record.deal, record.engines["r"].name, record.engines["b"].name) for record in records)
    assert list(met.values()) == [2] * 8
    assert not any(record.dice in book.read_text() for record in records[7:])


def test_its_tuning_run_goes_on(build, tmp_path):
    out = copy_with(build, "tuning.json", tmp_path)
    before = json.loads(out.read_bytes())
    words = ["tune", "Tune_width=4,1,64,2", "Tune_root_exploration=50000,0,1000000,25000", "--nodes=8", "--batch=1"]
    words += ["--setup=game=conquest limit=2", f"--out={out}", "--resume", "--json"]
    assert json.loads(CliRunner().invoke(cli, [*words, "--games=4"]).stdout) == before
    after = json.loads(CliRunner().invoke(cli, [*words, "--games=6"]).stdout)
    assert (after["points"][:-1], after["points"][-1]["games"]) == (before["points"], 6)
