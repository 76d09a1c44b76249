"""Making other people's text fit to show."""


def printable(text: str, limit: int = 200) -> str:
    """One line with no control characters, with its middle cut out if it is longer than `limit`."""
    if len(text) > limit:
        text = f"{text[: limit // 2]}…{text[-(limit // 2) :]}"
    return "".join(character if character.isprintable() else ascii(character)[1:-1] for character in text)
