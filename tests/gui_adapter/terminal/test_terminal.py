"""`shipadventure play`, typed at."""

import re
import shlex
import sys

import pytest
from click.testing import CliRunner
from support import scripted_engine
from support.hidden_backs import is_secret_after_anothers_choice
from support.random_games import finished_game, first_position, random_game
from support.record_files import write_records
from support.sittings import Sitting

from shipadventure._cli import cli
from shipadventure.gui_adapter.saves import newest_first
from shipadventure.gui_adapter.terminal.menu import main_menu
from shipadventure.gui_adapter.terminal.screen import Screen
from shipadventure.language.voice import ENGLISH
from shipadventure.narration.game import Game
from shipadventure.records.format import read_records, record_game, replay

SOLO = ("--setup", "seats=r deal=7 dice=1")


@pytest.fixture
def games(games_folder):
    games_folder.mkdir(parents=True)
    return games_folder


def play(*flags, typed=()):
    words = ["play", "--movetime", "20", *map(str, flags)]
    return CliRunner().invoke(cli, words, input="".join(f"{line}\n" for line in typed), catch_exceptions=False).output


def saved(games):
    return next(read_records(newest_first(games)[0]))


def test_a_hint_gives_purposes_and_the_end_shows_the_dice_and_the_seed():
    shown = play("--setup", "deal=7 dice=3 limit=1", typed=["hint", *"1" * 20])
    hint, end = shown.split("red>", 1)[1].split("The dice, with the expected figures")
    assert "% to win" in hint
    assert "a full temple" in hint
    assert all(part in end for part in ("1 throw, averaging", "(4.50 ± 1.71)", "dice=3", "shipadventure analyse"))


def test_a_cell_is_gone_to_and_undo_takes_it_back(games):
    cell = next(event for event in Game(SOLO[1]).legal() if "/" not in event)
    play(*SOLO, typed=[cell.upper()])
    assert saved(games).events[1] == cell
    assert "There is no move to undo" in play("--resume", typed=["undo", "undo"])
    assert len(saved(games).events) == 1


def test_what_cannot_be_played_is_explained_and_changes_nothing(games):
    game = Game(SOLO[1])
    far = next(cell for cell in ("a1", "g7", "a7", "g1") if not any(cell in event for event in game.legal()))
    shown = play(*SOLO, typed=["999", "go north", far, "help", "rules", "legend", "list", "board", "view a1", "back"])
    assert all(part in shown for part in ("Choose a number from 1 to", "'go north' is no choice", "Not allowed:"))
    assert saved(games).events == game.events()


def test_conquest_units_march_several_steps_from_one_line(games):
    game = Game(setup := "game=conquest deal=7 dice=3")
    port = next(cell for cell, group in game.state()["players"][game.turn]["units"].items() if group == "s")
    from_port = next(choice for choice in main_menu(game, game.prompt(), ENGLISH).choices if choice.cell == port)
    goal = from_port.outcome().choices[-1].cell
    play("--setup", setup, "--people", "rb", typed=[f"{port} {goal}"])
    after = replay(saved(games))
    assert after.state()["players"][game.turn]["units"][goal] == "s"
    assert after.event_count > game.event_count + 1


def test_a_crew_is_not_offered_a_journey_to_where_it_stands():
    def labels_for_staying(game):
        crew = game.decision == "move" and game.state()["players"][game.turn]["crew"]
        choices = main_menu(game, game.prompt(), ENGLISH).choices if crew else []
        return [(choice.label, crew) for choice in choices if choice.cell == crew and callable(choice.outcome)]

    [(label, crew)] = next(filter(None, map(labels_for_staying, random_game("seats=rb deal=7"))))
    assert label == f"Keep the crew on {crew}"


def test_a_shared_screen_shows_the_same_whatever_a_covered_back_is(games, monkeypatch):
    """Red loots a temple in front of everyone, and draws another token in each game."""
    monkeypatch.setattr(Screen, "cover", lambda screen: screen.say("COVERED"))
    game = next(game for game in random_game("seats=rb deal=7") if game.decision == "token")
    before, move, public, private = game.at(game.event_count - 1), game.events()[-1], set(), set()
    for dice in range(1, 200):
        write_records(games / "game.jsonl", [record_game(before, dice=dice, people=dict.fromkeys("rb", "Person"))])
        after = replay(saved(games), resume=True)
        after.play(move)
        if after.events()[game.event_count + 1] == "die:2":
            shown = play("--resume", typed=[move, *"1" * 9])
            first, _, rest = shown.partition("Pass the screen to ")
            public.add(first.split("blue>")[0])
            private.add(re.search(r"token t1 is (\w+)", rest)[1])
            assert "token t1 is" not in shown.rpartition("COVERED")[2]
    assert len(public) == 1 < len(private)


