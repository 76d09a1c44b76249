"""Looks at every screen on three phones and a desktop, in each language and in a wide font, and runs axe-core on it.

make test-layout ARGS="--site build/site"
"""

import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import click
from playwright.sync_api import sync_playwright
from support.browser_board import Server, launch
from support.browser_site import Site
from support.page_inspector import PHONES, Inspector
from support.page_tours import PARTS, coaching_screens, follow_the_guide, guests_screens, news_screens, sites_screens

SIZES = PHONES | {"desktop": (1280, 720)}
DEVICE = {"has_touch": True, "is_mobile": True, "reduced_motion": "reduce", "service_workers": "block"}
WIDE_FONT = """addEventListener("DOMContentLoaded", () =>
  document.documentElement.style.setProperty("--serif", "'Noto Serif', 'DejaVu Serif Condensed', Georgia"))"""


def guided_games(eye, player):
    for game in ("treasure", "conquest"):
        eye.open("guide")
        player.page.click(f"[data-guide={game}]")
        follow_the_guide(player, game, eye.look)


COMMON_PARTS = (*PARTS, coaching_screens, news_screens, guided_games)
ALL_PARTS = {part.__name__: part for part in (*COMMON_PARTS, guests_screens, sites_screens)}


@contextmanager
def back_end(site):
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Site(site) if site else Server(Path(folder), "--share", "--host", "127.0.0.1")) as running,
    ):
        yield running


@click.command(help=__doc__)
@click.option("--language", "languages", multiple=True, default=("en", "it"), show_default=True)
@click.option("--part", "parts", multiple=True, type=click.Choice(list(ALL_PARTS)), help="By default, all.")
@click.option("--size", "sizes", multiple=True, type=click.Choice(list(SIZES)), help="By default, all.")
@click.option("--axe", multiple=True, type=click.Choice(list(SIZES)), help="The sizes to audit. By default, all.")
@click.option("--site", type=click.Path(exists=True, path_type=Path), help="A built site, in place of the server.")
def main(languages, parts, sizes, axe, site):
    sizes, faults = {name: SIZES[name] for name in sizes or SIZES}, 0
    possible = (*COMMON_PARTS, sites_screens if site else guests_screens)
    chosen = [part for part in possible if not parts or part.__name__ in parts]
    if len(chosen) < len(set(parts)):
        raise click.UsageError("only the server has guests_screens, and only a --site has sites_screens")
    with sync_playwright() as playwright, closing(launch(playwright)) as browser:
        for language in languages:
            with back_end(site) as server, browser.new_page(locale=language, **DEVICE) as page:
                player = server.seat(page)
                page.set_default_timeout(90_000)
                page.add_init_script(WIDE_FONT)
                page.goto(server.address)
                eye = Inspector(player, server, sizes, audited=axe or list(sizes))
                for part in chosen:
                    part(eye, player)
                    for fault in (found := eye.faults + player.errors):
                        click.echo(f"{language}: {fault}")
                    faults, eye.faults, player.errors = faults + len(found), [], []
    click.echo(f"{faults} faults")
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
