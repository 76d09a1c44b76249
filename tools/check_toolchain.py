"""Says what this machine lacks for building the engine, and the command that installs it."""

import importlib.util
import os
import shlex
import shutil
import sys
import sysconfig
from pathlib import Path

VERSION = f"{sys.version_info[0]}.{sys.version_info[1]}"
# By package manager: the command, then the packages for a compiler, the headers and venv.
INSTALLERS = {
    "apt-get": ("sudo apt-get install", "build-essential", f"python{VERSION}-dev", f"python{VERSION}-venv"),
    "dnf": ("sudo dnf install", "gcc", "python3-devel", "python3-pip"),
    "zypper": ("sudo zypper install", "gcc", "python3-devel", "python3-pip"),
    "pacman": ("sudo pacman -S", "base-devel", "python", "python"),
    "apk": ("sudo apk add", "build-base", "python3-dev", "py3-pip"),
    "xcode-select": ("xcode-select", "--install", "--install", "--install"),
}


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this runs before anything has checked the version
        sys.exit(f"Python 3.11 or later is needed, and this is {VERSION}. Name another with: make PYTHON=python3.12")
    compiler = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc")[0]
    needs = {
        f"A C compiler ({compiler}) is": shutil.which(compiler),
        "The Python headers (Python.h) are": Path(sysconfig.get_path("include"), "Python.h").exists(),
        "Python's venv module is": importlib.util.find_spec("ensurepip"),
    }
    command, *packages = INSTALLERS[next(filter(shutil.which, INSTALLERS), "apt-get")]
    missing = [
        f"{what} missing. Install with: {command} {package}"
        for (what, found), package in zip(needs.items(), packages, strict=True)
        if not found
    ]
    if missing:
        sys.exit("\n".join(missing))


if __name__ == "__main__":
    main()
