"""An evening at the table: names, the score, links that go on, and the AI for whoever is away."""

import pytest
from support.tables import after_the_ai, play, restarted, shared

from shipadventure import Person, Table, TableError


def game(seats="rb", kind="conquest", **names):
    people = {seat: Person(name) for seat, name in names.items()}
    return shared(Table.new(f"game={kind} seats={seats} deal=7 dice=1 limit=9", people))


def score(table):
    return {line["title"]: line["wins"] for line in table.view()["evening"]["score"]}


def resigned(table, seat):
    return table.request(seat, "resign", seat=seat)


def timed(table):
    return table.request("host", "timer", seconds=60)


def on_turn(table):
    return table.view()["state"]["turn"]


def test_a_link_and_a_score_follow_their_person_to_another_colour():
    first = resigned(game(r="Anna", b="Bruno"), "b")
    second = restarted(game("rby", "treasure", r="bruno", b="Anna").after(first))
    assert [second.role_of(first.links[role]) for role in ("r", "b", "onlooker")] == ["b", "r", "onlooker"]
    assert score(second) == {"Anna": 1, "bruno": 0, "The AI": 0}
    assert second.view()["evening"]["games"] == 1


def test_a_draw_is_nobodys_win():
    table = Table.new("game=conquest deal=7 dice=1 limit=1", {"r": Person("Anna"), "b": Person("Bruno")})
    table = play(play(table, "end"), "end")
    assert (table.record.result.winners, score(table)) == ("rb", {"Anna": 0, "Bruno": 0})


def test_whoever_sits_a_game_out_looks_on_and_then_has_a_seat_again():
    first = resigned(game(r="Anna", b="Bruno"), "r")
    second = restarted(game(r="Anna", b="Carla").after(first))
    assert second.role_of(first.links["b"]) == "onlooker"
    assert set(second.links) == {"r", "b", "onlooker"}
    third = game(r="Bruno", b="Carla").after(second)
    assert third.role_of(first.links["b"]) == "r"
    assert (score(third), third.view()["evening"]["games"]) == ({"Bruno": 1, "Carla": 0, "Anna": 0}, 1)
    without_onlookers = second.request("host", "relink", role="onlooker")
    assert game(r="Bruno", b="Carla").after(without_onlookers).role_of(first.links["b"]) is None


@pytest.mark.parametrize(
    ("before", "after", "opens"),
    [
        ({"r": "", "b": ""}, {"r": "", "b": ""}, ["r", "b"]),
        ({"r": "", "b": ""}, {"r": "Carla", "y": ""}, [None, None]),
        ({"r": "Anna", "b": ""}, {"r": "", "b": "Anna"}, ["b", None]),
        ({"r": "Ugo", "b": "Ugo"}, {"r": "Ugo", "y": "Ugo"}, ["r", "onlooker"]),
    ],
)
def test_a_link_goes_to_a_seat_only_if_it_is_plainly_the_same_person(before, after, opens):
    first = game("rby", **before)
    assert [game("rby", **after).after(first).role_of(first.links[seat]) for seat in "rb"] == opens


def test_a_guest_names_only_their_own_seat_and_takes_nobodys_name():
    table = game(r="Anna", b="").request("b", "introduce", seat="b", name=" Bruno\n")
    assert restarted(table).view("r")["players"]["b"]["name"] == "Bruno"
    for role, seat, name, why in [("b", "r", "X", "own"), ("onlooker", "b", "X", "own"), ("b", "b", "ANNA", "already")]:
        with pytest.raises(TableError, match=why):
            table.request(role, "introduce", seat=seat, name=name)


def test_someone_who_has_resigned_a_game_of_two_can_still_give_a_name():
    table = resigned(game(r="Anna", b=""), "b").request("b", "introduce", seat="b", name="Bruno")
    assert table.view()["players"]["b"]["resigned_by"] == table.view()["players"]["b"]["name"] == "Bruno"


def test_every_screen_can_tell_who_has_resigned_and_they_play_the_next_game():
    first = resigned(game("rby", r="Anna", b="Bruno", y="Carla"), "y")
    assert {first.view(role)["players"]["y"]["resigned_by"] for role in ("host", *first.links)} == {"Carla"}
    assert game(r="Anna", b="Carla").after(first).role_of(first.links["y"]) == "b"


@pytest.mark.parametrize("kind", ["treasure", "conquest"])
def test_the_ai_plays_one_turn_for_someone_whose_time_is_up(kind):
    table = timed(game(kind=kind, r="Anna", b="Bruno"))
    away, players = on_turn(table), table.players
    table = after_the_ai(restarted(table.request("host", "timeout", revision=table.revision)))
    assert table.view(away)["players"][away]["timed_out"]
    assert table.seconds_allowed == 0  # or the game could play itself to the end
    while away not in table.people:
        option = table.view(other := on_turn(table))["prompt"]["options"][-1]
        table = after_the_ai(restarted(play(table, option["event"], role=other)))
    view = table.view(away)
    assert (table.players, table.seconds_allowed) == (players, 60)
    assert (view["waiting"], view["state"]["round"], view["missed"]["round"]) == ("person", 2, 1)
    assert play(table, view["prompt"]["options"][0]["event"], role=away).view(away)["missed"] is None


def test_a_clock_shows_only_where_it_can_run():
    table = timed(game("rby", r="Anna", b="Bruno"))
    assert table.view()["has_clock"] and after_the_ai(table).request("host", "timeout").view()["has_clock"]
    alone = [timed(game(r="Anna")), resigned(table, "b"), table.request("host", "reseat", seat="b", skill=1)]
    assert not any(each.view()["has_clock"] for each in [*alone, game(r="Anna", b="Bruno")])


def test_a_late_or_foreign_timeout_is_refused():
    table = timed(game(r="Anna", b="Bruno"))
    moved = play(table, "end", role=on_turn(table))
    for refused, role in [(moved, "host"), (table, "r"), (table.request("host", "timer", seconds=0), "host")]:
        with pytest.raises(TableError):
            refused.request(role, "timeout", revision=table.revision)
    with pytest.raises(TableError, match="real table"):
        timed(Table.new("seats=rb", {"r": Person(), "b": Person()}, real=True))


def test_only_its_own_person_takes_a_lent_seat_back():
    table = game(r="Anna", b="Bruno").request("host", "reseat", seat="b", skill=1)
    for role in ("r", "onlooker"):
        with pytest.raises(TableError, match="own seat"):
            table.request(role, "reclaim", seat="b")
    back = table.request("b", "reclaim", seat="b")
    assert back.players["b"] == Person("Bruno")
    assert back.request("b", "reclaim", seat="b") is back
