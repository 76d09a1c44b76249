"""The table and its thinker run where there is no machine to speak of, as in a browser."""

import subprocess
import sys

GAME = """
import sys
sys.modules.update(dict.fromkeys(["psutil", "filelock", "multiprocessing", "starlette", "numpy"]))

from shipadventure import Analyst, Limit, Person, Table, Thinker

thinker = Thinker(Limit(nodes=20))
for setup in ("limit=2", "game=conquest limit=1"):
    table = Table.new(setup, {"r": Person()}, fair_deal=thinker.fair_deal)
    while not table.is_over:
        if question := table.question:
            table = table.answer(question, thinker.move(question).events)
        else:
            table = table.request("host", "play", events=thinker.hints(table.decision())[0].events)
        table = Table.open(table.saved())
    Analyst().analyse(table.record, nodes=16)
    print(table.view()["state"]["result"]["reason"])
"""


def test_whole_games_are_played_and_analysed_without_the_machines_libraries():
    done = subprocess.run([sys.executable, "-c", GAME], capture_output=True, text=True)
    assert (done.stdout.split(), done.stderr) == (["limit", "limit"], "")
