"""A whole engine in one function: it digs when it can, picks up coins and keeps out of bad fights.

    shipadventure check-engine "python examples/coin_bot.py"
    shipadventure match --engine "name=coins cmd='python examples/coin_bot.py'" \
        --engine "name=random option.Searcher=random" --games 20 --nodes 100
"""

import random
from fractions import Fraction
from typing import Any

from shipadventure import Game, run_bot


def choose(game: Game) -> str:
    prompt = game.prompt()

    def worth(option: dict[str, Any]) -> float:
        digging = option["action"] == "dig" or option.get("cell") in prompt["sites"].values()
        risk = 1 - float(Fraction(option.get("odds") or 1))
        return 10 * digging + len(option.get("coins", [])) - 5 * risk + random.random()

    return str(max(prompt["options"], key=worth)["event"])


if __name__ == "__main__":
    run_bot(choose, name="Coin bot")
