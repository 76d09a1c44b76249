// What shows before the first game.

import { button, byId, note, row } from "../dom.js";
import { ask, board, clear } from "../page.js";

const SCENERY =
  "..JJ..x...../..TJ.....JJ./......~~.JT./.J....~~.JJ./.JJ........./.RJ...JJ..x./.r...JTJ..../......J...Jb/x.........JB/..~~....J.../..~~..JJJ.../......TJ....";

export function showHarbour() {
  clear();
  board.setTerrain(SCENERY);
  const start = () => byId("open-new").click();
  const welcome = note(
    "Hunt for El Dorado or conquer the Caribbean. You need not know the rules: the board guides you.",
  );
  ask("idle", ["Welcome aboard"], welcome, row(button("Start a game", start, { class: "primary" })));
  start();
}
