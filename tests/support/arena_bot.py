"""An engine that knows only the commands that the referee may count on, and can be told to misbehave."""

import argparse
import os
import random
import subprocess
import sys
import time
from pathlib import Path

from shipadventure.narration.game import Game


def misbehave(fault):
    print("last words", file=sys.stderr, flush=True)
    if fault == "crash":
        os._exit(3)
    if fault == "hang":
        time.sleep(600)
    while fault == "flood":
        print("info string more\n" * 1000)
    if fault == "refusal":
        print("info string error nothing-to-search: not today")


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--log", type=Path, help="a folder in which to keep all that each process is sent")
    parser.add_argument("--fault", choices=["crash", "hang", "flood", "illegal", "refusal"])
    parser.add_argument("--once", type=Path, help="misbehave only if this file does not exist, and create it")
    parser.add_argument("--at", default="go", help="the command at which to misbehave")
    parser.add_argument("--think", type=float, default=0, help="seconds for each decision")
    parser.add_argument("--prepare", type=float, default=0, help="seconds for each position")
    parser.add_argument("--child", action="store_true", help="start a process that never ends by itself")
    args = parser.parse_args()
    if args.child:
        subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
    position = ""
    for line in sys.stdin:
        if args.log:
            with (args.log / f"{os.getpid()}.log").open("a") as log:
                log.write(line)
        command, _, rest = line.strip().partition(" ")
        faulty = args.fault and command == args.at and not (args.once and args.once.exists())
        if faulty:
            if args.once:
                args.once.touch()
            misbehave(args.fault)
        if command == "ugi":
            print("id name Bot\nugiok", flush=True)
        elif command == "isready":
            print("readyok", flush=True)
        elif command == "position":
            time.sleep(args.prepare)
            position, game = rest, Game.from_position(rest)
        elif command == "moves":
            game.play_all(rest.split())
        elif command == "go":
            time.sleep(args.think)
            move = random.Random(f"{position} {game.event_count}").choice(game.legal())
            print("bestmove", "zz99" if faulty and args.fault == "illegal" else move, flush=True)
        elif command == "quit":
            return


main()
