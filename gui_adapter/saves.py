"""Where the front-ends keep their games, one to a file."""

import secrets
from datetime import datetime
from pathlib import Path

import platformdirs


def games_folder() -> Path:
    return platformdirs.user_data_path("shipadventure", appauthor=False) / "games"


def new_path(folder: Path) -> Path:
    return folder / f"{datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(4)}.jsonl"


def newest_first(folder: Path) -> list[Path]:
    files = [path for path in folder.glob("*.jsonl") if path.is_file()]
    return sorted(files, key=lambda path: -path.stat().st_mtime_ns)
