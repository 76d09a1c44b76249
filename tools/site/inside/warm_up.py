"""Runs in the site's Python, before the snapshot. Does all the work of starting that is the same for every visitor."""

import ast
import functools
import gc
import importlib
import json
import re
import sys
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from shipadventure.engine.components import builtin_components, components_text, parse_components
from shipadventure.gui_adapter.site.shell import Shell
from shipadventure.gui_adapter.site.thinking import Desk
from shipadventure.language.languages import languages
from shipadventure.narration.game import Game
from shipadventure.narration.travel import conquest_steps, treasure_steps

ENTRIES = ("protocol.server.relayed", "workers.polled_event")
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
    read: set[str] = set()
    while unread := {file for file in loaded_files() if "/shipadventure/" in file} - read:
        read |= unread
        for name in {name for file in unread for name in re.findall(r"\bnx\.(\w+)", Path(file).read_text())}:
            getattr(sys.modules["networkx"], name)  # library.py keeps only a part of it
        for name in sorted({name for file in unread for name in imports_of(Path(file))} - NEVER_IMPORTED):
            importlib.import_module(name)


def visit(game: str, language: str) -> None:
    """A visitor's first steps. They read the weights, and parse the messages and prepare the decoders that they use."""
    shell, desk, rows = Shell(), Desk(), dict[str, object]()

    def step(**action: object) -> Any:
        asked = {"action": action, "language": language, "movetime": 5, "rows": rows}
        outcome = json.loads(shell.step(json.dumps(asked)))
        rows.update(outcome["changes"])
        return outcome

    def call(name: str, **body: object) -> Any:
        outcome = step(kind="call", number=1, name=name, body=json.dumps(body))
        while not outcome["replies"]:
            found = desk.work(outcome["job"]["work"], threading.Event(), lambda _: None)
            outcome = step(kind="found", number=outcome["job"]["number"], found=found)
        if "error" in (reply := outcome["replies"]["1"]):
            raise RuntimeError(f"{name} was refused: {reply['error']}")
        return reply["result"]

    call("settings")
    call("rules")
    key = call("new", game=game, seats={"r": {"kind": "person"}, "b": {"kind": "person"}}, deal="7")["key"]
    for name in ("last", "games", "export"):
        call(name)
    step(kind="follow", number=2, hello={"key": key, "language": language})
    view = call("view", key=key)
    call("hints", key=key, revision=view["revision"])
    call("play", key=key, revision=view["revision"], events=[view["prompt"]["options"][0]["event"]])


def take_the_rare_paths() -> None:
    """Libraries import some things only when these run, and library.py keeps only a part of networkx."""
    parse_components(components_text(builtin_components()))
    board = Game("game=conquest seats=rb deal=7")._rulebook.board
    conquest_steps(board, "a1", "c")
    treasure_steps(board, "a1", "b1")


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
for language in languages():
    visit("treasure", language)
    visit("conquest", language)
take_the_rare_paths()
forget_the_boards()
forget_unused_locale_data()
gc.collect()
gc.freeze()  # so that no collection walks through all of this again
Path("/output/loaded.json").write_text(json.dumps(sorted(loaded_files())))
