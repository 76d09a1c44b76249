// How the page reaches the site's workers. It takes the place of page/transport.js, and exports the same.

import { capital, say } from "../../page/language.js";
import { addressed, remembered, setAddress } from "../../page/memory.js";
import { complain } from "../../page/notices.js";
import { BackEnd } from "./back-end.js";

/** @import * as Transport from "../../page/transport.js" */

const GAME_LINK = "#game=";
/** The game of the last link, and its key, which a reload makes void. */
const linked = remembered("linked", { packed: "", key: "" });

export const backEnd = new BackEnd();

export const isGuest = false;

export const siteAddress = new URL("../../../", import.meta.url).href;

export const whyNoAnswer = () => say("page-site-failed");

addEventListener("hashchange", () => location.reload());

/** Turns a link that holds a game into the address of its review. */
export async function admit() {
  const isNew = location.hash.startsWith(GAME_LINK);
  if (!isNew && !(linked.value.key && addressed("review") === linked.value.key)) return;
  const packed = isNew ? location.hash.slice(GAME_LINK.length) : linked.value.packed;
  // If the engine has not loaded, the link stays for a reload. The page's next call says what is wrong.
  if ((await backEnd.call("settings", {})).error) return;
  const { result, error } = await backEnd.call("open-link", { packed });
  const at = addressed("at") ?? "0";
  history.replaceState(null, "", location.pathname);
  if (error) return complain(capital(error));
  linked.value = { packed, key: String(result) };
  setAddress({ review: String(result), at });
}

/** @type {typeof Transport.send} */
export const send = (name, body) => backEnd.call(name, body);

/** @type {typeof Transport.connect} */
export const connect = (hello, hear, lost) => backEnd.follow(hello, hear, lost);
