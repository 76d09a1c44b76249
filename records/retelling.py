"""Records in words: how a game ended, and its whole story."""

from collections.abc import Iterator
from dataclasses import dataclass

from shipadventure.engine.input.text import printable
from shipadventure.language.facts import Fact, fact, sentences
from shipadventure.language.voice import ENGLISH, Voice, voice_of
from shipadventure.narration.game import Game
from shipadventure.narration.results import explained_result, with_stand_ins
from shipadventure.narration.words import SEAT_NAMES
from shipadventure.records.format import ADJUDICATION, FORFEIT, RESIGNED, Record


@dataclass(frozen=True)
class Ending:
    headline: str
    """A few words with no full stop, such as "Blue wins by forfeit"."""
    text: str
    """The result and its cause, in whole sentences."""
    winners: str
    """The seats to congratulate: those of the result, less any that had resigned."""


def ending(record: Record, game: Game, language: str | Voice = "en") -> Ending | None:
    """How the record's game ended, or None while it goes on."""
    if record.result is None or not (told := ending_fact(record, game)):
        return None
    present = "".join(seat for seat in record.result.winners if seat not in record.resigned)
    return Ending(ending_headline(record, language), voice_of(language).say(told), present)


def ending_fact(record: Record, game: Game) -> Fact | None:
    """Whatever tells of an ending takes it from here."""
    if record.result is None:
        return None
    winners = _winners(record)
    if game.result:
        told = explained_result(game, "".join(record.resigned))
    elif not (forfeit := record.forfeit):
        told = fact("result-adjudicated", winners=winners)
    elif forfeit.reason == RESIGNED:
        told = fact("result-resigned", seat=forfeit.seat, winners=winners)
    else:
        told = fact("result-forfeited", seat=forfeit.seat, reason=forfeit.reason, winners=winners)
    absent = [seat for seat in record.result.winners if seat in record.resigned]
    return sentences(told, fact("result-had-resigned", seats=absent)) if absent else told


def ending_headline(record: Record, language: str | Voice = "en") -> str:
    """The ending's headline, or "Unfinished". It needs no replay, so it suits a list of games."""
    if record.result is None:
        return voice_of(language)("headline-unfinished")
    is_resigned = record.forfeit and record.forfeit.reason == RESIGNED
    means = {FORFEIT: "resignation" if is_resigned else "forfeit", ADJUDICATION: "adjudication"}
    return voice_of(language)("headline", winners=_winners(record), reason=means.get(record.result.reason, "play"))


def _winners(record: Record) -> list[str]:
    winners = record.result.winners if record.result else ""  # nothing may have checked them yet
    return with_stand_ins("".join(seat for seat in winners if seat in SEAT_NAMES), "".join(record.resigned))


def headline(record: Record, game: Game) -> str:
    return ENGLISH.say(headline_fact(record, game))


def headline_fact(record: Record, game: Game) -> Fact:
    """Who played and how it ended, on one line."""
    players = fact("summary-players", parts=[_player_fact(record, seat) for seat in game.seats])
    if record.result is None:
        outcome = fact("summary-unfinished", about=players, round=game.round)
    else:
        winners = [_player_fact(record, seat) for seat in record.result.winners]
        outcome = fact("summary-won", about=players, parts=winners, round=game.round)
        if not record.forfeit:
            outcome = fact("summary-why", about=outcome, reason=record.result.reason)
        elif record.forfeit.reason != RESIGNED:
            outcome = fact("summary-forfeit", about=outcome, reason=printable(record.forfeit.reason))
    notes = [fact("summary-resigned", colour=seat) for seat in record.resigned]
    notes += [fact("summary-takebacks", count=record.takebacks)] if record.takebacks else []
    return fact("clauses", parts=[outcome, *notes])


def takebacks_text(count: int) -> str:
    return ENGLISH("summary-takebacks", count=count)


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
    return ENGLISH.say(_player_fact(record, seat))


def _player_fact(record: Record, seat: str) -> Fact:
    name = record.player_name(seat)
    return fact("who-named", name=printable(name, 60), colour=seat) if name else fact("who-colour", colour=seat)
