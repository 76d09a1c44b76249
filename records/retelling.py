"""Records in words: how a game ended, and its whole story."""

from collections.abc import Iterator
from dataclasses import dataclass

from shipadventure.engine.input.text import printable
from shipadventure.narration.game import Game
from shipadventure.narration.standings import explained_result
from shipadventure.narration.words import SEAT_NAMES, capitalised, listed, sentence, verdict_text
from shipadventure.records.format import ADJUDICATION, FORFEIT, RESIGNED, Record

_FAULTS = {
    "crash": "its engine crashed",
    "hang": "its engine stopped answering",
    "flood": "its engine wrote too much",
    "time": "it ran out of time",
    "illegal": "it played an illegal move",
    "refusal": "its engine refused a command",
}


@dataclass(frozen=True)
class Ending:
    headline: str
    """A few words with no full stop, such as "Blue wins by forfeit"."""
    text: str
    """The result and its cause, in whole sentences."""
    winners: str
    """The seats to congratulate: those of the result, less any that had resigned."""


def ending(record: Record, game: Game) -> Ending | None:
    """How the record's game ended, or None while it goes on. Whatever tells of an ending takes its words from here."""
    if record.result is None:
        return None
    winners, names = record.result.winners, _seat_names(record)
    if game.result:
        text = explained_result(game, game.result, names)
    else:
        outcome = f"the win goes to {listed(names[seat] for seat in winners)}" if winners else "the game is lost"
        text = sentence(f"{_early_cause(record)}: {outcome}")
    if absent := [SEAT_NAMES[seat] for seat in winners if seat in record.resigned]:
        text += " " + sentence(f"{listed(absent)} had resigned")
    return Ending(ending_headline(record), text, "".join(seat for seat in winners if seat not in record.resigned))


def ending_headline(record: Record) -> str:
    """The ending's headline, or "Unfinished". It needs no replay, so it suits a list of games."""
    if record.result is None:
        return "Unfinished"
    is_resigned = record.forfeit and record.forfeit.reason == RESIGNED
    means = {FORFEIT: " by resignation" if is_resigned else " by forfeit", ADJUDICATION: " by adjudication"}
    winners = "".join(seat for seat in record.result.winners if seat in SEAT_NAMES)  # nothing has checked them yet
    return capitalised(verdict_text(winners, _seat_names(record)) + means.get(record.result.reason, ""))


def _seat_names(record: Record) -> dict[str, str]:
    return {seat: f"the AI in {name}'s seat" if seat in record.resigned else name for seat, name in SEAT_NAMES.items()}


def _early_cause(record: Record) -> str:
    if not (forfeit := record.forfeit):
        return "the referee has ended the game"
    if forfeit.reason == RESIGNED:
        return f"{SEAT_NAMES[forfeit.seat]} has resigned"
    fault = f", since {_FAULTS[forfeit.reason]}" if forfeit.reason in _FAULTS else ""
    return f"{SEAT_NAMES[forfeit.seat]} has forfeited{fault}"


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
    why = "" if record.forfeit and record.forfeit.reason == RESIGNED else f" ({reason})"
    return f"{players}: {outcome} in round {game.round}{why}{notes}"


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
    if end := ending(record, game):
        yield end.text


def _events(game: Game) -> Iterator[str]:
    for entry in game.log(None):
        told = " ".join(record["text"] for record in entry["records"])
        decider = SEAT_NAMES.get(entry["seat"], "")
        yield f"{entry['index'] + 1:5} {decider:6} {entry['event']:14} {told}".rstrip()


def _player(record: Record, seat: str) -> str:
    name = record.player_name(seat)
    return f"{printable(name, 60)} ({SEAT_NAMES[seat]})" if name else SEAT_NAMES[seat]
