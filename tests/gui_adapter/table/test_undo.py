"""Taking moves back: what goes, whose yes it needs, and that the wait always has a way out."""

import pytest
from support.hidden_backs import assert_keeps_secrets, is_secret_after_anothers_choice
from support.random_games import first_position
from support.tables import a_march, after_the_ai, answer, play, restarted, shared, table_at, undo

from shipadventure import Computer, Game, Person, Table, TableError, replay


def conquest(seats="rb"):
    """With red to play."""
    games = (Game(f"game=conquest seats={seats} deal=7 dice={dice}") for dice in range(99))
    return table_at(next(game for game in games if game.turn == "r"), seats, dice=1)


def test_undo_goes_back_to_the_persons_last_choice_and_chosen_dice_stay_the_same():
    before = after_the_ai(Table.new("deal=7 dice=3", {"r": Person(), "b": Computer(3)}))
    assert before.view()["undo"] is None
    move = before.seen().legal()[0]
    back = undo(after_the_ai(play(before, move)))
    assert back.record.events == before.record.events
    assert play(back, move).record.events == play(before, move).record.events


def test_a_whole_march_is_taken_back_even_after_a_restart():
    table = conquest()
    assert undo(restarted(play(table, *a_march(table.seen())))).record.events == table.record.events


def test_a_move_or_an_undo_that_arrives_again_after_an_undo_does_nothing():
    table = conquest()
    step, stale = a_march(table.seen())[:1], {"revision": table.revision, "at": len(table.record.events)}
    moved = table.request("host", "play", events=step, **stale)
    back = undo(moved)
    with pytest.raises(TableError, match="moved on"):
        back.request("host", "play", events=step, **stale)
    with pytest.raises(TableError, match="moved on"):
        play(back, *step).request("host", "undo", mark=moved.view()["undo"]["mark"])


@pytest.mark.parametrize("is_shared", [True, False])
def test_lending_a_seat_does_not_let_another_wipe_its_persons_move(is_shared):
    table = play(conquest(), "end")
    table = play(table, step := a_march(table.seen())[0])
    table = restarted((shared(table) if is_shared else table).request("host", "reseat", seat="b", skill=1))
    table = after_the_ai(table)
    if is_shared:
        assert table.view("r")["undo"] is None
    else:
        table = undo(table)
        assert table.view()["plea"]["question"] == "Blue, it was your move. May it be undone?"
    assert step in table.record.events


def test_what_the_ai_played_for_a_lent_seat_is_no_choice_of_its_persons():
    start = shared(conquest()).request("host", "reseat", seat="b", skill=1)
    table = restarted(after_the_ai(play(start, "end", role="r")))
    assert undo(table, "r").record.events == start.record.events


def test_at_one_screen_the_question_for_another_comes_with_the_secrets_covered():
    held = table_at(first_position("seats=rb", is_secret_after_anothers_choice), "rb", dice=1).request(
        "host", "uncover"
    )
    assert held.view()["sites"]
    asking = undo(held)
    assert (asking.view()["waiting"], asking.view()["prompt"]) == ("consent", None)
    assert assert_keeps_secrets(asking.view(), replay(asking.record), "rb") > 0
    with pytest.raises(TableError, match="not for this screen"):
        asking.request("host", "uncover")
    assert answer(asking, False).view()["waiting"] == "handover"


@pytest.fixture
def plea():
    table = shared(conquest("rby"))
    return restarted(undo(play(table, *a_march(table.seen()), "end", role="r"), "r"))


def test_the_asker_sees_who_has_not_answered_and_the_others_what_would_go(plea):
    assert plea.view("b")["plea"]["text"].startswith("Rita's move would be undone: “")
    assert len(plea.view("b")["plea"]["routes"]) == 3
    half = restarted(answer(plea, True, "b"))
    assert [half.view(role)["waiting"] for role in "rby"] == ["other", "other", "consent"]
    assert half.view("r")["plea"]["unanswered"] == "y"
    assert answer(half, True, "y").view("r")["waiting"] == "person"


def test_an_answer_can_be_sent_again_and_counts_for_no_later_request(plea):
    yes = {"mark": plea.view("b")["plea"]["mark"], "seat": "b", "given": True}
    half = plea.request("b", "consent", **yes)
    assert half.request("b", "consent", **yes) is half
    again = undo(answer(half, False, "y"), "r")
    assert again.request("b", "consent", **yes).view("r")["plea"]["unanswered"] == "by"


def test_the_asker_or_the_host_can_cancel(plea):
    mark = plea.view("r")["plea"]["mark"]
    for role in ("r", "host"):
        after = plea.request(role, "cancel", mark=mark)
        assert (after.view("b")["plea"], after.record) == (None, plea.record)
    with pytest.raises(TableError, match="only whoever asked"):
        plea.request("onlooker", "cancel", mark=mark)
