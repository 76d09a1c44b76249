"""The table's core: new games, seats, the AI's answers, and saving."""

import json

import pytest
from support.hidden_backs import assert_keeps_secrets, has_a_secret_site, hidden_tokens
from support.positions import army, conquest
from support.random_games import first_position
from support.tables import a_march, after_the_ai, play, restarted, shared, table_at

from shipadventure import Computer, Game, Limit, Person, Table, TableError, Thinker, replay
from shipadventure.analysis.findings import Choice, Mistake
from shipadventure.engine.components import parse_components
from shipadventure.gui_adapter.table.review import frame, summary, ways_of
from shipadventure.gui_adapter.table.saving import line_of_a_copy
from shipadventure.language.voice import Voice
from shipadventure.narration.geography import board_of, cells_of
from shipadventure.records.format import Entry, Forfeit, decode_record, encode_record


def new_table(setup="deal=7 dice=3", players=None, **options):
    return Table.new(setup, players or {"r": Person("Rita"), "b": Computer(3)}, **options)


def entry_of(table):
    return Entry(decode_record(table.saved()), table.saved())


def test_the_shop_says_what_would_end_the_turn_and_why_a_unit_is_not_for_sale():
    game = conquest(r=army([], gold=4, e6="s"))
    assert table_at(game, "rb", dice=1).view("host")["shop"] == {
        "last": [],
        "unsold": dict.fromkeys(("crews", "ships"), "Crews and ships come from a city, and you hold none."),
    }
    table = table_at(conquest(r=army(["a1"], gold=4, e6="s")), "rb", dice=1)
    table = play(table, *["e6-e7:s", "e7-e6:s"] * 3)
    shop = table.view("host")["shop"]
    assert {"buy:cutlass", "buy:crew:a1"} <= set(shop["last"])
    assert shop["unsold"] == {"ships": "You do not have enough gold."}
    assert play(table, "buy:cutlass").view("host")["state"]["round"] == game.round + 1


def test_a_view_in_a_fight_says_whose_turn_it_is():
    """The page times the rest of the turn by it."""
    ball = {"cannonball": 1}
    game = conquest("end fire:c8-d8", r=army(cards=ball, c8="s"), b=army(cards=ball, d8="s"))
    state = table_at(game, "b", dice=1).view("host")["state"]
    assert (state["turn"], state["pending"]["seat"]) == ("b", "r")
    assert state == game.state()


def test_a_review_draws_all_the_orders_from_the_step_that_it_faults():
    game = Game("game=conquest deal=7 dice=1 limit=1")
    at, march = game.event_count, a_march(game)
    game.play_all([*march, "end", "end"])
    step = Choice(event=march[0], events=(march[0],), label="", purpose="", winprob=0.5)
    ways = ways_of(game, Mistake(at=at, round=1, seat="r", loss=0.1, played=step, better=step, reason=""), Voice("en"))
    assert (len(ways["played"]), len(ways["better"])) == (3, 1)
    assert ways["played"][-1][-1] in ways["label"]


def test_each_new_game_has_its_own_deal_and_dice():
    records = [new_table("").record for _ in range(4)]
    assert len({record.setup for record in records}) > 1
    assert len({record.dice for record in records}) == 4


@pytest.mark.parametrize(
    ("players", "message"), [({"y": Person()}, "seat y is not in"), ({"b": Computer(11)}, "1 to 10")]
)
def test_a_player_needs_a_seat_and_a_skill(players, message):
    with pytest.raises(TableError, match=message):
        new_table(players=players)


@pytest.mark.parametrize(
    ("role", "kind", "fields", "message"),
    [
        ("host", "juggle", {}, "no request 'juggle'"),
        ("host", "play", {"events": "end"}, "Expected `array`"),
        ("host", "rename", {"name": "x", "path": "y"}, "unknown field `path`"),
        ("r", "play", {"events": ["end"]}, "no screen for the role 'r'"),
        ("onlooker", "share", {"shared": True}, "only the host"),
    ],
)
def test_a_bad_request_is_named(role, kind, fields, message):
    with pytest.raises(TableError, match=message):
        new_table().request(role, kind, **fields)


