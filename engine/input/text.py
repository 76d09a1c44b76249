"""Other people's text, made fit to compare and to show."""

import unicodedata


def folded(text: str) -> str:
    """The same for either letter case, and for either way of writing an accent."""
    return unicodedata.normalize("NFC", text.lower())


def escaped(text: str, keeping: str = "") -> str:
    """With control characters, and the bytes of a file's name that are not UTF-8, written as escapes."""
    return "".join(each if each.isprintable() or each in keeping else ascii(each)[1:-1] for each in text)


def printable(text: object, limit: int = 200) -> str:
    """One line with no control characters, with its middle cut out if it is longer than `limit`."""
    shown = str(text)
    return escaped(shown if len(shown) <= limit else f"{shown[: limit // 2]}…{shown[-(limit // 2) :]}")


def quoted(text: object, limit: int = 40) -> str:
    """Someone's input as it appears in a message: on one line, and short."""
    shown = str(text)
    return repr(shown if len(shown) <= limit else shown[:limit] + "...")
