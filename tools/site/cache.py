"""The folder that keeps what the build fetches and compiles. SITE_CACHE moves it, and checkouts may share one."""

import hashlib
import os
import subprocess
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path

from filelock import FileLock

ROOT = Path(__file__).resolve().parents[2]
CACHE = Path(os.environ.get("SITE_CACHE") or ROOT / "build" / "site-cache").resolve()


class BuildError(Exception):
    """Its text says what is missing, or what failed."""


def digest(*parts: bytes | str) -> str:
    summed = hashlib.sha256()
    for part in parts:
        summed.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return summed.hexdigest()[:16]


def cached(name: str, make: Callable[[Path], object]) -> Path:
    """The file or folder of this name, which `make` writes if it is new. A build that is cut short leaves no half."""
    target = CACHE / name
    target.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{target}.lock"):
        if not target.exists():
            with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
                make(draft := Path(scratch, target.name))
                draft.rename(target)
    return target


def run(*command: str | Path, folder: Path = ROOT, environment: Mapping[str, str] | None = None) -> str:
    """Gives the command's output, which is shown only if it fails."""
    try:
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    except OSError as error:
        raise BuildError(f"{command[0]} could not be started: {error.strerror}") from error
    if done.returncode:
        said = (done.stdout + done.stderr)[-4000:]
        raise BuildError(f"this command failed: {' '.join(map(str, command))[:300]}\n{said}")
    return done.stdout
