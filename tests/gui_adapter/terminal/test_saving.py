"""A saved game has one owner, and is never made worse."""

import json
import os
import stat
import subprocess
import sys

import pytest
from support.hidden_backs import has_a_secret_site, hidden_tokens
from support.random_games import finished_game, first_position
from support.record_files import saved_fields, write_records
from support.sittings import Sitting, on_a_full_disk, run, set_free_space
from support.tables import shared, table_at

from shipadventure import Game
from shipadventure.records.format import EngineInfo, record_game

QUIET = "seats=rb deal=7 dice=3"
linux = pytest.mark.skipif(sys.platform != "linux", reason="it limits a running process's files")


@pytest.fixture
def save(tmp_path):
    path = tmp_path / "game.jsonl"
    run("play", "--setup", QUIET, "--movetime", 5, "--save", path)
    return path


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_a_second_sitting_is_told_why_it_cannot_go_on(save, tmp_path):
    (tmp_path / "link.jsonl").symlink_to(save)
    with Sitting("--resume", save) as first:
        first.until()
        for name in (save, tmp_path / "link.jsonl"):
            second = run("play", "--resume", name, typed="1\n")
            assert second.returncode == 1
            assert "open in another terminal or board" in second.stderr
        for _ in range(25):
            first.type("1")
        played = saved_fields(save)["events"]
    assert run("play", "--resume", save).returncode == 0
    assert saved_fields(save)["events"] == played
    assert sorted(path.name for path in tmp_path.iterdir()) == ["game.jsonl", "link.jsonl"]


def test_a_file_that_another_program_changed_is_left_to_it(save, tmp_path):
    with Sitting("--resume", save) as sitting:
        sitting.until()
        before = saved_fields(save)["events"]
        save.write_text("theirs")
        shown = sitting.type("1") + sitting.type("1")
    [ours] = set(tmp_path.glob("*.jsonl")) - {save}
    assert save.read_text() == "theirs"
    assert ours.name in shown
    assert len(saved_fields(ours)["events"]) > len(before)


@pytest.mark.parametrize("finished", [True, False])
def test_looking_changes_nothing(tmp_path, finished):
    path, game = tmp_path / "game.jsonl", finished_game("seats=rb deal=7 limit=2") if finished else Game(QUIET)
    write_records(path, [record_game(game, dice=3, people=dict.fromkeys("rb", "Ann"))])
    path.write_text(json.dumps(saved_fields(path) | {"note": "ours"}))
    before = path.read_bytes(), path.stat().st_mtime_ns, mode(path)
    assert run("play", "--resume", path).returncode == 0
    assert (path.read_bytes(), path.stat().st_mtime_ns, mode(path)) == before
    assert list(tmp_path.iterdir()) == [path]


def test_saving_keeps_what_it_does_not_understand(tmp_path):
    path = tmp_path / "game.jsonl"
    write_records(path, [record_game(Game(QUIET), dice=3, people={"r": "Ann"}, engines={"b": EngineInfo(name="Jo")})])
    fields = saved_fields(path) | {"club": {"table": 10**30}}
    fields["engines"]["b"]["rating"] = 1500
    fields["EVENTS"] = fields.pop("events")
    path.write_text(json.dumps(fields))
    path.chmod(0o640)
    run("play", "--movetime", 5, "--resume", path, typed="1\n1\n1\n")
    now = saved_fields(path)
    assert len(now.pop("EVENTS")) > len(fields.pop("EVENTS"))
    assert (now, mode(path)) == (fields, 0o640)


@pytest.mark.parametrize("content", ["Ann 3, Bo 2", '{"ann": 3}'])
def test_somebody_elses_table_file_is_left_alone(save, content):
    save.with_suffix(".table").write_text(content)
    before = saved_fields(save)["events"]
    run("play", "--movetime", 5, "--resume", save, typed="1\n1\n")
    assert len(saved_fields(save)["events"]) > len(before)
    assert save.with_suffix(".table").read_text() == content


@pytest.mark.parametrize("is_shared", [True, False])
def test_replay_keeps_the_secrets_of_a_game_that_others_have_sat_at(tmp_path, is_shared):
    game = first_position("seats=rb", has_a_secret_site)
    other, path = "rb".replace(game.turn, ""), tmp_path / "game.jsonl"
    lent = table_at(game, "rb", dice=1).request("host", "reseat", seat=other, skill=1)
    path.write_bytes((shared(table_at(game, game.turn, dice=1)) if is_shared else lent).saved())
    assert run("replay", path, "--game", 1).stdout.count("token:?") == len(hidden_tokens(game, "rb"))


def test_a_save_is_its_owners_alone(save, games_folder):
    assert mode(save) == 0o600
    games_folder.mkdir(0o755, parents=True)
    run("play", "--movetime", 5)
    assert mode(games_folder) == 0o700


@linux
def test_on_a_full_disk_a_move_is_not_made_until_it_can_be_saved(save):
    with Sitting("--resume", save) as sitting:
        sitting.until()
        before = save.read_bytes()
        set_free_space(sitting.process.pid, 10)
        move = Game.from_position(f"fen {QUIET} moves {' '.join(saved_fields(save)['events'])}").legal()[0]
        assert "so none was made" in sitting.type(move, "quit. ", "> ")
        assert save.read_bytes() == before
        set_free_space(sitting.process.pid, None)
        sitting.type("")
        sitting.type(move)
        assert move in saved_fields(save)["events"]


@linux
def test_a_game_that_was_never_saved_is_not_called_saved(tmp_path):
    done = run("play", "--save", tmp_path / "game.jsonl", typed="1\n1\n", preexec_fn=on_a_full_disk(10))
    assert done.returncode == 1
    assert "cannot write" in done.stderr
    assert "saved" not in done.stdout + done.stderr
    assert list(tmp_path.iterdir()) == []


def test_what_a_kill_leaves_is_cleared_by_the_next_writer_in_the_folder(save, tmp_path):
    dying = (
        "import os, sys; from shipadventure._cli import cli; os.fsync = lambda _: os._exit(9);"
        f"cli(['play', '--movetime', '5', '--resume', {str(save)!r}])"
    )
    before = save.read_bytes()
    assert subprocess.run([sys.executable, "-c", dying], input=b"1\n1\n", capture_output=True).returncode == 9
    assert save.read_bytes() == before
    run("play", "--movetime", 5, "--save", tmp_path / "other.jsonl")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["game.jsonl", "other.jsonl"]


@pytest.mark.parametrize(
    "damage", [b"", b'{"version":1,"set', b'{"version":1,"setup":"","events":["z9"],"result":null}']
)
def test_a_damaged_file_does_not_hide_the_latest_game(games_folder, damage):
    run("play", "--movetime", 5, "--save", games_folder / "mine.jsonl")
    (games_folder / os.fsdecode(b"\xff\x1b[31m.jsonl")).write_bytes(damage)
    done = run("play", "--resume")
    assert done.stdout.splitlines()[-1].endswith("mine.jsonl")
    assert "is damaged" in done.stdout
    assert "\x1b" not in done.stdout
