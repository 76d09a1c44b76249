"""The scripts that the Makefile runs before anything is built."""

import runpy
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def check_toolchain():
    runpy.run_path(str(ROOT / "tools" / "check_toolchain.py"), run_name="__main__")


def test_a_complete_toolchain_passes_in_silence(capsys):
    check_toolchain()
    assert capsys.readouterr() == ("", "")


def test_a_missing_compiler_is_named_with_its_remedy(monkeypatch):
    monkeypatch.setenv("CC", "no-such-compiler -O2")
    with pytest.raises(SystemExit, match=r"^A C compiler \(no-such-compiler\) is missing\. Install with: [^\n]+$"):
        check_toolchain()


def test_missing_headers_are_named_with_their_remedy(monkeypatch, tmp_path):
    monkeypatch.setattr(sysconfig, "get_path", lambda name: str(tmp_path))
    with pytest.raises(SystemExit, match=r"^The Python headers \(Python\.h\) are missing\. Install with: [^\n]+$"):
        check_toolchain()


def test_an_extra_is_listed_with_the_extras_that_it_names():
    listed = subprocess.check_output([sys.executable, "tools/list_extra.py", "test"], cwd=ROOT, text=True)
    assert "\npytest>=" in listed
    assert "torch" not in listed
    assert "segno" in listed
    assert "shipadventure" not in listed
