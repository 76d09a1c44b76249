"""Builds the engine for other processors, compilers and Pythons, runs the core's tests on each, and compares `bench`.

It runs on Debian for x86-64, with micromamba and these packages:
clang lld gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user gcc-mingw-w64-x86-64 wine wine64
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

ROOT = Path("build/platforms").resolve()
PROJECT = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))
CLAIMED = [f"3.{tag[3:-2]}" for tag in PROJECT["tool"]["cibuildwheel"]["build"]]
HOST = f"{sys.version_info.major}.{sys.version_info.minor}"
PACKAGES = [*PROJECT["project"]["dependencies"], "pytest", "pytest-benchmark", "pytest-timeout", "hypothesis"]
CORE_TESTS = [
    *sorted(map(str, Path("tests/engine").glob("test_*_rules.py"))),
    "tests/engine/test_reference_games.py",
    "tests/engine/test_seeds.py",
    "tests/search/test_kernels.py",
    "tests/search/test_threads.py",
    "tests/released",
]
WINE = ["env", f"WINEPREFIX={ROOT / 'wine'}", "WINEDEBUG=-all", "wine"]
WINDOWS_TESTS = ["tests/records", "tests/packaging/test_portability.py"]


class Platform(NamedTuple):
    python: list[str]
    """The command that runs it."""
    builder: str = sys.executable
    variables: Mapping[str, str] = {}
    """For the build."""
    more_tests: list[str] = []  # noqa: RUF012 - it is never changed


def run(*words: object, variables: Mapping[str, str] | None = None) -> str:
    """Through pipes, since Python under Wine refuses some other kinds of standard stream."""
    command, environment = list(map(str, words)), os.environ | dict(variables or {})
    done = subprocess.run(command, env=environment, input="", capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}\nThis failed: {shlex.join(command)}")
    return done.stdout


def need(*programs: str) -> None:
    if missing := [program for program in programs if not shutil.which(program)]:
        sys.exit(f"{', '.join(missing)} must be installed.\n{__doc__}")


def conda_python(folder: Path, version: str, platform: str, install: Callable[[Path], None]) -> Path:
    prefix = folder / "python"
    if not (folder / "installed").exists():
        need("micromamba")
        channel = "--override-channels", "--channel", "conda-forge", "--platform", platform
        run("micromamba", "create", "--yes", "--quiet", "--prefix", prefix, *channel, f"python={version}", "pip")
        install(prefix)
        (folder / "installed").touch()
    return prefix


def install_foreign(target: Path, tags: list[str], *more: str) -> None:
    wheels = "--only-binary=:all:", "--no-compile", "--upgrade", *(f"--platform={tag}" for tag in tags)
    run(sys.executable, "-m", "pip", "install", "--quiet", "--target", target, *wheels, *PACKAGES, *more)


def other_python(folder: Path, version: str) -> Platform:
    def install(prefix: Path) -> None:
        run(prefix / "bin/python", "-m", "pip", "install", "--quiet", *PACKAGES, *PROJECT["build-system"]["requires"])

    python = str(conda_python(folder, version, "linux-64", install) / "bin/python")
    return Platform([python], python)


def clang(folder: Path) -> Platform:
    need("clang")
    return Platform([sys.executable], variables={"CC": "clang", "LDSHARED": "clang -shared"})


def aarch64(folder: Path) -> Platform:
    need(compiler := "aarch64-linux-gnu-gcc", "qemu-aarch64")
    tags = [f"manylinux{glibc}_aarch64" for glibc in ("2014", "_2_27", "_2_28")]
    prefix = conda_python(
        folder, HOST, "linux-aarch64", lambda prefix: install_foreign(prefix / f"lib/python{HOST}/site-packages", tags)
    )
    variables = {
        "CC": compiler,
        "LDSHARED": f"{compiler} -shared",
        "CFLAGS": f"-I{prefix}/include/python{HOST} -DNDEBUG -fwrapv",
        "SETUPTOOLS_EXT_SUFFIX": ".so",
    }
    return Platform(["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", str(prefix / "bin/python")], variables=variables)


def windows(folder: Path) -> Platform:
    need(compiler := "x86_64-w64-mingw32-gcc", "wine")
    more = "colorama", "numpy<2"  # later ones call what Debian's Wine lacks
    prefix = conda_python(
        folder, HOST, "win-64", lambda prefix: install_foreign(prefix / "Lib/site-packages", ["win_amd64"], *more)
    )
    variables = {
        "CC": compiler,
        "LDSHARED": f"{compiler} -shared -static-libgcc {prefix}/python{HOST.replace('.', '')}.dll",
        "CFLAGS": f"-I{prefix}/include -DMS_WIN64 -DNDEBUG -fwrapv",
        "SETUPTOOLS_EXT_SUFFIX": ".pyd",
    }
    return Platform([*WINE, str(prefix / "python.exe")], variables=variables, more_tests=WINDOWS_TESTS)


PLATFORMS: dict[str, Callable[[Path], Platform]] = {
    "clang": clang,
    "oldest": lambda folder: other_python(folder, CLAIMED[0]),
    "newest": lambda folder: other_python(folder, CLAIMED[-1]),
    "aarch64": aarch64,
    "windows": windows,
}


def signature(python: list[str], variables: Mapping[str, str]) -> str:
    printed = run(*python, "-P", "-m", "shipadventure", "bench", variables=variables)
    return str(re.findall(r"^signature (\w+)", printed, re.MULTILINE)[0])


def check(name: str) -> str:
    """Returns the build's signature."""
    (folder := ROOT / name).mkdir(parents=True, exist_ok=True)
    platform, installed = PLATFORMS[name](folder), {"PYTHONPATH": str(folder / "lib")}
    places = "--build-base", folder, "--build-lib", folder / "lib"
    run(platform.builder, "setup.py", "--quiet", "build", *places, variables=platform.variables)
    tests = *CORE_TESTS, *platform.more_tests
    tested = run(*platform.python, "-P", "-m", "pytest", "-q", "-p", "no:cacheprovider", *tests, variables=installed)
    print(f"{name}: {tested.splitlines()[-1]}", flush=True)
    return signature(platform.python, installed)


