// The top bar and its menu: the speed, the coach and the language.

import { pace } from "./board/effects.js";
import { openDialog } from "./dialogs.js";
import { byId, fill, html, icon, wordLastingElements } from "./dom.js";
import { changeLanguage, language, languageNames, onLanguageChange, say } from "./language.js";
import { offerThreats } from "./news/threats.js";
import { complain, dismissNotices, pastNotices, remark } from "./notices.js";
import { board } from "./page.js";
import { coachIsOn } from "./play/coach.js";
import { offerSounds } from "./sounds.js";
import { shifted } from "./taps.js";

/** iOS 17 does not, as other browsers do by themselves. @param {HTMLElement} popover */
function closeOnATapOutside(popover) {
  document.addEventListener("pointerup", ({ target }) => {
    const isInside = target instanceof Element && target.closest(`#${popover.id}, [popovertarget=${popover.id}]`);
    if (!isInside && popover.matches(":popover-open")) popover.hidePopover();
  });
}

function offerLanguages() {
  const list = /** @type {HTMLSelectElement} */ (byId("language"));
  const options = Object.entries(languageNames()).map(([code, name]) =>
    html("option", { value: code, lang: code }, name),
  );
  fill(list, ...options).value = language();
  list.addEventListener("change", () =>
    changeLanguage(list.value).catch(() => {
      list.value = language();
      complain(say("page-language-failed"));
    }),
  );
}

function offerNotices() {
  fill(byId("open-notices"), icon("bell"), html("span", { "data-say": "page-notices" })).addEventListener(
    "click",
    () => {
      const lines = pastNotices().map(({ text, look }) => html("li", { class: look }, text));
      dismissNotices();
      openDialog(say("page-notices"), [html("ul", { class: "past-notices" }, ...lines)]);
    },
  );
}

export function setUpMenu() {
  offerNotices();
  offerSounds();
  offerThreats();
  wordLastingElements();
  onLanguageChange(wordLastingElements);
  offerLanguages();
  const speed = /** @type {HTMLSelectElement} */ (byId("pace"));
  speed.value = pace.value;
  speed.addEventListener("change", () => {
    pace.value = speed.value;
  });
  const coach = byId("coach");
  coach.ariaPressed = String(coachIsOn.value);
  coach.addEventListener("click", () => {
    coachIsOn.value = !coachIsOn.value;
    coach.ariaPressed = String(coachIsOn.value);
    if (!coachIsOn.value) return;
    byId("menu").togglePopover(false);
    remark(say("page-coach-on"));
  });
  fill(byId("open-menu"), icon("menu"));
  fill(byId("closer"), icon("lens")).addEventListener("click", () => board.toggleZoom());
  for (const popover of [byId("menu"), byId("ledger")]) {
    popover.addEventListener("beforetoggle", () => shifted(document.body));
    closeOnATapOutside(popover);
  }
}
