// Stepping through a record, with its analysis.

import { attempt, call, isGuest } from "../api.js";
import { closeDialog } from "../dialogs.js";
import { button, command, fill, html, note } from "../dom.js";
import { say } from "../language.js";
import { setAddress } from "../memory.js";
import { ask, board, enterScreen, present, takeOver } from "../page.js";
import { showChances } from "../panels/chances.js";
import { diceTable } from "../panels/dice-table.js";
import { luckTable, mistakeList, mistakeOnShow, opinionLine, unjudgedList } from "../panels/findings.js";
import { Graph } from "../panels/graph.js";
import { drawLesson } from "../play/lessons.js";
import { shifted } from "../taps.js";
import { openBranch } from "./branch.js";
import { download, linkButton } from "./transfer.js";

/** @import { Findings, Frame, Mark, Opinion } from "../types.js" */
/** @typedef {{leave: () => Promise<void>, enterGame: (key: string) => void}} Exits */

/** @param {string} key */
export function saveButton(key) {
  const save = async () => download(await call("record", { key }));
  return command("page-save", () => attempt(save));
}

/** @param {string} key @param {Exits} exits */
export async function openReview(key, exits, at = 0) {
  const first = await call("frame", { key, at: 0 });
  const opinions = first.result ? await call("opinions", { key }) : [];
  closeDialog();
  enterScreen({}, () => attempt(() => openReview(key, exits, review.at)));
  const review = new Review(first, opinions, exits);
  await review.goTo(at || 0);
  if (first.result) review.analyse();
}

class Review {
  /** The number of events played. */
  at = 0;
  place = html("small");
  /** Under the slider, which would otherwise move while it is dragged. */
  happened = note();
  thoughts = html("div");
  chart = html("div");
  picked = html("div", { class: "picked", role: "status" });
  details = html("div", { class: "findings" });
  /** @type {{findings: Findings, graph: Graph} | null} */
  analysed = null;
  isFetching = false;

  /** @param {Frame} first @param {Opinion[]} opinions @param {Exits} exits */
  constructor(first, opinions, { leave, enterGame }) {
    this.frame = first;
    this.opinions = opinions;
    const { key, length, result, headline, takebacks } = first;
    const input = () => this.goTo(Number(this.slider.value));
    this.slider = html("input", { type: "range", max: length, value: 0, "aria-label": say("page-event"), input });
    const extras = html(
      "div",
      { class: "row" },
      !isGuest && command("page-branch", () => attempt(() => openBranch(this.frame, enterGame))),
      result && saveButton(key),
      linkButton(key),
    );
    ask(
      "review",
      [say("page-review-of", { headline }), " ", this.place],
      [
        this.picked,
        this.slider,
        this.happened,
        this.chart,
        this.thoughts,
        extras,
        takebacks > 0 && note(say("page-undone", { times: takebacks })),
        this.details,
      ],
      [
        button("«", () => this.goTo(0), { "aria-label": say("page-to-start") }),
        command("page-step-back", () => this.goTo(this.at - 1)),
        command("page-step-on", () => this.goTo(this.at + 1), { class: "primary" }),
        button("»", () => this.goTo(length), { "aria-label": say("page-to-end") }),
        command("page-close", () => attempt(leave), { "aria-label": say("page-close-review") }),
      ],
    );
  }

  /** @param {number} wanted @param {Findings["ways"][number]} [ways] Moves to draw there. @param {Mark[]} marks */
  goTo(wanted, ways, marks = []) {
    const current = takeOver("review");
    fill(this.picked);
    const stepped = wanted === this.at + 1;
    this.at = Math.max(0, Math.min(this.frame.length, wanted));
    this.slider.value = String(this.at);
    this.showOpinions();
    return attempt(async () => {
      // Dragging the slider asks for one frame at a time.
      while (this.isFetching && current()) await new Promise(requestAnimationFrame);
      if (!current()) return;
      this.isFetching = true;
      const frame = await call("frame", { key: this.frame.key, at: this.at }).finally(() => {
        this.isFetching = false;
      });
      if (current()) await present(frame, current, stepped);
      if (!current()) return;
      this.frame = frame;
      if (!isGuest) setAddress({ review: frame.key, at: String(this.at) });
      fill(this.place, say("page-event-of", { number: this.at, count: frame.length }));
      this.showOpinions();
      const records = frame.log.at(-1)?.records ?? [];
      fill(this.happened, !ways && records.map(({ text }) => text).join(" "));
      if (!ways) return;
      drawLesson(marks.filter(({ kind }) => kind !== "plan"));
      board.showRoutes(ways.played, "trail");
      board.showRoutes(ways.better);
      board.show([...ways.played, ...ways.better].flat());
    });
  }

  showOpinions() {
    const lines = Object.entries(this.frame.players).map(([seat, { name, title }]) => {
      const last = this.opinions.findLast((opinion) => opinion.seat === seat && opinion.at <= this.at);
      return last && opinionLine(last, name || title);
    });
    fill(this.thoughts, ...lines);
    if (!this.analysed) return;
    const { findings, graph } = this.analysed;
    graph.pointAt(this.at);
    showChances(findings.analysis.chances.findLast((point) => point.at <= this.at)?.winprob ?? null);
  }

  analyse() {
    const bar = html("progress", { value: 0 });
    fill(this.chart, html("label", { class: "field note" }, say("page-analysing"), bar));
    const follow = async () => {
      while (bar.isConnected) {
        const { progress, found } = await call("analysis", { key: this.frame.key });
        bar.value = progress;
        if (found && bar.isConnected) this.showFindings(found);
      }
    };
    attempt(follow, (message) =>
      fill(
        this.chart,
        note(message),
        command("page-try-again", () => this.analyse()),
      ),
    );
  }

  /** @param {Findings} findings */
  showFindings(findings) {
    const { analysis, ways } = findings;
    const showMistake = (/** @type {number} */ index) => {
      this.goTo(analysis.mistakes[index].at, ways[index], analysis.mistakes[index].lesson?.marks);
      fill(this.picked, ...mistakeOnShow(findings, index));
      this.picked.parentElement?.scrollTo(0, 0);
      shifted(/** @type {Element} */ (this.picked.parentElement));
    };
    const graph = new Graph(analysis, this.opinions, (at) => this.goTo(at), showMistake);
    this.analysed = { findings, graph };
    const hasOpinions = this.opinions.some(({ chance }) => chance !== null);
    fill(this.chart, graph.element, hasOpinions && note(say("page-graph-dashed")));
    fill(
      this.details,
      ...mistakeList(findings, showMistake),
      ...unjudgedList(findings, (at) => this.goTo(at)),
      ...luckTable(analysis),
      ...diceTable(analysis.throws, this.frame.skull, this.frame.takebacks ? null : analysis.dice),
    );
    shifted(/** @type {Element} */ (this.chart.parentElement));
    this.showOpinions();
  }
}
