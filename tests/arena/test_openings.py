"""Fair starts, and matches from a file of openings."""

import json

import pytest
from click.testing import CliRunner
from support.matches import GREEDY, RANDOM, bot, games_in, invoke
from support.random_games import random_game

from shipadventure import Game, SetupError
from shipadventure._cli import cli
from shipadventure.arena.openings import read_openings
from shipadventure.arena.schedule import Schedule
from shipadventure.arena.settings import Control, Entrant, Match
from shipadventure.records.format import read_records, replay

SHORT = "game=conquest limit=2"
START = Game(f"{SHORT} deal=7 dice=3")
MOVED = Game.from_position(f"fen {SHORT} deal=7 dice=3 moves end")


def schedule_of(tmp_path, text, setup=SHORT, seed=1):
    path = tmp_path / "openings.txt"
    path.write_bytes(text.encode())
    entrants = [Entrant(name=name, control=Control(nodes=1)) for name in "ab"]
    return Schedule(Match(entrants=entrants, games=2, seed=seed, openings=read_openings(path, setup, None)))


@pytest.mark.parametrize(
    ("line", "setup"),
    [
        ("deal=7 dice=3 moves end", SHORT),
        ("DEAL=7 dice=3 end", f"{SHORT} deal=9"),
        (f"moves {' '.join(MOVED.events())}", f"{SHORT} deal=7"),
        (" ".join(MOVED.events()), f"{SHORT} deal=7"),
        (f"position {MOVED.history()}", "game=treasure"),
        (json.dumps(MOVED.state()), ""),
        (f"Position State {json.dumps(START.state())} dice 5 moves end", ""),
    ],
)
def test_each_form_of_line_gives_its_position_on_every_lap(tmp_path, line, setup):
    schedule = schedule_of(tmp_path, f"\ufeff# a remark\r\n\r\n  {line} \r\n", setup)
    fixtures = [schedule.fixture(number) for number in (1, 3, 5)]
    assert [fixture.start(None).state() for fixture in fixtures] == [MOVED.state()] * 3
    assert len({fixture.setup.dice for fixture in fixtures}) == 3


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# nothing", "holds no opening"),
        ("deal=1\ndeal=x", "line 2: deal is 'x'"),
        ("deal=1\n\ndeal=2 seats=rby", "line 3: every opening needs"),
        ("moves end", "moves need a board"),
        ("deal=1 dice=1 moves z99", "line 1: event 1"),
        ("deal=1 dice=1 moves end end end end", "the game is over"),
        ('{"game": "conquest"}', "line 1: Object missing"),
        ("cards=r:laser", "no card 'laser'"),
    ],
)
def test_a_bad_file_is_refused_with_its_line(tmp_path, text, cause):
    with pytest.raises(SetupError, match=cause):
        schedule_of(tmp_path, text)


def test_a_match_from_states_and_moves_is_recorded_resumed_and_analysed(tmp_path):
    book, out = tmp_path / "book.txt", tmp_path / "games.jsonl"
    book.write_text(f"{json.dumps(MOVED.state())}\n{MOVED.history()}\n")
    flags = "--openings", book, "--nodes", 1, "--out", out
    assert invoke([GREEDY, RANDOM], *flags, "--games", 2).exit_code == 0
    assert invoke([GREEDY, RANDOM], *flags, "--games", 4, "--resume").exit_code == 0
    games = [replay(record) for record in read_records(out)]
    assert [game.at(at).state() for game, at in zip(games, (0, 0, 2, 2), strict=True)] == [MOVED.state()] * 4
    assert "Set-up: None" not in CliRunner().invoke(cli, ["replay", str(out), "--game", "1"]).output

    analysed = CliRunner().invoke(cli, ["analyse", str(out), "--nodes", "16", "--concurrency", "1", "--json"])
    judged = sum(entrant["overall"]["decisions"] for entrant in json.loads(analysed.stdout)["entrants"])
    positions = [game.at(at) for game in games for at in range(game.event_count)]
    assert judged == sum(each.turn != "chance" and len(each.legal()) > 1 for each in positions) - 2  # the given `end`s

    book.write_text(f"{MOVED.history()}\n")
    assert "openings was" in invoke([GREEDY, RANDOM], *flags, "--games", 6, "--resume").output


