"""How the levels and the characters behave: moves that no person would make, and habits.

Everything is counted from the events and the odds that a player is shown, and not by asking the search.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction

import click

from shipadventure.arena.sets import Player, SearchPlayer, fresh_game, play_game, play_set, share
from shipadventure.display.console import print_table, with_progress
from shipadventure.narration.fights import conquest_melee, conquest_shot, meetings_after
from shipadventure.narration.game import Game
from shipadventure.search.characters import CHARACTERS
from shipadventure.search.limit import Limit
from shipadventure.search.searcher import Searcher

FOLLIES = ("sure defeats", "steps undone", "fire held")
HABITS = ("weapons bought", "attacks", "risky fights")
_SHOWN_AS_NONE = Fraction(1, 200)
_RISKY = Fraction(9, 10)
_ENOUGH_NODES = 1000
"""For any level below 10."""


def conduct(game: Game, seats: str) -> Counter[str]:
    """These seats' `turns`, their `moves` that had an alternative, and each of FOLLIES and HABITS."""
    counts, position = Counter[str](), game.at(0)
    trails: dict[tuple[str, str], set[str]] = {}
    for event in game.events():
        if position.turn in tuple(seats):
            counts["turns"] += position.decision == "move" or (position.decision, event) == ("orders", "end")
            counts["moves"] += len(position.legal()) > 1
            counts["steps undone"] += _undoes_step(event, trails)
            counts.update(_remarks(position, event))
        position.play(event)
    return counts


def _undoes_step(event: str, trails: dict[tuple[str, str], set[str]]) -> bool:
    """`trails` has the cells that each group has left in this turn, by where and what the group is."""
    way, _, group = event.partition(":")
    if event == "end":
        trails.clear()
    if "-" not in way:
        return False
    start, end = way.split("-")
    trail = trails[end, group] = trails.pop((start, group), set()) | {start}
    return end in trail


def _remarks(position: Game, event: str) -> Iterable[str]:
    chances, is_with_rival = _chances(position, event)
    if event == "hold" and position.decision != "gunnery":
        is_beaten = position.name == "conquest" or chances[:1] == [0]
        if is_beaten and _chances(position, "fire")[0][0]:
            yield "fire held"
    if position.decision in ("move", "orders", "gunnery") and chances:
        yield from ["sure defeats"] * (min(chances) < _SHOWN_AS_NONE)
        yield from ["risky fights"] * (min(chances) < _RISKY)
        yield from ["attacks"] * is_with_rival
    if event == "fight" and chances[:1] == [0]:
        yield "sure defeats"
    card = position.components.cards.get(event.removeprefix("buy:"))
    if card and (card.melee or card.ranged):
        yield "weapons bought"


def _chances(position: Game, event: str) -> tuple[list[Fraction], bool]:
    """Of the fights that the event starts or accepts, and whether one is with a rival."""
    seat = position.turn or ""
    if position.name == "treasure":
        meetings = [met for met in meetings_after(position, event) if met.chance is not None]
        return [Fraction(met.chance or 0) for met in meetings], any("." in met.enemy for met in meetings)
    state = position.state()
    if event.startswith("fire"):
        fights = [conquest_shot(position, event, event.partition("-")[2] or state["pending"]["guns"])]
    else:
        cells = state["players"][seat]["units"] if event == "end" else ()
        fights = [fight for cell in cells if (fight := conquest_melee(position, seat, cell, 0))]
    return [Fraction(fight["odds"]) for fight in fights], True


def self_play_conduct(player: Player, setup: str, games: int, seed: int, name: str) -> Counter[str]:
    counts = Counter[str]()
    for number in with_progress(range(1, games + 1), name):
        game = fresh_game(setup, seed, number)
        counts.update(conduct(play_game(game, dict.fromkeys(game.seats, player)), game.seats))
    return counts


def print_follies(setup: str, levels: Sequence[int], games: int, nodes: int, seed: int) -> None:
    click.echo(f"{setup}: {games} games of each level against itself")
    rows = []
    for level in levels:
        counts = self_play_conduct(_player(level, None, seed, nodes), setup, games, seed, f"level {level}")
        rows.append([str(level), *(str(counts[name]) for name in ("moves", *FOLLIES))])
    print_table(["level", "moves", *FOLLIES], rows)


def print_habits(setup: str, level: int, sets: int, seed: int) -> None:
    click.echo(f"{setup}: {sets} sets of each character against plain level {level}; counts in 100 turns")
    rows = []
    for character in (None, *CHARACTERS):
        pair = _player(level, character, seed), _player(level, None, seed + 1)
        counts, shares = Counter[str](), []
        for number in with_progress(range(1, sets + 1), character or "none"):
            for seat, game in play_set(pair, setup, seed, number).items():
                counts.update(conduct(game, seat))
                shares.append(share(game, seat))
        rates = [f"{100 * counts[name] / max(counts['turns'], 1):.1f}" for name in HABITS]
        follies = sum(counts[name] for name in FOLLIES)
        rows.append(
            [character or "none", str(counts["turns"]), *rates, str(follies), f"{sum(shares) / len(shares):.0%}"]
        )
    print_table(["character", "turns", *HABITS, "all follies", "score"], rows)


def _player(level: int, character: str | None, seed: int, nodes: int = _ENOUGH_NODES) -> SearchPlayer:
    return SearchPlayer(Searcher(skill=level, character=character, seed=seed, hash_mb=8), Limit(nodes=nodes))
