"""The link for each role at a shared game, with its QR code."""

from typing import Any

import segno

from shipadventure.gui_adapter.web.labels import Label


def invitations(label: Label, origin: str) -> list[dict[str, Any]]:
    """The key is the link's fragment, which a browser puts in no request and no `Referer`."""
    links = {role: f"{origin}/#{key}" for role, key in label.links.items()}
    return [{"role": role, "link": link, "code": _dark_modules(link)} for role, link in links.items()]


def _dark_modules(text: str) -> list[str]:
    """Rows of 0 and 1, with the quiet margin."""
    return ["".join(map(str, row)) for row in segno.make_qr(text, error="m").matrix_iter()]
