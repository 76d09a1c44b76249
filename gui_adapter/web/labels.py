"""What the board keeps beside a saved game: its name, and the links to its seats. A record holds neither."""

import secrets
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec

from shipadventure.toolkit import OwnedFile

HOST = "host"
ONLOOKER = "onlooker"
"""A device's role is one of these two, or a seat."""
_SUFFIX = ".table"
_LINK_BYTES = 16


class Label(msgspec.Struct, frozen=True):
    name: str = ""
    links: dict[str, str] = {}
    """The key of each role. A game with links is shared."""


def fresh_links(roles: Iterable[str]) -> dict[str, str]:
    return {role: secrets.token_urlsafe(_LINK_BYTES) for role in roles}


class Labels:
    """By the path of the game's file. They are read once, so a wrong key costs no work on the disk."""

    def __init__(self, folder: Path) -> None:
        self._labels: dict[Path, Label] = {}
        for path in folder.glob(f"*{_SUFFIX}"):
            with suppress(OSError, ValueError):  # the game still opens, and can be named and shared anew
                text = path.read_text(encoding="utf-8-sig")
                self._labels[path.with_suffix(".jsonl")] = msgspec.json.decode(text, type=Label)

    def of(self, game: Path) -> Label:
        return self._labels.get(game, Label())

    def put(self, game: Path, label: Label) -> None:
        path = game.with_suffix(_SUFFIX)
        if label == Label():
            path.unlink(missing_ok=True)
        else:
            with OwnedFile(path, private=True) as file:
                file.replace(msgspec.json.encode(label) + b"\n")
        self._labels[game] = label

    def opened_by(self, offered: str) -> tuple[Path, str] | None:
        """The game and the role that a link's key is for."""
        for game, label in list(self._labels.items()):
            for role, key in label.links.items():
                if key and secrets.compare_digest(offered.encode(), key.encode()):
                    return game, role
        return None
