// The AI's best ideas, one at a time, each drawn on the board.

import { attempt, call } from "../api.js";
import { command, html, note } from "../dom.js";
import { percentages } from "../figures.js";
import { capital, say } from "../language.js";
import { notify } from "../notices.js";
import { ask, board } from "../page.js";
import { showChances } from "../panels/chances.js";

/** @import { Hint } from "../types.js" */
/** @import { Turn } from "./turn.js" */

/** @param {Turn} turn */
export function showHints(turn) {
  const back = () => turn.sitting.askAgain();
  const studying = note(say("page-studying"));
  ask("hinting", turn.heading(), [studying], [command("page-back", back)]);
  board.offer({ lit: new Map(), cancel: back });
  const fetch = async () => {
    const hints = await call("hints", { key: turn.view.key, revision: turn.view.revision });
    if (!turn.current() || !studying.isConnected) return;
    if (hints.length === 0) return back();
    showChances(hints[0].winprob);
    showHint(turn, hints, 0);
  };
  attempt(fetch, (message) => {
    notify(message);
    if (turn.current()) back();
  });
}

/** @param {Turn} turn @param {Hint[]} hints @param {number} index */
function showHint(turn, hints, index) {
  const { label, purpose, events, routes, winprob } = hints[index];
  const back = () => turn.sitting.askAgain();
  const figure = html(
    "span",
    { class: "figure" },
    say("page-to-win", { percent: `${percentages(winprob)[turn.seat]}%` }),
  );
  ask(
    "hint",
    [figure, " ", say("page-hint-number", { number: index + 1, count: hints.length })],
    [html("p", {}, html("b", {}, label)), note(capital(purpose))],
    [
      command("page-play-it", () => turn.play(...events), { class: "primary", "data-event": events.join(" ") }),
      hints.length > 1 && command("page-next-hint", () => showHint(turn, hints, (index + 1) % hints.length)),
      command("page-back", back),
    ],
  );
  board.offer({ lit: new Map(), pick: back, cancel: back, home: routes[0]?.at(-1) });
  board.showRoutes(routes);
  board.show(routes.flat());
}
