"""Any exception as a message, so that a player reads its cause in their own language."""

import errno
import re

import msgspec

from shipadventure.engine.input.text import escaped, printable
from shipadventure.language.facts import Message, message

_FIELD = re.compile(r" - at `(\$[^`]*)`\Z")
_LONG_WORD = re.compile(r"([^\s`.]{40})[^\s`.]+")
_LONGEST_QUOTE = 400
_CAUSES = {
    errno.ENOSPC: "error-system-full",
    errno.EDQUOT: "error-system-quota",
    errno.EFBIG: "error-system-too-large",
    errno.EROFS: "error-system-read-only",
    errno.EACCES: "error-system-denied",
    errno.EPERM: "error-system-denied",
    errno.ENOENT: "error-system-missing",
    errno.EISDIR: "error-system-folder",
    errno.ENOTDIR: "error-system-no-folder",
    errno.EEXIST: "error-system-exists",
    errno.ENAMETOOLONG: "error-system-long-name",
    errno.EBUSY: "error-system-busy",
    errno.EIO: "error-system-device",
    errno.EMFILE: "error-system-open-files",
    errno.ENFILE: "error-system-open-files",
    errno.ENOMEM: "error-system-memory",
    errno.EADDRINUSE: "error-system-port",
}


def fault_of(error: BaseException) -> Message:
    """One of ours has its own message. An `OSError` gives its cause, and its file if it names one."""
    if isinstance(fact := getattr(error, "fact", None), dict):
        return fact
    if isinstance(error, msgspec.ValidationError):
        return shape_fault(error, field_at_fault(error))
    if not isinstance(error, OSError):
        return message("error-in-english", text=printable(str(error) or repr(error), 1000))
    cause = system_cause(error)
    return (
        cause if error.filename is None else message("error-in-file", path=printable(error.filename, 1000), error=cause)
    )


def field_at_fault(error: msgspec.ValidationError) -> str:
    """Such as `$.cards`, or empty if the fault is with the whole."""
    return found[1] if (found := _FIELD.search(str(error))) else ""


def shape_fault(error: msgspec.ValidationError, field: str) -> Message:
    """What a struct's own check raised is the cause, and keeps its message. Anything else is msgspec's English."""
    cause = getattr(error.__cause__, "fact", None) or library_fault(_FIELD.sub("", str(error)))
    return message("error-in-field", error=cause, field=_shortened(field)) if field else cause


def library_fault(text: object) -> Message:
    """A library's own English, for a message that says where the fault is."""
    return message("error-library", text=_shortened(str(text)))


def _shortened(text: str) -> str:
    return escaped(_LONG_WORD.sub(r"\1...", text)[:_LONGEST_QUOTE])


def system_cause(error: OSError) -> Message:
    """Without the name of the file."""
    if kind := _CAUSES.get(error.errno or 0):
        return message(kind)
    return message("error-in-english", text=error.strerror or str(error))
