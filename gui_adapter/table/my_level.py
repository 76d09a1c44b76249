"""The level of the AI that gives people an even game. It follows from their saved games, so nothing else is stored."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from statistics import fmean

from shipadventure.engine.errors import SetupError
from shipadventure.engine.setup_line import parse_setup
from shipadventure.gui_adapter.table.players import (
    FULL_SKILL,
    NEWCOMER_SKILL,
    SKILLS,
    Computer,
    Person,
    Player,
    player_at,
    typed_name,
)
from shipadventure.records.format import Record

_ODDS_PER_LEVEL = 1.7
"""About how many games a level wins for each that it loses to the one below."""
_PACE = 1.2
"""In levels, for a result that was not expected at all. A newcomer's first result moves the level by one."""


def my_level(records: Iterable[Record], game: str, name: str = "") -> int:
    """It rises with a win and falls with a loss, the more so the greater the surprise, as an Elo rating does."""
    rating = float(NEWCOMER_SKILL)
    for record in sorted(records, key=lambda record: (record.started or "", record.events)):
        seat, rivals = _seat_of(record, name), _ai_skills(record)
        if not (record.result and seat and rivals and _is_even_game(record, game)):
            continue
        has_won = seat in record.result.winners and seat not in record.resigned
        winners = has_won + sum(rival in record.result.winners for rival in rivals)
        if winners or seat in record.resigned:  # another person's win says nothing of this one against the AI
            expected = 1 / (1 + sum(_ODDS_PER_LEVEL ** (skill - rating) for skill in rivals.values()))
            rating = min(max(rating + _PACE * (has_won / max(winners, 1) - expected), SKILLS[0]), FULL_SKILL)
    return round(rating)


def at_my_level(players: Mapping[str, Player], seats: str, records: Iterable[Record], game: str) -> dict[str, Player]:
    """The AI in these seats plays at the mean level of the people, or as near to it as a character can."""
    records = list(records) if seats else []
    levels = [my_level(records, game, each.name) for each in players.values() if isinstance(each, Person)]
    level = round(fmean(levels or [NEWCOMER_SKILL]))
    return {
        seat: replace(each, skill=min(level, FULL_SKILL - bool(each.character)))
        if seat in seats and isinstance(each, Computer)
        else each
        for seat, each in players.items()
    }


def _seat_of(record: Record, name: str) -> str | None:
    """People are known by their names. Of two with the same one, or with none, neither is."""
    people = {seat: left.name or "" for seat, left in record.resigned.items()}
    people |= {seat: each for seat, each in record.people.items() if seat not in record.engines}
    seats = [seat for seat, each in people.items() if typed_name(each).casefold() == typed_name(name).casefold()]
    return seats[0] if len(seats) == 1 else None


def _ai_skills(record: Record) -> dict[str, int]:
    players = {seat: player_at(record, seat) for seat in record.engines if seat not in record.resigned}
    return {seat: each.skill for seat, each in players.items() if isinstance(each, Computer) and each.command is None}


def _is_even_game(record: Record, game: str) -> bool:
    """Of this kind, and with no head start."""
    try:
        setup = parse_setup(record.setup)
    except SetupError:
        return False
    return setup.game == game and not (setup.gold or setup.cards or record.state)
