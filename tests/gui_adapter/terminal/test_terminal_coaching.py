"""The terminal's coach, skill, resigning, short list and line editing."""

import os
import pty
import subprocess
from fractions import Fraction
from itertools import islice

import pytest
from click.testing import CliRunner
from support.positions import player, treasure
from support.random_games import random_game
from support.record_files import write_records
from support.sittings import COMMAND

from shipadventure import Game, read_records, record_game, replay
from shipadventure._cli import cli
from shipadventure.gui_adapter.terminal.menu import main_menu
from shipadventure.language.voice import ENGLISH


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.jsonl"


def play(*flags, typed=()):
    words = ["play", "--movetime", "20", *map(str, flags)]
    return CliRunner().invoke(cli, words, input="".join(f"{line}\n" for line in typed), catch_exceptions=False).output


def saved(path):
    return next(read_records(path))


def test_the_coach_warns_before_a_blunder_and_praises_the_best_move(path):
    everything = [1, 2, 3, 4]
    game = treasure(r=player("f7", pieces=everything), b=player("i7", pieces=everything), eldorado="g7", level=2)
    write_records(path, [record_game(game, dice=1, people=dict.fromkeys("rb", "Person"))])
    warned, praised = play("--resume", path, typed=["coach", "b7", "no", "f7/g7"]).split("Play it all the same?")
    assert "Careful! On b7, pirate 2 can beat you" in warned
    assert "Coach: The best move." in praised
    assert saved(path).result.winners == "r"
    write_records(path, [record_game(game, dice=1, people=dict.fromkeys("rb", "Person"))])
    assert "Coach: A big mistake. " in play("--resume", path, "--coach", typed=["b7", "yes"])
    assert saved(path).events[0] == "b7"


def test_why_gives_the_figures_only_to_the_seat_that_moved(path):
    game = treasure(r=player("f7"), temples=["g7"])
    write_records(path, [record_game(game, dice=1, people={"r": "Person"})])
    before, after = play("--resume", path, "--coach", typed=["why", "b7", "yes", "why"]).split("Coach: ", 1)
    assert "The coach has not yet judged a move of yours." in before
    assert "Coach: Your chance to win goes from" in after
    write_records(path, [record_game(game, dice=1, people=dict.fromkeys("rb", "Person"))])
    assert "goes from" not in play("--resume", path, "--coach", typed=["b7", "yes", "why", "why"])


def test_a_hint_begins_with_its_lesson(path):
    shown = " ".join(play("--setup", "deal=7 dice=42", "--people", "rb", "--save", path, typed=["hint"]).split())
    assert shown.split("% to win ")[1].startswith("Loot the temple on ")


def test_a_hint_for_a_conquest_turn_can_be_typed_as_it_is_shown(path):
    shown = play("--setup", "game=conquest deal=7 dice=42", "--people", "rb", "--save", path, typed=["hint"])
    orders = " ".join(shown.split("Type: ")[1].split("end")[0].split()) + " end"
    assert "Coach" not in play("--resume", path, typed=[orders])
    assert orders in " ".join(saved(path).events)


def test_a_character_is_introduced_and_the_level_follows_a_lost_game():
    flags = "--setup", "deal=7 dice=1", "--skill", "auto", "--character", "brawler"
    shown = play(*flags, typed=["resign", "yes"])
    assert "Swordfish, AI, skill 2" in shown
    assert "Swordfish: Attacks whenever" in shown
    assert "Swordfish, AI, skill 1" in play(*flags)
    assert "Swordfish, AI, skill 2" in play(*flags, "--name", "Anna")


def test_the_skill_changes_during_a_game_and_is_saved(path):
    typed = ["skill 11", "skill red 3", "skill 4", "skill yellow 9"]
    shown = play("--setup", "seats=rby deal=7 dice=1", "--save", path, typed=typed)
    assert shown.count("a number from 1 to 10") == 2
    assert {seat: each.options["Skill"] for seat, each in saved(path).engines.items()} == {"b": "4", "y": "9"}


def test_resigning_asks_first_and_ends_a_game_of_two_for_good(path):
    shown = play("--setup", "deal=7 dice=1", "--save", path, typed=["resign", "no", "resign", "yes"])
    assert all(
        part in shown
        for part in ("The game goes on.", "You have resigned: the win goes to blue.", "shipadventure analyse")
    )
    before = path.read_bytes()
    assert "You have resigned: the win goes to blue." in play("--resume", path)
    assert (path.read_bytes(), list(saved(path).resigned)) == (before, ["r"])


def test_with_three_seats_the_ai_plays_a_resigned_seat_on(path):
    play("--setup", "seats=rby deal=7 dice=1 limit=2", "--save", path, typed=["resign", "yes"])
    record = saved(path)
    assert (record.result.reason, "r" in record.engines) == ("limit", True)
    assert "r" in replay(record).deciders()[record.resigned["r"].at :]


def test_the_short_list_has_the_best_way_into_each_fight():
    games = (game for setup in ("deal=11 dice=5", "seats=rbyg deal=3") for game in islice(random_game(setup), 60))
    fights = 0
    for game in (game for game in games if game.decision == "move"):
        prompt = game.prompt()
        menu = main_menu(game, prompt, ENGLISH)
        listed = {text for choice in menu.choices[: menu.shown] for text in choice.fights}
        offered = [fight for option in prompt["options"] for fight in option.get("fights", ())]
        shown = [fight for fight in offered if fight["text"] in listed]
        first = [option["fights"][0] for option in prompt["options"] if "fights" in option]
        for enemy in {fight["enemy"] for fight in first if Fraction(fight["odds"])}:
            best_shown, best = (
                max(Fraction(fight["odds"]) for fight in each if fight["enemy"] == enemy) for each in (shown, first)
            )
            assert best_shown >= best
            fights += 1
    assert fights > 10


def test_at_a_keyboard_tab_completes_and_the_arrows_edit_and_recall(path):
    ours, theirs = pty.openpty()
    command = [*COMMAND, "play", "--setup", "seats=r deal=7 dice=1", "--save", path]
    environment = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}

    def after(keys, awaited):
        os.write(ours, keys.encode())
        shown = b""
        while b"red>" not in shown.partition(awaited.encode())[2]:
            shown += os.read(ours, 2**16)

    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment) as process:
        try:
            after("", "Next:")
            after("coa\t\r", "The coach is on.")
            after("\x1b[A\r", "The coach is off.")
            cell = next(event for event in Game("seats=r deal=7 dice=1").legal() if "/" not in event)
            after(f"{cell[1:]}\x01{cell[0]}\r", "Next:")
            assert saved(path).events[1] == cell
            os.write(ours, b"\x04")
            assert process.wait() == 0
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)
