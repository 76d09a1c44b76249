"""engine.js answers as `shipadventure engine` does."""

import gzip
import re
import subprocess
import sys

import pytest
from support.engine_worker import EngineWorker

TREASURE = "position fen game=treasure seats=rb deal=7 dice=42"
CONQUEST = "position fen game=conquest seats=rb deal=1 dice=1"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Version/17.0 Safari/604.1"
FOR_EVER = "nodes 100000000000"
SCRIPT = [
    *("prompt", "legal", "state r", "history", "d", "rules", "components", "standings", "eval", "perft 2", "schema"),
    *("go turn nodes 1500", "query turn", "hint nodes 500", "moves zz", "marches e7", "refusal end", "nonsense è"),
    *("setoption name Language value it", "prompt", "log r", "rules", "record", "analyse nodes 16", "resign r"),
    *("prompt", "setoption name Language value en", "query result"),
]


@pytest.fixture(scope="module")
def shared(browser, address):
    return EngineWorker(browser.new_page(), address)


@pytest.fixture
def worker(shared):
    shared.ask("uginewgame", TREASURE, "isready")
    return shared


def timeless(lines):
    """Reports on the way, speeds and dates are all that may differ."""
    lines = [line for line in lines if not line.startswith("info progress")]
    last = [a for a, b in zip(lines, [*lines[1:], ""], strict=True) if not a[:10] == b[:10] == "info depth"]
    return [re.sub(r' (nps|time|hashfull) \d+|"date":"[^"]*"', "", line) for line in last]


@pytest.mark.parametrize("position", [TREASURE, CONQUEST])
def test_every_answer_is_the_native_one(worker, position):
    commands = ["uginewgame", position, *SCRIPT]
    engine = [sys.executable, "-m", "shipadventure", "engine"]
    native = subprocess.run(engine, input="\n".join(commands), capture_output=True, encoding="utf-8", check=True)
    lines = worker.ask(*commands, until="^response (p1win|p2win)")
    assert timeless(lines) == timeless(native.stdout.splitlines())


def test_it_offers_nothing_that_needs_threads_or_files(worker):
    options = "\n".join(worker.ask("ugi", until="^ugiok"))
    assert "Threads type spin default 1 min 1 max 1\n" in options
    assert "type string" not in options
    assert "unknown-command" in worker.ask("rollout", "isready")[0]


@pytest.mark.parametrize("limit", ["infinite", FOR_EVER, f"turn {FOR_EVER}"])
def test_a_search_goes_on_through_isready_and_ends_at_stop(worker, limit):
    assert not worker.page.evaluate("crossOriginIsolated")
    worker.ask(f"go {limit}", until="^info depth")
    assert not any(line.startswith("bestmove") for line in worker.ask("isready"))
    worker.until("^info depth")
    assert worker.ask("stop", until="^bestmove")[-1] != "bestmove none"


def test_a_search_with_nothing_left_to_do_waits_for_stop(worker):
    worker.ask("go infinite nodes 10", until="^info depth")
    assert not any(line.startswith("bestmove") for line in worker.ask("isready"))
    worker.ask("stop", until="^bestmove")


def test_stop_ends_the_searches_before_it_and_none_after(worker):
    worker.send(f"go {FOR_EVER}", f"go {FOR_EVER}", "stop", "go nodes 3000")
    reports = [worker.until("^bestmove")[-2] for _ in range(3)]
    assert " nodes 3000 " in reports[2]


def test_any_command_ends_an_infinite_search(worker):
    lines = worker.ask("go infinite", "query turn", until="^response")
    assert lines[-2].startswith("bestmove")


def test_after_ponderhit_the_search_keeps_its_limit_and_can_be_stopped(worker):
    worker.ask("go ponder nodes 3000", until="^info depth")
    assert " nodes 3000 " in worker.ask("ponderhit", until="^bestmove")[-2]
    worker.ask(f"go ponder {FOR_EVER}", until="^info depth")
    worker.ask("ponderhit", until="^info depth")
    worker.ask("stop", until="^bestmove")


@pytest.mark.parametrize(
    ("command", "answer"), [(f"hint {FOR_EVER}", "hint ["), ("bench", "info string error stopped")]
)
def test_stop_ends_other_long_work(worker, command, answer):
    assert worker.ask(command, "stop", "isready")[-2].startswith(answer)


def test_a_page_can_start_it_as_a_module_on_an_iphone(browser, address):
    """Pyodide calls C functions in another way there, which the snapshot knows nothing of."""
    worker = EngineWorker(browser.new_page(user_agent=IPHONE), address, type="module")
    assert worker.ask(TREASURE, "go nodes 300", until="^bestmove")[-2].startswith("info depth")
    worker.page.close()


def test_each_start_deals_other_boards(browser, address, worker):
    other = EngineWorker(browser.new_page(), address)
    deals = [[each.ask("fairdeal seats=r", "isready")[0] for _ in range(3)] for each in (worker, other)]
    assert deals[0] != deals[1]
    other.page.close()


@pytest.mark.parametrize("reply", [{"status": 404}, {"body": gzip.compress(b"cut short")[:-9]}])
def test_a_missing_or_damaged_file_is_an_error_of_the_worker(browser, address, reply):
    context = browser.new_context()
    context.route("**/core.bin", lambda route: route.fulfill(**reply))
    (line,) = EngineWorker(context.new_page(), address).ask("isready")
    assert line.startswith("failure")
    assert "core.bin" in line
    context.close()


def test_the_example_front_end_plays_against_it(browser, address):
    page = browser.new_page()
    page.set_default_timeout(120_000)
    page.goto(f"{address}front_end.html#worker&movetime=5")
    page.fill("#setup", "deal=7 dice=42 limit=2")
    button = "text=New game"
    while page.is_hidden("#review") or button == "text=New game":
        page.locator(button).first.click()
        page.wait_for_selector("body[aria-busy=false]")
        assert page.text_content("#trouble") == ""
        button = "#options button"
    page.click("#review")
    page.wait_for_selector("text=You began at")
    page.close()
