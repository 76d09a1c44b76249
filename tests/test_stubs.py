"""mypy believes the .pyi files, so each must say what its compiled module really holds."""

import importlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
FOLDERS = ("language", "engine", "narration", "search", "training")
SOURCES = [source for folder in FOLDERS for source in sorted((ROOT / folder).rglob("*.pyx"))]


def module_name(source):
    return ".".join(("shipadventure", *source.relative_to(ROOT).with_suffix("").parts))


def imported_names(source):
    """stubtest cannot tell a constant that a module imports from one of its own."""
    for names in re.findall(r"^from \S+ import (\([^)]*|.*)", source.read_text(encoding="utf-8"), re.MULTILINE):
        yield from (f"{module_name(source)}.{name}" for name in re.findall(r"\w+", names))


def test_each_stub_agrees_with_its_module(tmp_path):
    package = tmp_path / "typed" / "shipadventure"  # mypy does not follow package_dir
    for folder in FOLDERS:
        shutil.copytree(ROOT / folder, package / folder, ignore=shutil.ignore_patterns("*.so", "*.pyd", "__pycache__"))
    (package / "__init__.py").touch()
    allowed = tmp_path / "allowed.txt"
    imported = [name for source in SOURCES for name in imported_names(source)]
    allowed.write_text("\n".join([r".*\.__(test|pyx_capi)__", *imported]))
    stubs = [module_name(stub) for folder in FOLDERS for stub in (ROOT / folder).rglob("*.pyi")]
    done = subprocess.run(
        [
            sys.executable,
            "-m",
            "mypy.stubtest",
            "--concise",
            "--ignore-unused-allowlist",
            "--allowlist",
            allowed,
            *stubs,
        ],
        cwd=tmp_path,
        env=os.environ | {"MYPYPATH": str(package.parent)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("source", SOURCES, ids=module_name)
def test_a_module_without_a_stub_shows_python_nothing(source):
    module = importlib.import_module(module_name(source))
    own = [name for name, value in vars(module).items() if getattr(value, "__module__", None) == module.__name__]
    assert source.with_suffix(".pyi").exists() or all(name.startswith("_") for name in own)
