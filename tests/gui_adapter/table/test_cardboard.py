"""At a real table: the list of what must change on the cardboard, a back that is undone, and a mend's round."""

import pytest
from support.hidden_backs import hidden_tokens
from support.positions import army, conquest, played, player, treasure
from support.random_games import first_position
from support.tables import restarted, table_at, undo

from shipadventure import Game
from shipadventure.gui_adapter.table.moves import WouldDropEventsError
from shipadventure.language.voice import ENGLISH
from shipadventure.narration.cardboard import changes


def told(game, since=0, people="r"):
    return [ENGLISH.say(each) for each in changes(game, since, people)]


def test_cards_and_stores_are_listed_and_a_persons_own_move_is_not():
    game = treasure(
        "b3 e4/e3 buy:pistol store:p1 end", r=player("a3"), b=player("e5", gold=7, pieces=[1]), coins=["e4"]
    )
    assert told(game) == [
        "Blue: the ship is on e4, and the crew on e3.",
        "Blue now has 2 gold in hand.",
        "Blue now has map piece 1 in storage.",
        "Blue now holds: pistol.",
        "Take the coin off e4.",
    ]
    assert "Red: the ship is on b3, with the crew aboard." in told(game, people="")
    assert told(game, game.event_count) == []


def test_conquest_lists_units_points_and_everybodys_income():
    game = played(conquest(r=army(["a1"]), b=army(["e3"], j4="s")), "end j4-k4:s end")
    assert sorted(told(game)) == [
        "Blue now has 2 gold in hand.",
        "Blue on j4: no units.",
        "Blue on k4: 1 ship.",
        "Red now has 1 gold in hand.",
        "The point on k4 now belongs to blue.",
    ]


def test_the_list_stays_through_a_restart_and_a_later_move_until_it_is_ticked_off():
    game = first_position("seats=rb", lambda game: game.round == 3 and game.turn == "r")
    table = table_at(game, "r")
    first, at = table.view()["to_copy"], table.view()["event_count"]
    assert first == restarted(table).view()["to_copy"] != []
    assert restarted(table.request("host", "copied", at=at)).view()["to_copy"] == []
    assert table.request("host", "copied", at=1).view()["to_copy"] != []
    assert table_at(Game("deal=1 dice=1"), "rb", dice=1).view()["to_copy"] == []


def test_undo_after_a_wrong_back_takes_back_that_alone():
    def blue_has_a_token(game):
        return game.turn == "r" and hidden_tokens(game, "r")

    game = first_position("seats=rb", blue_has_a_token)
    table = table_at(game.view("r"), "r")
    while back := table.view()["back"]:
        before, table = table, table.request("host", "back", token=back["token"], zone=back["zones"][0])
    again = undo(restarted(table))
    assert again.record.events == before.record.events
    assert again.view()["back"] == before.view()["back"] is not None
    assert len(undo(again).record.events) < len(again.record.events)


def test_a_mend_says_which_round_it_goes_back_to():
    game = first_position("seats=rb", lambda game: game.round == 4)
    table, other = table_at(game, "rb"), Game("deal=99").board
    with pytest.raises(WouldDropEventsError) as refused:
        table.request("host", "mend", board=other)
    mended = table.request("host", "mend", board=other, dropping=refused.value.count)
    assert refused.value.round == mended.seen().round < 4
