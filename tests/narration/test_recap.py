"""What a seat is told of the others' turns, and of the whole game at its end."""

from collections import Counter

import pytest
from support.positions import army, conquest, pirate, played, player, treasure
from support.random_games import finished_game, random_game

from shipadventure.language.voice import Voice
from shipadventure.narration.game import Game


def told(recap):
    return [(news["kind"], news["text"]) for news in recap["news"]]


def robbery():
    game = treasure(r=player("e6", gold=5, pieces=[2]), b=player("h5"), seats="rby")
    return played(game, "e6 e6 roll:7-2 g12 spin:rr")


def test_a_robbery_is_told_with_the_robber_the_goods_the_cell_and_the_way():
    game = robbery()
    [news] = game.recap("r")["news"]
    assert (news["kind"], news["text"]) == ("loss", "Blue beat red on e6, and took 5 gold and map piece 2.")
    assert news["cells"] == ["e6"]
    assert [(route[0], route[-1]) for route in news["routes"]] == [("h5", "e6")]
    assert [kind for kind, _ in told(game.recap("b"))] == ["gain"]
    assert game.recap("y")["news"] == []  # it has moved since


def test_the_recap_stays_through_the_turn_and_can_start_earlier():
    game = conquest(r=army(["a1"], e6="scc"), b=army(["e3"], f6="ss"))
    played(game, "end f6-e6:ss end roll:7-2 roll:2-7 roll:7-2 roll:7-2 spin:rr")
    recap = game.recap("r")
    assert told(recap) == [
        ("loss", "Red lost 1 ship and 2 crews to blue, on e6."),
        ("gain", "Blue lost 1 ship to red, on e6."),
    ]
    assert played(game, "end").recap("r")["news"] == []
    assert game.recap("r", 0)["news"] == recap["news"]
    moving = conquest("end end spin:rr", r=army(["a1"], e6="s"))
    assert moving.recap("r") == played(moving.copy(), "e6-e7:s").recap("r")


def test_points_are_called_what_they_are_and_a_second_turn_is_explained():
    game = conquest(r=army(["a1"], h9="s"), b=army(["e3"], b1="cc", j9="s"))
    played(game, "end b1-a1:cc j9-j10:s end roll:7-2 spin:bb end")
    news = game.recap("r", language=Voice("en", you="r"))["news"]
    assert [each["text"] for each in news] == [
        "You lost your city to blue, on a1.",
        "The compass gave blue two turns running.",
        "Blue took a city (a1) and a skull (j10).",
    ]
    assert news[0]["index"] < news[1]["index"]
    again = played(game, "end spin:rr").recap("r", language=Voice("en", you="r"))
    assert told(again) == [("other", "Your turn again: the compass picked you to start the round.")]


def test_the_pirate_that_a_temple_sets_on_the_seat_and_a_stored_piece_are_news():
    game = treasure(r=player("e7"), b=player("e4", "e3", pieces=[2]), temples=["g7", "a5"])
    played(game, "f7/g7 token:1 die:7 end e4/e3 store:p2 end spin:rr")
    assert told(game.recap("r")) == [
        ("loss", "Pirate 2 began to chase red."),
        ("other", "Blue put map piece 2 safely in storage."),
    ]


def test_a_pirate_that_sinks_an_empty_ship_is_named():
    game = treasure("c5/b5 roll:7-2 spin:rr", last=True, r=player("c5", "b5"), pirates={2: pirate("c7", "r")})
    assert told(game.recap("r")) == [("loss", "Pirate 2 beat red's empty ship on c5.")]


@pytest.mark.parametrize("setup", ["game=conquest seats=rbyg deal=5 limit=45", "seats=rbyg deal=6 limit=25"])
def test_the_recaps_of_a_game_tell_each_defeat_of_a_seat_once(setup):
    recaps = {}
    for game in random_game(setup):
        if game.decision in ("move", "orders") and (game.turn, game.round) not in recaps:
            recaps[game.turn, game.round] = game.recap(game.turn)
    log, all_told = game.log(None), 0
    for seat in game.seats:
        own = [recap for (reader, _), recap in recaps.items() if reader == seat]
        facts = [news["facts"]["text"] for recap in own for news in recap["news"] if news["kind"] == "loss"]
        records = [record for entry in log[: own[-1]["until"]] for record in entry["records"]]
        lost = Counter(each["lost"] for each in records if each["type"] == "loss" and each["seat"] == seat)
        lost += Counter(each["loser"] for each in records if each.get("loser", "").startswith(f"{seat}."))
        counted = Counter(fact["loser"] for fact in facts if "loser" in fact)
        for part in (part.get("about", part) for fact in facts for part in fact.get("parts", ())):
            counted[part["unit"]] += part["count"]
        assert counted == lost
        all_told += lost.total()
    assert all_told > 5


def test_the_cell_of_every_defeat_is_where_the_loser_stood():
    game = finished_game("seats=rbyg deal=7 limit=40")
    defeats = [news["facts"]["text"] for news in game.recap(None, 0)["news"] if "loser" in news["facts"]["text"]]
    indices = [entry["index"] for entry in game.log(None) for each in entry["records"] if each["type"] == "beaten"]
    checked = 0
    for index, defeat in zip(indices, defeats, strict=True):
        seat, _, part = defeat["loser"].partition(".")
        if part and game.at(index).decision != "move":
            assert game.at(index).state()["players"][seat][part] == defeat["cell"]
            checked += 1
    assert checked > 5


def test_a_game_that_has_not_begun_has_no_news_and_bad_arguments_are_refused():
    game = Game("deal=1")
    assert game.recap("r") == {"since": 0, "until": 0, "news": []}
    assert game.epilogue()["turning_points"] == []
    for ask in (game.recap, game.threats, game.alarms):
        with pytest.raises(ValueError, match="not one of the seats"):
            ask("g")


def test_the_epilogue_ranks_the_seats_and_names_the_robbery():
    epilogue = robbery().epilogue()
    assert [(rank["place"], rank["seat"]) for rank in epilogue["ranking"]] == [(1, "b"), (2, "r"), (2, "y")]
    assert epilogue["ranking"][0]["text"] == "1 map piece, 5 gold"
    [moment] = epilogue["turning_points"]
    assert (moment["index"], moment["round"], moment["cells"]) == (2, 2, ["e6"])


def test_the_epilogue_of_conquest_names_the_area_and_the_lead():
    game = conquest("end", last=True, r=army(["i1", "k4", "a5", "g7", "c8"], j10="s"))
    assert [(rank["seat"], rank["text"]) for rank in game.epilogue()["ranking"]] == [
        ("r", "income 12, 6 points, 2 whole areas"),
        ("b", "income 1, 1 point, 0 whole areas"),
    ]
    assert [(moment["round"], moment["text"]) for moment in game.epilogue()["turning_points"]] == [
        (2, "Red completed area 2, on j10."),
        (2, "Red took the lead for good, with an income of 12."),
    ]
