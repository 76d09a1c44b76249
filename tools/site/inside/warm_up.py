"""Runs in the site's Python, before the snapshot. Does all the work of starting that is the same for every visitor."""

import ast
import functools
import gc
import importlib
import json
import pkgutil
import sys
from collections.abc import Iterator
from pathlib import Path

ENTRIES = ("gui_adapter.thinkers.thinker", "protocol.server.relayed", "workers.polled_event")
ENTRY_FOLDERS = ("gui_adapter.site", "gui_adapter.table")
# Only functions that the site never calls import these. Any other import that fails ends the build.
NEVER_IMPORTED = {"shipadventure.analysis.rollout", "shipadventure.analysis.rollout_report", "scipy.special", "ctypes"}
NAMES_OF_THINGS = (
    *("languages", "territories", "scripts", "variants", "time_zones"),
    *("meta_zones", "currency_names", "currency_names_plural", "currency_symbols", "unit_patterns"),
    *("unit_display_names", "compound_unit_patterns", "date_fields", "interval_formats", "datetime_skeletons"),
)


def imports_of(source: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(source.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module
            if node.module.startswith("shipadventure."):
                folder = Path(*sys.modules["shipadventure"].__path__, *node.module.split(".")[1:])
                yield from (
                    f"{node.module}.{each.name}" for each in node.names if (folder / f"{each.name}.py").exists()
                )


def loaded_files() -> set[str]:
    return {file for module in list(sys.modules.values()) if (file := getattr(module, "__dict__", {}).get("__file__"))}


def import_everything() -> None:
    """Also what our functions import only when they are called, since our source is not shipped."""
    for name in ENTRIES:
        importlib.import_module(f"shipadventure.{name}")
    for name in ENTRY_FOLDERS:
        package = importlib.import_module(f"shipadventure.{name}")
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            importlib.import_module(module.name)
    read: set[str] = set()
    while unread := {file for file in loaded_files() if "/shipadventure/" in file} - read:
        read |= unread
        for name in sorted({name for file in unread for name in imports_of(Path(file))} - NEVER_IMPORTED):
            importlib.import_module(name)


def play_a_little() -> None:
    """This reads the weights and the components, and the catalogue of every language."""
    from shipadventure.analysis.analyst import Analyst
    from shipadventure.language.languages import languages
    from shipadventure.narration.game import Game
    from shipadventure.search.limit import Limit

    for setup in ("game=treasure seats=rb deal=1 dice=1", "game=conquest seats=rb deal=1 dice=1"):
        game = Game(setup)
        for language in languages():
            game.prompt(language=language)
        Analyst(hash_mb=1).hint(game, Limit(nodes=100))


def sit_at_a_table() -> None:
    """As the page does. Libraries import some modules only on use, such as the writer of a components file."""
    from shipadventure.gui_adapter.site.shell import Shell

    shell = Shell()
    for game, components in (("treasure", None), ("conquest", "[cards.pistol]\nprice = 7")):
        new = {"game": game, "deal": "1", "seats": {"r": {"kind": "person"}, "b": {"kind": "ai"}}}
        for name, body in (("settings", {}), ("rules", {}), ("new", new), ("last", {}), ("games", {}), ("export", {})):
            action = {"kind": "call", "name": name, "body": json.dumps(body)}
            outcome = json.loads(shell.step(json.dumps({"action": action, "movetime": 1, "components": components})))
            if error := outcome["replies"]["0"].get("error"):
                raise RuntimeError(error)


def forget_unused_locale_data() -> None:
    """Fluent wants a language's plurals and formats from Babel, and none of its long lists of names."""
    from babel import core, localedata

    core._global_data = None  # only a new locale needs it
    for data in localedata._cache.values():
        for table in NAMES_OF_THINGS:
            data.pop(table, None)


def forget_the_boards() -> None:
    for name, module in list(sys.modules.items()):
        if name.startswith("shipadventure."):
            for each in vars(module).values():
                if isinstance(each, functools._lru_cache_wrapper) and each.cache_info().maxsize:
                    each.cache_clear()


import_everything()
play_a_little()
sit_at_a_table()
forget_the_boards()
forget_unused_locale_data()
gc.collect()
gc.freeze()  # so that no collection walks through all of this again
Path("/output/loaded.json").write_text(json.dumps(sorted(loaded_files())))
