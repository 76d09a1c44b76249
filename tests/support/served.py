"""`shipadventure serve` as a process of its own, on a free loopback port."""

import os
import subprocess
import sys
import time

import psutil
from websockets.sync.client import connect

FULL_SIZE = bool(os.environ.get("FULL_SIZE"))
"""Runs the tests of the schema, of a crowd and of the web example at full size, which takes minutes."""


class Served:
    def __init__(self, *flags):
        command = [sys.executable, "-m", "shipadventure", "serve", "--port", "0", *map(str, flags)]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        self.address = self.process.stdout.readline().split()[-1]
        self.bare, _, self.key = self.address.partition("?key=")

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.process.kill()
        assert self.process.communicate()[1] == ""

    def connect(self, address=None, **options):
        return connect(address or self.address, proxy=None, open_timeout=120, max_size=None, **options)

    def engines(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def until_no_engine_is_left(self):
        while self.engines():  # the test's timeout is the deadline
            time.sleep(0.02)


def until(socket, word, *lines):
    """Sends the lines, and gives the answers up to and with the first that starts with `word`."""
    socket.send("\n".join(lines))
    answers = [socket.recv()]
    while answers[-1].split()[0] != word:
        answers.append(socket.recv())
    return answers


def ask(socket, *lines):
    return until(socket, "readyok", *lines, "isready")[:-1]
