import pytest
from support.wire import Wire


@pytest.fixture
def wire():
    """A fresh engine."""
    with Wire() as engine:
        yield engine


@pytest.fixture(scope="module")
def running_engine():
    with Wire() as engine:
        yield engine


@pytest.fixture
def shared(running_engine):
    """An engine at the start position, for tests that leave its options alone."""
    running_engine.ask("stop", "uginewgame", "position startpos")
    return running_engine
