"""A thinker that drives engine processes: it outlives them, and thinks while a person does."""

import pickle
import shlex
import sys
import time
from contextlib import closing

import psutil
import pytest
from support.hidden_backs import hidden_tokens
from support.positions import army, conquest, player, treasure
from support.random_games import first_position
from support.tables import table_at

from shipadventure import Computer, EngineError, Game, Limit, Table
from shipadventure.gui_adapter.thinkers.engines import EngineThinker
from shipadventure.gui_adapter.thinkers.prediction import predicted
from shipadventure.gui_adapter.thinkers.process import EngineProcess, try_engine
from shipadventure.gui_adapter.thinkers.thinker import Thinker, without_wasted_steps
from shipadventure.language.voice import ENGLISH, Voice
from shipadventure.records.format import EngineInfo, record_game

LIMIT = Limit(nodes=50)


@pytest.fixture
def pondering():
    """Blue is to move, and red's engine has begun on the position that it expects."""
    game = Game("game=conquest deal=7 dice=42")
    with closing(EngineProcess(None, game.components, pytest.fail)) as opponent:
        opponent.ponder(game.view("r"), "r", LIMIT)
        while not (opponent.engine and "> go nodes 50 ponder turn" in opponent.engine.last_lines):
            time.sleep(0.01)
        position = [line for line in opponent.engine.last_lines if line.startswith("> position")][-1]
        yield opponent, game, Game.from_position(position.removeprefix("> position "))


def test_the_expected_position_is_answered_from_the_pondering(pondering):
    opponent, _, expected = pondering
    events = opponent.search(expected, LIMIT).events
    assert "> ponderhit" in opponent.engine.last_lines
    expected.play_all(events)
    assert expected.turn != "r"


def test_any_other_position_is_searched_afresh(pondering):
    opponent, game, _ = pondering
    game.play("end")
    game.play_all(opponent.search(game, LIMIT).events)
    assert "> ponderhit" not in opponent.engine.last_lines


def test_the_prediction_knows_no_back_of_the_persons():
    shown = []

    def turn_of(game):
        shown.append(game.state())
        return game.legal()[:1]

    games = (treasure(r=player("h4", tokens=["t1"]), b=player("f6"), zones=[zone]) for zone in (1, 7))
    first, second = (predicted(game, "b", turn_of).state() for game in games)
    assert (first, shown[0]) == (second, shown[len(shown) // 2])
    assert (first["turn"], first["tokens"]["t1"]["zone"]) == ("b", None)


def test_the_ai_is_impatient_unless_asked_and_takes_a_new_skill():
    table = Table.new("seats=r deal=7 dice=42", {"r": Computer(10)})
    with closing(EngineThinker(LIMIT, pytest.fail)) as thinker:
        thinker.move(table.question)
        [process] = thinker.processes.values()
        assert process.call(lambda engine: engine.play(table.question.game, LIMIT), LIMIT).report.nodes == 50
        thinker.move(table.request("host", "reseat", seat="r", skill=1).question)
        assert process.call(lambda engine: engine.play(table.question.game, LIMIT), LIMIT).report.nodes < 50
        told = [line for line in process.engine.last_lines if line.startswith("> setoption")]
    assert {"> setoption name Patient value false", "> setoption name Skill value 1"} <= set(told)


def test_both_thinkers_play_the_character_and_drop_it_when_told():
    duel = record_game(treasure(r=player("f5"), b=player("h4", pistol=1)))
    table = Table.from_record(duel, 0, {"r": Computer(9, character="brawler"), "b": Computer(9)})
    plain = table.request("host", "reseat", seat="r", skill=9, character=None)
    for thinker in Thinker(LIMIT), EngineThinker(LIMIT, pytest.fail):
        with closing(thinker):
            assert thinker.move(table.question).events[0] == "h4" != thinker.move(plain.question).events[0]


def test_a_dead_engine_is_restarted():
    notices, question = [], Table.new("seats=r deal=7 dice=3", {}).question
    with closing(EngineThinker(LIMIT, notices.append)) as thinker:
        thinker.move(question)
        [process] = thinker.processes.values()
        psutil.Process(first := process.engine.pid).kill()
        assert thinker.move(question).events[0] in question.game.legal()
        assert "restarted" in ENGLISH.say(notices[0])
        second = process.engine
    assert second.pid != first
    assert not second.running


def guest(tmp_path, bestmove):
    """An engine without options that notes down what it is told."""
    script = tmp_path / "guest.py"
    script.write_text(
        "import sys\n"
        f"answers = {{'ugi': 'ugiok', 'isready': 'readyok', 'go': 'bestmove {bestmove}'}}\n"
        "for line in sys.stdin:\n"
        f"    with open({str(tmp_path / 'heard')!r}, 'a') as heard: heard.write(line)\n"
        "    print(answers.get(line.split()[0], ''), flush=True)\n"
    )
    return shlex.join([sys.executable, str(script)])


def test_a_guest_hears_only_its_seats_history_and_its_illegal_move_is_named(tmp_path):
    game = first_position("seats=rb", lambda game: game.turn == "b" and hidden_tokens(game, "b"))
    table = table_at(game, "r", dice=3, engines={"b": EngineInfo(name="Guest", cmd="never run")})
    thinker = EngineThinker(LIMIT, print, guest(tmp_path, "z99"))
    with closing(thinker), pytest.raises(EngineError, match="'z99', which is not legal") as caught:
        thinker.move(table.question)
    assert caught.value.told(Voice("it")) == "il motore ha scelto 'z99', che non è una mossa permessa"
    heard = {line for line in (tmp_path / "heard").read_text().splitlines() if line.startswith(("position", "moves"))}
    assert heard == {f"position {game.history('b')}"}


def test_an_engines_failure_is_told_in_the_players_language_with_its_detail(tmp_path):
    with pytest.raises(EngineError, match="absent") as caught:
        try_engine(shlex.quote(str(tmp_path / "absent")), pytest.fail)
    told = pickle.loads(pickle.dumps(caught.value)).told(Voice("it"))
    assert told == f"non è stato possibile avviare il motore (in inglese: {caught.value})"


def test_the_ai_is_not_seen_to_step_out_and_back():
    game = conquest(r=army(["a1"], h4="s"), b=army(["e3"]))
    assert without_wasted_steps(game, ("h4-i4:s", "i4-h4:s", "h4-i4:s", "end")) == ("h4-i4:s", "end")
