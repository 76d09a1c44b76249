"""Gathers the Python that the site may use, in the shape of the interpreter's own folders."""

import shutil
import zipfile
from pathlib import Path

from shipadventure.language.languages import languages
from tools.site.cache import ROOT
from tools.site.toolchain import PYTHON, msgspec_source, pyodide, python_packages

LIBRARY = f"lib/python{PYTHON}"
PACKAGES = f"{LIBRARY}/site-packages"

_OUR_FOLDERS = (
    "language",
    "engine",
    "narration",
    "search",
    "records",
    "workers",
    "analysis",
    "protocol",
    "gui_adapter",
)
_OUR_SUFFIXES = (".py", ".ftl", ".toml", ".weights", ".jsonl")
_NOT_RUN = shutil.ignore_patterns(
    "tests",
    "*.dist-info",
    "bin",
    "*.pyi",
    "py.typed",
    "*.[ch]",
    "locale-data",
    "zoneinfo",
    "generators",
    "readwrite",
    "linalg",
    "drawing",
)
# The parts that narration/ calls, without the machinery that hands a call to another back end.
_NETWORKX = """
from networkx.exception import *
from networkx.utils import _clear_cache, _dispatchable
from networkx.classes import filters
from networkx.classes.digraph import DiGraph
from networkx.classes.graphviews import subgraph_view
from networkx.classes.function import freeze
from networkx.algorithms.shortest_paths.unweighted import *
from networkx.algorithms.shortest_paths.weighted import *
"""
_NETWORKX_UTILS = """
from networkx.utils.misc import _clear_cache, pairwise
def _dispatchable(function=None, **options): return function or (lambda function: function)
def not_implemented_for(*kinds): return lambda function: function
"""
# Only what gets imported is shipped. These replace the files that would import a great deal that is never used.
_STAND_INS = {
    f"{PACKAGES}/networkx/__init__.py": _NETWORKX,
    f"{PACKAGES}/networkx/utils/__init__.py": _NETWORKX_UTILS,
    f"{PACKAGES}/networkx/classes/__init__.py": "",
    f"{PACKAGES}/networkx/algorithms/__init__.py": "",
    f"{PACKAGES}/networkx/algorithms/shortest_paths/__init__.py": "",
    # Python has no event loop here, and installs no package. Pyodide's snapshots count on the two imports.
    f"{LIBRARY}/asyncio/__init__.py": "from .exceptions import *\nget_event_loop = ensure_future = Future = None",
    f"{LIBRARY}/pyodide/__init__.py": "from pyodide_js._api import scheduleCallback",
    f"{LIBRARY}/pyodide/_package_loader.py": f"""
from pathlib import Path
from pyodide_js import loadedPackages
SITE_PACKAGES = DSO_DIR = Path("/{PACKAGES}")
""",
}


def gather_libraries(root: Path) -> None:
    with zipfile.ZipFile(pyodide() / "python_stdlib.zip") as standard:
        standard.extractall(root / LIBRARY)
    packages = root / PACKAGES
    shutil.copytree(python_packages(), packages, ignore=_NOT_RUN, dirs_exist_ok=True)
    shutil.copytree(msgspec_source() / "src" / "msgspec", packages / "msgspec", ignore=_NOT_RUN)
    for path, text in _STAND_INS.items():
        (root / path).write_text(text)


def gather_project(root: Path) -> None:
    package = root / PACKAGES / "shipadventure"
    shutil.copytree(ROOT / "app", package, ignore=shutil.ignore_patterns("__pycache__", "py.typed"))
    for source in (path for folder in _OUR_FOLDERS for path in (ROOT / folder).rglob("*")):
        if source.suffix in _OUR_SUFFIXES:
            _copy(source, package / source.relative_to(ROOT))
    for language in ("root", *languages()):
        if (locale := python_packages() / "babel" / "locale-data" / f"{language}.dat").exists():
            _copy(locale, root / PACKAGES / locale.relative_to(python_packages()))


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