def test_a_saved_game_goes_on_with_its_players_dice_and_components():
    table = after_the_ai(new_table(components=parse_components("[treasure]\nsteps = 1")))
    again = restarted(table)
    move = table.seen().legal()[0]
    assert (again.players, again.seen().components.treasure.steps) == (table.players, 1)
    assert play(again, move).record == play(table, move).record != table.record


def test_the_thinker_is_given_only_what_its_seat_knows():
    game = first_position("seats=rb", lambda game: game.turn == "b" and hidden_tokens(game, "b"))
    question = table_at(game, "r", dice=1).question
    assert question.game.history() == game.history("b") != game.history()
    assert "dice" not in str(question.game.__reduce__()[1][0])


def test_a_stale_answer_is_dropped_and_an_illegal_one_refused():
    table = Table.new("game=conquest deal=7 dice=3", {})
    question = table.question
    later = table.answer(question, ["end"])
    assert later.answer(question, ["end"]) is later
    weaker = table.request("host", "reseat", seat=question.seat, skill=1)
    assert weaker.answer(question, ["end"]) is weaker
    with pytest.raises(TableError, match="'z99', which is not legal"):
        table.answer(question, ["z99"])


def test_of_a_turn_that_is_only_partly_legal_the_rest_is_asked_again():
    table = Table.new("game=conquest deal=7 dice=3", {})
    step = a_march(table.seen())[0]
    later = table.answer(table.question, [step, "z99", "end"])
    assert (later.record.events[-1], later.question.seat) == (step, table.question.seat)


def test_hints_are_distinct_legal_moves_with_every_seats_chance():
    game = new_table(players={"r": Person(), "b": Person()}).decision()
    hints = Thinker(Limit(nodes=300)).hints(game)
    assert "temple" in hints[0].purpose
    assert 1 <= len({hint.event for hint in hints} & set(game.legal())) == len(hints) <= 3
    assert all(sum(hint.winprob.values()) == pytest.approx(1, abs=0.01) for hint in hints)


def test_a_march_is_legal_and_may_end_with_the_crews_ashore():
    game = Game("game=conquest deal=7 dice=3")
    units = game.state()["players"][game.turn]["units"]
    city, port = (next(cell for cell in units if units[cell] == group) for group in ("cc", "s"))
    game.play(f"{city}-{port}:cc")
    found = game.marches(port, 1, 2)
    assert max(len(march.events) for march in found) == 5
    assert {march.ships for march in found if len(march.events) > 1} == {0, 1}
    for march in found:
        after = game.copy()
        after.play_all(march.events)
        assert after.state()["players"][game.turn]["units"][march.route[-1]] == "s" * march.ships + "cc"


def test_a_march_warns_of_each_point_that_it_only_passes_over():
    game = Game("game=conquest deal=7 dice=3")
    skulls = set(cells_of(board_of(game.state()), "x"))
    port = next(cell for cell, group in game.state()["players"][game.turn]["units"].items() if group == "s")
    passed = [(march, skulls & set(march.route[:-1])) for march in game.marches(port)]
    assert any(cells for _, cells in passed)
    for march, cells in passed:
        warnings = [detail for detail in march.details if detail.startswith("does not take")]
        assert bool(warnings) == bool(cells)
        assert all(cell in warnings[0] for cell in cells)


@pytest.mark.parametrize(("seats", "winners"), [("r", ""), ("rb", "b"), ("rby", None)])
def test_resigning_ends_the_game_or_gives_the_seat_to_the_ai_for_good(seats, winners):
    table = Table.new(f"seats={seats} deal=7", dict.fromkeys(seats, Person()))
    table = restarted(play(table, table.seen().legal()[0]).request("host", "resign", seat="r"))
    assert (list(table.record.resigned), table.view()["undo"]) == (["r"], None)
    assert (table.record.result and table.record.result.winners) == winners
    assert ("r" in table.people) == table.is_over == (winners is not None)
    with pytest.raises(TableError):
        table.request("host", "reseat", seat="r", skill=None)


