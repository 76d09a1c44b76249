// Where the guided games are offered: once above the form for a new game, and always in the menu.

import { openDialog, problemLine } from "../dialogs.js";
import { button, html, icon, note } from "../dom.js";
import { say } from "../language.js";
import { remembered } from "../memory.js";
import { shifted } from "../taps.js";
import { openGuide } from "./guide.js";

const PICTURES = { treasure: "map", conquest: "galleon" };
const wasOffered = remembered("guide-offered", false);

function settle() {
  wasOffered.value = true;
}

// Whoever sets sail has declined.
addEventListener("submit", ({ target }) => target instanceof Element && target.id === "new-game" && settle(), true);

function guides() {
  const { problem, run } = problemLine();
  const buttons = Object.entries(PICTURES).map(([game, picture]) =>
    button([icon(picture), say(`page-game-${game}`)], () => run(() => openGuide(game).then(settle)), {
      "data-guide": game,
    }),
  );
  return [html("div", { class: "guides" }, ...buttons), problem];
}

export function firstOffer() {
  if (wasOffered.value) return null;
  const skip = () => {
    settle();
    offer.remove();
    shifted(document.body);
  };
  const offer = html(
    "section",
    { class: "guide-offer" },
    html("b", {}, say("page-guide-offer")),
    button("×", skip, { "aria-label": say("page-guide-no-thanks"), "data-message": "page-guide-no-thanks" }),
    ...guides(),
  );
  return offer;
}

export async function openGuides() {
  openDialog(say("page-guide"), [note(say("page-guide-about")), ...guides()]);
}
