"""Runs in the site's Python. Writes each library's bytecode, without docstrings, and its other files as they are."""

import py_compile
import shutil
from pathlib import Path

for source in Path("/lib").rglob("*"):
    if source.is_file():
        (target := Path("/output/files", source.relative_to("/"))).parent.mkdir(parents=True, exist_ok=True)
        if source.suffix == ".py":
            level = 0 if "_pyodide" in source.parts else 2  # Pyodide reads its own docstrings
            py_compile.compile(str(source), f"{target}c", doraise=True, optimize=level)
        else:
            shutil.copyfile(source, target)
