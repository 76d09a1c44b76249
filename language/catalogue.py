"""The messages of one language, and the functions that they may call. See docs/translating.md."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

from babel import Locale
from fluent.runtime import FluentBundle
from fluent.runtime.types import FluentType
from fluent.syntax import FluentParser
from fluent.syntax.ast import Resource

from shipadventure.language.languages import SOURCE_LANGUAGE, catalogue_files


class CatalogueError(LookupError):
    """A message is missing, or cannot be put together from the values that it was given."""


class Phrase(FluentType):
    """A message with its values. Its attributes are its other forms, such as "del rosso" beside "il rosso"."""

    def __init__(self, language: str, kind: str, values: Mapping[str, object], who: str = "") -> None:
        self.language = language
        self.kind = kind
        self.values = values
        self.who = who

    @property
    def text(self) -> str:
        return self.form("")

    def form(self, name: str) -> str:
        try:
            return formatted(self.language, self.kind, self.values, name)
        except CatalogueError:
            if self.language == SOURCE_LANGUAGE:
                raise
            return formatted(SOURCE_LANGUAGE, self.kind, self.values, name)

    def format(self, locale: Locale) -> str:
        return self.text


class Several(FluentType):
    """A list, which reads "a, b and c" unless a function says otherwise."""

    def __init__(self, language: str, items: Sequence[object]) -> None:
        self.language = language
        self.items = items

    def listed(self, kind: str) -> str:
        *others, last = [_text(item) for item in self.items] or [""]
        return Phrase(self.language, kind, {"others": ", ".join(others), "last": last}).text if others else last

    def format(self, locale: Locale) -> str:
        return self.listed("list-and")


def formatted(language: str, kind: str, values: Mapping[str, object], form: str = "") -> str:
    bundle = _bundle(language)
    if not bundle.has_message(kind):
        raise CatalogueError(f"{language} has no message {kind}")
    entry = bundle.get_message(kind)
    if (pattern := entry.attributes.get(form, entry.value)) is None:
        raise CatalogueError(f"{language}: {kind} has no value")
    text, errors = bundle.format_pattern(pattern, dict(values))
    if errors:
        raise CatalogueError(f"{language}: {kind}: {errors[0]}")
    return str(text)


def has_message(language: str, kind: str) -> bool:
    return _bundle(language).has_message(kind)


def text_of(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise CatalogueError(f"{path}:{line}: this is not UTF-8; save the file again with that encoding") from None


@cache
def parsed(language: str) -> Resource:
    path = catalogue_files()[language]
    drafts = "".join(
        "\n" + draft.read_text(encoding="utf-8") for draft in sorted(path.parent.glob(f"{language}.*.ftl"))
    )
    return FluentParser(with_spans=False).parse(text_of(path) + drafts)


@cache
def _bundle(language: str) -> FluentBundle:
    # Marks that isolate a value would reach terminals and programs, and no language here is read from the right.
    bundle = FluentBundle([language, SOURCE_LANGUAGE], FUNCTIONS, use_isolating=False)
    bundle.add_resource(parsed(language))
    return bundle


def percent(chance: Fraction | float | str) -> str:
    """Only a certainty reads 0% or 100%."""
    exact = Fraction(chance if isinstance(chance, str | Fraction) else float(chance))
    rounded = round(100 * exact)
    return f"{min(max(rounded, 1), 99) if 0 < exact < 1 else rounded}%"


def _text(value: object) -> str:
    if isinstance(value, Several):
        return value.listed("list-and")
    return value.text if isinstance(value, Phrase) else str(value)


def _form(value: object, name: str) -> object:
    if isinstance(value, Several):
        return Several(value.language, [_form(item, name) for item in value.items])
    return value.form(name) if isinstance(value, Phrase) else value


def _who(value: Phrase | Several) -> str:
    if isinstance(value, Phrase):
        return value.who
    kinds = [item.who for item in value.items if isinstance(item, Phrase)]
    if len(kinds) < 2:
        return kinds[0] if kinds else "nobody"
    return "you-and-others" if "you" in kinds else "several"


def _capital(value: object) -> str:
    text = _text(value)
    return text if isinstance(value, Phrase) and value.kind == "who-named" else text[:1].upper() + text[1:]


def _small(value: object) -> object:
    if isinstance(value, Several):
        return Several(value.language, [_small(item) for item in value.items])
    text = _text(value)
    return text[:1].lower() + text[1:]


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "CAP": _capital,
    "COUNT": lambda several: len(several.items),
    "FORM": _form,
    "INITIAL": lambda text: _text(text)[:1].lower(),
    "JOIN": lambda several, between: between.join(map(_text, several.items)),
    "LOWER": _small,
    "OR": lambda several: several.listed("list-or"),
    "PERCENT": percent,
    "WHO": _who,
}
