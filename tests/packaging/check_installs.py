"""Installs the last commit in each of the three ways, outside the checkout. Slow: `make test-packaging` runs it."""

import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    """The wheel is built from the sdist, so a file that the sdist lacks is missed in both."""
    clone = tmp_path_factory.mktemp("clone")
    subprocess.run(["git", "clone", "--quiet", ROOT, clone], check=True)
    subprocess.run([sys.executable, "-m", "build", clone], check=True)
    return clone / "dist"


@pytest.mark.parametrize("source", ["*.whl", "*.tar.gz", "git"])
def test_an_install_runs(source, dist, tmp_path):
    # pip 23 refuses `name[extra] @ git+file://` unless the URL names a host.
    git_url = f"git+{dist.parent.as_uri()}".replace("://", "://localhost", 1)
    url = git_url if source == "git" else next(dist.glob(source)).as_uri()
    venv.create(tmp_path, with_pip=True)
    python = Path(sysconfig.get_path("scripts", "venv", {"base": tmp_path}), "python")
    subprocess.run([python, "-m", "pip", "install", "--no-compile", f"shipadventure[gui] @ {url}"], check=True)
    subprocess.run([python, Path(__file__).with_name("smoke.py")], cwd=tmp_path, check=True)
