"""The commands for practice. Like an opinion, each takes the rest of its line and gives what its answer holds."""

from shipadventure.protocol.errors import CommandError
from shipadventure.protocol.server import opinions
from shipadventure.protocol.server.opinions import Request


def puzzles(request: Request) -> object:
    from shipadventure.analysis.practice.puzzles import stock_puzzles

    try:
        return stock_puzzles(request.arguments.strip().lower() or None)
    except ValueError as error:
        raise CommandError(f"puzzles: {error}") from error


def attempt(request: Request) -> object:
    import msgspec

    from shipadventure.analysis.practice.puzzles import Puzzle, marked

    text, brace, events = request.arguments.rpartition("}")
    try:
        puzzle = msgspec.json.decode(text + brace, type=Puzzle)
    except (msgspec.DecodeError, RecursionError) as error:
        raise CommandError(f"write `attempt PUZZLE EVENT…`, with the puzzle's JSON: {error}") from error
    judgement = request.analyst.judge(puzzle.game(), events.split(), stop=request.stop)
    return request.analyst.voice.worded(marked(puzzle, events.lower().split(), judgement))


def study(request: Request) -> object:
    from shipadventure.analysis.practice.progress import studies_of
    from shipadventure.records.format import decode_record

    if (record := decode_record(request.arguments.encode())).result is None:
        raise CommandError("study needs the record of a finished game")
    return studies_of(record, request.analyst.analyse(record, progress=opinions.progress_lines(), stop=request.stop))


def progress(request: Request) -> object:
    import msgspec

    from shipadventure.analysis.practice.progress import Study, progress_of

    try:
        studies = msgspec.json.decode(request.arguments, type=list[Study])
    except (msgspec.DecodeError, RecursionError) as error:
        raise CommandError(f"progress needs a JSON list of what `study` gave: {error}") from error
    return progress_of(studies, request.analyst.voice)
