"""A fingerprint of the build, so that a match record says exactly what played."""

import zlib
from pathlib import Path

from shipadventure import engine, protocol, search

_SUFFIXES = frozenset({".py", ".so", ".pyd", ".toml", ".json", ".weights"})
FOLDERS = tuple(Path(package.__path__[0]) for package in (engine, search, protocol))


def build_hash(folders: tuple[Path, ...] = FOLDERS) -> str:
    """Covers the contents of the code and data that an engine runs, wherever and whenever they were installed."""
    checksum = 0
    for folder in folders:
        for path in sorted(path for path in folder.rglob("*") if path.suffix in _SUFFIXES):
            checksum = zlib.crc32(path.read_bytes(), checksum)
    return f"{checksum:08x}"