def check_msvc() -> None:
    """Microsoft's compiler and C library cannot be had here. So clang takes its part, for our own headers alone."""
    need("clang", "lld-link", "wine")
    (folder := ROOT / "msvc").mkdir(parents=True, exist_ok=True)
    declarations = "#include <stddef.h>\nvoid *memcpy(void *, const void *, size_t);\n"
    (folder / "string.h").write_text(declarations, encoding="ascii")
    includes = [f"-I{each}" for each in (folder, "engine", "search/network", "search/tree")]
    flags = "-O2", "-Wall", "-Werror", "-Wno-deprecated", "-ffreestanding", "-mno-stack-arg-probe", *includes
    for machine in ("aarch64", "x86_64"):
        target = f"--target={machine}-pc-windows-msvc"
        run("clang", target, *flags, "-c", "tools/msvc_check.c", "-o", folder / f"{machine}.obj")
    program = folder / "check.exe"
    run("lld-link", "/nodefaultlib", "/entry:start", "/subsystem:console", f"/out:{program}", folder / "x86_64.obj")
    run(*WINE, program)
    print("msvc: the headers compile for Arm, and give the portable results on x86-64", flush=True)


def main() -> None:
    known = [*PLATFORMS, "msvc"]
    names = sys.argv[1:] or known
    if unknown := set(names) - set(known):
        sys.exit(f"{', '.join(sorted(unknown))}: the platforms are {', '.join(known)}")
    if "msvc" in names:
        check_msvc()
    signatures = {name: check(name) for name in names if name in PLATFORMS}
    signatures["this build"] = signature([sys.executable], {})
    for name, found in signatures.items():
        print(f"{found}  {name}")
    if len(set(signatures.values())) > 1:
        sys.exit("The builds search differently.")


if __name__ == "__main__":
    main()
