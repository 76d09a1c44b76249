"""`shipadventure play` as a process of its own, and a disk that fills up under a process."""

import resource
import subprocess
import sys

COMMAND = [sys.executable, "-m", "shipadventure"]


def set_free_space(pid, size):
    """No file that the process writes can grow past this size. With None, any can."""
    unlimited = resource.RLIM_INFINITY
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (unlimited if size is None else size, unlimited))


def on_a_full_disk(size):
    """As `preexec_fn`."""
    return lambda: set_free_space(0, size)


def run(*words, typed="", **options):
    command = [*COMMAND, *map(str, words)]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", errors="replace", **options)


class Sitting:
    def __init__(self, *flags):
        command = [*COMMAND, "play", "--movetime", "5", *map(str, flags)]
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.process.kill()
        self.process.communicate()

    def until(self, *endings):
        """The output up to a question that ends so, or to the end. By default, the question is a seat's."""
        endings, shown = tuple(ending.encode() for ending in endings or ["> "]), b""
        while not shown.endswith(endings) and (chunk := self.process.stdout.read1()):
            shown += chunk
        return shown.decode()

    def type(self, line, *endings):
        self.process.stdin.write(f"{line}\n".encode())
        self.process.stdin.flush()
        return self.until(*endings)
