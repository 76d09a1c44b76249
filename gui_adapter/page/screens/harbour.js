// What shows before the first game.

import { byId, command, note } from "../dom.js";
import { say } from "../language.js";
import { ask, board, enterScreen } from "../page.js";

const SCENERY =
  "..JJ..x...../..TJ.....JJ./......~~.JT./.J....~~.JJ./.JJ........./.RJ...JJ..x./.r...JTJ..../......J...Jb/x.........JB/..~~....J.../..~~..JJJ.../......TJ....";

const start = () => byId("open-new").click();

function welcome() {
  const buttons = [command("page-start-a-game", start, { class: "primary" })];
  ask("idle", [say("page-welcome")], [note(say("page-welcome-text"))], buttons);
}

export function showHarbour({ offersAGame = true } = {}) {
  enterScreen({}, welcome);
  board.setTerrain(SCENERY);
  welcome();
  if (offersAGame) start();
}
