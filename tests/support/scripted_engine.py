"""A stand-in engine that knows no rules, and has the one fault named on its command line."""

import os
import subprocess
import sys
import time


def command(fault="none"):
    return [sys.executable, __file__, fault]


def sleep_for_ever():
    time.sleep(600)


def start_helper(**how):
    helper = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"], stdin=subprocess.DEVNULL, **how)
    print(f"id author {helper.pid}")


def go(fault):
    if fault in ("crash", "crash-leaving-helper"):
        print("out of \x1b[31mrum", file=sys.stderr)
        sys.exit(3)
    if fault == "closes-output":
        os.close(1)
    if fault in ("hang", "closes-output"):
        sleep_for_ever()
    while fault == "flood":
        sys.stdout.write("info string ahoy\n" * 1000)
    while fault == "endless-line":
        sys.stdout.write("x" * 65536)
    while fault == "stderr-flood":
        sys.stderr.write("ahoy\n" * 1000)
    while fault == "chatter":
        print("info string still here")
        time.sleep(0.01)
    if fault == "untidy":
        sys.stdout.buffer.write(b"\r\n\xff\xfe\r\n  info  nodes x winprob r pv a1\r\n\tbestmove\tA1 ponder b2 \r\n")
        sys.stdout.flush()
    else:
        print("info depth 2 nodes 9 multipv 1 score cp -7 winprob r=0.25,b=0.75 visits 5 pv a1 end\nbestmove a1")


def main(fault):
    sys.stdout.reconfigure(line_buffering=True)
    for line in sys.stdin:
        word = line.split()[0]
        if word == "ugi" and fault != "mute":
            print("id name Scripted\noption name Rum Ration type spin default 1 min 0 max 3")
            if fault in ("helper", "crash-leaving-helper", "stubborn"):
                start_helper()
            if fault == "detached-helper":
                start_helper(start_new_session=True)
            print("ugiok")
            if fault in ("deaf", "stubborn"):
                sleep_for_ever()
        elif word == "isready":
            print("readyok")
        elif word == "go":
            go(fault)
        elif word == "quit":
            return


if __name__ == "__main__":
    main(sys.argv[1])