def test_a_stalled_engine_is_reported_while_it_stalls():
    with Sitting("--people", "none", "--engine", shlex.join(scripted_engine.command("hang"))) as sitting:
        assert "restarted" not in sitting.until("its time.\n", "time.\n")


def test_components_are_laid_over_and_stay_with_the_game(games):
    (games / "mine.toml").write_text("[cards]\npistol = { price = 77 }")
    play(*SOLO, "--components", games / "mine.toml")
    assert "77 gold" in play("--resume", typed=["rules"])


def test_a_saved_game_opens_the_same_as_windows_would_write_it(games):
    play(*SOLO, typed="11")
    [path] = newest_first(games)
    original, shown = path.read_bytes(), play("--resume", path)
    path.write_bytes(b"\xef\xbb\xbf\r\n" + original.replace(b"\n", b"\r\n\r\n"))
    assert play("--resume", path) == shown


def test_the_latest_unfinished_game_is_found_behind_a_file_of_finished_ones(games):
    play(*SOLO, "--save", games / "mine.jsonl")
    write_records(games / "match.jsonl", [record_game(finished_game("seats=rb deal=7 limit=1"))] * 2)
    assert "mine.jsonl" in play("--resume").splitlines()[-1]


def test_a_real_table_with_hidden_tokens_goes_on_without_a_hint(games):
    seen = (game.view("b") for game in random_game("seats=rb deal=7"))
    game = next(game for game in seen if "token:?" in game.events() and (game.turn, game.decision) == ("r", "move"))
    write_records(games / "table.jsonl", [record_game(game, people={"r": "Person"})])
    assert "no hint for a seat whose tokens" in play("--resume", typed=["hint", "1", "1"])
    assert len(saved(games).events) > game.event_count


def pasted(shown, start):
    """The flags of the last command that was printed to be pasted."""
    return shlex.split(next(line for line in reversed(shown.splitlines()) if line.startswith(start)))[2:]


@pytest.mark.parametrize(
    "setup", ["game=conquest seats=byg boxes=4 gold=b:3", "seats=g", f"board={Game('deal=5').board}"]
)
def test_the_command_to_play_again_gives_the_same_game(games, setup):
    (games / "my parts.toml").write_text("[cards]\npistol = { price = 77 }")
    shown = play("--setup", f"{setup} limit=1", "--people", "none", "--components", games / "my parts.toml")
    first = saved(games)
    play(*pasted(shown, "shipadventure play"))
    again = saved(games)
    assert ("board=" in shown) == ("board=" in setup)
    assert len(newest_first(games)) == 2
    assert (again.setup, again.dice, again.components) == (first.setup, first.dice, first.components)


def test_the_command_to_go_on_names_the_guest_engine(games):
    engine = shlex.join([sys.executable, "-m", "shipadventure", "engine"])
    shown = play("--setup", "deal=7 dice=1", "--engine", engine)
    assert "red>" in play(*pasted(shown, "shipadventure play"))


def test_nobody_is_asked_about_an_undo_beside_anothers_secrets(games, monkeypatch):
    monkeypatch.setattr(Screen, "cover", lambda screen: screen.say("COVERED"))

    game = first_position("seats=rb", is_secret_after_anothers_choice)
    write_records(games / "game.jsonl", [record_game(game, dice=1, people=dict.fromkeys("rb", "P"), chosen_dice=True)])
    private, _, public = play("--resume", typed=["", "undo"]).partition("it was your move")[0].rpartition("COVERED")
    assert "dig site of your token" in private
    assert "your token" not in public
    assert "would be undone" in public


@pytest.mark.parametrize(("platform", "quote"), [("linux", "'"), ("win32", '"')])
def test_the_command_to_go_on_is_quoted_for_the_shell(games, monkeypatch, platform, quote):
    play(*SOLO)  # so that nothing is first imported under another platform's name
    monkeypatch.setattr(sys, "platform", platform)
    path = games / "my game.jsonl"
    assert play(*SOLO, "--save", path).endswith(f"--resume {quote}{path}{quote}\n")
