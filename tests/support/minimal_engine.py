"""An engine that knows only the commands that a referee needs, with the one fault named on its command line."""

import sys
import time

from shipadventure.narration.game import Game


def command(fault="none"):
    return [sys.executable, __file__, fault]


def main(fault):
    sys.stdout.reconfigure(line_buffering=True)
    game = None
    for line in sys.stdin:
        word, _, rest = line.strip().partition(" ")
        if fault == "needs-every-back" and "token:?" in rest:
            raise ValueError("? is no zone")
        if word == "ugi":
            print("uciok" if fault == "wrong-greeting" else "ugiok")
        elif word == "isready":
            print("readyok")
        elif word == "position":
            game = Game.from_position(rest)
        elif word == "moves" and fault != "ignores-moves":
            game.play_all(rest.split())
        elif word == "go":
            if fault == "slow" and "movetime" in rest:
                time.sleep(1)
            if fault == "no-clocks" and "p1time" in rest:
                raise ValueError("what is p1time?")
            event = "z99" if fault == "illegal" else game.legal()[-1]
            print(f"bestmove {event}\n" * (2 if fault == "twice" else 1), end="")
        elif word == "quit":
            sys.exit(1 if fault == "rude-exit" else 0)


if __name__ == "__main__":
    main(sys.argv[1])
