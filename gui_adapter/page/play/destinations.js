// Picking where to go, in either game: light the cells, preview the way, and confirm before a fight or a danger.

import { command, fill, html, note } from "../dom.js";
import { fraction } from "../figures.js";
import { groupBy } from "../groups.js";
import { say } from "../language.js";
import { ask, board } from "../page.js";
import { consequences, explained } from "./turn.js";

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
 * @property {string[]} [threats] The pirates that can catch the ship there.
 * @property {string[]} [exposed] The rivals that would likely beat the mover there.
 * @property {boolean} [is_last] Nothing can be ordered after it, so the turn ends by itself.
 * @property {string[]} [coins]
 * @property {string} [via] The cell that tells it from the other ways to the same end.
 */

/** Without a pointer that hovers, the first tap is the preview. */
const touchScreen = matchMedia("(hover: none)");

/** @param {Way} way */
function lookOf({ fights, threats, exposed }) {
  if (fights?.length) return "fight";
  return threats?.length ? "danger" : exposed?.length ? "exposed" : "go";
}

/** @param {Way} way */
const isCalm = (way) => ["go", "exposed"].includes(lookOf(way));

/** The message of the button that takes a way. @param {Way} way */
function goingBy(way) {
  if (way.fights?.some(({ odds }) => fraction(odds) === 0)) return "page-go-lose";
  if (!isCalm(way)) return lookOf(way) === "fight" ? "page-go-fight" : "page-go-danger";
  return way.is_last ? "page-go-and-end" : way.route.length > 1 ? "page-go" : "page-stay";
}

/** The safest first, then the richest, then the shortest. @param {Way} a @param {Way} b */
const byMerit = (a, b) =>
  Number(isCalm(b)) - Number(isCalm(a)) ||
  Number(lookOf(a) === "exposed") - Number(lookOf(b) === "exposed") ||
  (b.coins?.length ?? 0) - (a.coins?.length ?? 0) ||
  a.route.length - b.route.length;

/**
 * @param {Turn} turn
 * @param {Way[]} ways
 * @param {object} around
 * @param {string} around.home Where the mover stands.
 * @param {string} around.homeLook
 * @param {string[]} [around.own] The cells of its pieces, which a person may click as if to pick one up.
 * @param {string} around.help
 * @param {(preview: HTMLElement) => void} around.ask Fills the panel, around the preview of the way pointed at.
 * @param {(cell: string) => void} [around.elsewhere] Called for a cell where no way ends.
 * @param {() => void} [around.cancel]
 */
export function askDestination(turn, ways, { home, homeLook, own = [], help, ask: askAround, elsewhere, cancel }) {
  const isPlanned = (/** @type {Way} */ way) => Number(turn.plan()?.isFollowedBy(way.events) ?? false);
  const sorted = ways.toSorted(byMerit).sort((a, b) => isPlanned(b) - isPlanned(a));
  const byCell = groupBy(sorted, (way) => way.cell);
  const looks = new Map([...byCell].map(([cell, [best]]) => [cell, /** @type {string} */ (lookOf(best))]));
  if (!["fight", "danger"].includes(looks.get(home) ?? "")) looks.set(home, homeLook);

  const signs = ["exposed", "fight", "danger"].filter((look) => [...looks.values()].includes(look));
  const key = () => [note(help), signs.length > 0 && note(signs.map((look) => say(`page-sign-${look}`)).join(" "))];

  function start() {
    const preview = html("div", { class: "preview" }, ...key());
    askAround(preview);
    /** @param {string | null} cell */
    const point = (cell) => {
      const found = byCell.get(cell ?? "") ?? [];
      const several = found.length > 1 && html("small", {}, say("page-best-landing", { count: found.length }));
      board.showRoutes(found.slice(0, 1).map((way) => way.route));
      fill(preview, ...(found.length ? [...explained(found[0]), several] : key()));
    };
    board.offer({ lit: looks, home, point, pick, cancel });
  }

  /** @param {string} cell */
  function pick(cell) {
    const found = byCell.get(cell);
    if (!found) elsewhere ? elsewhere(cell) : start();
    else if (isPlain(found) && !found[0].is_last && !touchScreen.matches) turn.play(...found[0].events);
    else confirm(found, 0);
  }

  /** Whether a click on their cell can mean only one thing, which does no harm. @param {Way[]} found */
  const isPlain = (found) => found.length === 1 && isCalm(found[0]) && !own.includes(found[0].cell);

  /** @param {Way[]} found The ways to one cell. @param {number} index */
  function confirm(found, index) {
    const way = found[index];
    const go = () => turn.play(...way.events);
    const isPickedUp = way.cell === home;
    const advice = say(isPickedUp ? "page-stay-help" : found.length > 1 ? "page-landing" : "page-pick-again", {
      number: index + 1,
      count: found.length,
      cell: way.cell,
    });
    ask(
      "board",
      [way.label],
      [...consequences(way), html("p", { class: isPickedUp || found.length > 1 ? "note" : "note aside" }, advice)],
      [
        command(goingBy(way), go, {
          class: isPickedUp ? null : "primary",
          "data-event": way.events.at(-1),
        }),
        found.length > 1 && command("page-next-landing", () => confirm(found, (index + 1) % found.length)),
        command("page-somewhere-else", start),
      ],
    );
    const hasBerths = found.length > 1 && !isPickedUp;
    const berths = new Map(found.map((other) => [other.via ?? way.cell, /** @type {string} */ (lookOf(other))]));
    board.offer({
      lit: new Map(hasBerths ? berths : looks).set(way.cell, "chosen"),
      home,
      isHarmless: isPlain(found) && !way.is_last,
      cancel: start,
      pick(cell) {
        const berth = hasBerths ? found.findIndex((other) => other.via === cell) : -1;
        if (cell === way.cell) isPickedUp ? start() : go();
        else if (berth >= 0) confirm(found, berth);
        else if (touchScreen.matches || own.includes(way.cell)) pick(cell);
        else start();
      },
    });
    board.showRoutes([way.route]);
  }

  start();
}
