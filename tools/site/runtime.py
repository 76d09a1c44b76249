"""Writes the runtime: Python, the core, a snapshot of their memory once all is imported, and the files beside it."""

import json
import re
import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path

import deflate

from tools.site import library
from tools.site.cache import ROOT, cached, digest
from tools.site.core import compile_core
from tools.site.toolchain import MSGSPEC, PYODIDE, pyodide, python_packages, toolchain

SCRIPTS = ROOT / "gui_adapter" / "site" / "runtime"
_INSIDE = Path(__file__).with_name("inside")
# What Python's own functions import only when they are called. The snapshot has everything else that is used.
_IMPORTED_LATE = re.compile(
    r"(_pylong|_strptime|calendar|difflib|encodings/(ascii|latin_1|utf_\w+|\w*unicode_escape))\.pyc"
)
_READ_LATE = (".ftl", ".toml", ".jsonl")


def write_runtime(folder: Path) -> None:
    core = compile_core()
    libraries = _libraries(core)
    with tempfile.TemporaryDirectory() as scratch:
        library.gather_project(project := Path(scratch, "project"))
        _run_inside(core, "warm_up.py", warm := Path(scratch, "warm"), libraries, project)
        files = _shipped_files([libraries, project], set(json.loads((warm / "loaded.json").read_text())))
        memory, plan = (warm / "memory").read_bytes(), json.loads((warm / "plan.json").read_text())
    index = json.dumps({path: len(content) for path, content in files.items()})
    parts = {
        "python.bin": _packed(pyodide() / "pyodide.asm.wasm"),
        "core.bin": _packed(core),
        "memory.bin": _gzipped(memory),
        "files.bin": _gzipped(b"".join([f"{index}\n".encode(), *files.values()])),
    }
    shutil.copytree(SCRIPTS, folder)
    shutil.copy(pyodide() / "pyodide.asm.js", folder)
    for name, content in parts.items():
        (folder / name).write_bytes(content)
    sizes = {name: int.from_bytes(content[-4:], "little") for name, content in parts.items()}  # gzip ends with it
    contents = {"packedBytes": sum(map(len, parts.values())), "sizes": sizes, "plan": plan}
    (folder / "contents.json").write_text(json.dumps(contents, separators=(",", ":")))


def _libraries(core: Path) -> Path:
    def make(target: Path) -> None:
        library.gather_libraries(sources := target.with_name("sources"))
        _run_inside(core, "precompile.py", output := target.with_name("output"), sources)
        (output / "files").rename(target)

    recipe = (Path(library.__file__).read_bytes(), (_INSIDE / "precompile.py").read_bytes())
    return cached(f"libraries-{digest(PYODIDE, MSGSPEC, python_packages().name, *recipe)}", make)


def _run_inside(core: Path, script: str, output: Path, *folders: Path) -> None:
    toolchain().run("node", _INSIDE / "run.mjs", pyodide(), core, _INSIDE / script, output, *folders)


def _shipped_files(roots: Iterable[Path], loaded: set[str]) -> dict[str, bytes]:
    files = {}
    for root in roots:
        for file in sorted(path for path in root.rglob("*") if path.is_file()):
            path, name = f"/{file.relative_to(root).as_posix()}", file.relative_to(root / library.LIBRARY).as_posix()
            if path not in loaded and (_IMPORTED_LATE.fullmatch(name) or file.suffix in _READ_LATE):
                files[path] = file.read_bytes()
    return files


def _packed(file: Path) -> bytes:
    content = file.read_bytes()
    return cached(
        f"objects/packed-{digest(content)}.gz", lambda target: target.write_bytes(_gzipped(content))
    ).read_bytes()


def _gzipped(content: bytes) -> bytes:
    """libdeflate packs the memory 6% smaller than zlib does."""
    return bytes(deflate.gzip_compress(content, 10))
