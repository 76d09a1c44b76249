// Saved games, and records opened from a file.

import { attempt, call, Refusal } from "../api.js";
import { closeDialog, confirmed, openDialog, problemLine } from "../dialogs.js";
import { command, fill, html, note, row } from "../dom.js";
import { locale, say, sayWith } from "../language.js";
import { addressed } from "../memory.js";
import { byColour, emblem, seatName } from "../names.js";
import { enterGame, returnToGame } from "../play/game.js";
import { shifted } from "../taps.js";
import { openReview, saveButton } from "./review.js";
import { download, linkButton } from "./transfer.js";

/** @import { Settings, Summary } from "../types.js" */

const PAGE = 100;

/**
 * The games of a file, and the one that was last reviewed.
 * @typedef {{file: string, games: Summary[], seen?: string}} Upload
 */

/**
 * @param {Settings} settings
 * @param {Upload} [opened] To list in place of the saved games.
 */
export async function openGames(settings, opened) {
  const { folder, upload_bytes } = settings;
  const { problem, run: runAlone } = problemLine();
  const list = html("ul", { class: "saved" });
  /** A name is saved as its field is left, which is also when the next button is pressed. @type {Promise<unknown>} */
  let renaming = Promise.resolve();
  /** @param {() => Promise<unknown>} task */
  const run = (task) => runAlone(() => renaming.then(task));

  /** @type {Actions} */
  const actions = {
    run,
    rename(key, name) {
      renaming = attempt(
        () => call("rename", { key, name }),
        (message) => fill(problem, message),
      );
    },
    // Closing the review leads back to the game on show, and to the file's list.
    review(key) {
      const [game, upload] = [addressed("game"), opened && { ...opened, seen: key }];
      const leave = async () => {
        await (game ? enterGame(game) : returnToGame({ offersAGame: !upload }));
        if (upload) await openGames(settings, upload);
      };
      return openReview(key, { leave, enterGame });
    },
  };

  /** @param {Summary[]} games */
  function append(games, from = 0) {
    const seen = games.findIndex(({ key }) => key === opened?.seen);
    const until = Math.max(from + PAGE, seen + 1);
    list.append(...games.slice(from, until).map((game, i) => entry(game, actions, opened && from + i + 1)));
    const showMore = () => {
      more.remove();
      shifted(list);
      append(games, until);
    };
    const more = html("li", {}, command("page-more-games", showMore, {}, { count: games.length - until }));
    if (games.length > until) list.append(more);
  }

  /** @param {Upload} upload */
  function listUpload({ file, games }) {
    const adopter = command("page-adopt", () => run(() => adopt(games[0].key)));
    fill(list, html("li", {}, html("b", {}, say("page-games-in", { file })), adopter));
    append(games);
    shifted(list);
  }

  async function upload() {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (!file) return;
    if (file.size > upload_bytes)
      throw new Refusal(say("page-too-large", { file: file.name, size: upload_bytes >> 20 }));
    const games = await call("upload", file);
    opened = undefined;
    if (games.length === 1 && games[0].result) return actions.review(games[0].key);
    opened = { file: file.name, games };
    listUpload(opened);
  }

  /** @param {string} key Of any game of the upload. */
  async function adopt(key) {
    const outcome = say("page-adopted", await call("adopt", { key }));
    const games = await call("games");
    opened = undefined;
    fill(list, html("li", { role: "status" }, html("b", {}, outcome)));
    append(games);
    shifted(list);
  }

  const exportAll = async () => download(await call("export"), "ship-adventure-games.jsonl");
  const picker = html("input", { type: "file", hidden: true, change: () => run(upload) });
  if (opened) listUpload(opened);
  else append(await call("games"));
  const where = folder
    ? note(...sayWith("page-saved-in", { folder: html("code", {}, folder) }))
    : note(say("page-saved-in-browser"));
  // The browser's own button would be in the browser's language.
  const opener = row(
    command("page-open-record", () => picker.click()),
    list.childElementCount > 0 && command("page-export-all", () => run(exportAll)),
    picker,
  );
  openDialog(say("page-games"), [opener, list, where], [problem]);
  list.children[1 + (opened?.games.findIndex(({ key }) => key === opened?.seen) ?? -1)]?.scrollIntoView({
    block: "nearest",
  });
}

/** @param {string | null | undefined} time */
function when(time) {
  const date = new Date(time ?? "");
  return Number.isNaN(date.getTime()) ? "" : date.toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
}

/**
 * @typedef {object} Actions
 * @property {(task: () => Promise<unknown>) => void} run
 * @property {(key: string, name: string) => void} rename
 * @property {(key: string) => Promise<void>} review
 */

/** @param {Summary} summary @param {Actions} actions @param {number} [number] Its place in a file. */
function entry(summary, { run, rename, review }, number) {
  const { key, game, name, boxes, deal, real, round, started, played, result, headline, players, error } = summary;
  const remove = async () => {
    const kind = say(game ? `page-game-${game}` : "page-this-file");
    const text =
      started && !name
        ? say("page-delete-begun", { game: kind, date: when(started) })
        : say("page-delete-named", { name: name || kind });
    if (!(await confirmed([say("page-delete-question")], text, say("page-delete-yes"), say("page-delete-no")))) return;
    await call("delete", { key });
    item.remove();
  };
  const isSaved = !key.startsWith("upload-");
  const deleter = isSaved && command("page-delete", () => run(remove));
  const item = html("li", {});
  if (error) return fill(item, note(error), deleter);
  const resume = async () => {
    const view = await call("view", { key });
    closeDialog();
    enterGame(view.key);
  };
  const change = () => rename(key, title.value);
  const title = html("input", {
    value: name,
    maxlength: 40,
    readonly: summary.several,
    placeholder: say("page-name-this-game"),
    "aria-label": say("page-game-name"),
    change,
  });
  const facts = [
    number && say("page-game-number", { number }),
    say("page-round", { round }),
    boxes > 1 && say("page-boxes", { boxes }),
    real && say("page-real-table"),
    deal && say("page-deal", { deal }),
    when(played ?? started),
  ];
  const seats = Object.entries(players).map(([seat, player]) =>
    html("span", { class: "item" }, emblem(seat), player.ai || player.name ? player.title : seatName(seat, byColour)),
  );
  return fill(
    item,
    html(
      "div",
      {},
      html("b", {}, say("page-game-and-headline", { game: say(`page-game-${game}`), headline })),
      note(facts.filter(Boolean).join(" · ")),
      html("p", {}, ...seats),
    ),
    row(
      isSaved && (!summary.several || name) && title,
      result ? saveButton(key) : command("page-continue", () => run(resume), { class: "primary" }),
      command("page-review", () => run(() => review(key))),
      isSaved && !result && command("page-export", () => run(async () => download(await call("export", { key })))),
      linkButton(key),
      deleter,
    ),
  );
}
