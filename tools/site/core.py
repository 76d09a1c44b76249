"""Compiles the Cython modules and msgspec into one WebAssembly module, which makes them Python's built-in modules.

One module loads faster than fifty. And it lies at the same place in memory at every start, as a snapshot needs.
"""

import os
import shutil
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from tools.site.cache import ROOT, cached, digest, run
from tools.site.toolchain import EMSCRIPTEN, PYTHON, msgspec_source, toolchain

_FOLDERS = ("engine", "search")
_FOR_TESTS_AND_TRAINING = ("engine/encoding/", "engine/walks/_invariants")
# As in setup.py, signed overflow wraps and no multiply-add is fused, so that a search gives the native result.
_FLAGS = ("-fPIC", "-fvisibility=hidden", "-DNDEBUG", "-g0", "-fwrapv", "-ffp-contract=off", "-fno-math-errno")
_FOR_SPEED = ("-O3", "-msimd128")


class _Module(NamedTuple):
    name: str
    source: Path
    headers: Sequence[Path]
    flags: Sequence[str]

    @property
    def entry(self) -> str:
        """Python's own name for it has only the last word, which several of ours share."""
        return f"init_{self.name.replace('.', '_')}"


def compile_core() -> Path:
    toolchain()  # what is missing is said before anything is fetched
    modules = [_msgspec(), *_our_modules()]
    headers = cached(f"headers-{PYTHON}-{digest(_pyconfig().read_bytes())}", _copy_headers)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        objects = list(pool.map(lambda module: _compile(module, headers), modules))
    registry = _registry(modules)

    def link(target: Path) -> None:
        (source := target.with_name("registry.c")).write_text(registry)
        # Above -O1, emcc runs Binaryen, and conda-forge has none that is new enough for it.
        options = ("-O1", "-sSIDE_MODULE=2", "-sEXPORTED_FUNCTIONS=_register_modules", "-Wl,--strip-debug")
        toolchain().run("emcc", *_FLAGS, *options, f"-I{headers}", source, *objects, "-o", target)

    return cached(f"objects/core-{digest(registry, *(each.name for each in objects))}.wasm", link)


def _msgspec() -> _Module:
    folder = msgspec_source() / "src" / "msgspec"
    return _Module("msgspec._core", folder / "_core.c", sorted(folder.glob("*.h")), ("-O2",))


def _our_modules() -> list[_Module]:
    """The C is the native build's, which setup.py brings up to date whatever it is asked."""
    run(sys.executable, "setup.py", "--name", environment=os.environ | {"SHIPADVENTURE_BUILD": "release"})
    headers = sorted(path for folder in _FOLDERS for path in (ROOT / folder).rglob("*.h"))
    sources = sorted(path.relative_to(ROOT) for folder in _FOLDERS for path in (ROOT / folder).rglob("*.pyx"))
    return [
        _Module(
            ".".join(("shipadventure", *source.with_suffix("").parts)),
            ROOT / "build" / "cython-release" / source.with_suffix(".c"),
            headers,
            _FOR_SPEED,
        )
        for source in sources
        if not source.as_posix().startswith(_FOR_TESTS_AND_TRAINING)
    ]


def _compile(module: _Module, python_headers: Path) -> Path:
    flags = (*_FLAGS, *module.flags, f"-DPyInit_{module.name.rpartition('.')[2]}={module.entry}")
    texts = [module.source.read_bytes()]
    for text in texts:  # it grows by each header that one of them includes
        included = (each.read_bytes() for each in module.headers if f'#include "{each.name}"'.encode() in text)
        texts += [header for header in included if header not in texts]

    def make(target: Path) -> None:
        print(f"Compiling {module.name} to WebAssembly.", flush=True)
        folders = dict.fromkeys([python_headers, *(header.parent for header in module.headers)])
        toolchain().run("emcc", "-c", *flags, *(f"-I{each}" for each in folders), module.source, "-o", target)

    return cached(f"objects/{module.name}-{digest(EMSCRIPTEN, python_headers.name, *flags, *texts)}.o", make)


def _registry(modules: Sequence[_Module]) -> str:
    return "\n".join(
        [
            "#include <Python.h>",
            *(f"PyObject *{module.entry}(void);" for module in modules),
            "static struct _inittab modules[] = {",
            *(f'    {{"{module.name}", {module.entry}}},' for module in modules),
            "    {NULL, NULL}};",
            '__attribute__((visibility("default"))) int register_modules(void) {',
            "    return PyImport_ExtendInittab(modules);",
            "}",
        ]
    )


def _pyconfig() -> Path:
    return Path(__file__).with_name("pyconfig.h")


def _copy_headers(target: Path) -> None:
    shutil.copytree(toolchain().python_headers, target)
    shutil.copy(_pyconfig(), target)
