import shutil
from contextlib import closing
from pathlib import Path

import pytest
from support.browser_site import Site


@pytest.fixture
def server(pytestconfig, tmp_path):
    """A copy of the site, which a test may change or take away."""
    if not (built := pytestconfig.getoption("--site")):
        pytest.fail("these tests need --site FOLDER; `make test-site` builds one and runs them")
    with closing(Site(Path(shutil.copytree(built, tmp_path / "site")))) as site:
        yield site