def test_whoever_resigned_is_not_announced_as_the_winner():
    games = (Table.new(f"game=conquest seats=rby deal={deal} dice=1 limit=2", {"r": Person()}) for deal in range(99))
    ended = (after_the_ai(table.request("host", "resign", seat="r")) for table in games)
    table = next(table for table in ended if table.record.result.winners == "r")
    view = table.view()
    assert (view["headline"], view["winners"]) == ("The AI in red's seat wins", "")
    assert summary(entry_of(table))["headline"] == view["headline"]
    assert "Red wins" not in json.dumps([view["log"], frame(entry_of(table), 999)["log"]])


def test_a_review_says_that_a_crash_was_a_forfeit_and_a_copy_goes_on():
    forfeit = Forfeit(seat="r", reason="crash", detail="it died")
    entry = entry_of(table_at(Game("deal=7 dice=1"), "", dice=1, forfeit=forfeit))
    assert frame(entry, 0)["headline"] == "Blue wins by forfeit"
    assert Table.open(line_of_a_copy(entry)).question


def test_a_copy_of_a_game_that_ended_early_stays_as_it_ended():
    for table in (
        new_table().request("host", "resign", seat="r"),
        table_at(Game("deal=7 dice=1"), "", dice=1, adjudicated="b"),
    ):
        copy = restarted(Table.open(line_of_a_copy(entry_of(table))))
        assert copy.record.result == table.record.result is not None


def test_a_list_of_games_names_the_size_of_the_board():
    assert summary(entry_of(Table.new("game=conquest boxes=4 deal=7", {})))["boxes"] == 4


def test_a_change_of_skill_is_saved():
    assert restarted(new_table().request("host", "reseat", seat="b", skill=7)).players["b"] == Computer(7)


@pytest.mark.parametrize("stays_shared", [True, False])
def test_a_lent_seat_comes_back_to_its_person_by_name(stays_shared):
    table = shared(new_table()).request("host", "reseat", seat="r", skill=2)
    table = restarted(table.request("host", "share", shared=stays_shared))
    assert table.view()["players"]["r"] == {
        "character": None,
        "name": "",
        "title": "AI, skill 2",
        "label": "Red",
        "ai": True,
        "guest": False,
        "skill": 2,
        "patient": False,
        "lent_by": "Rita",
        "timed_out": False,
        "resigned_by": None,
    }
    assert "r" in shared(table).links
    assert table.request("host", "reseat", seat="r", skill=None).players["r"] == Person("Rita")


def test_a_game_with_no_person_can_be_paused_and_stepped():
    paused = restarted(Table.new("deal=7 dice=3", {}).request("host", "pace", pace="paused"))
    assert paused.question is None
    stepped = after_the_ai(paused.request("host", "pace", pace="stepping"))
    assert (stepped.view()["pace"], stepped.is_over) == ("paused", False)
    assert len(stepped.record.events) > len(paused.record.events)


def test_a_record_and_a_copy_hold_no_key():
    table = shared(new_table()).request("host", "rename", name="Sunday")
    copy = line_of_a_copy(entry_of(table))
    for key in table.links.values():
        assert key.encode() in table.saved()
        assert key.encode() not in copy + encode_record(table.record)
    assert Table.open(copy).view()["name"] == "Sunday"


@pytest.mark.parametrize("mishap", ["no phones", "unshared", "copied", "garbled"])
def test_a_screen_that_was_the_public_board_is_covered_until_its_person_takes_it(mishap):
    game = first_position("seats=rb", has_a_secret_site)
    table = shared(table_at(game, game.turn, dice=1))
    table = {
        "no phones": lambda: restarted(table, phones=False),
        "unshared": lambda: restarted(table.request("host", "share", shared=False)),
        "copied": lambda: Table.open(line_of_a_copy(entry_of(table))),
        "garbled": lambda: Table.open(table.saved().replace(b'"links":{', b'"links":{"g":7,')),
    }[mishap]()
    assert table.view()["waiting"] == "handover"
    for shown in (table.view(), frame(entry_of(table), game.event_count)):
        assert assert_keeps_secrets(shown, replay(table.record), "rb") > 0
    assert table.request("host", "uncover").view()["sites"] == game.sites(game.turn)
