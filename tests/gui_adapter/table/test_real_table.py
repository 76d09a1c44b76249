"""A game on cardboard: the backs that people enter, mending, and what the AI has announced."""

import pytest
from support.hidden_backs import hidden_tokens
from support.random_games import first_position, random_game
from support.tables import after_the_ai, answer, play, restarted, shared, table_at, undo

from shipadventure import Game, TableError


def red_draws(game):
    return game.decision == "token" and game.prompt()["drawer"] == "r" and hidden_tokens(game, "r")


@pytest.mark.parametrize("people", ["r", "rb"])
def test_entering_a_zone_that_another_seat_holds_looks_like_entering_any_other(people):
    game = first_position("seats=rb", red_draws)
    table = shared(table_at(game, people))
    held = {f"token:{game.state()['tokens'][token]['zone']}" for token in hidden_tokens(game, "r")}
    offered = [option["event"] for option in table.view("r")["prompt"]["options"]]
    assert held & (set(offered) - set(game.legal()))
    after = {event: restarted(play(table, event, role="r")) for event in offered}
    for role in table.links.keys() - {"r"} | {"host"}:
        assert all(each.view(role) == after[offered[0]].view(role) for each in after.values())
    for event, each in after.items():
        assert event in each.seen("r").events()
        assert each.view("r")["waiting"] == "chance"


def test_a_dig_that_belies_a_mistyped_back_is_played_and_the_ais_back_asked_again():
    def red_may_dig(game):
        return game.turn == "r" and hidden_tokens(game, "r") and any(event.startswith("dig") for event in game.legal())

    game = first_position("seats=rb", red_may_dig)
    dig, blues = next(event for event in game.legal() if event.startswith("dig")), hidden_tokens(game, "r")
    token, events = dig.split(":")[1], game.events("b")
    wrong = next(
        name for name in blues if game.state()["tokens"][name]["level"] == game.state()["tokens"][token]["level"]
    )
    events[blues[wrong]] = f"token:{game.state()['tokens'][token]['zone']}"
    mistyped = Game(game.setup)
    mistyped.play_all(events)
    view = play(table_at(mistyped, "r"), dig).view()
    assert (view["waiting"], view["back"]["token"]) == ("back", wrong)


def test_the_backs_that_people_entered_reach_the_record_when_the_game_ends():
    table = shared(table_at(first_position("seats=rb", lambda game: game.decision == "token"), "rb"))
    drawer = next(seat for seat in "rb" if table.view(seat)["prompt"])
    table = play(table, draw := table.view(drawer)["prompt"]["options"][0]["event"], role=drawer)
    assert draw not in table.record.events
    assert draw in restarted(table.request("r", "resign", seat="r")).record.events


def test_a_game_that_was_resigned_cannot_be_mended_into_one_that_goes_on():
    game = Game("seats=rb deal=7")
    table = table_at(game, "rb").request("host", "resign", seat="r")
    with pytest.raises(TableError, match="the game is over"):
        table.request("host", "mend", board=game.board)


def test_a_resignation_outlasts_a_mending_that_drops_the_events_before_it():
    game = first_position("seats=rby", lambda game: game.round == 3)
    table = table_at(game, "rby").request("host", "resign", seat="r")
    mended = restarted(table.request("host", "mend", board=Game("seats=rby deal=99").board, dropping=999))
    assert mended.record.resigned["r"].at <= len(mended.record.events) < game.event_count
    assert mended.people == "by"


def test_with_a_phone_each_anothers_move_is_corrected_only_with_their_yes():
    game = Game("game=conquest deal=7 dice=1")
    mover, other = game.turn, "rb".replace(game.turn, "")
    table = play(shared(table_at(game, "rb")), "end", role=mover)
    assert undo(table, mover).record.events == game.events()
    assert undo(table, other).record.events == table.record.events
    assert answer(undo(table, other), True, mover).record.events == game.events()


def test_a_move_that_a_person_made_before_lending_their_seat_is_really_taken_back():
    game = Game("game=conquest deal=7 dice=1")
    table = play(table_at(game, "rb"), "end").request("host", "reseat", seat=game.turn, skill=1)
    assert undo(table).record.events == game.events()


def test_correcting_a_die_keeps_the_move_that_the_ai_announced_even_after_a_restart():
    games = (game for deal in range(99) for game in random_game(f"seats=rb deal={deal} limit=1"))
    game = next(game for game in games if game.decision == "die" and game.deciders()[-2] == "r" == game.events()[0][-1])

    def to_blues_turn(table, face):
        table = play(table, f"die:{face}")
        return play(table, "end") if table.view()["waiting"] == "person" else table

    table = to_blues_turn(table_at(game.view("b"), "r"), 2)
    move = table.question.game.legal()[-1]  # which no search would choose twice by chance
    table = after_the_ai(table.answer(table.question, [move]))
    table = undo(table)
    assert "Blue's" in table.voice().say(table.notices[0])
    while len(table.record.events) > game.event_count:
        table = undo(table)
    assert move in to_blues_turn(restarted(table), 5).record.events[game.event_count :]
