"""Each form of `info` that UCI allows."""

import pytest

from shipadventure.protocol.info import MATE_CP, Info, SearchResult


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("pv c5 END score cp -20 depth 3 multipv 2", {"pv": ("c5", "end"), "cp": -20, "depth": 3, "multipv": 2}),
        ("depth 2 seldepth 9 pv c5 nodes 7 tbhits 0", {"depth": 2, "seldepth": 9, "pv": ("c5",), "nodes": 7}),
        ("pv c5 string depth 4  pv d6", {"pv": ("c5",), "string": "depth 4  pv d6"}),
        ("string", {"string": ""}),
        ("score mate 3", {"mate": 3, "cp": MATE_CP}),
        ("score mate -1", {"mate": -1, "cp": -MATE_CP}),
        ("score mate 0", {"mate": 0, "cp": -MATE_CP}),
        ("score cp 900 lowerbound nodes 5", {"lowerbound": 900, "nodes": 5}),
        ("score upperbound cp +9", {"upperbound": 9}),
        ("score mate 2 upperbound", {"mate": 2, "upperbound": MATE_CP}),
        ("score cp 5 wdl 400 300 300 cpuload 990", {"cp": 5}),
        ("currmove c5 currmovenumber 2", {"currmove": "c5", "currmovenumber": 2}),
        ("refutation c5 d6 time 4", {"refutation": ("c5", "d6"), "time": 4}),
        ("currline 1 c5 d6", {"currline": ("c5", "d6")}),
        ("pv c5 currline d6", {"pv": ("c5",), "currline": ("d6",)}),
        ("depth nodes 5 winprob r=x", {"nodes": 5}),
    ],
)
def test_a_line_is_read_as_it_is_meant(line, meant):
    assert Info.parse(f"info {line}") == Info(**meant)


@pytest.mark.parametrize(
    ("lines", "meant"),
    [
        (["depth 2 score cp 30", "pv c5", "nodes 99"], (("c5",), 30, 2, 99)),
        (["pv c5", "score cp 30"], (("c5",), 30, 0, 0)),
        (["score cp 30 pv c5", "depth 3 score cp 900 lowerbound pv c5 d6"], (("c5", "d6"), 30, 3, 0)),
        (["score cp 30 pv c5", "pv d6", "currline e7"], (("d6",), 0, 0, 0)),
        (["score cp 30 pv c5", "multipv 2 score cp 1 pv d6"], (("c5",), 30, 0, 0)),
    ],
)
def test_a_report_gathers_what_several_lines_say_of_the_best_move(lines, meant):
    report = SearchResult(bestmove="c5", elapsed=0, output=tuple(f"info {line}" for line in lines)).report
    assert (report.lines[0].pv, report.lines[0].cp, report.depth, report.nodes) == meant
