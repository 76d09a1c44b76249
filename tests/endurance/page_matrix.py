"""Looks at every screen on three phones and a desktop, in each language and in a wide font, and runs axe-core on it.

PYTHONPATH=tests python -m endurance.page_matrix
"""

import tempfile
from contextlib import closing
from pathlib import Path

import click
from playwright.sync_api import sync_playwright
from support.browser_board import Player, Server, launch
from support.page_inspector import PHONES, Inspector
from support.page_tours import PARTS, coaching_screens, follow_the_guide

SIZES = PHONES | {"desktop": (1280, 720)}
WIDE_FONT = """addEventListener("DOMContentLoaded", () =>
  document.documentElement.style.setProperty("--serif", "'Noto Serif', 'DejaVu Serif Condensed', Georgia"))"""


def guided_games(eye, player):
    for game in ("treasure", "conquest"):
        eye.open("guide")
        player.page.click(f"[data-guide={game}]")
        follow_the_guide(player, game, eye.look)


ALL_PARTS = {part.__name__: part for part in (*PARTS, coaching_screens, guided_games)}


@click.command(help=__doc__)
@click.option("--language", "languages", multiple=True, default=("en", "it"), show_default=True)
@click.option("--part", "parts", multiple=True, type=click.Choice(list(ALL_PARTS)), help="By default, all.")
@click.option("--size", "sizes", multiple=True, type=click.Choice(list(SIZES)), help="By default, all.")
@click.option("--axe", multiple=True, type=click.Choice(list(SIZES)), help="The sizes to audit. By default, all.")
def main(languages, parts, sizes, axe):
    sizes, faults = {name: SIZES[name] for name in sizes or SIZES}, 0
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Server(Path(folder), "--share", "--host", "127.0.0.1")) as server,
        sync_playwright() as playwright,
        closing(launch(playwright)) as browser,
    ):
        for language in languages:
            player = Player(browser.new_page(locale=language, has_touch=True, is_mobile=True, reduced_motion="reduce"))
            player.page.set_default_timeout(90_000)
            player.page.add_init_script(WIDE_FONT)
            for saved in server.call("games"):
                server.call("delete", key=saved["key"])
            player.page.goto(server.address)
            eye = Inspector(player, server, sizes, audited=axe or list(sizes))
            for name in parts or ALL_PARTS:
                ALL_PARTS[name](eye, player)
                for fault in (found := eye.faults + player.errors):
                    click.echo(f"{language}: {fault}")
                faults, eye.faults, player.errors = faults + len(found), [], []
            player.page.close()
    click.echo(f"{faults} faults")
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
