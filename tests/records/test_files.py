"""Saving in folders that lack a call, as network folders and memory cards do."""

import errno
import os
import stat
import subprocess
import sys

import pytest

from shipadventure.records.files import FileInUseError, OwnedFile, WriteError, replace_file

fcntl = pytest.importorskip("fcntl")


def refuse(monkeypatch, module, name, code):
    def refusal(*arguments, **keywords):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(module, name, refusal)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("code", [errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP], ids=errno.errorcode.get)
def test_without_flock_a_file_still_has_one_owner_at_a_time(tmp_path, monkeypatch, code):
    refuse(monkeypatch, fcntl, "flock", code)
    with OwnedFile(path := tmp_path / "game.jsonl") as file:
        file.replace(b"one")
        with pytest.raises(FileInUseError):
            OwnedFile(path)
    replace_file(path, b"two")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"two"]


@pytest.mark.parametrize("had_flock", [True, False])
def test_without_flock_a_killed_owners_lock_is_no_obstacle(tmp_path, monkeypatch, had_flock):
    dying = (
        f"import os, pathlib, sys; from shipadventure.records import files; files._has_locks = lambda _: {had_flock};"
        "kept = files.OwnedFile(pathlib.Path(sys.argv[1])); os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", dying, path := tmp_path / "game.jsonl"], check=True)
    assert len(list(tmp_path.iterdir())) == 1
    refuse(monkeypatch, fcntl, "flock", errno.ENOSYS)
    replace_file(path, b"new")
    assert path.read_bytes() == b"new"


@pytest.mark.parametrize(("call", "code"), [("chmod", errno.EPERM), ("chmod", errno.ENOSYS), ("fsync", errno.EINVAL)])
def test_every_save_works_without_a_call_and_stays_private(tmp_path, monkeypatch, call, code):
    with OwnedFile(path := tmp_path / "game.jsonl", private=True) as file:
        file.replace(b"one")
    refuse(monkeypatch, os, call, code)
    with OwnedFile(path) as file:
        file.replace(b"two")
        file.append(b"three", 3)
    assert (path.read_bytes(), stat.S_IMODE(path.stat().st_mode)) == (b"twothree", 0o600)


def test_a_disk_that_fails_to_sync_keeps_the_old_file(tmp_path, monkeypatch):
    replace_file(path := tmp_path / "game.jsonl", b"old")
    refuse(monkeypatch, os, "fsync", errno.EIO)
    with pytest.raises(WriteError):
        replace_file(path, b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]
