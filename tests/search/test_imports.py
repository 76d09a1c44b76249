"""What the search may import. The import linter does not read Cython, so these tests do."""

import re
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parents[2]
GAME = re.compile(r"\.(treasure|conquest)\.")


def imports_by_module():
    found = {}
    for path in (ROOT / "search").rglob("*.*"):
        if path.suffix in (".py", ".pyx", ".pxd"):
            names = re.findall(r"^from shipadventure\.(\S+) c?import", path.read_text(encoding="utf-8"), re.MULTILINE)
            found.setdefault(".".join(path.relative_to(ROOT).with_suffix("").parts), set()).update(names)
    return found


def test_one_module_alone_chooses_between_the_games():
    shared = {module: names for module, names in imports_by_module().items() if not GAME.search(module)}
    assert [module for module, names in shared.items() if any(map(GAME.search, names))] == ["search.tables"]


def test_there_is_no_circle():
    order = list(TopologicalSorter(imports_by_module()).static_order())
    assert order.index("search._strategy") < order.index("search.tree._descent") < order.index("search.searcher")


def test_it_searches_where_there_are_no_processes_or_locks_and_no_numpy():
    program = """
import sys
sys.modules.update(dict.fromkeys(["numpy", "psutil", "filelock", "multiprocessing", "starlette"]))
from shipadventure import Game, Limit, Searcher
for game in Game("dice=1"), Game("game=conquest dice=1"):
    for skill in 1, 10:
        game.play(Searcher(skill=skill).search(game, Limit(nodes=50)).bestmove)
"""
    subprocess.run([sys.executable, "-c", program], check=True)
