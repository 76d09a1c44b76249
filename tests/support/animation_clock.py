"""Counts how long the page's animations would take, without waiting for them. So a busy machine changes nothing."""

# Each animation ends at once, but in the order of the times at which it would end. `spent` has the milliseconds of
# each round, by whose turn it was.
ANIMATION_CLOCK = """{
  let now = 0;
  const running = [];
  const lastLine = (type) => [...document.querySelectorAll(`#log [data-type=${type}]`)].at(-1)?.textContent ?? "";
  window.spent = {};
  function endTheFirst() {
    const { end, resolve } = running.sort((a, b) => a.end - b.end).shift();
    const turns = (window.spent[lastLine("round")] ??= {});
    const isCompass = [...document.querySelectorAll("#log p")].at(-1)?.dataset.type === "spin";
    const turn = isCompass ? "compass" : lastLine("turn");
    turns[turn] = (turns[turn] ?? 0) + end - now;
    now = end;
    resolve();
  }
  Element.prototype.animate = (_, { duration }) => {
    setTimeout(endTheFirst);
    return { finished: new Promise((resolve) => running.push({ end: now + duration, resolve })) };
  };
}"""
OWN_TURN = "It is your turn."
_CAUGHT_UP = """async (revision) => {
  const { gameOnShow } = await import("./play/game.js");
  const isAsking = () => document.querySelector("#action").dataset.waiting !== "busy";
  while (gameOnShow()?.newest?.revision !== revision || !isAsking()) await new Promise((go) => setTimeout(go, 30));
}"""


def seconds_by_round(player):
    """For each round, the seconds of the others' turns with the compass, and those of the player's own turn."""
    rounds = player.page.evaluate("window.spent").values()
    return [((sum(turns.values()) - turns.get(OWN_TURN, 0)) / 1000, turns.get(OWN_TURN, 0) / 1000) for turns in rounds]


def catch_up(player, view):
    """Waits until the page has acted out all that led to this view."""
    player.page.evaluate(_CAUGHT_UP, view["revision"])
