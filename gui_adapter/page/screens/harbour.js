// What shows before the first game.

import { button, byId, note } from "../dom.js";
import { ask, board, enterScreen } from "../page.js";

const SCENERY =
  "..JJ..x...../..TJ.....JJ./......~~.JT./.J....~~.JJ./.JJ........./.RJ...JJ..x./.r...JTJ..../......J...Jb/x.........JB/..~~....J.../..~~..JJJ.../......TJ....";

export function showHarbour() {
  enterScreen({});
  board.setTerrain(SCENERY);
  const start = () => byId("open-new").click();
  const welcome = note(
    "Hunt for El Dorado or conquer the Caribbean. You need not know the rules: the board guides you.",
  );
  ask("idle", ["Welcome aboard"], [welcome], [button("Start a game", start, { class: "primary" })]);
  start();
}
