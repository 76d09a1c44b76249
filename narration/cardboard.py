"""What must change on a real table's cardboard, so that it shows what has been played."""

from collections.abc import Iterator
from itertools import groupby

from shipadventure.engine.bare_game import BareGame
from shipadventure.language.facts import Fact, fact, goods_of
from shipadventure.narration.geography import State, holders, rover

_Thing = tuple[str, ...]
"""Its kind, and then whose it is or where."""
_CELL_SETS = ("coins", "temples")


def changes(game: BareGame, since: int, people: str) -> list[Fact]:
    """Since so many events, each as it now stands. It leaves out what a person's own choice did to their own things."""
    position = game.at(min(since, game.event_count))
    first, changed = _things(position.state()), set[_Thing]()
    played = zip(game.events(start=position.event_count), game.deciders()[position.event_count :], strict=True)
    before = first
    for mover, run in groupby(played, lambda each: each[1] if each[1] in tuple(people) and each[0] != "end" else ""):
        position.play_all(event for event, _ in run)
        after = _things(position.state())
        changed |= {thing for thing in before | after if before.get(thing) != after.get(thing) and mover not in thing}
        before = after
    state = position.state()
    differing = [thing for thing in before | first if thing in changed and before.get(thing) != first.get(thing)]
    return [*(_told(state, thing) for thing in differing if thing[0] not in _CELL_SETS), *_marked(state, differing)]


def _things(state: State) -> dict[_Thing, object]:
    things: dict[_Thing, object] = {}
    for seat, player in state["players"].items():
        if state["game"] == "treasure":
            things[("place", seat)] = player["ship"], player["crew"]
            things |= {(kind, seat): player[kind] for kind in ("carried", "stored")}
        else:
            things |= {("units", seat, cell): units for cell, units in player["units"].items()}
            things[("gold", seat)] = player["gold"]
        things[("cards", seat)] = player["cards"]
    if state["game"] == "conquest":
        return things | {("point", cell): seat for cell, seat in holders(state).items()}
    for name in [*(f"pirate{number + 1}" for number in range(len(state["pirates"]))), "galleon"]:
        things |= {(kind, name): rover(state, name).get(kind) for kind in ("at", "chasing", "hoard")}
    things |= {(kind, cell): True for kind in _CELL_SETS for cell in state[kind]}
    return things | {("supply",): state["supply"]}


def _told(state: State, thing: _Thing) -> Fact:
    players = state["players"]
    match thing:
        case "place", seat:
            ship, crew = players[seat]["ship"], players[seat]["crew"]
            return fact("cardboard-aboard" if ship == crew else "cardboard-ashore", seat=seat, ship=ship, cell=crew)
        case "carried" | "stored" as kind, seat:
            return fact(f"cardboard-{kind}", seat=seat, goods=players[seat][kind])
        case "gold", seat:
            return fact("cardboard-carried", seat=seat, goods=goods_of(players[seat]["gold"]))
        case "cards", seat:
            cards = [fact("board-card", card=name, count=count) for name, count in players[seat]["cards"].items()]
            return fact("cardboard-cards", seat=seat, about=fact("board-cards", parts=cards))
        case "units", seat, cell:
            units = players[seat]["units"].get(cell, "")
            return fact("cardboard-units", seat=seat, cell=cell, ships=units.count("s"), crews=units.count("c"))
        case "point", cell:
            holder = holders(state).get(cell)
            return fact("cardboard-point", seat=holder, cell=cell) if holder else fact("cardboard-freed", cell=cell)
        case "at", name:
            cell = rover(state, name)["at"]
            return fact("cardboard-rover", fighter=name, cell=cell) if cell else fact("cardboard-sunk", fighter=name)
        case "chasing", name:
            seat = rover(state, name)["chasing"]
            return fact("cardboard-chase", fighter=name, seat=seat) if seat else fact("cardboard-idle", fighter=name)
        case "hoard", name:
            return fact("cardboard-hoard", fighter=name, goods=rover(state, name)["hoard"])
    return fact("cardboard-supply", numbers=state["supply"])


def _marked(state: State, differing: list[_Thing]) -> Iterator[Fact]:
    for kind in _CELL_SETS:
        cells = [thing[1] for thing in differing if thing[0] == kind]
        if put := [cell for cell in cells if cell in state[kind]]:
            yield fact(f"cardboard-{kind}-put", cells=put)
        if taken := [cell for cell in cells if cell not in state[kind]]:
            yield fact(f"cardboard-{kind}-taken", cells=taken)
