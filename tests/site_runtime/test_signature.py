from support.engine_worker import EngineWorker

from shipadventure.search.benchmark import run_benchmark


def test_the_benchmark_has_the_native_signature(browser, address):
    worker = EngineWorker(browser.new_page(), address)
    worker.send("bench", "quit")
    native = list(run_benchmark())[-2]
    assert native.startswith("signature ")
    assert worker.until("^signature")[-1] == native
