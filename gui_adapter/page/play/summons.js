// Calls a person to their turn: by sound, by touch, in the panel's frame and in the tab's title.

import { isGuest } from "../api.js";
import { byId } from "../dom.js";
import { say } from "../language.js";
import { sound } from "../sounds.js";

/** @import { View } from "../types.js" */

const BUZZ_MILLISECONDS = [120, 80, 120];

/** @param {View} view */
const isWanted = ({ waiting }) => ["person", "handover", "back", "consent"].includes(waiting);

export class Summons {
  /** Whoever has just opened a game at the host's screen needs no call. */
  #isAnswered = !isGuest;

  /** A hidden tab acts nothing out, so it cannot wait until the question is asked. @param {View} view */
  hear(view) {
    document.title = say(isWanted(view) ? "page-title-your-move" : "page-name");
    if (!isWanted(view)) this.#rest();
    else if (document.hidden) this.call(view);
  }

  /** Once for each turn, however many questions it has. @param {View} view */
  call(view) {
    if (this.#isAnswered || !isWanted(view)) return;
    this.#isAnswered = true;
    sound("turn");
    byId("action").classList.toggle("summons", view.shared);
    // A browser refuses, with an error in its console, until the page has been touched.
    if (view.shared && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MILLISECONDS);
  }

  end() {
    document.title = say("page-name");
    this.#rest();
  }

  #rest() {
    this.#isAnswered = false;
    byId("action").classList.remove("summons");
  }
}
