// Saved games, and records opened from a file.

import { call, Refusal } from "../api.js";
import { closeDialog, confirmed, openDialog, problemLine } from "../dialogs.js";
import { button, fill, html, note, row } from "../dom.js";
import { addressed } from "../memory.js";
import { enterGame, returnToGame } from "../play/game.js";
import { shifted } from "../taps.js";
import { emblem, GAME_NAMES } from "../words.js";
import { openReview, saveButton } from "./review.js";

/** @import { Settings, Summary } from "../types.js" */

const PAGE = 100;

/** Closing the review leads back to the game on show. @param {string} key */
function review(key) {
  const game = addressed("game");
  return openReview(key, { leave: async () => (game ? enterGame(game) : returnToGame()), enterGame });
}

/** @param {Settings} settings */
export async function openGames({ folder, upload_bytes }) {
  const { problem, run } = problemLine();
  const list = html("ul", { class: "saved" });

  /** @param {Summary[]} games */
  function append(games) {
    list.append(...games.slice(0, PAGE).map((game) => entry(game, run)));
    const showMore = () => {
      more.remove();
      shifted(list);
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
    if (games.length === 1 && games[0].result) return review(games[0].key);
    fill(list, html("li", {}, html("b", {}, `The games in ${file.name}`)));
    append(games);
    shifted(list);
  }

  const picker = html("input", { type: "file", change: () => run(upload) });
  append(await call("games"));
  const where = note("Every game is saved as you play, in ", html("code", {}, folder));
  const opener = html("label", { class: "field" }, "Open a record, such as a match's", picker);
  openDialog("Games", [opener, list, where], [problem]);
}

/** @param {string | null | undefined} time */
function when(time) {
  const date = new Date(time ?? "");
  return Number.isNaN(date.getTime()) ? "" : date.toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

/** @param {Summary} summary @param {(task: () => Promise<unknown>) => void} run */
function entry(summary, run) {
  const { key, game, name, boxes, deal, real, round, started, played, result, headline, players, error } = summary;
  const remove = async () => {
    const title = name || `${GAME_NAMES[game] ?? "This file"}${started ? `, begun ${when(started)}` : ""}`;
    if (!(await confirmed(["Delete this game?"], `${title}. This cannot be undone.`, "Yes, delete it", "No, keep it")))
      return;
    await call("delete", { key });
    item.remove();
  };
  const isSaved = !key.startsWith("upload-");
  const deleter = isSaved && button("Delete", () => run(remove));
  const item = html("li", {});
  if (error) return fill(item, note(error), deleter);
  const resume = async () => {
    const view = await call("view", { key });
    closeDialog();
    enterGame(view.key);
  };
  const change = () => run(() => call("rename", { key, name: title.value }));
  const title = html("input", {
    value: name,
    maxlength: 40,
    readonly: summary.several,
    placeholder: "Name this game",
    "aria-label": "Name",
    change,
  });
  const facts = [
    `round ${round}`,
    boxes > 1 && `${boxes} boxes`,
    real && "real table",
    deal && `deal ${deal}`,
    when(played ?? started),
  ];
  const seats = Object.entries(players).map(([seat, player]) =>
    html("span", { class: "item" }, emblem(seat), player.name),
  );
  return fill(
    item,
    html(
      "div",
      {},
      html("b", {}, `${GAME_NAMES[game]}: ${headline}`),
      note(facts.filter(Boolean).join(" · ")),
      html("p", {}, ...seats),
    ),
    row(
      isSaved && (!summary.several || name) && title,
      result ? saveButton(key) : button("Continue", () => run(resume), { class: "primary" }),
      button("Review", () => run(() => review(key))),
      deleter,
    ),
  );
}
