"""Builds the Cython modules. SHIPADVENTURE_BUILD picks a flavour: one of COMPILER_FLAGS, by default release."""

import os
import shutil
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

PACKAGE = "shipadventure"
COMPILED = ["engine", "search", "training"]
FOLDERS = [
    *COMPILED,
    "language",
    "narration",
    "records",
    "display",
    "workers",
    "analysis",
    "protocol",
    "arena",
    "interop",
    "gui_adapter",
    "bench",
]

SANITIZERS = ["-fsanitize=address,undefined,float-cast-overflow", "-fno-sanitize-recover=all"]
# Cython checks the bounds of buffers only, so the compiler checks those of the C arrays inside our structs.
BOUNDS = ["-fsanitize=bounds", "-fsanitize-undefined-trap-on-error"]
COMPILER_FLAGS = {
    "release": ["-O3", "-g0"],
    # `make tuned`: the first records where the searches go, and the second is laid out by that, for this processor.
    "recording": ["-O3", "-g0", "-march=native", "-fprofile-generate"],
    "tuned": ["-O3", "-g0", "-march=native", "-fprofile-use", "-fprofile-partial-training", "-Wno-missing-profile"],
    "profile": ["-O3", "-g", "-fno-omit-frame-pointer"],
    "debug": ["-O1", "-g", *BOUNDS],
    # Python's own flags make signed overflow wrap, which would hide it; MSVC makes no such promise.
    "sanitize": ["-Og", "-g1", "-fno-omit-frame-pointer", "-fno-wrapv", *SANITIZERS],
}
LINKER_FLAGS = {"recording": ["-fprofile-generate"], "sanitize": SANITIZERS}


def flavour() -> str:
    name = os.environ.get("SHIPADVENTURE_BUILD", "release")
    if name not in COMPILER_FLAGS:
        sys.exit(f"SHIPADVENTURE_BUILD is {name!r}; it must be one of {', '.join(COMPILER_FLAGS)}")
    return name


def build_folder() -> str:
    """gcc finds what was recorded beside the object files."""
    return flavour().replace("recording", "tuned")


def compiled_files(pattern: str) -> list[Path]:
    return sorted(path for folder in COMPILED for path in Path(folder).rglob(pattern))


def package_shaped_declarations() -> Path:
    """Cython ignores package_dir, so it gets a copy of the .pxd files in the shape of the package."""
    root = Path("build", "declarations")
    for declarations in compiled_files("*.pxd"):
        target = root / PACKAGE / declarations.parent
        target.mkdir(parents=True, exist_ok=True)
        (target / "__init__.py").touch()
        shutil.copy2(declarations, target)
    (root / PACKAGE / "__init__.py").touch()
    return root


def extensions() -> list[Extension]:
    build = flavour()
    checked = build in ("debug", "sanitize")
    # Fused multiply-adds round differently, and a search must give the same result on every processor.
    flags = ["/O2"] if sys.platform == "win32" else [*COMPILER_FLAGS[build], "-ffp-contract=off", "-fno-math-errno"]
    headers = compiled_files("*.h")
    modules = [
        Extension(
            ".".join((PACKAGE, *source.with_suffix("").parts)),
            [source.as_posix()],
            include_dirs=[header.parent.as_posix() for header in headers],
            depends=[header.as_posix() for header in headers],
            extra_compile_args=flags,
            extra_link_args=LINKER_FLAGS.get(build, []),
        )
        for source in compiled_files("*.pyx")
    ]
    compiled: list[Extension] = cythonize(
        modules,
        build_dir="build/cython-checked" if checked else f"build/cython-{build_folder()}",
        include_path=[str(package_shaped_declarations())],
        compiler_directives={
            "language_level": 3,
            "boundscheck": checked,
            "initializedcheck": checked,
            "wraparound": False,
            "cdivision": True,
            "annotation_typing": False,
            "auto_pickle": False,
        },
    )
    return compiled


def packages() -> list[str]:
    found = (init.parent.parts for folder in FOLDERS for init in sorted(Path(folder).rglob("__init__.py")))
    return [PACKAGE, *(".".join((PACKAGE, *parts)) for parts in found if "node_modules" not in parts)]


setup(
    packages=packages(),
    package_dir={PACKAGE: "app"} | {f"{PACKAGE}.{folder}": folder for folder in FOLDERS},
    ext_modules=extensions(),
    include_package_data=False,
    options={"build": {"build_base": f"build/{build_folder()}"}, "build_ext": {"parallel": os.cpu_count() or 1}},
)
