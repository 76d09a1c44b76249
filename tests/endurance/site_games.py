"""Plays a whole game of each kind in the built site, in each browser. The second is played with the host gone."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import click
import httpx
import psutil
from playwright.sync_api import sync_playwright
from support.browser_board import launch
from support.browser_site import AUTOPLAY, STORED_GAMES, Site
from support.matches import wait_until

from shipadventure.records.format import decode_record, replay

PATIENCE_SECONDS = 300
FIREFOX_PREFERENCES = {
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "browser.cache.disk.enable": False,
    "browser.cache.memory.enable": False,
}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def awaited(body):
    """As WebDriver takes a script that is asynchronous."""
    return f"(async () => {{ {body} }})().then((value) => arguments[0]({{value}}), (e) => arguments[0](String(e)))"


def value_of(answer):
    assert isinstance(answer, dict), answer
    return answer.get("value")


@contextmanager
def chromium():
    """Each browser gives its version, a function that opens an address, and one that runs a script."""
    with sync_playwright() as playwright, closing(launch(playwright)) as browser:
        page = browser.new_page()
        yield browser.version, page.goto, lambda body: page.evaluate(f"async () => {{ {body} }}")


@contextmanager
def firefox():
    from marionette_driver.marionette import Marionette

    program = shutil.which("firefox-esr") or shutil.which("firefox")
    client = Marionette(bin=program, port=free_port(), headless=True, prefs=FIREFOX_PREFERENCES, gecko_log=os.devnull)
    try:
        version = client.start_session()["browserVersion"]
        client.timeout.script = PATIENCE_SECONDS
        yield version, client.navigate, lambda body: value_of(client.execute_async_script(awaited(body), sandbox=None))
    finally:
        client.cleanup()


@contextmanager
def webkit():
    """It needs Debian's webkit2gtk-driver and xvfb."""
    port = free_port()
    with ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}", "--host=127.0.0.1"]
        environment = os.environ | {f"XDG_{kind}_HOME": home for kind in ("DATA", "CACHE", "CONFIG")}
        stack.callback(end_with_children, subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL))
        client = stack.enter_context(httpx.Client(trust_env=False, timeout=2 * PATIENCE_SECONDS))

        def post(path, **body):
            response = client.post(f"http://127.0.0.1:{port}/session{path}", json=body)
            assert response.is_success, response.text
            return response.json()["value"]

        wait_until(lambda: is_listening(port))
        session = post("", capabilities={"alwaysMatch": {"timeouts": {"script": 1000 * PATIENCE_SECONDS}}})
        yield (
            session["capabilities"]["browserVersion"],
            lambda address: post(f"/{session['sessionId']}/url", url=address),
            lambda body: value_of(post(f"/{session['sessionId']}/execute/async", script=awaited(body), args=[])),
        )


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def end_with_children(process):
    for each in psutil.Process(process.pid).children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            each.terminate()
    process.wait()


BROWSERS = {"chromium": chromium, "firefox": firefox, "webkit": webkit}


def play(run, game, limit):
    began = time.monotonic()
    run(f"{AUTOPLAY}; await autoplay.begin({game!r}, {limit!r})")
    while not run("return autoplay.play(1)"):
        pass
    record = decode_record(run(f"return {STORED_GAMES}")[0].encode())
    assert replay(record).name == game and record.result and run("return autoplay.errors") == []
    return f"{game}, {len(record.events)} events, ended by {record.result.reason}, {time.monotonic() - began:.0f} s"


@click.command()
@click.option("--site", "folder", type=click.Path(exists=True, path_type=Path), default="build/site")
@click.option("--browser", "names", type=click.Choice(BROWSERS), multiple=True, default=list(BROWSERS))
@click.option("--limit", default="", help="Of rounds. By default, that of the rules.")
def main(folder, names, limit):
    for name in names:
        with closing(Site(folder)) as site, BROWSERS[name]() as (version, visit, run):
            visit(site.address)
            print(f"{name} {version}: {play(run, 'treasure', limit)}", flush=True)
            run("await navigator.serviceWorker.ready")
            site.close()
            visit("about:blank")
            visit(site.address)
            if not run("return navigator.serviceWorker?.controller != null"):
                sys.exit(f"{name} did not start the site without its host")
            print(f"{name} {version}, with no network: {play(run, 'conquest', limit)}", flush=True)


if __name__ == "__main__":
    main()
