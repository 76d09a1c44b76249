"""A fact's values as the catalogue takes them. The name of a field says what it holds, and so how it is called."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol

from shipadventure.language.catalogue import Phrase, Several, has_message
from shipadventure.language.facts import Loot, Message
from shipadventure.language.languages import SOURCE_LANGUAGE

_LONGEST_TEXT = 1000


class Reader(Protocol):
    """What `Voice` knows."""

    @property
    def language(self) -> str: ...
    @property
    def names(self) -> Mapping[str, str]: ...
    @property
    def you(self) -> str: ...
    @property
    def components(self) -> Any: ...


def phrase_of(reader: Reader, message: Message) -> Phrase:
    values = {name: _value(reader, name, value) for name, value in message.items() if name != "type"}
    return Phrase(reader.language, message["type"], values)


def _value(reader: Reader, name: str, value: Any) -> object:
    if name in _OF_SEVERAL_SEATS:
        return Several(reader.language, [_who(reader, seat) for seat in value])
    if isinstance(value, list | tuple):
        return Several(reader.language, [_value(reader, name, item) for item in value])
    if isinstance(value, BaseException):
        value = getattr(value, "fact", None) or str(value)
    if isinstance(value, dict) and "type" in value:
        return phrase_of(reader, value)
    if call := CALLED.get(name):
        return call(reader, value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value if isinstance(value, int | float) else _shortened(str(value))


def _shortened(text: str) -> str:
    """Fluent refuses a value of over 2,500 characters, and a message may hold several."""
    return text if len(text) <= _LONGEST_TEXT else f"{text[: _LONGEST_TEXT // 2]}…{text[-_LONGEST_TEXT // 2 :]}"


def _who(reader: Reader, piece: str) -> Phrase:
    language, seat = reader.language, piece[0]
    if piece == "galleon":
        return Phrase(language, "who-galleon", {}, "galleon")
    if piece.startswith("pirate"):
        return Phrase(language, "who-pirate", {"number": piece.removeprefix("pirate")}, "pirate")
    if piece.endswith(".ship"):
        if seat == reader.you:
            return Phrase(language, "who-your-ship", {}, "your-ship")
        return Phrase(language, "who-ship", {"seat": _who(reader, seat)}, "ship")
    colour = _colour(reader, seat)
    if piece.endswith(".ai"):
        return Phrase(language, "who-stand-in", {"colour": colour}, "player")
    if seat == reader.you:
        return Phrase(language, "who-you", {"colour": colour}, "you")
    if name := reader.names.get(seat):
        return Phrase(language, "who-named", {"name": name, "colour": colour}, "player")
    return Phrase(language, "who-colour", {"colour": colour}, "player")


def _colour(reader: Reader, seat: str) -> Phrase:
    return Phrase(reader.language, f"colour-{seat}", {})


def _card(reader: Reader, name: str) -> object:
    shown = reader.components.cards[name].shown if reader.components and name in reader.components.cards else {}
    if reader.language not in shown and has_message(SOURCE_LANGUAGE, f"card-named-{name}"):
        return Phrase(reader.language, f"card-named-{name}", {})
    return shown.get(reader.language) or shown.get(SOURCE_LANGUAGE) or name.replace("_", " ")


def _face(reader: Reader, face: int) -> object:
    is_skull = reader.components and face == reader.components.skull
    return Phrase(reader.language, "face-skull", {"number": face}) if is_skull else face


def _goods(reader: Reader, goods: Loot) -> object:
    kinds = (
        ("gold", "gold", goods["gold"]),
        ("pieces", "numbers", goods["pieces"]),
        ("tokens", "tokens", goods["tokens"]),
    )
    parts = [phrase_of(reader, {"type": f"goods-{kind}", name: held}) for kind, name, held in kinds if held]
    return Several(reader.language, parts) if parts else Phrase(reader.language, "goods-nothing", {})


_OF_SEVERAL_SEATS = ("seats", "winners")
CALLED: dict[str, Callable[[Reader, Any], object]] = {
    **dict.fromkeys(("seat", "enemy", "enemies", "attacker", "defender", "winner", "loser", "first", "fighter"), _who),
    **dict.fromkeys(("card", "cards"), _card),
    **dict.fromkeys(("face", "faces", "attacker_face", "defender_face"), _face),
    "colour": _colour,
    "goods": _goods,
}