def test_a_fair_match_plays_what_openings_prints_and_resumes_within_a_set(tmp_path):
    lines = CliRunner().invoke(cli, ["openings", "2", "--setup", SHORT, "--fair", "--seed", "5"]).stdout.splitlines()
    out = tmp_path / "games.jsonl"
    flags = "--setup", SHORT, "--fair", "--seed", 5, "--nodes", 1, "--games", 4, "--out", out
    invoke([GREEDY, RANDOM], *flags)
    whole = games_in(out)
    assert [(setup, events[:1]) for _, setup, events, *_ in whole[::2]] == [
        (Game(line).setup, Game(line).events()) for line in lines
    ]
    out.write_bytes(b"".join(out.read_bytes().splitlines(keepends=True)[:3]))
    invoke([GREEDY, RANDOM], *flags, "--resume")
    assert games_in(out) == whole


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--fair", "--setup", "deal=7"], "--fair chooses the deals"),
        (["--fair", "--openings", "BOOK"], "not both"),
        (["--openings", "BOOK", "--out", "BOOK", "--overwrite"], "name the same file"),
        (["--openings", "BOOK", "--log", "BOOK", "--overwrite"], "name the same file"),
        (["--log", "BOOK"], "exists already"),
        (["--less-luck"], "needs --sprt"),
        (["--adjudicate", "0.95,2"], "a percentage above 50"),
        (["--adjudicate", "95,2", "--setup", "seats=r"], "two seats or more"),
    ],
)
def test_flags_that_cannot_work_are_refused(tmp_path, flags, cause):
    book = tmp_path / "book.txt"
    book.write_text("deal=1\n")
    done = invoke([GREEDY, RANDOM], "--nodes", 1, *(book if flag == "BOOK" else flag for flag in flags))
    assert (done.exit_code, book.read_text()) == (1, "deal=1\n")
    assert cause in done.output


def printed_openings(*flags):
    return CliRunner().invoke(cli, ["openings", *map(str, flags)], catch_exceptions=False).stdout.splitlines()


def test_openings_have_a_secret_seed_and_a_match_keeps_their_dice(tmp_path):
    lines = printed_openings(2)
    assert not set(lines) & set(printed_openings(2))
    schedule = schedule_of(tmp_path, "\n".join(lines), "")
    assert [str(schedule.fixture(game).setup) for game in (1, 3)] == lines


@pytest.mark.parametrize(("seed", "kept"), [(1, slice(3)), (1, slice(None, 40, -7)), (2027, slice(3))])
def test_dice_that_an_engine_could_work_out_throw_only_the_first_spin(tmp_path, seed, kept):
    lines = printed_openings(60, "--seed", seed)[kept]
    schedule = schedule_of(tmp_path, "\n".join(lines), "", seed=10**30)
    for number, line in enumerate(lines, 1):
        fixture = schedule.fixtures_of_set(number)[0]
        assert fixture.start(None).history() == Game(line).history()
        assert str(fixture.start(None)._dice) not in line


def test_dice_that_were_typed_are_kept_but_not_those_of_startpos(tmp_path):
    schedule = schedule_of(tmp_path, "deal=1 dice=1\nstartpos", "", seed=10**30)
    assert schedule.fixture(1).setup.dice == 1 != schedule.fixture(3).setup.dice


def test_no_process_meets_an_openings_hidden_backs_twice(tmp_path):
    game = next(game for game in random_game("seats=rb deal=7 limit=40") if game.sites("b") and game.turn == "r")
    state = game.state()
    (book := tmp_path / "book.txt").write_text(json.dumps(state | {"limit": state["round"] + 1}))
    (logs := tmp_path / "logs").mkdir()
    assert invoke([bot("spy", "--log", logs), RANDOM], "--openings", book, "--nodes", 1, "--games", 4).exit_code == 0
    heard = [log.read_text() for log in logs.iterdir() if "uginewgame" in log.read_text()]
    assert [each.count("uginewgame") for each in heard] == [1] * 4
    assert sum('"zone":null' in each for each in heard) >= 2  # as Red, it is not told Blue's back
