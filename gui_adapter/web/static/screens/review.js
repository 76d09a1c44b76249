// Stepping through a record, with its analysis.

import { attempt, call } from "../api.js";
import { button, fill, html, note, row } from "../dom.js";
import { ask, board, closeDialog, present, takeOver } from "../page.js";
import { showChances } from "../panels/chances.js";
import { diceTable } from "../panels/dice-table.js";
import { luckTable, mistakeList } from "../panels/findings.js";
import { Graph } from "../panels/graph.js";
import { routeOf } from "../play/turn.js";
import { outcome, takenBack } from "../words.js";

/** @import { Findings, Frame } from "../types.js" */

/** @param {string} key */
export function saveButton(key) {
  const save = async () => {
    const href = URL.createObjectURL(new Blob([await call("record", { key })], { type: "application/jsonl" }));
    html("a", { href, download: "ship-adventure-game.jsonl" }).click();
    URL.revokeObjectURL(href);
  };
  return button("Save", () => attempt(save));
}

/** @param {string} key @param {() => Promise<void>} leave Called when the review is closed. */
export async function openReview(key, leave) {
  const review = new Review(await call("frame", { key, at: 0 }), leave);
  closeDialog();
  await review.goTo(0);
  if (review.first.result) review.analyse();
}

class Review {
  /** The number of events played. */
  at = 0;
  place = note();
  chart = html("div");
  details = html("div", { class: "findings" });
  /** @type {{findings: Findings, graph: Graph} | null} */
  analysed = null;

  /** @param {Frame} first @param {() => Promise<void>} leave */
  constructor(first, leave) {
    this.first = first;
    const { key, length, result, takebacks } = first;
    const input = () => this.goTo(Number(this.slider.value));
    this.slider = html("input", { type: "range", max: length, value: 0, "aria-label": "Event", input });
    const steps = row(
      button("«", () => this.goTo(0), { "aria-label": "To the start" }),
      button("‹ Back", () => this.goTo(this.at - 1)),
      button("Next ›", () => this.goTo(this.at + 1), { class: "primary" }),
      button("»", () => this.goTo(length), { "aria-label": "To the end" }),
      this.place,
    );
    const close = button("Close the review", () => attempt(leave));
    showChances(null);
    ask(
      "review",
      [`Review: ${outcome(result)}`],
      takebacks > 0 && note(takenBack(takebacks)),
      this.chart,
      this.slider,
      steps,
      this.details,
      row(close, result && saveButton(key)),
    );
  }

  /** @param {number} wanted @param {Findings["ways"][number]} [ways] Moves to draw there. */
  goTo(wanted, ways) {
    const current = takeOver("review");
    const stepped = wanted === this.at + 1;
    this.at = Math.max(0, Math.min(this.first.length, wanted));
    this.slider.value = String(this.at);
    this.showChances();
    return attempt(async () => {
      const frame = await call("frame", { key: this.first.key, at: this.at });
      if (current()) await present(frame, current, stepped);
      if (!current()) return;
      fill(this.place, `Event ${this.at} of ${frame.length}`);
      if (!ways) return;
      board.showRoutes(routeOf(ways.played), "trail");
      board.showRoutes(routeOf(ways.better));
      board.element.scrollIntoView({ block: "nearest" });
    });
  }

  showChances() {
    if (!this.analysed) return;
    const { findings, graph } = this.analysed;
    graph.pointAt(this.at);
    showChances(findings.analysis.chances.findLast((point) => point.at <= this.at)?.winprob ?? null);
  }

  analyse() {
    const bar = html("progress", { value: 0 });
    fill(this.chart, html("label", { class: "field note" }, "Analysing the game…", bar));
    const follow = async () => {
      while (bar.isConnected) {
        const { progress, found } = await call("analysis", { key: this.first.key });
        bar.value = progress;
        if (found && bar.isConnected) this.showFindings(found);
      }
    };
    attempt(follow, (message) => fill(this.chart, note(message)));
  }

  /** @param {Findings} findings */
  showFindings(findings) {
    const { analysis, ways } = findings;
    const showMistake = (/** @type {number} */ index) => this.goTo(analysis.mistakes[index].at, ways[index]);
    const graph = new Graph(analysis, (at) => this.goTo(at), showMistake);
    this.analysed = { findings, graph };
    fill(this.chart, graph.element);
    fill(
      this.details,
      ...mistakeList(analysis, showMistake),
      ...luckTable(analysis),
      ...diceTable(analysis.throws, this.first.skull, this.first.takebacks ? null : analysis.dice),
    );
    this.showChances();
  }
}
