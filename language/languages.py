"""Which languages there are, and which of them a person wants. It loads no catalogue."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

SOURCE_LANGUAGE = "en"
"""Every message is written in it first, and it stands in for whatever another language lacks."""
_BUILT_IN = Path(__file__).parent


def catalogue_files() -> dict[str, Path]:
    """By language. The folder in SHIPADVENTURE_LANGUAGES adds to the built-in ones, or replaces them."""
    folders = [_BUILT_IN, *map(Path, filter(None, [os.environ.get("SHIPADVENTURE_LANGUAGES")]))]
    paths = (path for folder in folders for path in sorted(folder.glob("*.ftl")))
    return {path.stem: path for path in paths if re.fullmatch("[a-z]+", path.stem)}


def languages() -> list[str]:
    return list(catalogue_files())


def best_language(wanted: Iterable[str]) -> str:
    """The first that there is of tags such as "it-CH" or "it_IT.UTF-8", or else English."""
    known, codes = languages(), (re.split("[-_.@]", tag.strip().lower())[0] for tag in wanted)
    return next((code for code in codes if code in known), SOURCE_LANGUAGE)


def language_of_the_system() -> str:
    """The variables count in gettext's order. Windows has none of them, and is asked itself."""
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(name):
            return best_language(value.split(":"))
    return best_language([_language_of_windows()] if os.name == "nt" else [])


def _language_of_windows() -> str:
    import ctypes
    import locale

    return locale.windows_locale.get(vars(ctypes)["windll"].kernel32.GetUserDefaultUILanguage(), "")
