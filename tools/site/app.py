"""Adds the page to a folder that holds the runtime."""

import shutil
from pathlib import Path

from tools.site.cache import ROOT


def add_app(site: Path) -> None:
    shutil.copytree(ROOT / "gui_adapter" / "page", site, dirs_exist_ok=True)
