"""The licences of everything that the site bundles, taken from the packages themselves where they carry one."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from tools.site.cache import ROOT, BuildError
from tools.site.toolchain import (
    EMSCRIPTEN,
    MSGSPEC,
    PYODIDE,
    PYTHON,
    licence_texts,
    msgspec_source,
    python_packages,
    toolchain,
)

# What comes without its licence: the notice, and the licence's SPDX name.
_BY_NAME = {
    f"Pyodide {PYODIDE}, with hiwire": (
        f"The source is at https://github.com/pyodide/pyodide/tree/{PYODIDE} and https://github.com/hoodmane/hiwire.\n"
        "Two of its Python files are replaced, by those in tools/site/library.py of Ship Adventure's source.",
        "MPL-2.0",
    ),
    "libffi, Expat and HACL*, inside Python": (
        "libffi: Copyright (c) Anthony Green, Red Hat, Inc and others.\n"
        "Expat: Copyright (c) Thai Open Source Software Center Ltd, Clark Cooper and the Expat maintainers.\n"
        "HACL*: Copyright (c) INRIA, CMU, Microsoft Corporation and the HACL* contributors.",
        "MIT",
    ),
    "mpdecimal, inside Python": ("Copyright (c) Stefan Krah. All rights reserved.", "BSD-2-Clause"),
    "zlib, inside Python": ("Copyright (C) Jean-loup Gailly and Mark Adler.", "Zlib"),
    "bzip2, inside Python": ("", "bzip2-1.0.6"),
    "fluent.runtime, fluent.syntax, and the code that Cython adds": (
        "By Mozilla, Luke Plant and the contributors to Project Fluent; and by the contributors to Cython.",
        "Apache-2.0",
    ),
}
_NAMED_ABOVE = ("fluent.runtime", "fluent.syntax")


def licences() -> str:
    rule = "=" * 79
    parts = (f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in _sections())
    return "\n".join(["This site is made of the works below, each under its own licence.\n", *parts])


def _sections() -> Iterator[tuple[str, str]]:
    tools, packages, msgspec = toolchain(), python_packages(), msgspec_source()
    yield "Ship Adventure's engine and page", _read(ROOT / "LICENSE")
    others = f"The notices of the software that it incorporates are at https://docs.python.org/{PYTHON}/license.html."
    yield f"Python {PYTHON}", f"{others}\n\n{_read(tools.python_library / 'LICENSE.txt')}"
    for title, (notice, name) in _BY_NAME.items():
        text = json.loads(_read(licence_texts() / f"{name}.json"))["licenseText"]
        yield title, f"{notice}\n\n" + re.sub(r"Copyright \(c\) <year>.*\n\n", "", text)
    yield f"Emscripten {EMSCRIPTEN}", _read(tools.emscripten / "LICENSE")
    yield "musl, inside Emscripten", _read(tools.emscripten / "system/lib/libc/musl/COPYRIGHT")
    yield "LLVM's runtime libraries, inside Emscripten", _read(tools.emscripten / "system/lib/libcxx/LICENSE.TXT")
    borrowed = (_read(msgspec / "src" / "msgspec" / name).partition("*/")[0] for name in ("ryu.h", "atof.h", "itoa.h"))
    yield f"msgspec {MSGSPEC}", "\n".join([_read(msgspec / "LICENSE"), *borrowed])
    for folder in sorted(packages.glob("*.dist-info")):
        name, version = folder.stem.split("-")
        if files := sorted(folder.rglob("LICENSE*")):
            yield f"{name} {version}", "\n".join(map(_read, files))
        elif name not in _NAMED_ABOVE:
            raise BuildError(f"{name} comes without its licence, so tools/site/licences.py must name it")
    yield "Unicode's locale data, inside babel", _read(packages / "babel" / "locale-data" / "LICENSE.unicode")


def _read(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8")
    except OSError as error:
        raise BuildError(f"the licence {path} cannot be read: {error.strerror}") from error
