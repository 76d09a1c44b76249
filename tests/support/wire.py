"""Talking to `shipadventure engine` through real pipes, with nothing of the client in between."""

import re
import subprocess
import sys

ENGINE = [sys.executable, "-m", "shipadventure", "engine"]


class Wire:
    def __init__(self, command=ENGINE):
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.process.kill()
        self.process.communicate()

    def send(self, *lines):
        self.process.stdin.write(b"".join((x if isinstance(x, bytes) else x.encode()) + b"\n" for x in lines))
        self.process.stdin.flush()

    def until(self, word):
        """The output up to and with the first line that starts with `word`."""
        lines = []
        for line in self.process.stdout:
            lines.append(line.decode().removesuffix("\n"))
            if lines[-1].split()[:1] == [word]:
                return lines
        raise AssertionError(f"the engine ended before `{word}`, after {lines[-5:]}")

    def ask(self, *lines):
        """All that the lines make the engine print, outside a search."""
        self.send(*lines, "isready")
        return self.until("readyok")[:-1]

    def one(self, *lines):
        """What follows the first word of the only line printed."""
        (line,) = self.ask(*lines)
        assert not line.startswith("info string error"), line
        return line.partition(" ")[2]

    def search(self, *lines):
        self.send(*lines)
        return self.until("bestmove")


def run_script(text, command=ENGINE):
    """The output of an engine that is given all its input at once, and must then exit with code 0."""
    return subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=True).stdout.splitlines()


def codes(lines):
    """Each error line as its code, and any other line as it is."""
    return [re.sub(r"^info string error ([a-z-]+): .+", r"\1", line) for line in lines]


def untimed(lines):
    """A search's last lines, without what depends on the machine's speed."""
    last_start = max((n for n, line in enumerate(lines) if " multipv 1 " in line), default=0)
    return [re.sub(r" (nps|time) \d+", "", line) for line in lines[last_start:]]
