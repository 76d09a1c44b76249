"""The entry point. Match runners start `shipadventure engine` often, so it skips the command-line library."""

import sys


def main() -> None:
    if sys.argv[1:] == ["engine"]:
        from shipadventure.protocol.server.search_player import serve

        serve()
    else:
        from shipadventure._cli import cli

        cli(prog_name="shipadventure")
