// Plays in the page by its own buttons, so that every browser's driver needs only to run a script.

window.autoplay = {
  errors: [],
  patienceSeconds: 90,

  /** Gives what the selector finds, once there is such a thing. */
  async found(selector) {
    const began = Date.now();
    while (!document.querySelector(selector)) {
      if (Date.now() - began > 1000 * this.patienceSeconds) {
        const shown = [...document.querySelectorAll("#action, #notices, dialog[open]")].map((each) => each.outerHTML);
        throw new Error(`no ${selector} in ${shown} ${this.errors}`);
      }
      await new Promise((resolve) => setTimeout(resolve, 40));
    }
    return document.querySelector(selector);
  },

  /** The page ignores a tap that comes too soon after a change. */
  async press(selector) {
    const button = await this.found(selector);
    dispatchEvent(new PointerEvent("pointerdown"));
    button.click();
  },

  async begin(game, limit) {
    await this.found("#new-game, #players article");
    if (!document.querySelector("#new-game")) await this.press("#open-new");
    const form = await this.found("#new-game");
    form.game.value = game;
    form.limit.value = limit;
    await this.press("[data-message=page-set-sail]");
    await this.found("body:not(:has(#new-game))");
  },

  /** Follows so many hints, and says whether the game is over. */
  async play(hints) {
    const asking = "#action:not([inert], [data-waiting=busy])";
    for (let count = 0; count < hints; count++) {
      const next = await this.found(`${asking} [data-message=page-hint], #action[data-waiting=over]`);
      if (next.id === "action") return true;
      await this.press(`${asking} [data-message=page-hint]`);
      await this.press(`${asking} [data-message=page-play-it]`);
    }
    return false;
  },
};

addEventListener("error", (event) => autoplay.errors.push(event.message));
addEventListener("unhandledrejection", (event) => autoplay.errors.push(String(event.reason)));
localStorage.pace = '"Infinity"';
localStorage.movetime = 30;
