"""What engines think and say: recorded, logged, and used to adjudicate."""

import re

import pytest
from support.matches import invoke

from shipadventure import Game, SearchResult
from shipadventure.arena.conversation import Conversation
from shipadventure.arena.opinions import Adjudicator, fitting_a_record, thought_of
from shipadventure.arena.settings import Adjudication
from shipadventure.records.format import Thought, decode_record, encode_record, read_records, record_game, replay

BLUE_FIRST = Game.from_position("fen game=conquest deal=7 moves spin:bb")


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (
            ["info nodes 9 winprob r=0.1,b=0.9 pv x", "info nodes 50 winprob r=0.25,b=0.75 visits 40 pv END y"],
            Thought(1, True, [2500, 7500], [("end y", 7500, 40)], 50),
        ),
        (
            ["info multipv 1 score cp 400 pv x", "info multipv 2 score cp 0 pv end"],
            Thought(1, False, [909, 9091], [("x", 9091, 0)], 0),
        ),
        (["info nodes 7 winprob r=3,b=-2"], Thought(1, True, [], [], 7)),
        (["info score cp -99999999 nodes -5"], Thought(1, True, [10_000, 0], [], 0)),
        (["info depth 0 score cp 0 pv end"], None),
        ([], None),
    ],
)
def test_a_thought_is_the_engines_last_word(lines, expected):
    assert thought_of(SearchResult(bestmove="end", elapsed=0, output=tuple(lines)), BLUE_FIRST) == expected


def test_the_thoughts_of_the_longest_game_fit_its_record():
    thoughts = fitting_a_record([Thought(at, True, [1, 2], [("x" * 200, 1, 1)], 1) for at in range(40_000)])
    line = encode_record(record_game(BLUE_FIRST, thoughts=thoughts))
    assert len(line) < 4 << 20
    assert decode_record(line).thoughts[-1].at > 39_000


@pytest.mark.parametrize(
    ("reds_chances", "winner"),
    [
        ([95, 96, 99, 95], "r"),
        ([5, 5, 0, 5], "b"),
        ([95, 96, 99], None),
        ([95, 94, 99, 95, 99], None),
        ([99, 1, 99, 1, 99, 1], None),
        ([99, None, 99, None, 99, None], None),
    ],
)
def test_a_game_is_decided_only_while_both_agree(reds_chances, winner):
    game, adjudicator = BLUE_FIRST.copy(), Adjudicator(Adjudication(95, 2))
    for chance in reds_chances:
        for _ in range(3):  # several decisions of one turn count once
            adjudicator.hear(game, None if chance is None else Thought(0, True, [100 * chance, 10_000 - 100 * chance]))
        game.play("end")
        if game.turn == "chance":
            game.play("spin:bb")
    assert adjudicator.winner == winner


def test_a_match_keeps_thoughts_and_the_conversation_and_adjudicates(tmp_path):
    out, log = tmp_path / "games.jsonl", tmp_path / "games.log"
    setup = "game=conquest seats=rb gold=r:100 cards=r:blunderbuss,r:pistol,r:cutlass"
    flags = "--setup", setup, "--nodes", 30, "--games", 4, "--seed", 1, "--adjudicate", "60,1"
    done = invoke(["name=a", "name=b option.Tune_width=2"], *flags, "--out", out, "--log", log)
    assert done.exit_code == 0, done.output
    records = list(read_records(out))
    assert "adjudication" in {record.result.reason for record in records}
    for record, said in zip(records, re.split(r"^# game \d+: .*\n", log.read_text(), flags=re.M)[1:], strict=True):
        game = replay(record)
        decisions = [(at, seat) for at, seat in enumerate(game.deciders()) if seat != "chance"]
        assert [thought.at for thought in record.thoughts] == [at for at, _ in decisions]
        assert re.findall(r" (.) < bestmove (\S+)", said) == [(seat, record.events[at]) for at, seat in decisions]
        assert all(each.options[0][0].split()[0] == record.events[each.at] for each in record.thoughts)
        if record.adjudicated:
            assert record.result.winners == record.adjudicated
            assert record.thoughts[-1].chances[game.seats.index(record.adjudicated)] >= 6000
    assert "> setoption name Tune_width value 2" in log.read_text()


def test_a_long_position_is_logged_by_what_is_new_and_no_control_code_is_kept():
    conversation, long = Conversation("game 1"), "position fen moves" + " end" * 2000
    for seat, mark, line in [("r", ">", long), ("b", ">", long), ("r", ">", f"{long} c5"), ("r", "!", "\x1b[2J")]:
        conversation.add(seat, mark, line)
    said = [line.split(maxsplit=1)[1] for line in conversation.text().splitlines()[1:]]
    assert said == [f"r > {long}", f"b > {long}", "r > position … c5", "r ! \\x1b[2J"]
