"""`deal` and `dice` mean the same in every release. The stored examples may be added to, but never changed."""

import json
from pathlib import Path

import pytest
from support.positions import BOARD

from shipadventure.narration.game import Game

EXAMPLES = json.loads((Path(__file__).parent / "data" / "seeds.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("line", EXAMPLES["deals"])
def test_a_deal_gives_its_stored_board_and_areas(line):
    assert Game(line).setup == EXAMPLES["deals"][line]


@pytest.mark.parametrize("line", EXAMPLES["dice"])
def test_dice_give_their_stored_throws(line):
    events = EXAMPLES["dice"][line].split()
    game = Game(line)
    while game.event_count < len(events):
        game.play(events[game.event_count])
    assert game.events() == events


def test_the_examples_throw_every_kind_of_chance():
    kinds = {event.partition(":")[0] for events in EXAMPLES["dice"].values() for event in events.split()}
    assert {"spin", "roll", "token", "die", "eldorado"} <= kinds


@pytest.mark.parametrize("line", EXAMPLES["dice"])
def test_a_history_with_its_dice_added_throws_on_alike(line):
    events = EXAMPLES["dice"][line].split()
    game = Game.from_position(f"fen {line} moves {' '.join(events[: len(events) // 2])}")
    while game.event_count < len(events):
        game.play(events[game.event_count])
    assert game.events() == events


def test_the_compass_does_not_depend_on_what_was_played():
    def spins(pick):
        game = Game(f"board={BOARD} dice=9 limit=12")
        while game.turn:
            game.play(game.legal()[pick])
        return [event for event in game.events() if event.startswith("spin")]

    assert spins(0) == spins(-1)
