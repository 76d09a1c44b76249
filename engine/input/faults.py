"""Any exception as a message, so that a player reads its cause in their own language."""

import errno

from shipadventure.language.facts import Message, message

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
    if not isinstance(error, OSError):
        return message("error-in-english", text=str(error) or repr(error))
    cause = system_cause(error)
    return cause if error.filename is None else message("error-in-file", path=str(error.filename), error=cause)


def system_cause(error: OSError) -> Message:
    """Without the name of the file."""
    if kind := _CAUSES.get(error.errno or 0):
        return message(kind)
    return message("error-in-english", text=error.strerror or str(error))
