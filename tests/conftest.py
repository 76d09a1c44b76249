import os
import signal

import platformdirs
import pytest


def pytest_addoption(parser):
    parser.addoption("--site", metavar="FOLDER", help="Run the page's tests against this built site, not the server.")


def pytest_configure():
    # A shell starts a background job with Ctrl-C ignored. The programs that the tests interrupt would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # A program on a full disk would leave cut bytecode behind, which breaks every later one.
    os.environ["PYTHONDONTWRITEBYTECODE"] = "1"
    # The tests read English, whatever the developer does. LANGUAGE counts before LANG, for browsers too.
    os.environ["LANGUAGE"] = "en"
    os.environ.pop("SHIPADVENTURE_LANGUAGES", None)


@pytest.fixture(autouse=True)
def games_folder(tmp_path_factory, monkeypatch):
    """No test, nor any program that it starts, touches the user's own games or key."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
    return platformdirs.user_data_path("shipadventure", appauthor=False) / "games"
