"""Times the browser board: a step on nine boxes, a move late in a long game, and many tables at once.

PYTHONPATH=tests python -m endurance.board_speed
"""

import json
import os
import random
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles

import click
import psutil
from playwright.sync_api import sync_playwright
from support.browser_board import PHONE, Player, Server, launch

from shipadventure import Game, read_records

# Moves one ship to and fro, a step in each frame, as the animation does.
STEPS = """async (count) => {
  const { board } = await import("./page.js");
  const state = structuredClone(board.state), { units } = state.players[state.turn];
  let here = Object.keys(units).find((cell) => units[cell] === "s");
  const [x, y] = board.grid.point(here);
  board.approach(here);
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const times = [];
  for (let step = 0; step < count; step++) {
    await frame();
    await new Promise(requestAnimationFrame);
    const began = performance.now(), there = board.grid.name([x, y + ((step + 1) % 2)]);
    delete units[here];
    units[there] = "s";
    here = there;
    board.draw(state);
    const { port1, port2 } = new MessageChannel();
    await new Promise((done) => { port1.onmessage = done; port2.postMessage(0); });
    times.push(performance.now() - began);
  }
  return times;
}"""


def drawing(server, steps=100):
    """From the change to the end of that frame's style, layout and paint."""
    key = server.take_up(Game("game=conquest boxes=9 seats=rbyg deal=7 dice=1"), dice=1)["key"]
    with sync_playwright() as playwright, closing(launch(playwright)) as browser:
        player = Player(browser.new_page(**PHONE))
        player.page.goto(server.address)
        player.page.wait_for_url(f"**/?game={key}")
        player.page.wait_for_selector("#thin-chances .bar")
        times = player.page.evaluate(STEPS, steps)
    print(f"a step on nine boxes: median {median(times):.1f} ms, 95% within {quantiles(times, n=20)[-1]:.1f} ms")


def a_step(options, lots):
    """Ships only, and into no fight, so that the game lasts."""
    calm = [
        each["event"] for each in options if each.get("ships") and each["action"] == "step" and "fights" not in each
    ]
    return lots.choice(calm) if calm else options[-1]["event"]


def late_move(server, moves=100):
    game, lots, games = Game("game=conquest deal=7 dice=1 limit=1000"), random.Random(1), {}
    while game.round < 990:
        games.setdefault(game.round, game.copy())
        game.play(a_step(game.prompt()["options"], lots))
    process, costs = psutil.Process(server.process.pid), {}
    for position in (games[2], games[2], game):  # the first warms the server up
        view, times, spent = server.take_up(position, dice=1), [], sum(process.cpu_times()[:2])
        with server.client() as client:
            for _ in range(moves):
                move, began = a_step(view["prompt"]["options"], lots), time.perf_counter()
                body = {"key": view["key"], "revision": view["revision"], "events": [move]}
                view = client.post("api/play", json=body).json()["result"]
                times.append(1000 * (time.perf_counter() - began))
        costs[position.round] = median(times), 1000 * (sum(process.cpu_times()[:2]) - spent) / moves
    for start, (wall, cpu) in costs.items():
        print(f"a move from round {start}: median {wall:.1f} ms to its answer, and {cpu:.1f} ms of the server's CPU")
    print(f"late to early: {costs[990][0] / costs[2][0]:.2f} by the clock, {costs[990][1] / costs[2][1]:.2f} by CPU")


def one_table(server, number, moves):
    """Two phones take turns, and send each move twice. Gives the moves lost, and each one's delay."""
    people = {seat: {"kind": "person"} for seat in "rb"}
    key = server.call("new", game="conquest", deal=str(number), seats=people, shared=True)["key"]
    links = {each["role"]: each["link"].partition("#")[2] for each in server.call("links", key=key)}
    lots, played, delays = random.Random(number), [], []
    with server.follow(links["r"]) as red, server.follow(links["b"]) as blue, server.client() as client:

        def pushed(after):
            views = []
            for socket in (red, blue):
                while not (view := json.loads(socket.recv(60))["view"]) or view["event_count"] <= after:
                    pass
                views.append(view)
            return next(view for view in views if view["prompt"])

        view = pushed(0)
        for _ in range(moves):
            move, at, began = a_step(view["prompt"]["options"], lots), view["event_count"], time.perf_counter()
            body = {"revision": view["revision"], "at": at, "events": [move]}
            headers = {"Authorization": f"Bearer {links[view['role']]}"}
            client.post("api/play", json=body, headers=headers).raise_for_status()
            view = pushed(at)
            delays.append(1000 * (time.perf_counter() - began))
            client.post("api/play", json=body, headers=headers).raise_for_status()
            played.append((at, move))
    events = next(read_records(server.games / f"{key}.jsonl")).events
    assert len(events) == view["event_count"], "a move counted twice"
    return sum(events[at] != move for at, move in played), delays


def many_tables(server, tables, moves):
    with ThreadPoolExecutor(tables) as pool:
        results = list(pool.map(lambda number: one_table(server, number, moves), range(tables)))
    lost, delays = sum(lost for lost, _ in results), [delay for _, each in results for delay in each]
    print(f"{tables} tables at once: {len(delays)} moves, {lost} lost; median {median(delays):.0f} ms to both phones")
    return lost


@click.command()
@click.option("--tables", default=20)
@click.option("--moves", default=50, help="At each of them.")
def main(tables, moves):
    with tempfile.TemporaryDirectory() as home:
        os.environ["XDG_DATA_HOME"] = home
        server = Server(Path(home, "games"), "--share", "--host", "127.0.0.1")
        try:
            drawing(server)
            late_move(server)
            lost = many_tables(server, tables, moves)
        finally:
            server.stop()
    raise SystemExit(bool(lost))


if __name__ == "__main__":
    main()
