"""The words that a player can type: those of their language, with or without accents, and always the English ones."""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from shipadventure.engine.board import COLOURS
from shipadventure.language.facts import message
from shipadventure.language.languages import SOURCE_LANGUAGE, languages
from shipadventure.language.voice import Voice

COMMANDS = (
    "list", "back", "hint", "threats", "coach", "why", "skill", "undo", "board", "view", "legend", "rules", "language",
    "resign", "quit", "help",
)  # fmt: skip
_ANSWERS = ("yes", "no", "on", "off", "none")
_OF_EVENTS = ("buy", "crew", "ship", "dig", "take", "store", "end", "fire", "hold", "bribe", "fight")

_Meanings = Mapping[tuple[str, ...], str]


class Vocabulary:
    def __init__(self, voice: Voice) -> None:
        self.voice = voice
        self._cards = list(voice.components.cards) if voice.components else []
        voices = replace(voice, language=SOURCE_LANGUAGE), voice  # where two words clash, the later one wins
        self._words = {
            _key(spelling): word
            for each in voices
            for word in (*COMMANDS, *_ANSWERS, *_OF_EVENTS)
            for spelling in _spellings(each, word)
        }
        self._wares = {_key(each("card", card=card)): card for each in voices for card in self._cards}
        self._wares |= {(card,): card for card in self._cards}
        self._seats = {_key(each(f"colour-{seat}")): seat for each in voices for seat in COLOURS}

    def __getitem__(self, word: str) -> str:
        """How the player's language writes an English command or answer."""
        return self.voice(f"terminal-typed-{word}")

    def understood(self, line: str) -> str:
        """In English, and with each card named as an event names it. Any other word stays as it is."""
        typed, meant = line.split(), list[str]()
        while typed:
            card = _first_of(typed, self._wares) if meant[-1:] == ["buy"] else None
            length, word = card or _first_of(typed, self._words) or (1, typed[0])
            meant.append(word)
            del typed[:length]
        return " ".join(meant)

    def seat(self, word: str) -> str:
        """By its colour or its letter."""
        return self._seats.get(_key(word), word)

    def completions(self, events: Iterable[str]) -> Iterator[str]:
        yield from (self[word] for word in COMMANDS)
        for event in events:
            yield event
            action, _, ware = event.partition(":")
            if action in _OF_EVENTS:
                yield self[action]
            if action == "buy" and ware in self._cards:
                yield self.voice("card", card=ware)


def language_called(name: str) -> str | None:
    """By its code, or by its name for itself."""
    return next((code for code in languages() if _key(name) in ((code,), _key(Voice(code)("language-name")))), None)


def _spellings(voice: Voice, word: str) -> list[str]:
    others = voice("terminal-also-typed", about=message(f"terminal-typed-{word}"))
    return [voice(f"terminal-typed-{word}"), *others.split(",")]


def _first_of(typed: Sequence[str], meanings: _Meanings) -> tuple[int, str] | None:
    """The longest phrase that the words begin with: its length, and what it means."""
    for length in range(min(len(typed), max(map(len, meanings), default=0)), 0, -1):
        if meaning := meanings.get(tuple(typed[:length])) or meanings.get(_key(" ".join(typed[:length]))):
            return length, meaning
    return None


def _key(phrase: str) -> tuple[str, ...]:
    """Without accents, or the apostrophe that stands for one where a keyboard has none."""
    letters = unicodedata.normalize("NFKD", phrase.casefold())
    return tuple("".join(each for each in letters if not unicodedata.combining(each) and each not in "'’").split())
