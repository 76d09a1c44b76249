"""Records as text, for `replay`."""

from collections.abc import Iterator

from shipadventure.engine.game import Game
from shipadventure.engine.input.text import printable
from shipadventure.engine.narration.log import log
from shipadventure.engine.narration.words import SEAT_NAMES
from shipadventure.records.format import RESIGNED, Record


def headline(record: Record, game: Game) -> str:
    """Who played and how it ended, on one line."""
    players = ", ".join(_player(record, seat) for seat in game.seats)
    taken_back = f"; {takebacks_text(record.takebacks)}" if record.takebacks else ""
    notes = "".join(f"; {SEAT_NAMES[seat]} resigned" for seat in record.resigned) + taken_back
    if record.result is None:
        return f"{players}: unfinished, in round {game.round}{notes}"
    winners = [_player(record, seat) for seat in record.result.winners]
    outcome = f"{' and '.join(winners) or 'nobody'} {'shared the win' if len(winners) > 1 else 'won'}"
    reason = f"{record.result.reason}: {printable(record.forfeit.reason)}" if record.forfeit else record.result.reason
    ending = "" if record.forfeit and record.forfeit.reason == RESIGNED else f" ({reason})"
    return f"{players}: {outcome} in round {game.round}{ending}{notes}"


def takebacks_text(count: int) -> str:
    return f"moves were taken back {'once' if count == 1 else f'{count} times'}"


def story(record: Record, game: Game) -> Iterator[str]:
    """The whole game: its events and what they caused, then its last position."""
    yield f"Set-up: {record.setup}{', from a state' if record.state else ''}"
    if seeds := [f"{key}={seed}" for key, seed in (("deal", record.deal), ("dice", record.dice)) if seed]:
        yield f"Seeds: {' '.join(seeds)}"
    for seat, engine in record.engines.items():
        options = [f"{name}={value}" for name, value in engine.options.items()]
        yield printable(f"{_player(record, seat)}: {' '.join([engine.id, engine.limit, *options]).strip()}", 400)
    yield ""
    yield from _events(game)
    yield ""
    yield game.diagram()
    for seat, resignation in record.resigned.items():
        who = f"{printable(resignation.name, 60)} ({SEAT_NAMES[seat]})" if resignation.name else SEAT_NAMES[seat]
        yield f"{who} resigned after event {resignation.at}{'' if record.forfeit else ', and the AI played on'}."
    if (forfeit := record.forfeit) and forfeit.reason != RESIGNED:
        yield f"{_player(record, forfeit.seat)} forfeited: {printable(forfeit.detail, 400)}"
        yield from (f"  {printable(line, 400)}" for line in forfeit.last_lines)


def _events(game: Game) -> Iterator[str]:
    for entry in log(game, None):
        told = " ".join(record["text"] for record in entry["records"])
        decider = SEAT_NAMES.get(entry["seat"], "")
        yield f"{entry['index'] + 1:5} {decider:6} {entry['event']:14} {told}".rstrip()


def _player(record: Record, seat: str) -> str:
    name = record.player_name(seat)
    return f"{printable(name, 60)} ({SEAT_NAMES[seat]})" if name else SEAT_NAMES[seat]
