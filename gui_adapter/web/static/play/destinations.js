// Picking where to go, in either game: light the cells, preview the way, and confirm before a fight.

import { button, fill, html, note } from "../dom.js";
import { board } from "../page.js";
import { explained } from "./turn.js";

/** @import { Child } from "../dom.js" */
/** @import { Fight } from "../types.js" */
/** @import { Turn } from "./turn.js" */

/**
 * @typedef {object} Way
 * @property {string} cell Where it ends.
 * @property {string[]} events
 * @property {string[]} route
 * @property {string} label
 * @property {string[]} [details]
 * @property {Fight[]} [fights]
 * @property {string} [via] The cell that tells it from the other ways to the same end.
 */

/** Without a pointer that hovers, the first tap is the preview. */
const touchScreen = matchMedia("(hover: none)");

/**
 * @param {Turn} turn
 * @param {Way[]} ways
 * @param {object} around
 * @param {string} around.help
 * @param {(preview: HTMLElement) => Child[]} around.content The panel, around the preview of the way pointed at.
 * @param {[string, string][]} [around.lit] Cells to light in another way.
 * @param {(cell: string) => void} [around.elsewhere] Called for a cell where no way ends.
 * @param {() => void} [around.cancel]
 */
export function askDestination(turn, ways, { help, content, lit = [], elsewhere, cancel }) {
  const byCell = Map.groupBy(ways, (way) => way.cell);
  const looks = new Map([...byCell].map(([cell, found]) => [cell, found.some(hasFight) ? "fight" : "go"]));
  for (const [cell, look] of lit) looks.set(cell, look);

  function start() {
    const preview = html("div", { class: "preview" }, note(help));
    turn.ask("board", content(preview), cancel ? [button("Another group", cancel)] : []);
    /** @param {string | null} cell */
    const point = (cell) => {
      const found = byCell.get(cell ?? "") ?? [];
      const several = found.length > 1 && html("small", {}, `One of ${found.length} ways: you choose next.`);
      board.showRoutes(found.slice(0, 1).map((way) => way.route));
      fill(preview, ...(found.length ? [...explained(found[0]), several] : [note(help)]));
    };
    board.offer({ lit: looks, point, pick, cancel });
  }

  /** @param {string} cell */
  function pick(cell) {
    const found = byCell.get(cell);
    if (!found) elsewhere ? elsewhere(cell) : start();
    else if (found.length === 1 && !hasFight(found[0]) && !touchScreen.matches) turn.play(...found[0].events);
    else confirm(cell, found);
  }

  /** @param {string} cell @param {Way[]} found */
  function confirm(cell, found) {
    const vias = new Map(found.length > 1 ? found.map((way) => [way.via ?? cell, way]) : [[cell, found[0]]]);
    const buttons = found.map((way) => {
      const point = () => board.showRoutes([way.route]);
      const attributes = { class: "choice", "data-event": way.events.at(-1), pointerenter: point, focus: point };
      return button(explained(way), () => turn.play(...way.events), attributes);
    });
    const advice =
      found.length > 1
        ? `There are ${found.length} ways to ${cell}. Pick where your ship will wait, on the board or here.`
        : `To go, pick ${cell} again, or press below.`;
    turn.ask("board", [note(advice), ...buttons], [button("Somewhere else", start)]);
    const shown = new Map([...vias.keys()].map((via) => [via, "go"])).set(cell, "chosen");
    board.offer({
      lit: shown,
      cancel: start,
      point: (via) => board.showRoutes([(vias.get(via ?? "") ?? found[0]).route]),
      pick(via) {
        const way = vias.get(via);
        if (way) turn.play(...way.events);
        else if (touchScreen.matches) pick(via);
        else start();
      },
    });
    board.showRoutes([found[0].route]);
  }

  start();
}

/** @param {Way} way */
const hasFight = (way) => Boolean(way.fights?.length);
