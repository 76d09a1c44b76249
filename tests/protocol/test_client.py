"""The client with this engine."""

import threading

import pytest

from shipadventure.narration.game import Game
from shipadventure.protocol.checker.probe import play_randomly
from shipadventure.protocol.client.connection import Connection
from shipadventure.protocol.client.engine import Engine
from shipadventure.protocol.errors import CommandError
from shipadventure.search.limit import Limit

QUICK = Limit(nodes=20)


@pytest.fixture
def engine():
    with Engine() as started:
        yield started


def test_play_sends_one_seats_view_and_nothing_else(engine, monkeypatch):
    sent, send = [], Connection.send
    monkeypatch.setattr(Connection, "send", lambda self, *lines, **to: (sent.extend(lines), send(self, *lines, **to)))
    engine.configure({"Searcher": "greedy"})
    game = Game("seats=rb deal=3 dice=987654321 limit=30")
    with Engine(options={"Searcher": "greedy"}) as other:
        while game.turn:
            seat = game.turn
            event = (engine if seat == "r" else other).play(game, QUICK).bestmove
            if seat == "r":
                assert engine.ask("history") == game.history("r")
            game.play(event)
    assert any("token:?" in line for line in sent)
    assert not any("987654321" in line or "dice" in line for line in sent)


def test_play_follows_undo_and_other_commands(engine):
    game = play_randomly(Game("dice=4"), lambda game: game.event_count > 20)
    for change in (lambda: None, lambda: game.undo(4), lambda: engine.run("undo"), lambda: engine.ask("legal")):
        change()
        engine.play(game, QUICK)
        assert engine.ask("history") == game.history(game.turn)


def test_play_needs_a_decision(engine):
    with pytest.raises(CommandError, match="chance is next"):
        engine.play(Game("seats=rb"))


def test_a_refusal_leaves_both_ends_in_step(engine):
    for code, call in [
        ("illegal-event", lambda: engine.push(["z99"])),
        ("illegal-event", lambda: engine.go(Limit(searchmoves=["z99"]))),
        ("bad-option", lambda: engine.configure({"Components": "no such file"})),
        ("bad-setup", lambda: engine.set_position("fen seats=pink")),
        ("no-position", engine.go),
        ("no-position", lambda: engine.ask("query turn")),
    ]:
        with pytest.raises(CommandError) as caught:
            call()
        assert caught.value.code == code
    engine.set_position("startpos")
    assert engine.go(QUICK).report.nodes == 20
    assert engine.ask_json("state") == Game("dice=1").state()


def test_another_thread_can_stop_a_search(engine):
    stopper = threading.Thread(target=engine.stop)
    result = engine.go(Limit(infinite=True), on_info=lambda _: stopper.ident or stopper.start())
    assert result.report.bestmove == result.bestmove


def test_an_interrupted_search_does_not_answer_the_next(engine):
    def interrupt(_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        engine.go(Limit(infinite=True), on_info=interrupt)
    assert engine.go(QUICK).report.nodes == 20
