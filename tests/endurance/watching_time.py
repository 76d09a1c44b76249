"""How long a round on nine boxes with four seats takes to watch in Chromium, at the default speed.

One person follows the hints against three AIs. The times are the animations' own, so the machine does not matter.

PYTHONPATH=tests python -m endurance.watching_time
"""

import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import mean

import click
from playwright.sync_api import sync_playwright
from support.animation_clock import ANIMATION_CLOCK, catch_up, seconds_by_round
from support.browser_board import PHONE, Player, Server, launch

from shipadventure import Game


def play(server, player, key, rounds):
    while True:
        while (view := server.call("view", key=key))["waiting"] == "ai":
            time.sleep(0.2)
        catch_up(player, view)
        if view["waiting"] == "nobody" or view["state"]["round"] > rounds:
            return
        at = {"key": key, "revision": view["revision"]}
        server.call("play", **at, events=server.call("hints", **at)[0]["events"])


@click.command(help=__doc__)
@click.option("--deal", default=420794, show_default=True)
@click.option("--rounds", default=15, show_default=True)
def main(deal, rounds):
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Server(Path(folder))) as server,
        sync_playwright() as playwright,
        closing(launch(playwright)) as browser,
    ):
        key = server.take_up(Game(f"game=conquest boxes=9 seats=rbyg deal={deal} dice=1"), "r", dice=1)["key"]
        player = Player(browser.new_page(**PHONE))
        player.page.add_init_script(ANIMATION_CLOCK)
        player.page.goto(server.address)
        play(server, player, key, rounds)
        whole = seconds_by_round(player)[1:rounds]  # the first began before the page opened
    for what, seconds in (
        ("the compass and the three AIs", [each[0] for each in whole]),
        ("with the person's own turn", list(map(sum, whole))),
    ):
        click.echo(f"{len(whole)} rounds, {what}: mean {mean(seconds):.1f} s, longest {max(seconds):.1f} s")
    raise SystemExit("\n".join(player.errors) or None)


if __name__ == "__main__":
    main()
