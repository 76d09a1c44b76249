"""Undo in the terminal: free until something has been shown, and after that of no use to a cheat."""

import pytest
from click.testing import CliRunner
from support.random_games import random_game
from support.record_files import saved_fields, write_records

from shipadventure import Game
from shipadventure._cli import cli
from shipadventure.records.format import record_game

ASKS = "may give other results"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.jsonl"


def play(*flags, typed):
    words = ["play", "--movetime", "5", *map(str, flags)]
    shown = CliRunner().invoke(cli, words, input="".join(f"{line}\n" for line in typed), catch_exceptions=False).output
    return " ".join(shown.split())


def sit(path, game, people, *typed):
    write_records(path, [record_game(game, dice=1, people=dict.fromkeys(people, "Person"))])
    return play("--resume", path, typed=typed)


def before_a_temple():
    """A solo game, and a move that draws a token."""
    games = (Game(f"seats=r deal={deal} dice=1") for deal in range(99))
    return next((game, move) for game in games for move in game.legal() if move[-2:] in game.state()["temples"])


def test_undo_is_free_while_nothing_has_been_shown(path):
    game = Game("game=conquest deal=7 dice=1")
    step = next(event for event in game.legal() if "-" in event)
    assert ASKS not in sit(path, game, "rb", step, "undo")
    fields = saved_fields(path)
    assert (fields["events"], fields["dice"], fields.get("takebacks")) == (game.events(), "1", None)


def test_what_was_shown_is_drawn_afresh_after_a_yes(path):
    game, move = before_a_temple()
    assert ASKS in sit(path, game, "r", move, "undo", "no")
    assert move in saved_fields(path)["events"]
    sit(path, game, "r", move)
    backs = set()
    for _ in range(12):
        play("--resume", path, typed=["undo", "yes", move])
        backs.add(saved_fields(path)["events"][game.event_count + 1])
    assert len(backs) > 1
    assert saved_fields(path)["takebacks"] == 12


def test_the_result_and_the_record_say_that_moves_were_taken_back(path):
    move = Game("seats=r deal=7 dice=1").legal()[0]
    shown = play("--setup", "seats=r deal=7 limit=2", "--save", path, typed=[move, "undo", "y", *"1" * 30])
    assert "A move was undone once" in shown
    assert "dice=" not in shown  # no one seed gives that game
    assert "moves were taken back once" in CliRunner().invoke(cli, ["replay", str(path)]).output


def test_dice_that_the_user_gave_are_kept_even_after_resuming(path):
    game, move = before_a_temple()
    play("--setup", f"{game.setup} dice=1", "--save", path, typed=[move])
    thrown = saved_fields(path)["events"]
    assert ASKS not in play("--resume", path, typed=["undo", move])
    assert (saved_fields(path)["events"], saved_fields(path)["takebacks"]) == (thrown, 1)


@pytest.mark.parametrize(("answer", "kept"), [("no", 1), ("yes", 0)])
def test_another_persons_move_needs_their_yes(path, answer, kept):
    game = Game("game=conquest deal=7 dice=1")
    assert "it was your move" in sit(path, game, "rb", "end", "undo", answer)
    assert saved_fields(path)["events"][game.event_count :] == ["end"] * kept


def robbery():
    """A game in which a seat's next decision, with no throw, shows it the back of a token."""
    for deal in range(200):
        for game in random_game(f"seats=rb deal={deal} limit=30"):
            if game.decision == "fire":
                after = game.copy()
                after.play("fire")
                if after.known_backs(game.turn) != game.known_backs(game.turn) and after.turn != "chance":
                    stolen = set(after.sites(game.turn)) - set(game.sites(game.turn))
                    if after.turn != game.turn and after.decision == "move":
                        return game, min(stolen)
    raise AssertionError("no game has such a robbery")


def test_a_back_that_a_robbery_showed_is_drawn_afresh_with_its_owners_yes(path):
    game, token = robbery()
    zones = set()
    for _ in range(10):
        shown = sit(path, game, "rb", "", "fire", "", "undo", "yes", "yes", "yes")
        fields = saved_fields(path)
        now = Game.from_position(f"fen {fields['setup']} moves {' '.join(fields['events'])}")
        assert now.event_count == game.event_count
        zones.add(now.state()["tokens"][token]["zone"])
    assert f"the secret site of token {token}" in shown
    assert "a dig site of yours would change" in shown
    assert len(zones) > 1
