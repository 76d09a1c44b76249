"""Where a Conquest group can go with the movement left, so that a front-end can order several steps in one gesture."""

from collections import deque
from collections.abc import Iterator
from typing import Any

import msgspec

from shipadventure.engine.bare_game import BareGame
from shipadventure.language.facts import Fact, Worded, fact
from shipadventure.language.voice import Voice
from shipadventure.narration.conquest.options import order_options
from shipadventure.narration.conquest.reach import Attack, Reach, rivals_reach
from shipadventure.narration.fights import fraction_text
from shipadventure.narration.geography import State, board_of, is_land, prizes
from shipadventure.narration.types import BareOption, Fight


class March(msgspec.Struct, frozen=True, kw_only=True):
    """A shortest run of steps to one cell. Its ships and crews are those that arrive."""

    label: str
    details: list[str]
    route: list[str]
    events: list[str]
    ships: int
    crews: int
    fights: list[Fight]
    exposed: list[str]
    """The rivals that could attack the group there in their next turn, and would more likely win than not."""
    facts: Worded


def marches(game: BareGame, start: str, group: tuple[int, int] | None, voice: Voice) -> list[March]:
    """Of so many ships and crews; without a group, of each that can leave, the largest first."""
    if game.decision != "orders":
        return []
    state = game.state()
    position = type(game).from_state(state, components=game.components)  # without its history it copies faster
    if group:
        return _marches_of(position, state, start, *group, voice)
    groups = {(units.count("s"), units.count("c")) for _, _, units in _steps_from(position, start)}
    return [
        march
        for ships, crews in sorted(groups, key=lambda size: (-sum(size), size))
        for march in _marches_of(position, state, start, ships, crews, voice)
        if not ships or ":s" in march.events[0]  # a run that never moves a ship belongs to the crews alone
    ]


def _marches_of(game: BareGame, state: State, start: str, ships: int, crews: int, voice: Voice) -> list[March]:
    ways = list(runs(game, state, start, ships, crews))
    found, player = [], state["players"][state["turn"]]
    is_vacated = len(player["units"].get(start, "")) == ships + crews and start not in player["points"]
    rivals = rivals_reach(game, state, state["turn"], start if is_vacated else "") if ways else []
    to_take = set(prizes(state))
    for run, arrival in zip(ways, order_options(game, state, [run[-1] for run in ways]), strict=True):
        route = route_of(start, run)
        kind = "option-march" if ships == arrival["ships"] else "option-march-ferried"
        attacks = [] if "fights" in arrival else _attacks_on(state, arrival, rivals, to_take)
        facts = {
            "label": fact(kind, ships=ships, crews=crews, cell=arrival["to"]),
            "details": [*arrival["facts"].get("details", []), *_untaken(state, route, ships, crews), *_danger(attacks)],
        }
        march: dict[str, Any] = {"route": route, "events": run, "fights": arrival.get("fights", []), "facts": facts}
        exposed = [attack.enemy for attack in attacks if 2 * attack.odds > 1]
        found.append(March(**voice.worded(march), ships=arrival["ships"], crews=crews, exposed=exposed))
    return found


def _attacks_on(state: State, arrival: BareOption, rivals: list[Reach], to_take: set[str]) -> list[Attack]:
    """On the group and all that it joins. The likeliest first, and a melee before a shot."""
    seat, cell = state["turn"], arrival["to"]
    units = state["players"][seat]["units"].get(cell, "") + "s" * arrival["ships"] + "c" * arrival["crews"]
    is_held = cell in to_take or cell in state["players"][seat]["points"]
    attacks = filter(None, (reach.attack_on(cell, seat, units, is_held=is_held) for reach in rivals))
    return sorted(attacks, key=lambda attack: (2 * attack.odds <= 1, attack.ranged, -attack.odds))


def _danger(attacks: list[Attack]) -> list[Fact]:
    kinds = {False: "detail-attack", True: "detail-shot"}
    return [fact(kinds[each.ranged], enemies=[each.enemy], odds=fraction_text(each.odds)) for each in attacks[:1]]


def route_of(start: str, run: list[str]) -> list[str]:
    return [start, *(step.partition("-")[2].partition(":")[0] for step in run)]


def _untaken(state: State, route: list[str], ships: int, crews: int) -> list[Fact]:
    """C11: a warning, if the group passes over a point or leaves one, and no unit stays there."""
    units, free = state["players"][state["turn"]]["units"], prizes(state)
    berth = [cell for cell in route if not is_land(board_of(state), cell)][-1] if ships else None
    missed = [
        cell
        for cell in route[:-1]
        if cell in free and cell != berth and len(units.get(cell, "")) <= (ships + crews if cell == route[0] else 0)
    ]
    return [fact("detail-not-taken", cells=missed)] if missed else []


def runs(game: BareGame, state: State, start: str, ships: int, crews: int) -> Iterator[list[str]]:
    """Only the rules say which steps are legal. Crews that go ashore leave their ships behind."""
    board, reached = board_of(state), {start}
    frontier: deque[tuple[BareGame, str, int, list[str]]] = deque([(game, start, ships, [])])
    while frontier:
        position, here, with_it, run = frontier.popleft()
        for step, cell, units in _steps_from(position, here):
            afloat = 0 if is_land(board, cell) else with_it
            if cell not in reached and (units.count("s"), units.count("c")) == (afloat, crews):
                reached.add(cell)
                yield [*run, step]
                onward = position.copy()
                onward.play(step)
                frontier.append((onward, cell, afloat, [*run, step]))


def _steps_from(game: BareGame, start: str) -> Iterator[tuple[str, str, str]]:
    """Each legal step from a cell, with its end and its group."""
    prefix = f"{start}-"
    for event in game.legal() if game.decision == "orders" else ():
        if event.startswith(prefix):
            end, units = event.removeprefix(prefix).split(":")
            yield event, end, units
