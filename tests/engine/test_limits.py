"""Input at the edge of what is allowed, and the stored samples that every release must load."""

import json
import re
import tracemalloc
from pathlib import Path

import pytest
from support.positions import army, conquest_state, player, treasure, treasure_state

from shipadventure.engine.board import SEA, Board
from shipadventure.engine.components import load_components, parse_components
from shipadventure.engine.errors import ComponentsError, StateError
from shipadventure.engine.state_object import DECISIONS
from shipadventure.narration.game import Game
from shipadventure.search.network.weights import read_weights

DATA = Path(__file__).with_name("data")


def test_the_stored_states_load_exactly_and_cover_every_decision():
    states = [json.loads(line) for line in (DATA / "states-v1.jsonl").read_text(encoding="utf-8").splitlines()]
    games = [Game.from_state(state) for state in states]
    assert [game.state() for game in games] == states
    assert {game.decision for game in games} == set(DECISIONS)


def test_the_stored_components_load():
    components = load_components(DATA / "components-v1.toml")
    assert (components.cards["pistol"].price, components.cards["pistol"].melee) == (5, 2)
    assert [level.galleon_bounty for level in components.treasure.levels] == [5, 12, 15]
    assert Game("game=conquest dice=1", components=components).state()["movement"] == 8


def test_the_stored_weights_load():
    assert list(read_weights(DATA / "weights-v1.weights")) == ["treasure", "conquest"]


def test_a_later_format_is_refused_by_name():
    with pytest.raises(StateError, match="format"):
        Game.from_state(Game().state() | {"format": 2})
    with pytest.raises(ComponentsError, match="format"):
        parse_components("format = 2")


def richest(state_with):
    with pytest.raises(StateError, match=r"players\.r\.(carried\.)?gold") as refusal:
        Game.from_state(state_with(10**9 if "areas" in state_with(0) else 30_000))
    return state_with(int(re.findall(r"[\d,]+", str(refusal.value))[-1].replace(",", "")))


@pytest.mark.parametrize(
    "state_with",
    [
        lambda gold: treasure_state(r=player("b7", gold=gold), coins=["b7"], limit=3),
        lambda gold: conquest_state(r=army(["a1"], gold=gold, a1="c"), limit=3),
    ],
    ids=["treasure", "conquest"],
)
def test_the_richest_state_allowed_leads_only_to_states_that_load(state_with):
    game = Game.from_state(richest(state_with), dice=1)
    for _ in range(20):
        if game.turn is not None:
            game.play(next(event for event in ("end", "b7/b6", "b7/a5", *game.legal()) if event in game.legal()))
            assert Game.from_state(game.state()).state() == game.state()
    assert game.result is not None


def test_a_long_dotted_key_is_refused_without_being_parsed():
    tracemalloc.start()
    try:
        with pytest.raises(ComponentsError, match=r"line 2 .* dots"):
            parse_components("\n" + "a." * 4000 + "a = 1")
        assert tracemalloc.get_traced_memory()[1] < 2**20
    finally:
        tracemalloc.stop()


def test_the_best_route_through_a_sea_of_eddies_and_coins():
    components = parse_components('[treasure]\nsteps = 6\n[tiles]\n"../.." = 0\n"~~/~~" = 15')
    rows = ["RrBbYyGgxxxx", "............", "TT..TT..T...", "............", "J...J.......", "............"]
    board = Board("/".join(rows + ["~" * 12] * 6))
    state = Game(f"board={board.text} dice=1", components=components).state()
    state["coins"] = [board.name(cell) for cell in board.find(SEA)]
    state["players"][seat := state["turn"]] |= {"ship": "e9", "crew": "e9"}
    game = Game.from_state(state, components=components)
    game.play("g9")
    assert game.state()["players"][seat]["carried"]["gold"] == 4 * 7


def test_a_list_that_fails_for_any_reason_changes_nothing():
    game = treasure(r=player("a9"))
    with pytest.raises(TypeError, match="int"):
        game.play_all(["b9", 7])
    with pytest.raises(TypeError, match="list of events"):
        game.play_all("b9")
    assert game.events() == []


def test_an_event_may_be_any_kind_of_str():
    class Text(str):
        __slots__ = ()

    game = Game()
    game.play(Text("spin:rr"))
    assert game.events() == ["spin:rr"]


@pytest.mark.parametrize("name", ["turn", "result", "round"])
def test_a_game_that_was_never_set_up_is_safe_to_inspect(name):
    with pytest.raises(AttributeError):
        getattr(Game.__new__(Game), name)
