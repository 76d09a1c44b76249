// Saved games, and records opened from a file.

import { attempt, call, Refusal } from "../api.js";
import { button, fill, html, note, row } from "../dom.js";
import { closeDialog, openDialog } from "../page.js";
import { enterGame, returnToGame } from "../play/game.js";
import { emblem, GAME_NAMES, outcome } from "../words.js";
import { openReview, saveButton } from "./review.js";

/** @import { Settings, Summary } from "../types.js" */

const PAGE = 100;

/** @param {Settings} settings */
export async function openGames({ folder, upload_bytes }) {
  const problem = html("p", { class: "problem", role: "alert" });
  /** @param {() => Promise<unknown>} task */
  const run = (task) => {
    fill(problem);
    return attempt(task, (message) => fill(problem, message));
  };
  const list = html("ul", { class: "saved" });

  /** @param {Summary[]} games */
  function append(games) {
    list.append(...games.slice(0, PAGE).map((game) => entry(game, run)));
    const showMore = () => {
      more.remove();
      append(games.slice(PAGE));
    };
    const more = html("li", {}, button(`${games.length - PAGE} more…`, showMore));
    if (games.length > PAGE) list.append(more);
  }

  async function upload() {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (!file) return;
    if (file.size > upload_bytes) throw new Refusal(`${file.name} is larger than ${upload_bytes >> 20} MiB.`);
    const games = await call("upload", file);
    if (games.length === 1 && games[0].result) return openReview(games[0].key, returnToGame);
    fill(list, html("li", {}, html("b", {}, `The games in ${file.name}`)));
    append(games);
  }

  const picker = html("input", { type: "file", change: () => run(upload) });
  append(await call("games"));
  const where = note("Every game is saved as you play, in ", html("code", {}, folder));
  openDialog(
    "Games",
    html("label", { class: "field" }, "Open a record, such as a match's", picker),
    problem,
    list,
    where,
  );
}

/** @param {Summary} game @param {(task: () => Promise<unknown>) => void} run */
function entry({ key, game, started, result, players, error }, run) {
  if (error) return html("li", {}, note(error));
  const resume = async () => {
    const view = await call("resume", { key });
    closeDialog();
    await enterGame(view);
  };
  const date = new Date(started ?? "");
  const when = Number.isNaN(date.getTime()) ? "" : date.toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const seats = Object.entries(players).map(([seat, { name }]) => html("span", { class: "item" }, emblem(seat), name));
  return html(
    "li",
    {},
    html(
      "div",
      {},
      html("b", {}, `${GAME_NAMES[game]}: ${outcome(result)}`),
      html("small", {}, when),
      html("p", {}, ...seats),
    ),
    row(
      result ? saveButton(key) : button("Continue", () => run(resume), { class: "primary" }),
      button("Review", () => run(() => openReview(key, returnToGame))),
    ),
  );
}
