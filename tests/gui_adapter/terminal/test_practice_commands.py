"""`practice`, `progress` and `play --position`."""

from datetime import date

import pytest
from click.testing import CliRunner
from support.made_up_language import MADE_UP, disguised, escaped_words, write_made_up_language
from support.practice import MISSED_WIN, missed_win
from support.sittings import quick_thinker

from shipadventure import Game, Notebook, read_records, replay
from shipadventure._cli import cli
from shipadventure.analysis import analyser
from shipadventure.gui_adapter import saves
from shipadventure.records.format import encode_record


@pytest.fixture
def folder(games_folder, monkeypatch):
    quick_thinker(monkeypatch)
    monkeypatch.setattr(analyser, "USUAL_NODES", 64)
    saves.games_folder().mkdir(parents=True, exist_ok=True)
    (saves.games_folder() / "game.jsonl").write_bytes(encode_record(missed_win("Anna")))
    return saves.games_folder()


def command(*words, typed=""):
    return CliRunner().invoke(cli, [str(word) for word in words], input=typed)


def test_ones_own_mistake_is_met_missed_solved_and_put_off_until_tomorrow(folder):
    shown = command("practice", typed=f"{MISSED_WIN}\nzz\nf7/g7\nyes\nhint\nno\n").output
    said = ["You went wrong here", "Not that one.", "Well found!", "Find the best move.", "The answer:"]
    assert sorted(said, key=shown.index) == said
    meetings = Notebook.read((folder / "practice.json").read_bytes()).meetings["anna"].values()
    assert [(each.streak, (each.due - date.today()).days) for each in meetings] == [(0, 1), (0, 1)]
    assert "Studying" not in command("practice").output


def test_progress_is_drawn_and_no_word_escapes_the_catalogue(folder, tmp_path, monkeypatch):
    assert "What to work on next: winning." in command("progress", "--plot", tmp_path / "me.svg").output
    assert "Small losses" in (tmp_path / "me.svg").read_text()
    assert 'the names are "Anna"' in command("progress", "--name", "Marco").output
    monkeypatch.setenv("SHIPADVENTURE_LANGUAGES", str(write_made_up_language(tmp_path)))
    assert not escaped_words(command("progress", "--language", MADE_UP).output, ["Anna"])
    assert disguised("winning") in command("progress", "--language", MADE_UP).output


def test_a_damaged_notebook_is_named_and_left_as_it_is(folder):
    (folder / "practice.json").write_text("{")
    assert "cannot be read" in command("practice").output
    assert (folder / "practice.json").read_text() == "{"


@pytest.mark.parametrize("prefix", ["position ", " POSITION  ", ""])
def test_play_starts_from_a_position_line_in_the_seat_that_is_to_move(folder, tmp_path, prefix):
    game = Game.from_position("fen deal=16 dice=16 moves i10 b10/a11 end f1/g1 end a8/l6 end bribe")
    command("play", "--position", prefix + game.history(game.turn), "--save", tmp_path / "on.jsonl")
    [record] = read_records(tmp_path / "on.jsonl")
    assert list(record.people) == [game.turn]
    assert replay(record).state(game.turn) == game.state(game.turn)
    assert "no other set-up" in command("play", "--position", game.history(), "--deal", "1").output
