"""`shipadventure play` as a process of its own or with a typist, and a disk that fills up under a process."""

import random
import resource
import subprocess
import sys

from shipadventure import Limit, Thinker
from shipadventure.gui_adapter.terminal.keyboard import Keyboard
from shipadventure.gui_adapter.terminal.screen import Screen
from shipadventure.gui_adapter.terminal.vocabulary import Vocabulary
from shipadventure.gui_adapter.thinkers import engines, thinker
from shipadventure.language.voice import Voice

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


def quick_thinker(monkeypatch):
    """The AI thinks briefly, in this process, and the same each time."""
    monkeypatch.setattr(engines, "EngineThinker", lambda *_, **__: Thinker(Limit(nodes=30)))
    monkeypatch.setattr(thinker, "COACHS_LOOK", Limit(nodes=30))


def random_typist(monkeypatch, language, seed):
    """Plays to the end by random choices, with each command that changes nothing, and some slips."""
    lots, words, listed = random.Random(seed), Vocabulary(Voice(language)), [1]
    asides = [words[word] for word in ("help", "rules", "legend", "hint", "list", "board", "back", "language", "skill")]
    asides += ["999", "?!", "a1", "g7", "a1-a2:s", "buy:culverin", "end", "fire", "dig:t1:1", "store:g99"]
    once, show_choices, confirm = iter(asides), Screen.choices, Screen.confirm
    answers = []

    def choices(screen, shown):
        listed[0] = max(1, len(shown))
        show_choices(screen, shown)

    def confirming(screen, question):
        answers.append(words["yes"])
        return confirm(screen, question)

    def read_line(keyboard):
        if answers:
            return answers.pop()
        if aside := next(once, None):
            return aside
        return lots.choice(asides[3:]) if lots.random() < 0.1 else str(min(lots.choices(range(1, listed[0] + 1), k=2)))

    monkeypatch.setattr(Screen, "choices", choices)
    monkeypatch.setattr(Screen, "confirm", confirming)
    monkeypatch.setattr(Keyboard, "read_line", read_line)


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
