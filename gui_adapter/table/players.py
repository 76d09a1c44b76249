"""Who can sit at a table, and how a record names them."""

from dataclasses import dataclass
from typing import Literal, get_args

from shipadventure.protocol.web.address import without_key
from shipadventure.records.format import EngineInfo, Record

SKILLS = range(1, 11)
FULL_SKILL = SKILLS[-1]
NEWCOMER_SKILL = 2
Character = Literal["hoarder", "brawler", "timid"]
CHARACTERS: tuple[Character, ...] = get_args(Character)
LONGEST_NAME = 40
_NO_NAMES = ("person", "you")
"""What older records hold for a person who typed no name."""
_JOINERS = "\u200c\u200d"
"""Some scripts and emoji need them."""


@dataclass(frozen=True)
class Person:
    name: str = ""


@dataclass(frozen=True)
class Computer:
    skill: int = FULL_SKILL
    command: str | None = None
    """Marks the seat as a guest engine's. It may come from a record, so a thinker never runs it."""
    patient: bool = False
    character: Character | None = None
    """Only for the built-in AI, below full skill."""

    @property
    def name(self) -> str:
        """As a record has it."""
        return f"AI, skill {self.skill}" if self.command is None else "Guest engine"


Player = Person | Computer


def plain(name: str) -> str:
    """On one line, and with nothing that could command a terminal or reorder a page's text."""
    return " ".join("".join(each for each in name if each.isprintable() or each.isspace() or each in _JOINERS).split())


def typed_name(name: str) -> str:
    """Fit to show, whatever a record holds. Empty if the person gave none."""
    name = plain(name)
    if name.lower() in _NO_NAMES:
        return ""
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"


def engine_info(player: Computer) -> EngineInfo:
    options = {"Skill": str(player.skill)} | ({"Patient": "true"} if player.patient else {})
    options |= {"Character": player.character} if player.character else {}
    return EngineInfo(name=player.name, cmd=player.command and without_key(player.command), options=options)


def player_at(record: Record, seat: str) -> Player:
    """The AI takes a seat that the record leaves empty."""
    if engine := record.engines.get(seat):
        skill = next((skill for skill in SKILLS if str(skill) == engine.options.get("Skill")), FULL_SKILL)
        named = engine.options.get("Character", "").lower() if skill < FULL_SKILL and engine.cmd is None else None
        character = next((each for each in CHARACTERS if each == named), None)
        return Computer(skill, engine.cmd, engine.options.get("Patient") == "true", character)
    return Person(record.people[seat]) if seat in record.people else Computer()
