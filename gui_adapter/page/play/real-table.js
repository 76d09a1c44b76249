// At a real table, a person enters what the compass, the dice and the tokens show.

import { die } from "../board/dice.js";
import { button, command, fill, html, note, row } from "../dom.js";
import { capital, say } from "../language.js";
import { about, emblem } from "../names.js";
import { ask, board } from "../page.js";

/** @import { View } from "../types.js" */
/** @import { Turn } from "./turn.js" */

/** @param {Turn} turn */
export function askChance(turn) {
  const { kind, options } = turn.view.prompt;
  if (kind === "eldorado") {
    turn.ask("board", [note(say("page-pick-eldorado"))]);
    const events = new Map(options.map((option) => [option.cell ?? "", option.event]));
    const lit = new Map([...events.keys()].map((cell) => [cell, "go"]));
    const pick = (/** @type {string} */ cell) => {
      const event = events.get(cell);
      if (!event) return;
      turn.ask(
        "board",
        [],
        [command("page-it-is-on", () => turn.play(event), { class: "primary", "data-event": event }, { cell })],
      );
      board.offer({ lit: new Map(lit).set(cell, "chosen"), pick });
    };
    board.offer({ lit, pick });
  } else if (kind === "roll" || kind === "die") askDice(turn);
  else if (kind === "token" && options[0].zone) {
    const zones = options.map((option) => option.zone ?? 0);
    const buttons = zoneButtons(zones, (zone) => turn.play(options[zones.indexOf(zone)].event));
    turn.ask("dialog", [buttons]);
  } else {
    const buttons = options.map((option) => turn.choice(option));
    for (const [i, { colour }] of options.entries()) if (colour) buttons[i].firstElementChild?.prepend(emblem(colour));
    turn.ask("dialog", [html("div", { class: "wares" }, ...buttons)]);
  }
}

/** @param {Turn} turn */
export function askBack(turn) {
  const { seat, token, zones } = turn.view.back;
  const question = about("page-which-zone", seat, { token });
  ask(
    "dialog",
    question,
    [zoneButtons(zones, (zone) => turn.sitting.send("back", { token, zone }))],
    [turn.undoButton()],
  );
}

/** @param {number[]} possible @param {(zone: number) => void} pick */
function zoneButtons(possible, pick) {
  const buttons = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((zone) =>
    button(zone, () => pick(zone), { disabled: !possible.includes(zone), "aria-label": say("page-zone", { zone }) }),
  );
  return html("div", { class: "scene" }, html("div", { class: "zones" }, ...buttons), note(say("page-zone-help")));
}

/** One die, or the attacker's and then the defender's. @param {Turn} turn */
function askDice(turn) {
  const { options, throwers = [] } = turn.view.prompt;
  const sides = throwers.map(capital);
  const faces = [...new Set(options.flatMap((option) => option.faces ?? []))].sort((a, b) => a - b);
  /** @type {number[]} */
  const picked = [];
  const verdict = note();
  const rows = sides.map((side, i) => {
    const buttons = faces.map((face) => {
      const pick = () => {
        picked[i] = face;
        for (const [j, other] of buttons.entries()) other.ariaPressed = String(faces[j] === face);
        const option = options.find((candidate) => String(candidate.faces) === String(picked));
        if (option) turn.play(option.event);
        else if (sides.every((_, j) => j in picked)) {
          picked.length = 0;
          for (const row of rows) for (const other of row.querySelectorAll("button")) other.ariaPressed = "false";
          fill(verdict, say("page-tie"));
        }
      };
      return button(die(face, turn.view.skull), pick, {
        "aria-label": say("page-die-of", { thrower: side, number: face }),
      });
    });
    return html(
      "div",
      { class: "faces" },
      html("h3", {}, side, sides.length > 1 && html("small", {}, say(i ? "page-side-defender" : "page-side-attacker"))),
      row(...buttons),
    );
  });
  turn.ask("dialog", [...rows, verdict]);
}

/** Marks the ways that pieces took since a person last moved, to be copied onto the cardboard. @param {View} view */
export function showRoutesToCopy({ log, players }) {
  const since = log.findLastIndex(({ seat }) => players[seat]?.ai === false);
  const lastRound = log.slice(0, -1).findLastIndex(({ event }) => event.startsWith("spin"));
  const records = log.slice(Math.max(since, lastRound, 0)).flatMap((entry) => entry.records);
  const routes = records.flatMap(({ type, cells, from, to }) => {
    if (type === "route") return [cells];
    return type === "step" ? [[from, to]] : [];
  });
  board.showRoutes(routes, "trail");
}
