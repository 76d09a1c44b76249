// Acts out again all that the recap sums up.

import { attempt, call } from "../api.js";
import { actOut } from "../board/animation.js";
import { insist, skip } from "../board/effects.js";
import { Pacing } from "../board/pacing.js";
import { command, fill, note } from "../dom.js";
import { say } from "../language.js";
import { ask, board, takeOver } from "../page.js";

/** @param {import("../play/turn.js").Turn} turn */
export async function replay({ sitting, view, seat }) {
  const current = takeOver();
  const line = note("…");
  const stop = () => skip(true);
  ask("busy", [say("page-replaying")], [line], [command("page-skip", stop)]);
  board.offer({ lit: new Map(), pick: stop, cancel: stop, isHarmless: true });
  await attempt(async () => {
    const { state, log } = await call("replay", { key: view.key });
    if (!current()) return;
    const sites = Object.fromEntries(
      Object.entries(view.sites).filter(([token]) => "tokens" in state && token in state.tokens),
    );
    board.draw(state, sites);
    const beats = new Pacing(seat, true).beats(log, state, board.grid);
    const stage = { board, position: state, sites, skull: view.skull, current };
    await insist(() => actOut(stage, beats, ({ record, haste }) => haste > 0 && fill(line, record.text)));
  });
  skip(false);
  if (current()) sitting.askAgain();
}
