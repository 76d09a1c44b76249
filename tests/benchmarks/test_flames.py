from benchmarks.flames import draw_flames, search_stacks

from shipadventure.records.files import OwnedFile

RAW = """\
<module> (bench/flamegraph.py);_find_and_load (<frozen importlib._bootstrap>) 40
Searcher.search (search/searcher.py);run (search/tree/_tree.pyx);_root_simulate (search/tree/_root.pyx);\
_workspace_enter (search/_workspace.pxd);_leaf_settle (search/_leaf.pyx) 7
0x7f4e (libc.so.6);Thread.run (threading.py);_root_simulate (search/tree/_root.cpython-311-x86_64-linux-gnu.so);\
_evaluator_evaluate (search/_evaluator.pyx) 5
Thread.run (threading.py);_root_simulate (search/tree/_root.pyx);_workspace_enter (search/_workspace.pxd) 1
"""


def test_only_simulations_are_kept_and_each_under_its_thread():
    assert search_stacks(RAW) == {
        ("main thread", "simulate (root)", "settle (leaf)"): 7,
        ("other search threads", "simulate (root)", "evaluate (evaluator)"): 5,
        ("other search threads", "simulate (root)", "enter (workspace)"): 1,
    }


def test_the_picture_names_functions_with_their_shares(tmp_path):
    with OwnedFile(tmp_path / "flames.svg") as file:
        draw_flames(file, search_stacks(RAW), "A search")
    picture = (tmp_path / "flames.svg").read_text(encoding="utf-8")
    assert "settle (leaf) 100%" in picture
    assert "evaluate (evaluator) 83%" in picture
