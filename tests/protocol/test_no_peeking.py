"""Two games that one seat cannot tell apart get the same answers over the wire."""

import random
from functools import cache

import pytest
from support.wire import untimed

from shipadventure.engine.errors import EventError
from shipadventure.narration.game import Game


def with_other_backs(game):
    """The game with every back that the deciding seat does not know changed, where another will do."""
    events, masked = game.events(), game.events(game.turn)
    for index in (index for index, event in enumerate(masked) if event == "token:?"):
        for zone in game.at(index).legal():
            twin = Game(game.setup)
            try:
                twin.play_all([*events[:index], zone, *events[index + 1 :]])
            except EventError:
                continue
            if zone != events[index] and twin.history(game.turn) == game.history(game.turn):
                events[index] = zone
                break
    twin = Game(game.setup)
    twin.play_all(events)
    return twin


@pytest.fixture(scope="module")
def wire(running_engine):
    return running_engine


@cache
def twins_at(name, kind):
    """Two games at that kind of decision, with a real choice. In Treasure Map their hidden backs differ."""
    for seed in range(300):
        game, generator = Game(f"game={name} seats=rbyg deal={seed} dice={seed}"), random.Random(seed)
        while game.turn:
            if game.decision == kind and len(game.legal()) > 1:
                twin = with_other_backs(game)
                if name == "conquest" or twin.events() != game.events():
                    return game, twin
            game.play(generator.choice(game.legal()))
    raise AssertionError(f"no game reached a {kind} decision")


@pytest.mark.parametrize(
    ("name", "kind"),
    [("treasure", kind) for kind in ("move", "bribe", "fire", "answer", "business")]
    + [("conquest", kind) for kind in ("orders", "gunnery", "answer")],
)
def test_hidden_backs_and_dice_change_nothing(wire, name, kind):
    game, twin = twins_at(name, kind)
    seat = game.turn
    positions = [
        game.history().replace(" moves", " dice=1 moves"),
        twin.history().replace(" moves", " dice=2 moves"),
        game.history(seat),
    ]
    masked = ["prompt", *(f"{command} {seat}" for command in ("state", "history", "log", "d", "eval"))]
    wire.ask("setoption name MultiPV value 8", "setoption name Searcher value ismcts")
    start = next(iter(game.state()["players"][seat].get("units", ())), "a1")
    opinions = [
        *("hint nodes 300", f"judge {game.legal()[-1]} nodes 300", "rollout candidates 1 games 8 rounds 1"),
        *(f"record {seat}", "rules", "components", "standings", f"marches {start}"),
        *(f"recap {seat} 0", f"threats {seat}", f"alarms {seat}", "epilogue"),
    ]
    first, *others = (
        [line for line in wire.ask(f"position {position}", *opinions) if not line.startswith("info progress")]
        for position in positions
    )
    assert [line.split()[0] for line in first] == [command.split()[0] for command in opinions]
    assert others == [first, first]
    for searcher in ("ismcts", "greedy", "random"):
        answers = [
            wire.ask(f"setoption name Searcher value {searcher}", "uginewgame", f"position {position}", *masked)
            + untimed(wire.search("go turn nodes 300"))
            + untimed(wire.search("go nodes 300"))
            for position in positions
        ]
        assert answers[0][-1].split()[1] in game.legal()
        assert answers[0] == answers[1] == answers[2]


@pytest.mark.parametrize("has_seat", [True, False])
def test_the_analysis_of_an_unfinished_game_knows_no_hidden_back(wire, has_seat):
    game, twin = twins_at("treasure", "answer")
    command = f"analyse {game.turn if has_seat else ''} nodes 16 worst 1"
    first, second = (
        wire.ask(f"position {each.history().replace(' moves', f' dice={dice} moves')}", command)[-1]
        for dice, each in enumerate((game, twin))
    )
    assert first.startswith("analyse {")
    assert first == second
