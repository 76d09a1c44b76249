"""The file of a `--plot`, which is claimed before the work that it will show."""

from pathlib import Path

from shipadventure.records.files import OwnedFile, WriteError

PLOT_SUFFIXES = (".png", ".svg", ".pdf")


def claim_plot(plot: Path, records: Path | None, *, may_replace: bool) -> OwnedFile:
    if plot.suffix.lower() not in PLOT_SUFFIXES:
        raise WriteError(f"the name of a plot must end in {', '.join(PLOT_SUFFIXES)}")
    if records and plot.resolve() == records.resolve():
        raise WriteError("--plot and the records name the same file")
    file = OwnedFile(plot)
    if plot.exists() and not may_replace:
        file.close()
        raise WriteError(f"{plot} exists already: add --overwrite to replace it")
    return file
