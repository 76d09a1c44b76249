// Taking games elsewhere: as a file of records, or as a link for a friend.

import { attempt, call, siteAddress } from "../api.js";
import { openDialog } from "../dialogs.js";
import { command, html, note, row } from "../dom.js";
import { say } from "../language.js";
import { remark } from "../notices.js";

/** Safari asks its user first, and reads the file only then. */
const DOWNLOAD_MILLISECONDS = 60000;

/** @param {string} records @param {string} name */
export function download(records, name = "ship-adventure-game.jsonl") {
  const href = URL.createObjectURL(new Blob([records], { type: "application/jsonl" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

/** Only a page that a friend can open has one. @param {string} key */
export const linkButton = (key) => siteAddress && command("page-link", () => attempt(() => openLinks(key)));

/** @param {string} key */
async function openLinks(key) {
  const { deal, game } = await call("friends-links", { key });
  const content = [
    ...(game ? offer("game", say("page-link-game"), siteAddress + game) : []),
    ...(deal ? offer("deal", say("page-link-deal"), siteAddress + deal) : []),
  ];
  openDialog(say("page-link-title"), content.length > 0 ? content : [note(say("page-link-none"))]);
}

/** @param {string} name @param {string} label @param {string} url */
function offer(name, label, url) {
  const field = html("input", { name, value: url, readonly: true, focus: () => field.select() });
  // Where the browser refuses, the link is left selected, for its reader to copy.
  const copy = async () => {
    field.focus();
    await navigator.clipboard?.writeText(url).then(
      () => remark(say("page-link-copied")),
      () => {},
    );
  };
  const send = "share" in navigator && command("page-link-send", () => navigator.share({ url }).catch(() => {}));
  return [row(html("label", { class: "field" }, label, field)), row(command("page-link-copy", copy), send)];
}
