"""`Voice`: how one reader is spoken to. Every word that a player reads passes through it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any, Protocol, Self, TypeVar, cast

import msgspec

from shipadventure.language.facts import Fact, Message
from shipadventure.language.languages import SOURCE_LANGUAGE, languages

Data = TypeVar("Data")


class _Card(Protocol):
    @property
    def shown(self) -> Mapping[str, str]: ...


class _Components(Protocol):
    @property
    def skull(self) -> int: ...
    @property
    def cards(self) -> Mapping[str, _Card]: ...


@dataclass(frozen=True)
class Voice:
    language: str = SOURCE_LANGUAGE
    names: Mapping[str, str] = field(default_factory=dict)
    """By seat, the names that people typed. Any other seat is called by its colour."""
    you: str = ""
    """The seat of the reader, if one person is alone at the screen."""
    components: _Components | None = None
    """They say which face is the skull, and may name the cards."""

    def __post_init__(self) -> None:
        if self.language != SOURCE_LANGUAGE and self.language not in (known := languages()):
            raise ValueError(f"the language is one of {', '.join(known)}, not {self.language!r:.40}")

    def __call__(self, kind: str, /, **values: object) -> str:
        return self.say({"type": kind, **values})

    def say(self, message: Message) -> str:
        return _said(_Utterance((self._identity, repr(message)), self, message))

    @cached_property
    def _identity(self) -> str:
        printed = self.components and (self.components.skull, [card.shown for card in self.components.cards.values()])
        return repr((self.language, self.names, self.you, self.components and list(self.components.cards), printed))

    def texts(self, **facts: Fact) -> dict[str, Any]:
        """The keyword arguments of an object that holds these facts and their text."""
        return {key: self.say(told) for key, told in facts.items()} | {"facts": facts}

    def at(self, components: _Components) -> Self:
        return self if components is self.components else replace(self, components=components)

    def worded(self, data: Data) -> Data:
        """A copy in which every object that has `facts` has their text too, under the same keys."""
        return cast(Data, self._worded(data))

    def _worded(self, data: Any) -> Any:
        if isinstance(data, list):
            return [self._worded(item) for item in data]
        if isinstance(data, msgspec.Struct):
            return msgspec.structs.replace(data, **self._worded(msgspec.structs.asdict(data)))
        if not isinstance(data, dict):
            return data
        texts = {
            key: list(map(self.say, told)) if isinstance(told, list) else self.say(told)
            for key, told in data.get("facts", {}).items()
        }
        return {key: value if key == "facts" else self._worded(value) for key, value in data.items()} | texts


@dataclass(frozen=True)
class _Utterance:
    key: tuple[str, str]
    voice: Voice = field(compare=False)
    message: Message = field(compare=False)


@lru_cache(maxsize=4096)  # a view repeats nearly all the words of the one before
def _said(utterance: _Utterance) -> str:
    from shipadventure.language.phrases import phrase_of  # Fluent takes longer to load than the engine to start

    return phrase_of(utterance.voice, utterance.message).text


ENGLISH = Voice()


def voice_of(language: str | Voice) -> Voice:
    """For an argument `language`, which is a code such as "it" or a voice that also knows people's names."""
    return language if isinstance(language, Voice) else Voice(language)
