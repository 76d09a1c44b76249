"""Records in words: how a game ended, and its whole story."""

import re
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


def headline(record: Record, game: Game, voice: Voice = ENGLISH) -> str:
    return voice.say(headline_fact(record, game))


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


def story(record: Record, game: Game, voice: Voice = ENGLISH) -> Iterator[str]:
    """The whole game: its events and what they caused, then its last position."""
    yield voice("replay-setup-and-state" if record.state else "replay-setup") + f" {record.setup}"
    if seeds := seeds_text(record.deal, record.dice):
        yield voice("replay-seeds", seeds=seeds)
    for seat, engine in record.engines.items():
        options = [f"{name}={value}" for name, value in engine.options.items()]
        settings = " ".join([engine.id, engine.limit, *options]).strip()
        yield voice("replay-engine", about=_player_fact(record, seat), settings=printable(settings, 400))
    yield ""
    yield from _events(game, voice)
    yield ""
    yield game.diagram(language=voice)
    for seat, resignation in record.resigned.items():
        kind = "replay-resigned" if record.forfeit else "replay-resigned-to-ai"
        yield voice(kind, about=_named(resignation.name, seat), number=str(resignation.at))
    if (forfeit := record.forfeit) and forfeit.reason != RESIGNED:
        yield voice("replay-forfeited", about=_player_fact(record, forfeit.seat), text=printable(forfeit.detail, 400))
        yield from (f"  {printable(line, 400)}" for line in forfeit.last_lines)
    if end := ending(record, game, voice):
        yield end.text


def seeds_text(deal: str | None, dice: str | None) -> str:
    """As a set-up line has them."""
    return " ".join(f"{key}={seed}" for key, seed in (("deal", deal), ("dice", dice)) if seed)


def _events(game: Game, voice: Voice) -> Iterator[str]:
    colours = {seat: voice(f"colour-{seat}") for seat in game.seats}
    for entry in game.log(None, language=voice):
        told = " ".join(record["text"] for record in entry["records"])
        yield f"{entry['index'] + 1:5} {colours.get(entry['seat'], ''):6} {entry['event']:14} {told}".rstrip()


def _player_fact(record: Record, seat: str) -> Fact:
    """A record has the front-ends' own AI by its English name."""
    name = record.player_name(seat)
    if seat in record.engines and (ours := re.fullmatch("AI, skill ([1-9]|10)", name or "")):
        return fact("summary-ai", level=int(ours[1]), colour=seat)
    return _named(name, seat)


def _named(name: str | None, seat: str) -> Fact:
    return fact("who-named", name=printable(name, 60), colour=seat) if name else fact("who-colour", colour=seat)
