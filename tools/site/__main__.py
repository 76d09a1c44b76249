"""Builds the site: the runtime, the protocol's worker and the licences first, and then the app around them."""

import shutil
import tempfile
from pathlib import Path

import click

from tools.site.app import add_app
from tools.site.cache import ROOT, BuildError
from tools.site.licences import licences
from tools.site.runtime import write_runtime


@click.command()
@click.option(
    "--output",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    default=ROOT / "build" / "site",
    help="The folder to write. An earlier site in it is replaced.",
)
def main(output: Path) -> None:
    """Build the static site."""
    if output.exists() and any(output.iterdir()) and not (output / "engine.js").exists():
        raise click.ClickException(f"{output} holds something other than a site, so it was left alone")
    output.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=output.parent) as scratch:
        site = Path(scratch, "site")
        try:
            write_runtime(site / "runtime")
            (site / "runtime" / "engine.js").rename(site / "engine.js")
            shutil.copy(ROOT / "examples" / "front_end.html", site)
            (site / "licences.txt").write_text(licences(), encoding="utf-8-sig")  # a host may name no encoding
            add_app(site)
        except BuildError as error:
            raise click.ClickException(str(error)) from error
        shutil.rmtree(output, ignore_errors=True)
        site.rename(output)
    size = sum(path.stat().st_size for path in output.rglob("*") if path.is_file())
    click.echo(f"The site is in {output} ({size / 1e6:.1f} MB).")


main()
