"""Fetches what the site is built with and from, each at a fixed version."""

import hashlib
import os
import shutil
import sys
import tarfile
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from tools.site.cache import CACHE, BuildError, cached, digest, run

# These three go together: a module for Pyodide must be built with its Emscripten, for its Python.
PYODIDE = "0.29.5"
EMSCRIPTEN = "4.0.9"
PYTHON = "3.13"
MSGSPEC = "0.23.0"
_PYODIDE_SHA256 = "6749b10ee515a1458ecea36d860c8ce2a48366e85b3f92d749ad1840e4aff181"
_MSGSPEC_SHA256 = "a0d57d3ca7734542eb6861e72d974ab051e6cf73ea6b01b263f77170593362be"
_LICENCE_TEXTS = "6.12.0"
_LICENCE_TEXTS_SHA256 = "54cc8d13086187333ca1457c8edaa06d9a412144f076aa7f7c1b59c4f3b0a1ef"

_PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
_NO_COMPILER = f"""the site needs Emscripten {EMSCRIPTEN}, and {{lack}}. Do one of these, and build again:
  - Install micromamba (https://mamba.readthedocs.io), with which the build fetches everything itself.
  - Install Python {PYTHON} with its headers, Node.js with npm, and emsdk (https://emscripten.org). Then run
    `emsdk install {EMSCRIPTEN}`, `emsdk activate {EMSCRIPTEN}` and `source emsdk_env.sh`."""


class Toolchain(NamedTuple):
    environment: Mapping[str, str]
    """Its PATH has emcc, node and npm."""
    python_headers: Path
    python_library: Path
    emscripten: Path

    def run(self, *command: str | Path) -> str:
        return run(*command, environment=self.environment)


@cache
def toolchain() -> Toolchain:
    environment = dict(os.environ)
    if micromamba := os.environ.get("MAMBA_EXE") or shutil.which("micromamba"):
        environment["PATH"] = f"{_from_conda_forge(micromamba) / 'bin'}{os.pathsep}{environment['PATH']}"
    for program in ("emcc", f"python{PYTHON}", "node", "npm"):
        if not shutil.which(program, path=environment["PATH"]):
            raise BuildError(_NO_COMPILER.format(lack=f"neither micromamba nor {program} was found"))
    if (version := run("emcc", "-dumpversion", environment=environment).strip().removesuffix("-git")) != EMSCRIPTEN:
        raise BuildError(_NO_COMPILER.format(lack=f"the emcc that was found is {version}"))
    asking = "import sysconfig; print(sysconfig.get_path('include')); print(sysconfig.get_path('stdlib'))"
    headers, library = map(Path, run(f"python{PYTHON}", "-c", asking, environment=environment).splitlines())
    if not (headers / "Python.h").exists():
        raise BuildError(_NO_COMPILER.format(lack=f"Python {PYTHON} has no headers in {headers}"))
    emscripten = Path(run("em-config", "EMSCRIPTEN_ROOT", environment=environment).strip())
    return Toolchain(environment, headers, library, emscripten)


def _from_conda_forge(micromamba: str) -> Path:
    """An environment cannot be moved into place, so a mark says that it is whole."""
    prefix = CACHE / f"emscripten-{EMSCRIPTEN}"
    CACHE.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{prefix}.lock"):
        if not (whole := prefix / ".whole").exists():
            print(f"Fetching Emscripten {EMSCRIPTEN} from conda-forge.", flush=True)
            shutil.rmtree(prefix, ignore_errors=True)
            wanted = (f"emscripten={EMSCRIPTEN}", f"python={PYTHON}")
            run(micromamba, "create", "--yes", "--prefix", prefix, "--override-channels", "-c", "conda-forge", *wanted)
            whole.touch()
    return prefix


def pyodide() -> Path:
    return _from_npm("pyodide", PYODIDE, _PYODIDE_SHA256)


def licence_texts() -> Path:
    return _from_npm("spdx-license-list", _LICENCE_TEXTS, _LICENCE_TEXTS_SHA256) / "licenses"


def _from_npm(name: str, version: str, sha256: str) -> Path:
    def fetch(target: Path) -> None:
        toolchain().run("npm", "pack", "--silent", "--pack-destination", target.parent, f"{name}@{version}")
        _unpack(target.with_name(f"{target.name}.tgz"), sha256, "package", target)

    return cached(f"{name}-{version}", fetch)


def msgspec_source() -> Path:
    def fetch(target: Path) -> None:
        run(*_PIP, "download", "--no-deps", "--no-binary", "msgspec", "--dest", target.parent, f"msgspec=={MSGSPEC}")
        _unpack(target.with_name(f"{target.name}.tar.gz"), _MSGSPEC_SHA256, target.name, target)

    return cached(f"msgspec-{MSGSPEC}", fetch)


def python_packages() -> Path:
    wanted = Path(__file__).with_name("requirements.txt")
    return cached(
        f"packages-{digest(wanted.read_bytes())}",
        lambda target: run(*_PIP, "install", "--no-deps", "--no-compile", "--target", target, "-r", wanted),
    )


def _unpack(archive: Path, sha256: str, folder: str, target: Path) -> None:
    if hashlib.sha256(archive.read_bytes()).hexdigest() != sha256:
        raise BuildError(f"{archive.name} is not the file that was published: its SHA-256 differs")
    with tarfile.open(archive) as packed:
        packed.extractall(unpacked := target.with_name("unpacked"), filter="data")
    (unpacked / folder).rename(target)
