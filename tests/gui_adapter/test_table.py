import shlex
import sys

import psutil
import pytest

from shipadventure import Game
from shipadventure.engine.components import parse_components
from shipadventure.gui_adapter.players import Computer, Person
from shipadventure.gui_adapter.saves import Save
from shipadventure.gui_adapter.table import Table, TableError
from shipadventure.protocol.errors import EngineError
from shipadventure.records.format import read_records, record_game
from shipadventure.search.limit import Limit
from shipadventure.toolkit import board_of, cells_of

QUICK = Limit(nodes=30)


def new_table(setup="deal=7 dice=3", players=None, **options):
    return Table.new(setup, players or {"r": Person(), "b": Computer(3)}, limit=QUICK, **{"tell": print} | options)


def play_on(table, decisions):
    for _ in range(decisions):
        table.play_ai() if table.ai_to_move else table.play(table.game.legal()[0])


def test_each_new_game_has_its_own_deal_and_dice():
    tables = [new_table("") for _ in range(4)]
    assert len({table.game.board for table in tables}) > 1
    assert len({table.dice for table in tables}) == 4


def test_a_player_needs_a_seat():
    with pytest.raises(TableError, match="seat y is not in this game"):
        new_table(players={"y": Person()})


def test_undo_goes_back_to_the_persons_last_choice_and_the_dice_stay_the_same():
    with new_table() as table:
        while table.ai_to_move:
            table.play_ai()
        assert not table.takeback()
        before = table.game.events()
        play_on(table, 1)
        after = table.game.events()
        while table.ai_to_move:
            table.play_ai()
        table.undo()
        assert table.game.events() == before
        play_on(table, 1)
        assert table.game.events() == after


def test_a_saved_game_goes_on_with_its_players_dice_and_components(tmp_path):
    path = tmp_path / "new" / "game.jsonl"
    with new_table(save=lambda: Save.create(path), components=parse_components("[treasure]\nsteps = 1")) as table:
        play_on(table, 4)
        with Table.resume(next(read_records(path)), limit=QUICK, tell=print) as resumed:
            assert resumed.players == table.players
            play_on(resumed, 6)
            for index in range(table.game.event_count, resumed.game.event_count):
                if index == table.game.event_count:
                    table.play(resumed.game.events()[index])
            assert table.game.events() == resumed.game.events()
            assert resumed.game.components.treasure.steps == 1


def test_a_dead_engine_is_restarted():
    notices = []
    with new_table("seats=r deal=7 dice=3", {"r": Computer()}, tell=notices.append) as table:
        table.play_ai()
        first = table.opponents["r"].engine.pid
        psutil.Process(first).kill()
        count = table.game.event_count
        table.play_ai()
        assert table.game.event_count > count
        assert "restarted" in notices[0]
        second = table.opponents["r"].engine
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
    return Computer(command=shlex.join([sys.executable, str(script)]))


def test_an_engine_hears_only_its_seats_history_and_its_illegal_move_changes_nothing(tmp_path):
    with new_table(players={"r": Computer(), "b": Computer()}) as table:
        while not (table.game.turn == "b" and "token:?" in table.game.history("b")):
            table.play_ai()
    with Table(
        record_game(table.game, dice=3), {"b": guest(tmp_path, "z99")}, limit=QUICK, save=None, tell=print
    ) as hosted:
        before = hosted.game.events()
        with pytest.raises(EngineError, match="'z99', which is not legal"):
            hosted.play_ai()
        assert hosted.game.events() == before
    heard = {line for line in (tmp_path / "heard").read_text().splitlines() if line.startswith(("position", "moves"))}
    assert heard == {f"position {table.game.history('b')}"}


def test_hints_are_distinct_legal_moves_with_every_seats_chance():
    with new_table(players={"r": Person(), "b": Person()}) as table:
        hints = table.hints(3, limit=Limit(nodes=300))
        assert 1 <= len({hint.event for hint in hints} & set(table.game.legal())) == len(hints) <= 3
        assert all(sum(hint.winprob.values()) == pytest.approx(1, abs=0.01) for hint in hints)
        assert "temple" in hints[0].purpose


def test_a_march_is_legal_and_may_end_with_the_crews_ashore():
    game = new_table("game=conquest deal=7 dice=3").game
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


def test_undo_takes_back_a_whole_march():
    with new_table("game=conquest deal=7 dice=3", players={"r": Person(), "b": Person()}) as table:
        start = table.game.events()
        port = next(
            cell for cell, group in table.game.state()["players"][table.game.turn]["units"].items() if group == "s"
        )
        table.play(*next(march for march in table.game.marches(port) if len(march.events) == 3).events)
        table.undo()
        assert table.game.events() == start


@pytest.mark.parametrize(("seats", "winners"), [("r", ""), ("rb", "b"), ("rby", None)])
def test_resigning_ends_the_game_or_gives_the_seat_to_the_ai_and_is_saved(tmp_path, seats, winners):
    path, people = tmp_path / "game.jsonl", dict.fromkeys(seats, Person())
    with Table.new(f"seats={seats} deal=7", people, save=lambda: Save.create(path), tell=print) as table:
        table.play(table.game.legal()[0])
        table.resign("r")
        assert table.takeback() is None
    with Table.resume(next(read_records(path)), tell=print) as table:
        assert table.has_resigned("r")
        assert (table.result and table.result.winners) == winners
        assert ("r" in table.opponents) == (winners is None) == (table.ending is None)


def test_a_change_of_skill_is_saved(tmp_path):
    path = tmp_path / "game.jsonl"
    with Table.new("deal=7", {"r": Person(), "b": Computer(2)}, save=lambda: Save.create(path), tell=print) as table:
        table.set_skill("b", 7)
        with pytest.raises(TableError, match="seat of the AI"):
            table.set_skill("r", 7)
    with Table.resume(next(read_records(path)), tell=print) as table:
        assert table.players["b"] == Computer(7)
