// The coach, who warns before a move that loses much, and says afterwards how good it was.

import { call } from "../api.js";
import { confirmed } from "../dialogs.js";
import { say } from "../language.js";
import { remembered } from "../memory.js";

export const coachIsOn = remembered("coach", false);

/**
 * Whether the move should be played, and what to say once it is. A coach that fails holds nothing up.
 * @param {import("../types.js").View} view
 * @param {string[]} events
 */
export async function consult({ key, revision, waiting }, events) {
  if (!coachIsOn.value || waiting !== "person") return { goesAhead: true };
  const verdict = await call("judge", { key, revision, events }).catch(() => null);
  const goesAhead =
    !verdict?.warning ||
    (await confirmed([say("page-the-coach")], verdict.warning, say("page-play-anyway"), say("page-think-again")));
  return { goesAhead, comment: verdict?.comment };
}
