"""Plays a whole game of each kind in Italian, on a small phone in Chromium, and reports whatever is cut off.

PYTHONPATH=tests python -m endurance.italian_games
"""

import tempfile
from contextlib import closing
from pathlib import Path

import click
from playwright.sync_api import sync_playwright
from support.browser_board import Player, Server, launch
from support.page_inspector import ITALIAN_PHONE, Inspector
from support.page_tours import play_by_hints


@click.command(help=__doc__)
@click.option("--deal", default="7", show_default=True)
@click.option("--texts", type=click.Path(path_type=Path), help="Write every text that the page showed to this file.")
def main(deal, texts):
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Server(Path(folder))) as server,
        sync_playwright() as playwright,
        closing(launch(playwright)) as browser,
    ):
        player = Player(browser.new_page(**ITALIAN_PHONE, reduced_motion="reduce"))
        player.page.goto(server.address)
        eye = Inspector(player, server, {"narrow": (360, 640)})
        for game in ("treasure", "conquest"):
            play_by_hints(eye, game, deal=deal, **{"name-r": "Alessandra"})
            click.echo(f"{game}: {len(server.record().events)} events. {player.page.inner_text('#question')}")
        if texts:
            texts.write_text("\n".join(sorted(eye.texts)) + "\n", encoding="utf-8")
    faults = eye.faults + player.errors
    click.echo("\n".join([*faults, f"{len(faults)} faults"]))
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
