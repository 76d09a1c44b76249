"""A match's files have one owner, and are never made worse."""

import json
import stat
import subprocess
import sys

import pytest
from support.matches import COMMAND, GREEDY, RANDOM, bot, games_in, invoke, match_command, started, wait_until
from support.sittings import on_a_full_disk, run

ENGINES = [GREEDY, RANDOM]
FLAGS = "--nodes", 1, "--setup", "limit=3", "--seed", 5
linux = pytest.mark.skipif(sys.platform != "linux", reason="it limits a process's files")


@pytest.fixture(scope="module")
def reference(tmp_path_factory):
    path = tmp_path_factory.mktemp("reference") / "games.jsonl"
    assert invoke(ENGINES, *FLAGS, "--games", 6, "--out", path).exit_code == 0
    return path


@pytest.fixture
def out(tmp_path):
    return tmp_path / "games.jsonl"


def first_games(reference, count):
    return b"".join(reference.read_bytes().splitlines(keepends=True)[:count])


def match(*flags, **options):
    return run(*match_command(ENGINES, *FLAGS, *flags)[len(COMMAND) :], **options)


@pytest.mark.parametrize("line_end", [b"\r", b"\r\n", b"\r\r\n"])
def test_any_line_end_keeps_its_games(reference, out, line_end):
    out.write_bytes(before := first_games(reference, 4).replace(b"\n", line_end))
    assert invoke(ENGINES, *FLAGS, "--games", 6, "--out", out, "--resume").exit_code == 0
    assert out.read_bytes().startswith(before.rstrip())
    assert "All 6 games are legal" in run("replay", out).stdout


@pytest.mark.parametrize("glue", [b"", b" ", b","])
@pytest.mark.parametrize("cut", [0, 9])
def test_games_on_one_line_are_no_fragment(reference, out, glue, cut):
    content = first_games(reference, 3).replace(b"\n", glue)
    out.write_bytes(content := content[: len(content) - cut])
    assert invoke(ENGINES, *FLAGS, "--games", 6, "--out", out, "--resume").exit_code == 1
    assert out.read_bytes() == content


def test_every_beginning_of_a_record_is_a_fragment_and_a_damaged_whole_one_is_not(reference):
    from shipadventure.arena.match_file import _is_fragment

    line = first_games(reference, 1).rstrip().replace(b"greedy", 'é\\"\\u00e9해'.encode())
    assert [cut for cut in range(1, len(line)) if not _is_fragment(line[:cut])] == []
    assert not _is_fragment(line.replace(b'"events":[', b'"events"['))
    assert not _is_fragment(line + b"}")


def test_of_two_matches_started_at_once_one_is_refused_before_its_engines_start(tmp_path, out):
    slow = [bot("slow", "--fault", "hang", "--at", "ugi", "--once", tmp_path / "begun"), RANDOM]
    with started(match_command(slow, *FLAGS, "--out", out)):
        wait_until((tmp_path / "begun").exists)
        second = invoke(ENGINES, *FLAGS, "--games", 2, "--out", out)
    assert second.exit_code == 1
    assert "is writing to" in second.stderr


def test_the_file_holds_the_seed_so_it_is_private(reference):
    assert stat.S_IMODE(reference.stat().st_mode) == 0o600


@linux
def test_a_full_disk_leaves_whole_games_and_the_match_goes_on_later(reference, out):
    done = match("--games", 6, "--out", out, preexec_fn=on_a_full_disk(len(first_games(reference, 3)) + 500))
    assert done.returncode == 1
    assert "--resume" in done.stderr
    assert games_in(out) == games_in(reference)[:3]
    assert match("--games", 6, "--out", out, "--resume").returncode == 0
    assert games_in(out) == games_in(reference)


@pytest.fixture(params=["match", "analyse", "bench"])
def plotting(request, reference):
    """The words of a command that takes --plot."""
    return {
        "match": [*match_command(ENGINES, *FLAGS, "--games", 2, "--overwrite")[len(COMMAND) :]],
        "analyse": ["analyse", str(reference), "--game", "1", "--nodes", "16", "--overwrite"],
        "bench": ["bench", "profile", "--nodes", "200"],
    }[request.param]


@linux
def test_a_full_disk_keeps_the_old_plot(tmp_path, plotting):
    (plot := tmp_path / "plot.png").write_bytes(b"precious")
    done = run(*plotting, "--plot", plot, preexec_fn=on_a_full_disk(2000))
    assert (done.returncode, plot.read_bytes()) == (1, b"precious")
    assert done.stdout
    assert list(tmp_path.iterdir()) == [plot]


def test_a_reader_that_leaves_does_not_lose_the_plot(tmp_path, plotting):
    with subprocess.Popen([*COMMAND, *plotting, "--plot", tmp_path / "plot.png"], stdout=subprocess.PIPE) as process:
        process.stdout.close()
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")


@linux
def test_an_unwritable_plot_is_found_before_the_first_game(out):
    done = invoke(ENGINES, *FLAGS, "--games", 2, "--out", out, "--plot", "/proc/match.png")
    assert "cannot write /proc/match.png" in done.stderr
    assert not out.exists()


def test_one_cut_line_spares_the_other_games(reference, out):
    first, second, *rest = reference.read_bytes().splitlines(keepends=True)
    out.write_bytes(b"".join([first, second[:99], b"\n", *rest]))
    listed = run("replay", out)
    assert (listed.returncode, listed.stdout.count("\n")) == (1, 5)
    assert "line 2" in listed.stderr
    assert json.loads(run("analyse", out, "--game", 3, "--nodes", 16, "--json").stdout)["result"]


def test_any_name_is_drawn_without_a_complaint(tmp_path, out):
    engines = ["name=$a^$해적 option.Searcher=greedy", "name=_hidden𓀀 option.Searcher=random"]
    words = match_command(engines, *FLAGS, "--games", 2, "--out", out)
    for command in (words[len(COMMAND) :], ["analyse", out, "--game", 1, "--nodes", 16]):
        done = run(*command, "--plot", tmp_path / "plot.png", "--overwrite")
        assert (done.returncode, done.stderr) == (0, "")
