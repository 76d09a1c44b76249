import subprocess
import threading

import pytest


@pytest.fixture(autouse=True)
def no_process_or_thread(monkeypatch):
    monkeypatch.setattr(subprocess.Popen, "__init__", lambda *_, **__: pytest.fail("the table started a process"))
    monkeypatch.setattr(threading.Thread, "start", lambda _: pytest.fail("the table started a thread"))
